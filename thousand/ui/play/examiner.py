"""Judges the person's rounds a decision at a time, while the worker has nothing else to do."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from thousand.coach.losses import Loss, weigh
from thousand.engine.moves import Move
from thousand.engine.round import Round
from thousand.players import PERSON
from thousand.storage.level import LEDGER, Ledger, by_part
from thousand.storage.puzzles import PROGRESS, Progress, Puzzle
from thousand.storage.store import Store
from thousand.ui.worker import Thinker

log = logging.getLogger(__name__)


class Examiner:
    def __init__(self, store: Store, thinker: Thinker) -> None:
        self.ledger = Ledger()  # as last read, with what has been handed in and judged since
        self.failed: set[str] = set()  # these wait for the next run
        self._store = store
        self._thinker = thinker
        self._name: str | None = None  # of the round in hand
        self._choices: list[tuple[Round, Move]] = []
        self._losses: list[Loss] = []
        self._asked: Future[Loss | None] | None = None

    def take_up(self, ledger: Ledger | None) -> None:
        """Go on from what is on the disk, if it could be read."""
        self.ledger = ledger or self.ledger

    def hand_in(self, name: str, played: Round) -> None:
        self._change(lambda ledger: ledger.with_waiting(name, played))

    def update(self) -> None:
        if self._asked:
            if self._asked.done():
                self._hear(self._asked)
        elif self._name is None:
            self._begin()
        elif len(self._losses) < len(self._choices):
            position, move = self._choices[len(self._losses)]
            self._asked = self._thinker.when_idle(
                partial(weigh, position.view(PERSON), move, _seed(position))
            )
        else:
            self._finish(self._name)

    def _begin(self) -> None:
        for name, played in self.ledger.waiting:
            if name not in self.failed:
                self._name, self._choices, self._losses = name, list(played.choices(PERSON)), []
                return

    def _hear(self, asked: Future[Loss | None]) -> None:
        """A decision that was called off is simply asked again."""
        self._asked = None
        if asked.cancelled():
            return
        if error := asked.exception():
            log.error("a round could not be judged", exc_info=error)
            self.failed.add(str(self._name))
            self._name = None
        elif loss := asked.result():
            self._losses.append(loss)

    def _finish(self, name: str) -> None:
        judged = list(zip(self._choices, self._losses, strict=True))
        for (position, move), loss in judged:
            if loss.answers:
                puzzle = Puzzle(position, loss.answers, move)
                self._store.start_changing(PROGRESS, partial(Progress.with_own, puzzle=puzzle))
        losses = by_part((position, loss.points) for (position, _), loss in judged)
        self._change(lambda ledger: ledger.with_judged(name, losses))
        self._name = None

    def _change(self, change: Callable[[Ledger], Ledger]) -> None:
        self.ledger = change(self.ledger)
        self._store.start_changing(LEDGER, change)


def _seed(position: Round) -> int:
    return 200 * position.number + len(position.moves)
