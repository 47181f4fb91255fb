"""history-index.jsonl, a cache of the summary of every record in the history.

The first line gives the format and a checksum of the other lines, each of which describes one record.
The records are the truth: an index that is lost, damaged or in another format is ignored and made again.
"""

import json
import logging
import zlib
from dataclasses import fields
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from thousand.engine.rules import Rules
from thousand.players import Player
from thousand.storage.disk import FileVersion
from thousand.storage.queue import Queue
from thousand.storage.summary import Summary
from thousand.storage.writing import write_atomically

FORMAT = 2  # raise it whenever Summary, Player or Rules loses or gains a field

log = logging.getLogger(__name__)


class Entry(NamedTuple):
    version: FileVersion  # of the record, when the summary was made
    summary: Summary


class HistoryIndex:
    """A record's `name` here is its path within the player's folder, as "history/ID.json"."""

    def __init__(self, folder: Path, queue: Queue) -> None:
        self._path = folder / "history-index.jsonl"
        self._queue = queue
        self._changed = False

    def get(self, name: str, version: FileVersion) -> Summary | None:
        """None if the record is not in the index, or has changed since it was put there."""
        entry = self._entries.get(name)
        return entry.summary if entry and entry.version == version else None

    def put(self, name: str, version: FileVersion, summary: Summary) -> None:
        self._entries[name] = Entry(version, summary)
        self._changed = True

    def keep_only(self, names: set[str]) -> None:
        for name in self._entries.keys() - names:
            self._entries.pop(name, None)
            self._changed = True

    def save(self) -> None:
        """Queue a write of the index, if it has changed."""
        if self._changed:
            self._changed = False
            entries = self._entries.copy()  # another thread may still be adding to it
            lines = b"".join(_to_line(name, entry) for name, entry in entries.items())
            self._queue.add("history index", partial(self._write, _first_line(lines) + lines))

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        try:
            with self._path.open("rb") as file:
                first_line, lines = file.readline(), file.read()
        except OSError:
            return {}
        if first_line != _first_line(lines):
            return {}
        return dict(_from_line(line) for line in lines.splitlines())

    def _write(self, contents: bytes) -> None:
        try:
            write_atomically(self._path, contents)
        except OSError as error:  # the player loses nothing, and so is not warned
            log.warning("cannot write %s: %s", self._path, error)


def _first_line(other_lines: bytes) -> bytes:
    return _json_line({"format": FORMAT, "checksum": zlib.crc32(other_lines)})


def _json_line(value: object) -> bytes:
    return json.dumps(value).encode() + b"\n"


def _to_line(name: str, entry: Entry) -> bytes:
    summary = entry.summary
    values = {field.name: getattr(summary, field.name) for field in fields(Summary)}
    values["players"] = [vars(player) for player in summary.players]
    values["rules"] = {
        switch: getattr(summary.rules, switch) for switch in summary.rules.differences(Rules())
    }
    return _json_line({"name": name, "version": entry.version, "summary": values})


def _from_line(line: bytes) -> tuple[str, Entry]:
    """The checksum has shown that `_to_line` wrote this line, so its values are not checked again."""
    given = json.loads(line)
    values: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in given["summary"].items()
    }
    values["players"] = tuple(Player(**player) for player in values["players"])
    values["rules"] = Rules(**values["rules"])
    return given["name"], Entry(FileVersion(*given["version"]), Summary(**values))
