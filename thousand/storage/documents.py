"""JSON files that every running copy shares. A copy writes changes, never a whole that it read earlier."""

import json
import shutil
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from thousand.engine.fields import format_number, keyed, required
from thousand.storage.disk import Disk
from thousand.storage.locks import Locks
from thousand.storage.notices import BadSettings, FileKind
from thousand.storage.queue import Queue
from thousand.storage.writing import remove_drafts, unused

T = TypeVar("T")


@dataclass(frozen=True)
class Document(Generic[T]):
    """Where a value is kept, and how it is spelled. No change may alter a value in place."""

    name: str  # within the player's folder, as "days/2026-01-31.json"
    format: int  # the latest that is read, and the one written unless `spell` names another
    empty: T  # the value while there is no file
    parse: Callable[[dict[str, object]], T]  # raises RecordError
    spell: Callable[[T], dict[str, Any]]
    kind: FileKind = "progress"
    indent: int | None = None  # for a file that people edit
    bad_keys: Callable[[T], tuple[str, ...]] = lambda _: ()  # those that `parse` has passed over

    def from_json(self, data: object) -> T:
        given = keyed(data, "the file")
        format_number(required(given, "format", "the file"), self.format)
        return self.parse(given)

    def text(self, value: T) -> str:
        data = {"format": self.format} | self.spell(value)
        return json.dumps(data, ensure_ascii=False, indent=self.indent) + "\n"


Change = tuple[Callable[[T], T], Future[T]]


class Documents:
    def __init__(self, disk: Disk, queue: Queue) -> None:
        self._disk = disk
        self._queue = queue
        self._locks = Locks()
        self._unwritten: dict[str, deque[Change[Any]]] = defaultdict(deque)
        self._bad_keys: dict[str, tuple[str, ...]] = {}  # in each file as last read

    def read(self, document: Document[T]) -> T | None:
        try:
            return self._changed(document, list(self._unwritten.get(document.name, ())))
        except OSError as error:
            self._disk.cannot_read(self._disk.folder / document.name, document.kind, error)
            return None

    def change(self, document: Document[T], change: Callable[[T], T]) -> Future[T]:
        written: Future[T] = Future()
        self._unwritten[document.name].append((change, written))
        self._queue.add(document.name, partial(self._write, document))
        return written

    def _changed(self, document: Document[T], changes: Sequence[Change[T]]) -> T:
        """The file as it is now, with these changes. Raises OSError."""
        found = self._disk.read_or_raise(self._disk.folder / document.name, document.kind, document.from_json)
        value = document.empty if found is None else found
        bad = document.bad_keys(value)
        if bad and bad != self._bad_keys.get(document.name):
            self._disk.notices.append(BadSettings(bad))
        self._bad_keys[document.name] = bad
        for change, _ in changes:
            value = change(value)
        return value

    def _write(self, document: Document[T]) -> None:
        """Raises OSError."""
        path, lock = self._disk.folder / document.name, self._disk.folder / "documents.lock"
        changes = list(self._unwritten[document.name])
        self._disk.retry(partial(self._locks.insist, lock))
        try:
            remove_drafts(path)
            value = self._changed(document, changes)
            if self._bad_keys[document.name]:  # a value that is nearly right may be worth mending by hand
                self._disk.aside.mkdir(exist_ok=True)
                shutil.copyfile(path, unused(self._disk.aside / path.name))
            self._disk.write(path, document.text(value))
        finally:
            self._locks.release(lock)
        for _ in changes:
            self._unwritten[document.name].popleft()[1].set_result(value)
