"""The games that are over: finished, or given up."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from thousand.engine import RecordError
from thousand.storage.disk import Disk, exists
from thousand.storage.match import Match
from thousand.storage.reading import read_json
from thousand.storage.summary import Summary
from thousand.storage.writing import record_file, write_atomically

NOTE_FORMAT = 1


class History:
    def __init__(self, disk: Disk) -> None:
        self.finished = disk.folder / "history"
        self.given_up = self.finished / "unfinished"
        self._disk = disk
        self._notes: dict[Path, object] = {}  # as on the disk, which may be read-only
        self._known: dict[Path, tuple[list[int], Summary]] = {}  # each with the version of its file

    def holds(self, id: str) -> bool:
        return exists(record_file(self.finished, id))

    def summaries(self, with_given_up: bool) -> list[Summary]:
        folders = (self.finished, self.given_up) if with_given_up else (self.finished,)
        paths = [path for folder in folders for path in self._disk.records_in(folder, "history")]
        found = filter(None, map(self._remembered, paths))
        return sorted(found, key=lambda summary: summary.moment, reverse=True)

    def open(self, id: str) -> Match | None:
        match = self._disk.read(record_file(self.finished, id), "history", Match.from_record)
        return match and replace(match, id=id)

    def _remembered(self, path: Path) -> Summary | None:
        """Every new game asks for them all, to show the record against each rival."""
        try:
            version = _version(path)
        except OSError:
            return self._summary(path)
        if (known := self._known.get(path)) and known[0] == version:
            return known[1]
        if summary := self._summary(path):
            self._known[path] = version, summary
        return summary

    def _summary(self, path: Path) -> Summary | None:
        stated = self._disk.read(path, "history", partial(self._stated, path))
        if path.parent == self.given_up:  # the first release wrote no summary there, and counted none
            return stated if stated and stated.given_up else None
        return stated or self._disk.read(path, "history", partial(self._replayed, path))

    def _stated(self, path: Path, record: object) -> Summary | None:
        """From the figures in the file, or else from those that an earlier replay left beside it."""
        if summary := Summary.stated(record, path.stem):
            return summary
        with suppress(RecordError, OSError):
            note = self._notes.get(path) or read_json(path.with_suffix(".summary"))
            if isinstance(record, dict) and isinstance(note, dict) and note.get("file") == _version(path):
                return Summary.stated(record | {"summary": note.get("summary")}, path.stem)
        return None

    def _replayed(self, path: Path, record: object) -> Summary:
        """The record may be someone's own file, so the figures go beside it and not in it."""
        summary = Summary.replayed(record, path.stem)
        with suppress(OSError):
            text = json.dumps({"format": NOTE_FORMAT, "file": _version(path), "summary": summary.to_json()})
            self._notes[path] = json.loads(text)
            write_atomically(path.with_suffix(".summary"), text + "\n")
        return summary


def _version(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]
