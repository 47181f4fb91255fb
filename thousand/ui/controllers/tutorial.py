"""Walks a learner through the lessons on the real table. It saves nothing."""

from dataclasses import replace

from thousand.engine import parse_move
from thousand.engine.cards import Cards
from thousand.engine.moves import Move
from thousand.ui.app import App
from thousand.ui.controllers.base import cards_of
from thousand.ui.controllers.lessons import Ask, Begin, PlayOut, Reply, Say, Step, lessons
from thousand.ui.controllers.round_play import RoundPlay
from thousand.ui.scenes.round_result import RoundResult
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _
from thousand.ui.words.names import Players


class Tutorial(RoundPlay):
    def __init__(self, app: App) -> None:
        self._lessons, self._language = lessons(), app.language
        opening = next(step for step in self._lessons if isinstance(step, Begin))
        super().__init__(app, opening.game(), Players(app.settings.name, ("normal", "normal")), seed=0)
        self.shows_values = True
        self._index = 0
        self._went_wrong = False

    @property
    def step(self) -> Step:
        if self._language != self.app.language:
            self._lessons, self._language = lessons(), self.app.language
        return self._lessons[self._index]

    @property
    def awaits_person(self) -> bool:
        return isinstance(self.step, Ask | PlayOut) and super().awaits_person

    def update(self) -> bool:
        match self.step:
            case PlayOut():
                return super().update()
            case Begin() as begin if not self.stage.busy:
                (self.jump_to if begin.moves else self.deal)(begin.game())
            case Reply(move) if not self.stage.busy:
                self.play(parse_move(move))
            case _:
                return False
        self._next()
        return True

    def make(self, move: Move) -> None:
        if not isinstance(self.step, Ask):
            self.play(move)
        elif str(move) in self.step.moves:
            self.play(move)
            self._next()
        else:
            self._went_wrong = True

    def caption(self) -> str:
        return _("Tutorial")

    def tools(self) -> list[Action]:
        return self.menu()

    def menu(self) -> list[Action]:
        return [Action("leave", _("Leave the tutorial"), self.app.go_home)]

    def coaching(self) -> Prompt | None:
        match self.step:
            case Say(text) if self._index == len(self._lessons) - 1:
                return Prompt(
                    advice=text, rows=[[Action("next", _("Play a game"), self._graduate, True, True)]]
                )
            case Say(text):
                return Prompt(advice=text, rows=[[Action("next", _("Next"), self._next, True, True)]])
            case Ask(text, _moves, otherwise):
                return Prompt(advice=otherwise if self._went_wrong else text)
            case PlayOut(text) if self.awaits_person:
                return replace(super().coaching() or Prompt(), advice=text)
        return None

    def pointed_out(self) -> Cards:
        step = self.step
        return cards_of(parse_move(step.moves[0])) if isinstance(step, Ask) and self.awaits_person else ()

    def round_over(self) -> None:
        self._next()
        if self.game.winners:
            self.app.speaker.play("win")
        self.app.push(RoundResult(self.app, self.game, self.players, self.caption, self._after_the_result))

    def _after_the_result(self) -> list[Action]:
        return [Action("continue", _("Continue"), self.app.pop, primary=True, default=True)]

    def _next(self) -> None:
        self._index += 1
        self._went_wrong = False

    def _graduate(self) -> None:
        self.app.go_home()
        self.app.push(self.app.routes.new_game(self.app))
