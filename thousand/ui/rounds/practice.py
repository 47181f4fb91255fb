"""A round played again from some point: turns and help. It is saved nowhere and changes no score."""

from functools import partial

from thousand.engine import Game
from thousand.ui.intents import Key
from thousand.ui.play.finishing import finishing
from thousand.ui.play.help import Help
from thousand.ui.play.turns import Turns
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Coaching, Driver, Turn
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.worker import Thinker


class Practice(Driver):
    def __init__(
        self,
        game: Game,
        players: Players,
        go: Go,
        preferences: Preferences,
        thinker: Thinker,
        original: Game | None = None,
    ) -> None:
        """`original` is how this round first ended, to show beside the new result. A puzzle has none."""
        self.turns = Turns(game, players, 0, go, thinker, preferences, self._round_over)
        self.help = Help(self.turns, thinker, preferences)
        super().__init__(self.turns.stage, players)
        self._start = game
        self._original = original
        self._go = go
        if not game.rounds[-1].moves:
            self.turns.show_deal(game)

    def update(self) -> bool:
        return self.help.update() or self.turns.update()

    def turn(self) -> Turn | None:
        return self.turns.turn()

    def coaching(self) -> Coaching:
        return self.help.coaching()

    def caption(self) -> str:
        return _("Practice: no score changes")

    def tools(self) -> list[Action]:
        return [*self.help.tools(), self._leave_button()]

    def menu(self) -> list[Action]:
        return [*finishing(self.turns, self._go), self._leave_button()]

    def _leave_button(self) -> Action:
        return Action("end", _("End practice"), partial(self._go, "leave"))

    def _round_over(self) -> None:
        self._go(
            to.RoundResult(self.turns.game, self.players, self.caption, self._after_result, self._original)
        )

    def _after_result(self) -> list[Action]:
        back = _("Back to the review") if self._original else _("Back to the puzzle")
        return [
            Action("again", _("Try again"), self._again),
            Action("continue", back, partial(self._go, "leave"), primary=True, default=True, key=Key.BACK),
        ]

    def _again(self) -> None:
        self._go("back")
        self.turns.jump_to(self._start)
