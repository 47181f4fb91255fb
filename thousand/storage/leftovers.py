"""Removes the temporary files that a killed process leaves, and the lock files of earlier releases."""

import re
from contextlib import suppress
from pathlib import Path

from thousand.storage.match import ID

# THOUSAND_HOME may name a folder that holds other things too, so only our own folders and names are touched.
_FOLDERS = ("", "saves", "history", "history/unfinished", "days", "exports", "set-aside")
_LEFTOVER = re.compile(rf".+\.jsonl?\.\d+\.tmp|{ID}\.lock|documents\.lock")


def remove_leftovers(home: Path) -> None:
    """Call this from the queue, or it could remove a temporary file that is being written."""
    for folder in _FOLDERS:
        with suppress(OSError):  # whatever stays does no harm, and is tried again at the next start
            for path in (home / folder).iterdir():
                if _LEFTOVER.fullmatch(path.name):
                    path.unlink()
