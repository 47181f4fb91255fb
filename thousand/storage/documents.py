"""JSON files that every running copy shares. A copy writes changes, never a whole that it read earlier."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from thousand.engine.fields import format_number, keyed, required
from thousand.storage.backlog import Backlog
from thousand.storage.disk import Disk
from thousand.storage.locks import exclusively
from thousand.storage.writing import remove_drafts

T = TypeVar("T")


@dataclass(frozen=True)
class Document(Generic[T]):
    """Where a value is kept, and how it is spelled. No change may alter a value in place."""

    name: str  # within the player's folder, as "days/2026-01-31.json"
    format: int  # the one written, and the latest that is read
    empty: T  # the value while there is no file
    parse: Callable[[dict[str, object]], T]  # raises RecordError
    spell: Callable[[T], dict[str, Any]]

    def from_json(self, data: object) -> T:
        given = keyed(data, "the file")
        format_number(required(given, "format", "the file"), self.format)
        return self.parse(given)

    def text(self, value: T) -> str:
        return json.dumps({"format": self.format} | self.spell(value), ensure_ascii=False) + "\n"


class Documents:
    def __init__(self, disk: Disk, backlog: Backlog) -> None:
        self._disk = disk
        self._backlog = backlog
        self._unwritten: dict[str, deque[Callable[[Any], Any]]] = defaultdict(deque)

    def read(self, document: Document[T]) -> T | None:
        try:
            return self._changed(document, list(self._unwritten.get(document.name, ())))
        except OSError as error:
            path = self._disk.folder / document.name
            self._disk.tell_again(path)
            self._disk.cannot_read(path, error)
            return None

    def change(self, document: Document[T], change: Callable[[T], T]) -> None:
        self._unwritten[document.name].append(change)
        self._backlog.add(document.name, partial(self._write, document))

    def _changed(self, document: Document[T], changes: Sequence[Callable[[T], T]]) -> T:
        """The file as it is now, with these changes. Raises OSError."""
        found = self._disk.read_or_raise(self._disk.folder / document.name, "progress", document.from_json)
        value = document.empty if found is None else found
        for change in changes:
            value = change(value)
        return value

    def _write(self, document: Document[T]) -> None:
        """Raises OSError."""
        path, unwritten = self._disk.folder / document.name, self._unwritten[document.name]
        changes = list(unwritten)
        with exclusively(self._disk.folder / "documents.lock", self._disk.patience):
            remove_drafts(path)
            self._disk.write(path, document.text(self._changed(document, changes)))
        for _ in changes:
            unwritten.popleft()
