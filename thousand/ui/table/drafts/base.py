"""What every draft shares: its buttons, the hint, and the ways out of a round."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thousand.coach.advice import Figures
from thousand.engine.cards import Card
from thousand.engine.moves import Concede, Move, Redeal
from thousand.ui.table.driver import Turn
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words import moves as words

Confirm = Callable[[str, str, Action], None]  # a question, its detail, and what a yes does


class Draft(ABC):
    def __init__(self, turn: Turn, confirm: Confirm) -> None:
        self.view, self.make, self.untaught = turn
        self.moves = self.view.legal_moves()
        self.offered: list[Card | None] = [None, None]  # the two cards to part with; gifts go left and right
        self.hinted: Move | None = None
        self.figures = Figures()
        self._confirm = confirm

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def suggest(self, move: Move) -> None:
        """Bring a hinted move within one click, and make its button the gold one."""
        self.hinted = move

    def _button(self, move: Move, *, gold: bool = False, focus: bool = False) -> Action:
        """The button that makes a move. A hint overrides the choice of the gold button and of the focus."""
        if self.hinted:
            gold = focus = move == self.hinted
        run = partial(self.make, move) if move in self.moves else None
        return Action(move_id(move), words.move_label(move, self.view), run, primary=gold, default=focus)

    def _ways_out(self) -> list[Action]:
        """The buttons to concede and to ask for a redeal, if those are legal. Conceding asks first."""
        ways = []
        if Concede() in self.moves:
            concede = self._button(Concede())
            question = words.concession_question(self.view), words.concession_cost(self.view)
            ways.append(replace(concede, run=partial(self._confirm, *question, concede)))
        if Redeal() in self.moves:
            tip = partial(words.redeal_ground, self.view.redeal_ground())
            ways.append(replace(self._button(Redeal()), tip=tip))
        return ways


def move_id(move: Move) -> str:
    return str(move).replace(" ", ":")
