"""The games in progress, from their first save until they pass into the history."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from thousand.storage.disk import Disk
from thousand.storage.history import History
from thousand.storage.locks import Locks
from thousand.storage.match import ID, Match, fresh_id
from thousand.storage.notices import TooLong
from thousand.storage.queue import Queue
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.storage.writing import RecordWriter, record_file, remove_drafts


class Saves:
    def __init__(self, disk: Disk, history: History, queue: Queue) -> None:
        self.folder = disk.folder / "saves"
        self._disk = disk
        self._history = history
        self._queue = queue
        self._locks = Locks()
        self._writer = RecordWriter()
        self._unsaved: dict[str, Match] = {}  # games in play that the disk has not taken
        self._over: set[str] = set()  # not offered again, even while their files are still here
        self._too_long: set[str] = set()
        self._forks: dict[str, str] = {}  # for a game that another copy is playing too, the id of ours

    def unfinished(self) -> list[Unfinished]:
        playing = self._locks.held()
        self._settle_copies(playing)
        found = [Unfinished.of(match) for match in reversed(self._unsaved.values())]
        found += filter(None, (self._glance(path) for path in self._free() if path.stem not in self._unsaved))
        self._locks.release(*self._locks.held() - playing)
        return sorted(found, key=lambda game: game.heading.opened)

    def load(self, id: str) -> Match | None:
        if id in self._unsaved:
            return self._unsaved[id]
        path = record_file(self.folder, id)
        if id in self._over or not self._locks.take(path):
            return None
        match = self._read(path)
        if match:
            self._writer.text(match)  # now, so that the next move's save is as quick as any
        else:
            self._locks.release(path)
        return match

    def keep(self, match: Match) -> None:
        """Put the match in the queue. This alone may be called while another thread is at work here."""
        self._queue.add(match.id, partial(self._write, match))

    def give_up(self, id: str, when: str) -> None:
        if match := self.load(id):
            self._end(id)
            self._queue.add(id, partial(self._write_given_up, match, when))

    def close(self) -> None:
        self._locks.release(*self._locks.held())

    def _write(self, match: Match) -> None:
        ours = self._claimed(match)
        if match.game.winners:
            self._end(ours.id)
            summary = self._history.placed_last(Summary.of(ours))
            if self._write_in(self._history.finished, ours, summary=summary.to_json()):
                self._remove(ours.id)
        else:
            self._unsaved[ours.id] = ours
            if self._write_in(self.folder, ours, progress=Unfinished.of(ours).to_json()):
                del self._unsaved[ours.id]

    def _write_given_up(self, match: Match, when: str) -> None:
        summary = self._history.placed_last(replace(Summary.of(match), given_up=when))
        if self._write_in(self._history.given_up, match, summary=summary.to_json()):
            self._remove(match.id)
        else:
            self._move_out(record_file(self.folder, match.id))

    def _write_in(self, folder: Path, match: Match, **more: object) -> bool:
        """False if the game is longer than a record may be. Raises OSError."""
        if text := self._writer.text(match, **more):
            self._disk.write(record_file(folder, match.id), text)
        elif match.id not in self._too_long:
            self._too_long.add(match.id)
            self._disk.notices.append(TooLong())
        return text is not None

    def _glance(self, path: Path) -> Unfinished | None:
        if stated := self._disk.read(path, "save", partial(Unfinished.stated, id=path.stem)):
            return stated
        match = self._read(path)
        return Unfinished.of(match) if match else None

    def _read(self, path: Path) -> Match | None:
        match = self._disk.read(path, "save", Match.from_record)
        match = match and replace(match, id=path.stem)  # a renamed file is a game of its own
        if match and match.game.winners:
            self.keep(match)
            return None
        return match

    def _settle_copies(self, playing: set[Path]) -> None:
        """A sync program leaves "ID (conflicted copy).json". The one that has got further is the game."""
        for copy in self._disk.records_in(self.folder, "save"):
            save = _game_of(copy)
            if save == copy or not self._locks.take(save):
                continue
            try:
                further = save not in playing and self._moves_in(copy) > self._moves_in(save)
                with suppress(FileNotFoundError):
                    self._disk.move(save if further else copy, self._history.given_up)
                if further:
                    copy.rename(save)
            except OSError as error:
                self._disk.cannot_read(copy, "save", error)

    def _moves_in(self, path: Path) -> int:
        """Raises OSError."""
        match = self._disk.read_or_raise(path, "save", Match.from_record)
        return sum(len(played.moves) for played in match.game.rounds) if match else -1

    def _free(self) -> Iterator[Path]:
        """The saves that no other copy is playing, ours first. Each is locked as it is given."""
        playing = self._locks.held()
        for path in sorted(self._disk.records_in(self.folder, "save"), key=lambda path: path not in playing):
            if path.stem in self._over or _game_of(path) != path or not self._locks.take(path):
                continue
            if self._history.holds(path.stem):  # the process died before it could remove the save
                self._queue.add(path.stem, partial(self._move_out, path))
            else:
                yield path

    def _claimed(self, match: Match) -> Match:
        """The match under an id whose file no other copy writes."""
        while not self._locks.take(record_file(self.folder, self._forks.get(match.id, match.id))):
            self._forks[match.id] = fresh_id()
        return replace(match, id=self._forks.get(match.id, match.id))

    def _end(self, id: str) -> None:
        self._over.add(id)
        self._unsaved.pop(id, None)

    def _move_out(self, save: Path) -> None:
        with suppress(FileNotFoundError):
            self._disk.move(save, self._history.given_up)
        self._remove(save.stem)

    def _remove(self, id: str) -> None:
        save = record_file(self.folder, id)
        self._disk.retry(partial(save.unlink, missing_ok=True))
        remove_drafts(save)
        self._locks.release(save)
        self._over.discard(id)


def _game_of(path: Path) -> Path:
    """The save that this file is, or is named as a copy of."""
    named = re.search(ID, path.stem)
    return path.with_stem(named[0]) if named else path
