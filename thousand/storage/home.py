"""Where the player's files live."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """The one folder for saves, settings and logs. It need not exist yet."""
    chosen = os.environ.get("THOUSAND_HOME") or platformdirs.user_data_dir("Thousand", appauthor=False)
    return Path(chosen).absolute()
