"""Judges the person's rounds a decision at a time, while the worker has nothing else to do."""

from collections.abc import Callable
from functools import partial

from thousand.coach.losses import weigh
from thousand.coach.playing_out import own_choices
from thousand.engine.round import Round
from thousand.players import PERSON
from thousand.storage.level import LEDGER, Ledger, by_part
from thousand.storage.puzzles import PROGRESS, Puzzle, PuzzleProgress
from thousand.storage.store import Store
from thousand.ui.shell.jobs import Job, Jobs

_SEEDS_PER_ROUND = 200  # more than a round has moves


class Judging:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self.ledger = Ledger()  # a copy of the stored one, which is changed in step with it
        self._store = store
        self._jobs = jobs
        self._failed: set[str] = set()  # the rounds that the worker failed on, left for the next start
        self._busy = False

    def take_up(self, ledger: Ledger | None) -> None:
        """Go on from what is on the disk, if it could be read."""
        self.ledger = ledger or self.ledger
        self._start_next()

    def hand_in(self, name: str, played: Round) -> None:
        """Queue a finished round for judging, under a name that no other round has."""
        self._change(lambda ledger: ledger.with_waiting(name, played))
        self._start_next()

    def _start_next(self) -> None:
        due = [(name, played) for name, played in self.ledger.waiting if name not in self._failed]
        if due and not self._busy:
            self._busy = True
            self._jobs.start("judging", self._judge(*due[0]))

    def _judge(self, name: str, played: Round) -> Job:
        """Work out the points lost at each decision. A clear mistake also becomes a puzzle."""
        lost = []
        for position, move in own_choices(played, PERSON):
            loss = yield from self._jobs.think(partial(weigh, position.view(PERSON), move, _seed(position)))
            if loss is None:
                self._failed.add(name)
                break
            if loss.answers:
                puzzle = Puzzle(position, loss.answers, move)
                self._store.start_changing(PROGRESS, partial(PuzzleProgress.with_own, puzzle=puzzle))
            lost.append((position, loss.points))
        else:
            self._change(lambda ledger: ledger.with_judged(name, by_part(lost)))
        self._busy = False
        self._start_next()

    def _change(self, change: Callable[[Ledger], Ledger]) -> None:
        self.ledger = change(self.ledger)
        self._store.start_changing(LEDGER, change)


def _seed(position: Round) -> int:
    """The same for the same position, so that a round is always judged alike."""
    return _SEEDS_PER_ROUND * position.number + len(position.moves)
