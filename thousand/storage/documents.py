"""The JSON files that hold one value each: the settings, a day, the journey and other progress.

The queue holds changes rather than whole values. If a file cannot be read for a while, its changes wait and
are then applied to what it holds, so nothing in it is lost.
"""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from thousand.engine.errors import Cause, RecordError
from thousand.engine.fields import format_number, keyed, required
from thousand.storage.disk import Disk
from thousand.storage.notices import BadSettings, FileKind, PartlyDamaged
from thousand.storage.queue import Queue
from thousand.storage.salvage import Salvage

T = TypeVar("T")
Change = Callable[[T], T]


@dataclass(frozen=True)
class Document(Generic[T]):
    """Where a value is kept, and how it is read and written. Treat the value as immutable."""

    name: str  # within the player's folder, as "days/2026-01-31.json"
    format: int  # the one that is written, and the latest that is read
    empty: T  # the value while there is no file
    parse: Callable[[dict[str, object], Salvage], T]  # raises RecordError if nothing can be salvaged
    to_json: Callable[[T], dict[str, Any]]
    kind: FileKind = "progress"
    indent: int | None = None  # for a file that people edit

    def from_json(self, data: object, salvage: Salvage) -> T:
        given = keyed(data, "the file")
        stated = required(given, "format", "the file")
        try:
            format_number(stated, self.format)
        except RecordError as error:
            if error.cause is Cause.LATER_VERSION:
                raise
            salvage.note("format")
        return self.parse(given, salvage)

    def text(self, value: T) -> str:
        data = {"format": self.format} | self.to_json(value)
        return json.dumps(data, ensure_ascii=False, indent=self.indent) + "\n"


class Documents:
    def __init__(self, disk: Disk, queue: Queue) -> None:
        self._disk = disk
        self._queue = queue
        self._unwritten: dict[str, deque[Change[Any]]] = defaultdict(deque)
        self._reported: dict[str, list[str]] = {}  # the damaged parts of each file that is not yet mended

    def read(self, document: Document[T]) -> T | None:
        try:
            return self._read_and_apply(document, list(self._unwritten.get(document.name, ())))
        except OSError as error:
            self._disk.cannot_read(self._disk.folder / document.name, document.kind, error)
            return None

    def change(self, document: Document[T], change: Change[T]) -> None:
        self._unwritten[document.name].append(change)
        self._queue.add(document.name, partial(self._write, document))

    def _read_and_apply(self, document: Document[T], changes: Sequence[Change[T]]) -> T:
        """The file's value, with these changes applied to it. Raises OSError."""
        salvage = Salvage()
        parse = partial(document.from_json, salvage=salvage)
        found = self._disk.read_or_raise(self._disk.folder / document.name, document.kind, parse)
        if found is not None and salvage.damaged:
            self._report(document, salvage.damaged)
        value = document.empty if found is None else found
        for change in changes:
            value = change(value)
        return value

    def _report(self, document: Document[T], damaged: list[str]) -> None:
        """Tell the player once of the damaged parts, and have the file written again without them."""
        if damaged == self._reported.get(document.name):
            return
        self._reported[document.name] = damaged
        path = self._disk.folder / document.name
        self._disk.copy_before_writing(path)
        if document.kind == "settings":  # left until the next change, as someone may be editing it by hand
            self._disk.notices.append(BadSettings(tuple(damaged)))
        else:
            self._disk.notices.append(PartlyDamaged(document.kind, path))
            self.change(document, lambda salvaged: salvaged)

    def _write(self, document: Document[T]) -> None:
        """Raises OSError."""
        changes = list(self._unwritten[document.name])
        value = self._read_and_apply(document, changes)
        self._disk.write(self._disk.folder / document.name, document.text(value))
        self._reported.pop(document.name, None)
        for _ in changes:
            self._unwritten[document.name].popleft()
