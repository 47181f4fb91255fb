"""Everything that the game keeps between runs. No method raises for a bad file or a full disk.

A method may wait a second for a busy file. So the window's thread reads through `ask`, and writes through the
methods that begin with `start`.
"""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from thousand.engine import RecordError
from thousand.storage.background import Background
from thousand.storage.backlog import Backlog
from thousand.storage.disk import Disk, exists
from thousand.storage.documents import Document, Documents
from thousand.storage.history import History
from thousand.storage.match import Match
from thousand.storage.notices import Notice
from thousand.storage.reading import read_match
from thousand.storage.saves import Saves
from thousand.storage.settings import Settings
from thousand.storage.settings_file import SettingsFile
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.storage.writing import RecordWriter, record_file, unused

RETRY_AFTER = 5.0  # seconds

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._disk = Disk(folder)
        self._backlog = Backlog()
        self._history = History(self._disk)
        self._saves = Saves(self._disk, self._history, self._backlog)
        self._settings = SettingsFile(self._disk, self.has_played)
        self._documents = Documents(self._disk, self._backlog)
        self._background = Background(self._disk.patience)
        self._turn = threading.Lock()

    def ask(self, question: Callable[[], T]) -> Future[T]:
        """Call some of the other methods in the background. The answer is ready unless a file is busy."""
        answer = self._background.start(question)
        self._background.settle()
        return answer

    def load_settings(self) -> Settings:
        with self._working():
            return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        """Replace every setting."""
        self._settings.note_replacement(settings)
        self._backlog.add("settings.json", self._settings.write)
        self._catch_up()

    def start_saving_settings(self, before: Settings, after: Settings) -> None:
        """Keep what differs between the two, and leave the rest as another copy may have set it."""
        self._settings.note_change(before, after)
        self._backlog.add("settings.json", self._settings.write)
        self._background.start(self._catch_up)

    def read(self, document: Document[T]) -> T | None:
        """Its value, with any changes still unwritten. None, and a notice, if the file cannot be read."""
        with self._working():
            return self._documents.read(document)

    def start_changing(self, document: Document[T], change: Callable[[T], T]) -> None:
        """`change` is given the value in the file, on another thread, and again if the write fails."""
        self._documents.change(document, change)
        self._background.start(self._catch_up)

    def unfinished(self) -> list[Unfinished]:
        """The games that no other running copy is playing: the latest first, and opened records last.

        It need replay nothing, so loading may still find a bad move.
        """
        with self._working():
            return self._saves.unfinished()

    def has_save(self, match: Match) -> bool:
        """Whether it has ever been saved. This never waits."""
        return exists(record_file(self._saves.folder, match.id))

    def load_unfinished(self, id: str | None = None) -> Match | None:
        """This game, or the first of `unfinished` that is sound. It is ours until `close`."""
        ids = [game.id for game in self.unfinished()] if id is None else [id]
        with self._working():
            return next(filter(None, map(self._saves.load, ids)), None)

    def save(self, match: Match) -> None:
        """Keep the match as it stands: in the saves while it lasts, and in the history once it is won."""
        self._saves.keep(match)
        self._catch_up()

    def start_saving(self, match: Match) -> None:
        """As `save`, but it returns at once. Whatever touches the games next waits for it."""
        self._saves.keep(match)
        self._background.start(self._catch_up)

    def finish_saving(self) -> None:
        self._background.finish()

    def give_up(self, id: str, now: datetime) -> None:
        """Stop offering this game. Its record is kept."""
        with self._working():
            self._saves.give_up(id, now.isoformat(timespec="seconds"))

    def summaries(self, *, with_given_up: bool = False) -> list[Summary]:
        """The finished games, newest first."""
        with self._working():
            return self._history.summaries(with_given_up)

    def open(self, summary: Summary) -> Match | None:
        with self._working():
            return self._history.open(summary.id)

    def read_record(self, path: Path) -> Match | RecordError:
        """A file from anywhere, or what is wrong with it."""
        with self._working():
            try:
                return read_match(path, self._disk.patience)
            except RecordError as error:
                return error

    def export(self, match: Match) -> Path | None:
        """Write a copy for a bug report, and say where."""
        text = RecordWriter().text(match)
        if text is None:
            return None
        with self._working():
            try:
                path = unused(record_file(self.folder / "exports", f"thousand-{match.id}"))
                self._disk.write(path, text)
            except OSError as error:
                self._disk.cannot_write(error)
                return None
            return path

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told. All that one piece of work finds comes together."""
        waiting = 0 if self._background.busy else len(self._disk.notices)
        return [self._disk.notices.popleft() for _ in range(waiting)]

    def close(self) -> None:
        """Try once more whatever is unwritten, and let other copies continue this one's games."""
        self.finish_saving()
        with self._turn:
            self._work_off(last_chance=True)
            self._background.cancel_later()
            self._saves.close()

    @contextmanager
    def _working(self) -> Iterator[None]:
        """One thread at a time, on files that are as up to date as the disk allows."""
        with self._turn:
            written = self._work_off()
            try:
                yield
            finally:
                self._disk.patience.renew()
            if written:
                self._work_off()

    def _catch_up(self) -> None:
        with self._turn:
            self._work_off()

    def _work_off(self, *, last_chance: bool = False) -> bool:
        """Whether nothing failed."""
        if not self._backlog:
            return True
        if self._disk.outage and not last_chance:  # or a locked folder would cost a second at every move
            self._disk.patience.exhaust()
        failure = self._backlog.work_off()
        self._disk.patience.renew()
        if failure:
            self._disk.cannot_write(failure)
            self._background.later(RETRY_AFTER, self._catch_up)
        else:
            self._disk.outage = False
        return failure is None

    def has_played(self) -> bool:
        return bool(self._disk.records_in(self._saves.folder, self._history.finished, self._history.given_up))
