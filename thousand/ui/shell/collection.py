"""The album while the program runs, so that a round's end can tell at once which of its feats are new."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from thousand.album.feats import Feat, feats_of
from thousand.album.occasion import Occasion
from thousand.storage.album import ALBUM, Album, keepsakes_of
from thousand.storage.past_feats import past_feats
from thousand.storage.store import Store
from thousand.ui.shell.jobs import Jobs

_SHORT_WAIT = 0.03  # seconds


class Collection:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self.album = Album()  # a copy of the stored one, which is changed in step with it
        self._store = store
        self._jobs = jobs
        self._is_read = False

    def read(self) -> None:
        """Fetch the stored album, unless that has been done."""
        if not self._is_read:
            self._jobs.when(self._store.ask(partial(self._store.read, ALBUM), _SHORT_WAIT), self._take_up)

    def hand_in(self, occasion: Occasion, today: date) -> tuple[Feat, ...]:
        """Keep a round for each feat that it is the first to win. Returns those feats."""
        new = self.album.lacking(feats_of(occasion))
        if new:
            self._change(partial(Album.with_feats, found=keepsakes_of(occasion, today)))
        return new

    def _take_up(self, stored: Album | None) -> None:
        if stored is None or self._is_read:  # if it could not be read, the store says why
            return
        self._is_read = True
        self.album = stored.with_feats(self.album.won)
        if not stored.has_looked_back:
            self._jobs.when(
                self._store.ask(partial(past_feats, self._store), of_history=True), self._add_the_past
            )

    def _add_the_past(self, past: Album) -> None:
        if past.won or self.album.won:  # someone who has not played yet needs no file
            self._change(
                lambda album: replace(album.with_feats(past.won), has_looked_back=past.has_looked_back)
            )

    def _change(self, change: Callable[[Album], Album]) -> None:
        self.album = change(self.album)
        self._store.start_changing(ALBUM, change)
