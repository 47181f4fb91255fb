"""Asks the worker what a review needs: a verdict on each decision, and then each better move played out."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any

from thousand.coach.advice import Assessment, Mistake
from thousand.coach.demonstration import Demonstration, Finding, demonstrate
from thousand.coach.playing_out import own_choices
from thousand.coach.review import assess
from thousand.coach.summary import is_believable
from thousand.engine import Game
from thousand.players import PERSON
from thousand.ui.inquiry import Inquiry
from thousand.ui.words.cast import Players
from thousand.ui.worker import Thinker


class Findings:
    def __init__(self, positions: Sequence[Game], players: Players, thinker: Thinker) -> None:
        """`positions` holds the game before each move of the round, and after the last."""
        self._positions = positions
        self._players = players
        self._thinker = thinker
        self._played = positions[-1].rounds[-1]
        self._ended = positions[-1].view(PERSON)
        self.decisions = [len(position.moves) for position, _ in own_choices(self._played, PERSON)]
        self.assessed: dict[int, Assessment] = {}  # by step
        self.shown: dict[int, Demonstration] = {}
        self.failed = False
        self._questions = self._ask()
        self._inquiry = self._inquire(None)

    @property
    def is_ready(self) -> bool:
        return self._inquiry is None

    @property
    def mistakes(self) -> dict[int, Mistake]:
        """By step. A waste counts only once the real deal has shown that it decided the contract."""
        return {
            step: mistake
            for step, mistake in self._suspects().items()
            if self.assessed[step].mistake or self._was_decisive(step)
        }

    def update(self) -> bool:
        """Take an answer if one has come. Only one is asked for at a time, so leaving frees the worker."""
        if not (self._inquiry and self._inquiry.settled()):
            return False
        self.failed = self._inquiry.failed
        self._inquiry = None if self.failed else self._inquire(self._inquiry.answer)
        return True

    def _suspects(self) -> dict[int, Mistake]:
        return {
            step: mistake
            for step, each in self.assessed.items()
            if (mistake := each.mistake or each.waste)
            and is_believable(mistake, self._played.moves[step], self._ended)
        }

    def _was_decisive(self, step: int) -> bool:
        shown = self.shown.get(step)
        return shown is not None and shown.finding is Finding.GAINS and shown.decides_the_contract

    def _inquire(self, answer: object) -> Inquiry[Any] | None:
        try:
            return Inquiry(self._thinker, self._questions.send(answer))
        except StopIteration:
            return None

    def _ask(self) -> Generator[Callable[[], object], Any, None]:
        moves = self._played.moves
        for step in self.decisions:
            self.assessed[step] = yield partial(assess, self._positions[step].view(PERSON), moves[step], step)
        levels = [player.level for player in self._players.seated]
        for step, mistake in self._suspects().items():
            self.shown[step] = yield partial(
                demonstrate, self._positions[step], mistake.better, moves[step:], levels
            )
