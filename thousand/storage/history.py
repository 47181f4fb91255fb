"""The games that are over: finished, or given up."""

import json
import threading
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from thousand.engine import RecordError
from thousand.engine.fields import format_number, keyed
from thousand.storage.disk import Disk, exists
from thousand.storage.match import Match, heading
from thousand.storage.notices import PartlyDamaged
from thousand.storage.reading import read_json
from thousand.storage.salvage import Salvage
from thousand.storage.summary import Summary
from thousand.storage.writing import record_file

NOTE_FORMAT = 1
_PAUSE = 0.004


class History:
    """Several threads may read it at once."""

    def __init__(self, disk: Disk) -> None:
        self.finished = disk.folder / "history"
        self.given_up = self.finished / "unfinished"
        self.closed = False  # the program is ending, and must not wait for a long reading
        self.paused_until = 0.0  # by time.monotonic()
        self._disk = disk
        self._known: dict[Path, tuple[list[int], Summary | None]] = {}  # each with the version of its file
        self._unwritten: dict[str, tuple[Match, Summary]] = {}  # they count while the disk refuses them
        self._reading = [threading.Lock() for _ in range(64)]  # no two threads read one file

    def holds(self, id: str) -> bool:
        return exists(record_file(self.finished, id))

    @property
    def has_unreadable(self) -> bool:
        """Whether the last reading had to leave any finished game out."""
        return any(self.finished in (path, path.parent) for path in list(self._disk.unreadable))

    def summaries(self, with_given_up: bool, whole: bool = False) -> list[Summary]:
        """Newest first. Of the copies of one game, only one counts: a finished one, under its own name."""
        folders = (self.finished, self.given_up) if with_given_up else (self.finished,)
        unwritten = [summary for _, summary in list(self._unwritten.values())]
        paths = [path for folder in folders for path in self._disk.records_in(folder, "history")]
        found = [summary for summary in unwritten if with_given_up or not summary.given_up]
        found += filter(None, (self._summary(path, whole) for path in paths))
        best_last = sorted(found, key=lambda copy: (not copy.given_up, copy.id == copy.game_id, copy.id))
        games = {summary.game_id: summary for summary in best_last}.values()
        return sorted(games, key=lambda summary: summary.moment, reverse=True)

    def add(self, match: Match, summary: Summary) -> Summary:
        """Count a game that has ended, even before its file is written. Returns the summary to write."""
        if match.id not in self._unwritten:
            self._unwritten[match.id] = match, self._placed_last(replace(summary, game_id=match.id))
        return self._unwritten[match.id][1]

    def mark_written(self, id: str) -> None:
        del self._unwritten[id]

    def open(self, id: str) -> Match | None:
        """A damaged game opens as far as the damage. Its file stays, since its result still counts."""
        if id in self._unwritten:
            return self._unwritten[id][0]
        path, salvage = record_file(self.finished, id), Salvage()

        def parse(record: object) -> Match:
            try:
                return Match.salvaged(record, salvage)
            except RecordError:  # the first deal is damaged
                salvage.note("rounds")
                return heading(record)

        match = self._disk.read(path, "history", parse)
        if match and salvage.damaged:
            self._disk.notices.append(PartlyDamaged("history", path))
        return replace(match, id=id) if match and match.game.rounds else None

    def _placed_last(self, summary: Summary) -> Summary:
        """After every game that has ended before it, whatever the clock said of either."""
        latest = next(iter(self.summaries(with_given_up=True)), None)
        behind = latest and summary.moment <= latest.moment
        return replace(summary, sorted_at=latest.moment + 1) if latest and behind else summary

    def _summary(self, path: Path, whole: bool) -> Summary | None:
        while time.monotonic() < self.paused_until:
            time.sleep(_PAUSE)
        if self.closed:
            raise CancelledError
        with self._reading[hash(path) % len(self._reading)]:
            version, summary = self._known.get(path, (None, None))
            if summary is None or version != _version(path) or (whole and not summary.whole):
                version = _version(path)
                summary = self._disk.read(path, "history", partial(self._parse, path, whole))
                self._known[path] = version, summary
            return summary

    def _parse(self, path: Path, whole: bool, record: object) -> Summary | None:
        """From the figures in the file, or those that an earlier replay left beside it, or a replay."""
        stated, note = Summary.stated(record, path.stem), path.with_suffix(".summary")
        if path.parent == self.given_up and not (stated and stated.given_up):
            return None  # the first release wrote no summary there, and counted none
        if not (stated and stated.whole) and exists(note):
            with suppress(RecordError):
                noted = keyed(read_json(note), "the file")
                if format_number(noted.get("format"), NOTE_FORMAT) and noted.get("file") == _version(path):
                    with_note = keyed(record, "the record") | {"summary": noted.get("summary")}
                    stated = Summary.stated(with_note, path.stem) or stated
        if stated and (stated.whole or not whole):
            return stated
        summary = Summary.replayed(record, path.stem, stated)
        # The record may be someone's own file, so the figures go beside it. Lost, they are made again.
        with suppress(OSError):
            noted = {"format": NOTE_FORMAT, "file": _version(path), "summary": summary.to_json()}
            note.write_text(json.dumps(noted) + "\n", encoding="utf-8")
        return summary


def _version(path: Path) -> list[int]:
    with suppress(OSError):
        status = path.stat()
        return [status.st_size, status.st_mtime_ns]
    return []
