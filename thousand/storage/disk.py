"""The player's folder, with every failure turned into a notice."""

import logging
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import platformdirs

from thousand.engine import RecordError
from thousand.engine.errors import Cause
from thousand.storage.notices import CannotRead, CannotWrite, FileKind, Notice, SetAside, obstacle_of
from thousand.storage.reading import parse_json, read_bytes, retry_if_busy
from thousand.storage.writing import encoded, unused_path, write_atomically

T = TypeVar("T")

log = logging.getLogger(__name__)


class FileVersion(NamedTuple):
    """Differs whenever the file has been written again."""

    modified: int  # in nanoseconds
    size: int


def home_folder() -> Path:
    """The one folder for saves, settings and logs. It need not exist yet."""
    chosen = os.environ.get("THOUSAND_HOME") or platformdirs.user_data_dir("Thousand", appauthor=False)
    return Path(chosen).absolute()


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.aside = folder / "set-aside"
        self.notices: deque[Notice] = deque()
        # Off once a file has outlasted the wait, so that many busy files cost one wait and not one each.
        self.waits_for_busy_files = True
        self.outage = False  # the last write failed, and the player has been told
        self.unreadable: set[Path] = set()  # the files and folders whose last reading failed
        self._stuck: set[Path] = set()  # bad files that could not be set aside, and must not be overwritten
        self._to_copy: set[Path] = set()  # marked by `copy_before_writing`

    def retry(self, attempt: Callable[[], T]) -> T:
        """Call `attempt`, and try again for a moment if its file is busy. Raises OSError."""
        return retry_if_busy(attempt) if self.waits_for_busy_files else attempt()

    def records_in(self, folder: Path, kind: FileKind) -> list[Path]:
        """The JSON files in a folder. The one written last comes first."""
        return [folder / name for name in self.versions_in(folder, kind)]

    def versions_in(self, folder: Path, kind: FileKind) -> dict[str, FileVersion]:
        """As `records_in`, but gives each file's name with its version."""
        try:
            found = self.retry(partial(_list_records, folder))
        except (FileNotFoundError, NotADirectoryError):
            found = []
        except OSError as error:
            self.cannot_read(folder, kind, error)
            return {}
        self.unreadable.discard(folder)
        return {name: version for version, name in sorted(found, reverse=True)}

    def read(self, path: Path, kind: FileKind, parse: Callable[[object], T]) -> T | None:
        """What `parse` makes of a file. None if there is none, or it is unreadable, or bad and set aside."""
        try:
            return self.read_or_raise(path, kind, parse)
        except OSError as error:
            self.cannot_read(path, kind, error)
            return None

    def read_or_raise(self, path: Path, kind: FileKind, parse: Callable[[object], T]) -> T | None:
        """None if the file is missing, or bad and set aside.

        Raises OSError if it cannot be read, so that it is not taken for empty and then overwritten.
        """
        if path in self._stuck:
            return None
        found = None
        try:
            found = parse(parse_json(self.retry(partial(read_bytes, path))))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except RecordError as error:
            log.warning("setting %s aside: %s", path, error)
            self._set_aside(path, kind, error.cause is Cause.LATER_VERSION)
        self.unreadable.discard(path)
        return found

    def write(self, path: Path, text: str) -> None:
        """Replace the file in one step. Raises OSError."""
        if path in self._stuck:
            self.move(path, self.aside)
            self._stuck.remove(path)
        self._copy_if_marked(path)
        self.retry(partial(write_atomically, path, encoded(text)))

    def remove(self, path: Path) -> None:
        """Raises OSError."""
        self._copy_if_marked(path)
        self.retry(partial(path.unlink, missing_ok=True))

    def copy_before_writing(self, path: Path) -> None:
        """Before this file is next replaced or removed, put a copy in set-aside/, for mending by hand."""
        self._to_copy.add(path)

    def move(self, path: Path, folder: Path) -> Path:
        """Move a file into a folder, under a numbered name if its own is taken. Raises OSError."""
        folder.mkdir(parents=True, exist_ok=True)
        return self.retry(partial(path.rename, unused_path(folder / path.name)))

    def cannot_write(self, error: OSError) -> None:
        """Tell the player, once for each outage."""
        if not self.outage:
            log.warning("cannot write in %s: %s", self.folder, error)
            self.notices.append(CannotWrite(self.folder, obstacle_of(error)))
        self.outage = True
        self.waits_for_busy_files = False

    def cannot_read(self, path: Path, kind: FileKind, error: OSError) -> None:
        self.waits_for_busy_files = False
        # An unreadable save is reported only once, or every visit to the title screen would warn of it.
        if kind != "save" or path not in self.unreadable:
            log.warning("cannot read %s: %s", path, error)
            self.notices.append(CannotRead(path, obstacle_of(error)))
        self.unreadable.add(path)

    def _copy_if_marked(self, path: Path) -> None:
        if path in self._to_copy:
            with suppress(FileNotFoundError):
                write_atomically(unused_path(self.aside / path.name), self.retry(path.read_bytes))
            self._to_copy.remove(path)

    def _set_aside(self, path: Path, kind: FileKind, later_version: bool) -> None:
        try:
            path = self.move(path, self.aside)
        except OSError as error:
            self.cannot_write(error)
            self._stuck.add(path)
        self.notices.append(SetAside(kind, path, later_version))


def exists(path: Path) -> bool:
    """Unlike Path.exists, this does not raise in a folder that may not be searched."""
    return os.path.exists(path)  # noqa: PTH110


def _list_records(folder: Path) -> list[tuple[FileVersion, str]]:
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            # Hidden files are the system's own: macOS leaves a "._name.json" on some disks.
            if entry.name.endswith(".json") and not entry.name.startswith(".") and entry.is_file():
                with suppress(FileNotFoundError):  # a sync program has just moved it
                    status = entry.stat()
                    found.append((FileVersion(status.st_mtime_ns, status.st_size), entry.name))
    return found
