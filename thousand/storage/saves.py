"""The games in progress, from their first save until they pass into the history."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from thousand.storage.disk import Disk
from thousand.storage.history import History
from thousand.storage.match import ID, Match
from thousand.storage.notices import PartlyDamaged, TooLong
from thousand.storage.queue import Queue
from thousand.storage.salvage import Salvage
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.storage.writing import RecordWriter, record_file


class Saves:
    def __init__(self, disk: Disk, history: History, queue: Queue) -> None:
        self.folder = disk.folder / "saves"
        self._disk = disk
        self._history = history
        self._queue = queue
        self._writer = RecordWriter()
        self._unsaved: dict[str, Match] = {}  # games in play that the disk has not taken
        self._played: set[str] = set()  # the games that have been continued or saved in this run
        self._over: set[str] = set()  # not offered again, even while their files are still here
        self._too_long: set[str] = set()

    def unfinished(self) -> list[Unfinished]:
        self._settle_copies()
        found = [Unfinished.of(match) for match in reversed(self._unsaved.values())]
        found += filter(None, map(self._glance, self._on_disk()))
        return sorted(found, key=lambda game: game.heading.opened)

    def load(self, id: str) -> Match | None:
        if id in self._unsaved:
            return self._unsaved[id]
        if id in self._over:
            return None
        match = self._read(record_file(self.folder, id))
        if match:
            self._played.add(id)
            self._writer.text(match)  # now, so that the next move's save is as quick as any
        return match

    def keep(self, match: Match) -> None:
        """Put the match in the queue. This alone may be called while another thread is at work here."""
        self._queue.add(match.id, partial(self._write, match))

    def give_up(self, id: str, when: str) -> None:
        if match := self.load(id):
            self._end(id)
            self._queue.add(id, partial(self._write_given_up, match, when))

    def _write(self, match: Match) -> None:
        self._played.add(match.id)
        if match.game.winners:
            self._end(match.id)
            self._write_to_history(self._history.finished, match, Summary.of(match))
        else:
            self._unsaved[match.id] = match
            if self._write_in(self.folder, match, progress=Unfinished.of(match).to_json()):
                del self._unsaved[match.id]

    def _write_given_up(self, match: Match, when: str) -> None:
        summary = replace(Summary.of(match), given_up=when)
        if not self._write_to_history(self._history.given_up, match, summary):
            self._move_out(record_file(self.folder, match.id))

    def _write_to_history(self, folder: Path, match: Match, summary: Summary) -> bool:
        """False if the game is longer than a record may be. Raises OSError."""
        summary = self._history.add(match, summary)
        if not self._write_in(folder, match, summary=summary.to_json()):
            return False
        self._history.mark_written(match.id)
        self._remove(match.id)
        return True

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
        """The game in a save, if it is unfinished. A damaged save is mended, and a finished one moves on."""
        salvage = Salvage()
        match = self._disk.read(path, "save", partial(Match.salvaged, salvage=salvage))
        if match is None:
            return None
        match = replace(match, id=path.stem)  # a renamed file is a game of its own
        if salvage.damaged:
            self._disk.copy_before_writing(path)
            self._disk.notices.append(PartlyDamaged("save", path))
        if salvage.damaged or match.game.winners:
            self.keep(match)
        return None if match.game.winners else match

    def _settle_copies(self) -> None:
        """A sync program leaves "ID (conflicted copy).json". The one that has got further is the game."""
        for copy in self._disk.records_in(self.folder, "save"):
            save = _game_of(copy)
            if save == copy:
                continue
            try:
                further = save.stem not in self._played and self._moves_in(copy) > self._moves_in(save)
                with suppress(FileNotFoundError):
                    self._disk.move(save if further else copy, self._history.given_up)
                if further:
                    copy.rename(save)
            except OSError as error:
                self._disk.cannot_read(copy, "save", error)

    def _moves_in(self, path: Path) -> int:
        """Raises OSError."""
        match = self._disk.read_or_raise(path, "save", partial(Match.salvaged, salvage=Salvage()))
        return sum(len(played.moves) for played in match.game.rounds) if match else -1

    def _on_disk(self) -> Iterator[Path]:
        """The saves to offer. Those played in this run come first, whatever the clock says."""
        saves = self._disk.records_in(self.folder, "save")
        for path in sorted(saves, key=lambda path: path.stem not in self._played):
            if path.stem in self._over or path.stem in self._unsaved or _game_of(path) != path:
                continue
            if self._history.has_finished(path.stem):  # the process died before it could remove the save
                self._queue.add(path.stem, partial(self._move_out, path))
            else:
                yield path

    def _end(self, id: str) -> None:
        self._over.add(id)
        self._unsaved.pop(id, None)

    def _move_out(self, save: Path) -> None:
        with suppress(FileNotFoundError):
            self._disk.move(save, self._history.given_up)
        self._remove(save.stem)

    def _remove(self, id: str) -> None:
        self._disk.remove(record_file(self.folder, id))
        self._over.discard(id)


def _game_of(path: Path) -> Path:
    """The save that this file is, or is named as a copy of."""
    named = re.search(ID, path.stem)
    return path.with_stem(named[0]) if named else path
