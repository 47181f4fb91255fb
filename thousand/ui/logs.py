"""The log of faults, and the report that a crash leaves in the user's folder."""

import json
import logging
import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from thousand import __version__

LOG_FILE = "thousand.log"


class _QuietFile(logging.FileHandler):
    """Opens its file only at the first fault, and gives up in silence on a disk that refuses."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)


def log_to(folder: Path) -> None:
    handler = _QuietFile(folder / LOG_FILE, encoding="utf-8", delay=True, errors="backslashreplace")
    logging.raiseExceptions = False
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s", force=True)


def write_crash_report(folder: Path, error: BaseException, record: object, now: datetime) -> Path | None:
    """Returns where the report is, or None if it could not be written."""
    path = folder / f"crash-{now:%Y%m%d-%H%M%S-%f}.log"
    heading = f"Thousand {__version__}, Python {platform.python_version()}, {platform.system()}"
    report = f"{heading}\n\n{''.join(traceback.format_exception(error))}\nThe game:\n{json.dumps(record)}\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(report, encoding="utf-8", errors="backslashreplace")
    except OSError:
        return None
    return path
