"""The player's folder, with every failure turned into a notice."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from thousand.engine import RecordError, record
from thousand.storage import settings
from thousand.storage.notices import CannotWrite, FileKind, Notice, SetAside
from thousand.storage.reading import parse_json, read_text
from thousand.storage.writing import move_into, without_rounds, write_atomically

T = TypeVar("T")

log = logging.getLogger(__name__)


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[Notice] = []
        self._warned = False
        self._stuck: set[Path] = set()  # bad files that could not be moved: neither read again nor written

    def records_in(self, folder: Path) -> list[Path]:
        """The records in a folder, the one written last first."""
        found = []
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                # Hidden files are the system's own: macOS leaves a "._name.json" on some disks.
                if entry.name.endswith(".json") and not entry.name.startswith(".") and entry.is_file():
                    with suppress(FileNotFoundError):  # another copy has just moved it
                        found.append((entry.stat().st_mtime_ns, entry.name))
        return [folder / name for _, name in sorted(found, reverse=True)]

    def read(
        self, path: Path, kind: FileKind, parse: Callable[[object], T], *, skim: bool = False
    ) -> T | None:
        """What `parse` makes of a file. None if there is none, or if it is bad and now set aside.

        Skimming may leave out a record's rounds.
        """
        if path in self._stuck:
            return None
        data = None
        try:
            text = read_text(path)
            data = parse_json(without_rounds(text) if skim else text)
            return parse(data)
        except RecordError as error:
            if exists(path):
                log.warning("setting %s aside: %s", path, error)
                self._set_aside(path, kind, _is_later(data, kind))
            return None

    def write(self, path: Path, text: str) -> bool:
        with self.changing():
            if path not in self._stuck:
                write_atomically(path, text)
                return True
        return False

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Give up the block at a full disk or a read-only folder, and say so once."""
        try:
            yield
        except OSError as error:
            if not self._warned:
                log.warning("cannot write in %s: %s", self.folder, error)
                self.notices.append(CannotWrite(self.folder))
            self._warned = True

    def _set_aside(self, path: Path, kind: FileKind, later_version: bool) -> None:
        now = path
        with self.changing():
            now = move_into(self.folder / "set-aside", path)
        if now == path:
            self._stuck.add(path)
        self.notices.append(SetAside(kind, now, later_version))


def exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110  (Path.exists raises in a folder that may not be searched)


def _is_later(data: object, kind: FileKind) -> bool:
    number = data.get("format") if isinstance(data, dict) else None
    return type(number) is int and number > (settings.FORMAT if kind == "settings" else record.FORMAT)
