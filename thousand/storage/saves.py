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
        self._unsaved: dict[str, Match] = {}  # games in play whose last write failed
        self._played: set[str] = set()  # the games that have been continued or saved in this run
        self._over: set[str] = set()  # not offered again, even while their files are still here
        self._too_long: set[str] = set()  # the games that the player has been told are too long to save

    def unfinished(self) -> list[Unfinished]:
        self._resolve_copies()
        found = [Unfinished.of(match) for match in reversed(self._unsaved.values())]
        for path in self._files_to_offer():
            if game := self._describe(path):
                found.append(game)
        return sorted(found, key=lambda game: game.heading.opened)

    def load(self, id: str) -> Match | None:
        if id in self._unsaved:
            return self._unsaved[id]
        if id in self._over:
            return None
        match = self._read(record_file(self.folder, id))
        if match:
            self._played.add(id)
            self._writer.text(match)  # fills the writer's cache, which makes the next save quick
        return match

    def save(self, match: Match) -> None:
        """Queue a write of the match. This is the only method that needs no `Queue.exclusive`."""
        self._queue.add(match.id, partial(self._write, match))

    def give_up(self, id: str, when: str) -> None:
        if match := self.load(id):
            self._mark_over(id)
            self._queue.add(id, partial(self._write_given_up, match, when))

    def _write(self, match: Match) -> None:
        self._played.add(match.id)
        if match.game.winners:
            self._mark_over(match.id)
            self._write_to_history(self._history.finished, match, Summary.of(match))
        else:
            self._unsaved[match.id] = match
            if self._write_in(self.folder, match, progress=Unfinished.of(match).to_json()):
                del self._unsaved[match.id]

    def _write_given_up(self, match: Match, when: str) -> None:
        summary = replace(Summary.of(match), given_up=when)
        if not self._write_to_history(self._history.given_up, match, summary):
            self._archive(record_file(self.folder, match.id))

    def _write_to_history(self, folder: Path, match: Match, summary: Summary) -> bool:
        """False if the game is longer than a record may be. Raises OSError."""
        summary = self._history.add(match, summary)
        if not self._write_in(folder, match, summary=summary.to_json()):
            return False
        self._history.mark_written(match.id)
        self._remove(match.id)
        return True

    def _write_in(self, folder: Path, match: Match, **extra_keys: object) -> bool:
        """False if the game is longer than a record may be. Raises OSError."""
        if text := self._writer.text(match, **extra_keys):
            self._disk.write(record_file(folder, match.id), text)
        elif match.id not in self._too_long:
            self._too_long.add(match.id)
            self._disk.notices.append(TooLong())
        return text is not None

    def _describe(self, path: Path) -> Unfinished | None:
        """From the progress that the save states, or else by replaying it."""
        if stated := self._disk.read(path, "save", partial(Unfinished.stated, id=path.stem)):
            return stated
        match = self._read(path)
        return Unfinished.of(match) if match else None

    def _read(self, path: Path) -> Match | None:
        """The game in a save, if it is unfinished. Damage is mended, and a won game goes to the history."""
        salvage = Salvage()
        match = self._disk.read(path, "save", partial(Match.salvaged, salvage=salvage))
        if match is None:
            return None
        match = replace(match, id=path.stem)  # a renamed file is a game of its own
        if salvage.damaged:
            self._disk.copy_before_writing(path)
            self._disk.notices.append(PartlyDamaged("save", path))
        if salvage.damaged or match.game.winners:
            self.save(match)
        return None if match.game.winners else match

    def _resolve_copies(self) -> None:
        """Choose between a save and a sync program's copy of it, such as "ID (conflicted copy).json".

        The one with more moves stays, unless the save has been played in this run. The other is moved.
        """
        for copy in self._disk.records_in(self.folder, "save"):
            save = _original_of(copy)
            if save == copy:
                continue
            try:
                if save.stem not in self._played and self._moves_in(copy) > self._moves_in(save):
                    self._move_to_history(save)
                    copy.rename(save)
                else:
                    self._move_to_history(copy)
            except OSError as error:
                self._disk.cannot_read(copy, "save", error)

    def _moves_in(self, path: Path) -> int:
        """-1 if the file is missing or bad, so that any sound copy has more. Raises OSError."""
        match = self._disk.read_or_raise(path, "save", partial(Match.salvaged, salvage=Salvage()))
        return sum(len(played.moves) for played in match.game.rounds) if match else -1

    def _files_to_offer(self) -> Iterator[Path]:
        """The saves to offer. Those played in this run come first, whatever the clock says."""
        saves = self._disk.records_in(self.folder, "save")
        for path in sorted(saves, key=lambda path: path.stem not in self._played):
            if path.stem in self._over or path.stem in self._unsaved or _original_of(path) != path:
                continue
            if self._history.has_finished(path.stem):  # the process died before it could remove the save
                self._queue.add(path.stem, partial(self._archive, path))
            else:
                yield path

    def _mark_over(self, id: str) -> None:
        self._over.add(id)
        self._unsaved.pop(id, None)

    def _archive(self, save: Path) -> None:
        """Take a save out of play without deleting it. Raises OSError."""
        self._move_to_history(save)
        self._remove(save.stem)

    def _move_to_history(self, path: Path) -> None:
        """The file states no summary, so it counts in no statistics. Raises OSError."""
        with suppress(FileNotFoundError):
            self._disk.move(path, self._history.given_up)

    def _remove(self, id: str) -> None:
        self._disk.remove(record_file(self.folder, id))
        self._over.discard(id)


def _original_of(path: Path) -> Path:
    """Gives "ID.json" for a copy such as "ID (conflicted copy).json". Any other path is returned as it is."""
    named = re.search(ID, path.stem)
    return path.with_stem(named[0]) if named else path
