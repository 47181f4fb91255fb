"""Clearing away the drafts that a kill leaves, and the lock files of earlier releases."""

import re
from contextlib import suppress
from pathlib import Path

from thousand.storage.match import ID

# THOUSAND_HOME may name a folder that holds other things too, so only our own folders and names are touched.
_FOLDERS = ("", "saves", "history", "history/unfinished", "days", "exports", "set-aside")
_LEFTOVER = re.compile(rf".+\.jsonl?\.\d+\.tmp|{ID}\.lock|documents\.lock")


def remove_leftovers(home: Path) -> None:
    """Nothing may be writing in the folder meanwhile."""
    for folder in _FOLDERS:
        with suppress(OSError):  # whatever stays does no harm, and is tried again at the next start
            for path in (home / folder).iterdir():
                if _LEFTOVER.fullmatch(path.name):
                    path.unlink()
