"""Everything that the game keeps between runs. No method raises for a bad file or a full disk.

Writing returns at once, and is done in the background. Reading sees every write begun before it, and so may
wait for the disk: the window's thread reads through `ask`.
"""

from collections.abc import Callable
from concurrent.futures import Future, wait
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from thousand.engine import RecordError
from thousand.storage.bests import Bests, beaten
from thousand.storage.day_deals import Deals
from thousand.storage.disk import Disk, exists
from thousand.storage.documents import Document, Documents
from thousand.storage.history import History
from thousand.storage.history_index import HistoryIndex
from thousand.storage.leftovers import remove_leftovers
from thousand.storage.match import Match, stamp
from thousand.storage.notices import CannotWrite, Notice, obstacle_of
from thousand.storage.queue import Queue
from thousand.storage.reading import read_match
from thousand.storage.saves import Saves
from thousand.storage.settings import Settings
from thousand.storage.settings_file import StoredSettings, settings_file
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.storage.writing import RecordWriter, record_file, unused_path

_DEFAULTS = Settings()

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._disk = Disk(folder)
        self._queue = Queue(self._disk)
        self._history = History(self._disk, HistoryIndex(folder, self._queue))
        self._saves = Saves(self._disk, self._history, self._queue)
        self._documents = Documents(self._disk, self._queue)
        self._settings = settings_file(self.has_played)

    def ask(
        self, question: Callable[[], T], wait_at_most: float = 0, *, of_history: bool = False
    ) -> Future[T]:
        """Run `question`, which calls the other methods, in the background. Wait at most so many seconds.

        A question that calls `summaries` or `bests_beaten` must be `of_history`, or it holds up the others.
        """
        answer = self._queue.ask(question, of_history=of_history)
        wait([answer], wait_at_most)
        return answer

    def read(self, document: Document[T]) -> T | None:
        """Its value, with any changes still unwritten. None, and a notice, if the file cannot be read."""
        with self._queue.exclusive():
            return self._documents.read(document)

    def start_changing(self, document: Document[T], change: Callable[[T], T]) -> None:
        """Queue a change. `change` gets the file's value and returns the new one, and may be called again."""
        self._documents.change(document, change)

    def load_settings(self) -> Settings:
        stored = self.read(self._settings)
        return stored.settings if stored else Settings()

    def save_settings(self, settings: Settings, before: Settings = _DEFAULTS) -> None:
        """Write only what differs from `before`, since the file may hold settings that could not be read."""

        def change(stored: StoredSettings) -> StoredSettings:
            return stored._replace(settings=stored.settings.merged(before, settings))

        self.start_changing(self._settings, change)

    def unfinished(self) -> list[Unfinished]:
        """The games in progress: the latest first, and opened records last.

        The games are not usually replayed for this, so loading one may still find a bad move.
        """
        with self._queue.exclusive():
            return self._saves.unfinished()

    def games_in_progress(self) -> list[Match]:
        """The person's own, replayed. Any that cannot be loaded is left out."""
        loaded = (self.load_unfinished(game.id) for game in self.unfinished() if not game.heading.opened)
        return [match for match in loaded if match]

    def days_played(self) -> list[Deals]:
        """Each set of deals that has a file."""
        files = self._disk.records_in(self.folder / "days", "progress")
        return [deals for file in files if (deals := Deals.named(file.stem))]

    def has_save(self, match: Match) -> bool:
        """Whether the match has a file among the saves. This does not wait for pending writes."""
        return exists(record_file(self._saves.folder, match.id))

    def load_unfinished(self, id: str | None = None) -> Match | None:
        """This game, or the first of `unfinished` that is sound."""
        ids = [game.id for game in self.unfinished()] if id is None else [id]
        with self._queue.exclusive():
            for candidate in ids:
                if match := self._saves.load(candidate):
                    return match
        return None

    def save(self, match: Match) -> None:
        """Keep the match as it stands: in the saves while it lasts, and in the history once it is won."""
        self._saves.save(match)

    def give_up(self, id: str, now: datetime) -> None:
        """Stop offering this game. Its record is kept."""
        with self._queue.exclusive():
            self._saves.give_up(id, stamp(now))

    def summaries(self, *, with_given_up: bool = False, whole: bool = False) -> list[Summary]:
        """The finished games, newest first.

        With `whole`, the games of earlier releases are replayed, once, for the figures that they lack.
        """
        self._queue.write_pending()  # not `exclusive`, which would keep every save waiting for a long history
        return self._history.summaries(with_given_up, whole)

    def has_unreadable_games(self) -> bool:
        """Whether `summaries` had to leave any out."""
        return self._history.has_unreadable

    def bests_beaten(self, match: Match) -> Bests:
        return beaten(self.summaries(with_given_up=True, whole=True), match)

    def open(self, summary: Summary) -> Match | None:
        with self._queue.exclusive():
            return self._history.open(summary)

    def read_record(self, path: Path) -> Match | RecordError:
        """A file from anywhere, or what is wrong with it."""
        try:
            return read_match(path)
        except RecordError as error:
            return error

    def export(self, match: Match) -> Path | None:
        """Write a copy for a bug report. Returns its path, or None if it could not be written."""
        text = RecordWriter().text(match)
        if text is None:
            return None

        def write() -> Path:
            path = unused_path(record_file(self.folder / "exports", f"thousand-{match.id}"))
            self._disk.write(path, text)
            return path

        return self._queue.write_once(write)

    def has_played(self) -> bool:
        folders = self._saves.folder, self._history.finished, self._history.given_up
        return any(self._disk.records_in(folder, "save") for folder in folders)

    def remove_leftovers(self) -> None:
        self._queue.add("leftovers", partial(remove_leftovers, self.folder))

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told.

        Nothing is given while work is under way, so that related notices come together in one message.
        """
        if not self._queue.idle():
            return []
        notices = [self._disk.notices.popleft() for _ in range(len(self._disk.notices))]
        return list(dict.fromkeys(notices))  # without repeats

    def finish_saving(self) -> None:
        """Wait until every write has been tried."""
        self._queue.flush()

    def unwritten(self) -> CannotWrite | None:
        """Try once more whatever is unwritten, and say why if it still is."""
        failure = self._queue.write_pending(last_chance=True)
        return CannotWrite(self.folder, obstacle_of(failure)) if failure else None

    def close(self) -> None:
        """Stop reading the history, and try once more whatever is unwritten."""
        self._history.close()
        self._queue.close()
