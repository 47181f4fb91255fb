"""A day while it is open: it keeps the person's moves, and has the expert play the same cards meanwhile."""

from functools import partial

from thousand.engine import Game
from thousand.storage.days import Day, day_file, first_unfinished
from thousand.storage.store import Store
from thousand.ui.daily.expert import expert_turn
from thousand.ui.shell.jobs import Job, Jobs


class OpenDay:
    def __init__(self, day: Day, store: Store, jobs: Jobs) -> None:
        self.day = day
        self.failed = False  # the expert could not think, and is not asked again while the day is open
        self._store = store
        self._jobs = jobs
        self._expert_started = False
        if day.begun:
            self._start_the_expert()

    def keep(self, index: int, game: Game) -> None:
        """Store the person's round as it now stands."""
        if not self._expert_started:
            self._start_the_expert()
        self._change(self.day.with_own(index, game))

    def _start_the_expert(self) -> None:
        self._expert_started = True
        if (index := first_unfinished(self.day.expert)) is not None:
            self._jobs.start("expert", self._expert_plays(index))

    def _expert_plays(self, index: int) -> Job:
        game = self.day.game(index, self.day.expert)
        while not game.results:
            after = yield from self._jobs.think(partial(expert_turn, game, self.day.deals.seed(index)))
            if after is None:
                self.failed = True
                return
            game = after
        self._change(self.day.with_expert(index, game))
        self._start_the_expert()

    def _change(self, day: Day) -> None:
        self.day = day
        self._store.start_changing(day_file(day.deals, day.rules, day.cards), lambda _: day)
