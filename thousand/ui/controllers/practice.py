"""A round played again from some point. It is saved nowhere and changes no score."""

from thousand.engine import Game
from thousand.ui.app import App
from thousand.ui.controllers.assisted_play import AssistedPlay
from thousand.ui.intents import Key
from thousand.ui.scenes.round_result import RoundResult
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _
from thousand.ui.words.names import Players


class Practice(AssistedPlay):
    def __init__(self, app: App, game: Game, players: Players) -> None:
        super().__init__(app, game, players, seed=0)
        self._start = game
        self._beneath = app.scene
        if not game.rounds[-1].moves:
            self.deal(game)

    def caption(self) -> str:
        return _("Practice: no score changes")

    def tools(self) -> list[Action]:
        return [*super().tools(), *self.menu()]

    def menu(self) -> list[Action]:
        return [Action("leave", _("End practice"), self._leave)]

    def round_over(self) -> None:
        self.app.push(RoundResult(self.app, self.game, self.players, self.caption, self._afterwards))

    def _afterwards(self) -> list[Action]:
        return [
            Action("again", _("Try again"), self._again),
            Action(
                "continue", _("Back to the review"), self._leave, primary=True, default=True, key=Key.BACK
            ),
        ]

    def _again(self) -> None:
        self.app.pop()
        self._decisions = self._start.rounds[-1].decisions(self.view.seat)
        self.jump_to(self._start)

    def _leave(self) -> None:
        self.app.return_to(self._beneath)
