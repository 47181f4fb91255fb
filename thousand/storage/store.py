"""Everything that the game keeps between runs. No method raises for a bad file or a full disk."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from thousand.storage.disk import Disk, exists
from thousand.storage.locks import Locks
from thousand.storage.match import Match, fresh_id
from thousand.storage.notices import CannotWrite, FileKind, Notice, SetAside
from thousand.storage.scribe import Scribe
from thousand.storage.settings import Settings
from thousand.storage.summary import Summary, heading
from thousand.storage.writing import RecordWriter, move_into, remove_drafts, unused

__all__ = ["CannotWrite", "Notice", "SetAside", "Store"]


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._saves = folder / "saves"
        self._history = folder / "history"
        self._disk = Disk(folder)
        self._locks = Locks()
        self._writer = RecordWriter()
        self._scribe = Scribe()
        self._unsaved: Match | None = None  # the game in play, when the disk would not take it
        self._abandoned: set[str] = set()  # not offered again, even if the files could not be moved
        self._forks: dict[str, str] = {}  # for a game that another copy is playing too, the id of ours

    def load_settings(self) -> Settings:
        return self._disk.read(self.folder / "settings.json", "settings", Settings.from_json) or Settings()

    def save_settings(self, settings: Settings) -> None:
        self.load_settings()  # sets aside a file that has been spoiled since the start
        text = json.dumps(settings.to_json(), ensure_ascii=False, indent=2)
        self._disk.write(self.folder / "settings.json", text + "\n")

    def has_unfinished(self) -> bool:
        """Whether there is a game to continue. It replays nothing, so loading may still find a bad move."""
        self.finish_saving()
        playing = self._locks.held()
        found = any(self._disk.read(path, "save", heading) for path in self._free_saves())
        self._locks.release(*self._locks.held() - playing)
        return found or self._unsaved is not None

    def load_unfinished(self) -> Match | None:
        """The latest unfinished game that no other running copy is playing. It is ours until `close`."""
        self.finish_saving()
        if self._unsaved:
            return self._unsaved
        for path in self._free_saves():
            match = self._read(path, "save")
            if match and not match.game.winners:
                self._writer.text(match)  # now, so that the next move's save is as quick as any
                return match
            if match:
                self.save(match)
            self._locks.release(path)
        return None

    def save(self, match: Match) -> None:
        """Keep the match as it stands: in the saves while it lasts, and in the history once it is won."""
        self.start_saving(match)
        self.finish_saving()

    def start_saving(self, match: Match) -> None:
        """As `save`, but it returns at once. Whatever touches the games next waits for it."""
        self._scribe.start(partial(self._save, match))

    def finish_saving(self) -> None:
        self._scribe.wait()

    def abandon_unfinished(self) -> None:
        """Stop offering the game that `load_unfinished` would give. Its record is kept."""
        self.finish_saving()
        path = _file(self._saves, self._unsaved.id) if self._unsaved else next(self._free_saves(), None)
        self._unsaved = None
        if path and exists(path):
            self._shelve(path)

    def summaries(self) -> list[Summary]:
        """The finished games, newest first."""
        self.finish_saving()
        found = filter(None, map(self._summary, self._disk.records_in(self._history)))
        return sorted(found, key=lambda summary: summary.moment, reverse=True)

    def open(self, summary: Summary) -> Match | None:
        return self._read(_file(self._history, summary.id), "history")

    def export(self, match: Match) -> Path | None:
        """Write a copy for a bug report, and say where."""
        with self._disk.changing():
            path = unused(_file(self.folder / "exports", f"thousand-{match.id}"))
            if self._disk.write(path, RecordWriter().text(match)):
                return path
        return None

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told."""
        if self._scribe.busy:
            return []
        notices, self._disk.notices = self._disk.notices, []
        return notices

    def close(self) -> None:
        """Let other copies continue the games that this one was playing."""
        self.finish_saving()
        self._locks.release(*self._locks.held())

    def _save(self, match: Match) -> None:
        self._unsaved = None
        ours = self._claimed(match)
        path = _file(self._saves, ours.id)
        if not match.game.winners:
            if not self._disk.write(path, self._writer.text(ours)):
                self._unsaved = match
            return
        text = self._writer.text(ours, summary=Summary.of(ours).to_json())
        if self._disk.write(_file(self._history, ours.id), text):
            self._retire(path)

    def _read(self, path: Path, kind: FileKind) -> Match | None:
        match = self._disk.read(path, kind, Match.from_record)
        return match and replace(match, id=path.stem)  # a copied file is a game of its own

    def _summary(self, path: Path) -> Summary | None:
        """From the figures in the file, or by replaying a record that came without them."""
        stated = self._disk.read(path, "history", partial(Summary.stated, id=path.stem), skim=True)
        return stated or self._disk.read(path, "history", partial(Summary.replayed, id=path.stem))

    def _free_saves(self) -> Iterator[Path]:
        """The saves that no other copy is playing, ours first. Each is locked as it is given."""
        playing = self._locks.held()
        for path in sorted(self._disk.records_in(self._saves), key=lambda path: path not in playing):
            if path.stem in self._abandoned or not self._locks.take(path):
                continue
            if exists(self._history / path.name):
                self._shelve(path)  # the process died between writing the history and removing the save
            else:
                yield path

    def _claimed(self, match: Match) -> Match:
        """The match under an id whose file no other copy writes."""
        while not self._locks.take(_file(self._saves, self._forks.get(match.id, match.id))):
            self._forks[match.id] = fresh_id()
        return replace(match, id=self._forks.get(match.id, match.id))

    def _shelve(self, save: Path) -> None:
        self._abandoned.add(save.stem)
        with self._disk.changing():
            move_into(self._history / "unfinished", save)
            self._retire(save)

    def _retire(self, save: Path) -> None:
        with self._disk.changing():
            save.unlink(missing_ok=True)
            remove_drafts(save)
        self._locks.release(save)


def _file(folder: Path, id: str) -> Path:
    return folder / Path(f"{id}.json").name
