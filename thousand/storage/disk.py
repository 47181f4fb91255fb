"""The player's folder, with every failure turned into a notice."""

import logging
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from thousand.engine import RecordError
from thousand.engine.errors import Cause
from thousand.storage.notices import CannotRead, CannotWrite, FileKind, Notice, SetAside, obstacle_of
from thousand.storage.patience import Patience
from thousand.storage.reading import decode, parse_json, read_bytes
from thousand.storage.writing import move_into, without_rounds, write_atomically

T = TypeVar("T")

log = logging.getLogger(__name__)


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.patience = Patience()
        self.notices: deque[Notice] = deque()
        self.outage = False  # the last write failed, and the player has been told
        self._unreadable: set[Path] = set()  # already told of
        self._stuck: set[Path] = set()  # bad files that could not be moved: neither read again nor written

    def records_in(self, *folders: Path) -> list[Path]:
        """The records in these folders, the one written last first."""
        found = []
        for folder in folders:
            try:
                found += self.patience.retry(partial(_dated_records, folder))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                self.cannot_read(folder, error)
        return [path for _, path in sorted(found, reverse=True)]

    def read(
        self, path: Path, kind: FileKind, parse: Callable[[object], T], *, skim: bool = False
    ) -> T | None:
        """What `parse` makes of a file. None if there is none, or it is unreadable, or bad and now set aside.

        Skimming may leave out a record's rounds.
        """
        try:
            return self.read_or_raise(path, kind, parse, skim=skim)
        except OSError as error:
            self.cannot_read(path, error)
            return None

    def read_or_raise(
        self, path: Path, kind: FileKind, parse: Callable[[object], T], *, skim: bool = False
    ) -> T | None:
        """As `read`, but an unreadable file raises OSError."""
        if path in self._stuck:
            return None
        try:
            text = decode(self.patience.retry(partial(read_bytes, path)))
            self._unreadable.discard(path)
            return parse(parse_json(without_rounds(text) if skim else text))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except RecordError as error:
            log.warning("setting %s aside: %s", path, error)
            self._set_aside(path, kind, error.cause is Cause.LATER_VERSION)
            return None

    def write(self, path: Path, text: str) -> None:
        """Raises OSError."""
        if path in self._stuck:
            self.move(path, self.folder / "set-aside")
            self._stuck.remove(path)
        self.patience.retry(partial(write_atomically, path, text))

    def move(self, path: Path, folder: Path) -> Path:
        """Raises OSError."""
        return self.patience.retry(partial(move_into, folder, path))

    def cannot_write(self, error: OSError) -> None:
        """Tell the player, once for each outage."""
        if not self.outage:
            log.warning("cannot write in %s: %s", self.folder, error)
            self.notices.append(CannotWrite(self.folder, obstacle_of(error)))
        self.outage = True

    def tell_again(self, folder: Path) -> None:
        """Of any file in this folder that is next found unreadable."""
        self._unreadable = {path for path in self._unreadable if not path.is_relative_to(folder)}

    def cannot_read(self, path: Path, error: OSError) -> None:
        if path not in self._unreadable:
            log.warning("cannot read %s: %s", path, error)
            self.notices.append(CannotRead(path, obstacle_of(error)))
        self._unreadable.add(path)

    def _set_aside(self, path: Path, kind: FileKind, later_version: bool) -> None:
        try:
            path = self.move(path, self.folder / "set-aside")
        except OSError as error:
            self.cannot_write(error)
            self._stuck.add(path)
        self.notices.append(SetAside(kind, path, later_version))


def exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110  (Path.exists raises in a folder that may not be searched)


def _dated_records(folder: Path) -> list[tuple[int, Path]]:
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            # Hidden files are the system's own: macOS leaves a "._name.json" on some disks.
            if entry.name.endswith(".json") and not entry.name.startswith(".") and entry.is_file():
                with suppress(FileNotFoundError):  # another copy has just moved it
                    found.append((entry.stat().st_mtime_ns, folder / entry.name))
    return found
