"""Reading a stored file part by part, so that damage costs only the part that it is in."""

from collections.abc import Callable
from typing import Any, TypeVar

from thousand.engine import RecordError
from thousand.engine.errors import Location
from thousand.engine.fields import keyed, listed

T = TypeVar("T")


class Salvage:
    """Collects the names of a file's damaged parts. A `read` function marks damage by raising RecordError."""

    def __init__(self) -> None:
        self.damaged: list[str] = []  # the names of the parts, each once

    def note(self, name: str) -> None:
        if name not in self.damaged:
            self.damaged.append(name)

    def value(self, name: str, read: Callable[[], T], fallback: T) -> T:
        """What `read` returns, or `fallback` if the value is damaged."""
        try:
            return read()
        except RecordError:
            self.note(name)
            return fallback

    def entries(self, name: str, data: object, read: Callable[[object], T]) -> tuple[T, ...]:
        """The sound entries of a list."""
        sound = []
        given: list[object] = self.value(name, lambda: listed(data, name), [])
        for entry in given:
            try:
                sound.append(read(entry))
            except RecordError:
                self.note(name)
        return tuple(sound)

    def keys(self, name: str, data: object, read: Callable[[object], T]) -> dict[str, T]:
        """The sound values of an object, under their keys."""
        sound = {}
        given: dict[str, object] = self.value(name, lambda: keyed(data, name), {})
        for key, value in given.items():
            try:
                sound[key] = read(value)
            except RecordError:
                self.note(name)
        return sound

    def record(self, name: str, data: object, read: Callable[[object], T]) -> T:
        """A game as far as its first damaged move or deal, and without any damaged key of its `match`.

        Raises RecordError if the rules, the start or the first deal are damaged: then there is no game.
        """
        record = keyed(data, name)
        while True:
            try:
                return read(record)
            except RecordError as error:
                shorter = _without(record, error.place)
                if shorter == record:
                    raise
                self.note(name)
                record = shorter


def _without(record: dict[str, Any], place: Location) -> dict[str, Any]:
    """The record with this place cut out, or unchanged if it cannot do without it."""
    if place.round and (place.move or place.field == "moves"):
        *earlier, damaged = record["rounds"][: place.round]
        moves = damaged["moves"][: place.move - 1] if place.move else []
        return record | {"rounds": [*earlier, damaged | {"moves": moves}]}
    if place.round and place.round > 1:
        return record | {"rounds": record["rounds"][: place.round - 1]}
    if place.field == "match":
        return record | {"match": {}}
    if place.field.startswith("match."):
        bad_key = place.field.removeprefix("match.")
        return record | {"match": {key: value for key, value in record["match"].items() if key != bad_key}}
    return record
