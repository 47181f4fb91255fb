"""The games that are over: finished, or given up."""

from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from thousand.engine import RecordError
from thousand.storage.disk import Disk, FileVersion, exists
from thousand.storage.history_index import HistoryIndex
from thousand.storage.match import Match, heading
from thousand.storage.notices import PartlyDamaged
from thousand.storage.reading import parse_json, read_bytes
from thousand.storage.salvage import Salvage
from thousand.storage.summary import Summary
from thousand.storage.writing import record_file

_FINISHED = "history"
_GIVEN_UP = "history/unfinished"
_MOST_READ_FOR_A_SAVE = 20  # records in each folder


class History:
    def __init__(self, disk: Disk, index: HistoryIndex) -> None:
        self.finished = disk.folder / _FINISHED
        self.given_up = disk.folder / _GIVEN_UP
        self._disk = disk
        self._index = index
        self._unwritten: dict[str, tuple[Match, Summary]] = {}  # ended games that are not yet on the disk
        self._closed = False

    def has_finished(self, id: str) -> bool:
        return exists(record_file(self.finished, id))

    @property
    def has_unreadable(self) -> bool:
        """Whether the last reading had to leave any finished game out."""
        return any(self.finished in (path, path.parent) for path in list(self._disk.unreadable))

    def summaries(self, with_given_up: bool, whole: bool) -> list[Summary]:
        """Newest first. Raises CancelledError if the history is closed while records remain to be read."""
        found = [summary for _, summary in list(self._unwritten.values())]
        records = self._records_in(_FINISHED)
        if with_given_up:
            records |= self._records_in(_GIVEN_UP)
            self._index.keep_only(set(records))
        for name, version in records.items():
            if summary := self._summary(name, version, whole):
                found.append(summary)
        self._index.save()
        games = [game for game in _without_copies(found) if with_given_up or not game.given_up]
        return sorted(games, key=lambda game: game.moment, reverse=True)

    def add(self, match: Match, summary: Summary) -> Summary:
        """Count a game that has ended, even before its file is written. Returns the summary to write."""
        if match.id not in self._unwritten:
            summary = replace(summary, game_id=match.id)
            latest = self._latest_moment()
            if latest is not None and summary.moment <= latest:  # the clock is wrong, or once was
                summary = replace(summary, sorted_at=latest + 1)
            self._unwritten[match.id] = match, summary
        return self._unwritten[match.id][1]

    def mark_written(self, id: str) -> None:
        del self._unwritten[id]

    def open(self, summary: Summary) -> Match | None:
        """A damaged game opens as far as the damage. Its file stays, since its result still counts.

        Raises CancelledError if the history is closed.
        """
        if self._closed:
            raise CancelledError
        id = summary.id
        if id in self._unwritten:
            return self._unwritten[id][0]
        path = record_file(self.given_up if summary.given_up else self.finished, id)
        salvage = Salvage()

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

    def close(self) -> None:
        """Stop any reading that is under way, and keep what it has found so far."""
        self._closed = True
        self._index.save()

    def _records_in(self, folder: str) -> dict[str, FileVersion]:
        """By their paths within the player's folder. The one written last comes first."""
        versions = self._disk.versions_in(self._disk.folder / folder, "history")
        return {f"{folder}/{file_name}": version for file_name, version in versions.items()}

    def _summary(self, name: str, version: FileVersion, whole: bool) -> Summary | None:
        """From the index if it is up to date there, and otherwise from the record."""
        summary = self._index.get(name, version)
        if summary and (summary.whole or not whole):
            return summary
        if self._closed:
            raise CancelledError
        path = self._disk.folder / name
        summary = self._disk.read(path, "history", partial(self._parse, path, whole))
        if summary:
            self._index.put(name, version, summary)
        return summary

    def _parse(self, path: Path, whole: bool, record: object) -> Summary | None:
        """The summary that the record states, or one found by replaying it if that is not enough."""
        stated = Summary.stated(record, path.stem)
        if path.parent == self.given_up and not (stated and stated.given_up):
            return None  # a spare copy of a save, or a game of the first release, which counted none here
        if stated and (stated.whole or not whole):
            return stated
        return Summary.replayed(record, path.stem, stated)

    def _latest_moment(self) -> int | None:
        """The greatest `moment` of any game, or None if there are no games.

        A save waits for this. So it replays nothing, and of the records that are missing from the index it
        reads only those that were written last.
        """
        games = [summary for _, summary in self._unwritten.values()]
        for folder in (_FINISHED, _GIVEN_UP):
            not_indexed = []
            for name, version in self._records_in(folder).items():
                if summary := self._index.get(name, version):
                    games.append(summary)
                else:
                    not_indexed.append(self._disk.folder / name)
            for path in not_indexed[:_MOST_READ_FOR_A_SAVE]:
                with suppress(OSError, RecordError):  # `summaries` tells the player of a bad file
                    if summary := Summary.stated(parse_json(read_bytes(path)), path.stem):
                        games.append(summary)
        return max((game.moment for game in games), default=None)


def _without_copies(summaries: list[Summary]) -> list[Summary]:
    """One summary for each game. A finished copy is preferred, and then the file named after the game."""
    preferred_last = sorted(summaries, key=lambda copy: (not copy.given_up, copy.id == copy.game_id, copy.id))
    return list({summary.game_id: summary for summary in preferred_last}.values())
