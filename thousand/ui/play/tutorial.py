"""Walks a learner through the lessons on the real table. It saves nothing."""

from dataclasses import replace

from thousand.engine import parse_move
from thousand.engine.moves import Move
from thousand.storage.players import CAST, Player
from thousand.ui.play.ceremony import add_ceremony
from thousand.ui.play.lessons import Ask, Begin, PlayOut, Reply, Say, Step, lessons
from thousand.ui.play.turns import Turns
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching, Driver, Turn, cards_of
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.worker import Thinker


class Tutorial(Driver):
    teaches_values = True

    def __init__(self, go: Navigator, preferences: Preferences, thinker: Thinker) -> None:
        self._lessons, self._language = lessons(), preferences.language
        opening = next(step for step in self._lessons if isinstance(step, Begin))
        learner = Player(preferences.settings.face, preferences.settings.name)
        players = Players((learner, CAST["ola"], CAST["boris"]))
        self.turns = Turns(opening.game(), players, 0, go, thinker, preferences, self._round_over)
        super().__init__(self.turns.stage, players)
        self._go = go
        self._preferences = preferences
        add_ceremony(self.turns)
        self._index = 0
        self._went_wrong = False

    @property
    def step(self) -> Step:
        if self._language != self._preferences.language:
            self._lessons, self._language = lessons(), self._preferences.language
        return self._lessons[self._index]

    def update(self) -> bool:
        match self.step:
            case PlayOut():
                return self.turns.update()
            case Begin() as begin if not self.stage.busy:
                (self.turns.jump_to if begin.moves else self.turns.deal)(begin.game())
            case Reply(move) if not self.stage.busy:
                self.turns.play(parse_move(move))
            case _:
                return False
        self._next()
        return True

    def turn(self) -> Turn | None:
        asks = isinstance(self.step, Ask | PlayOut) and self.turns.awaits_person
        return Turn(self.turns.view, self._make) if asks else None

    def caption(self) -> str:
        return _("Tutorial")

    def menu(self) -> list[Action]:
        return [Action("leave", _("Leave the tutorial"), self._go.title)]

    def coaching(self) -> Coaching:
        match self.step:
            case Say(text):
                last = self._index == len(self._lessons) - 1
                label, run = (_("Play a game"), self._graduate) if last else (_("Next"), self._next)
                onward = Action("next", label, run, primary=True, default=True)
                return Coaching(Prompt(advice=text, rows=[[onward]]))
            case Ask(text, moves, otherwise):
                cards = cards_of(parse_move(moves[0])) if self.turns.awaits_person else ()
                return Coaching(Prompt(advice=otherwise if self._went_wrong else text), cards)
            case PlayOut(text) if self.turns.awaits_person:
                return Coaching(replace(self.turns.claim_prompt() or Prompt(), advice=text))
        return Coaching()

    def _make(self, move: Move) -> None:
        if not isinstance(self.step, Ask):
            self.turns.play(move)
        elif str(move) in self.step.moves:
            self.turns.play(move)
            self._next()
        else:
            self._went_wrong = True

    def _round_over(self) -> None:
        self._next()
        self._go.round_result(self.turns.game, self.players, self.caption, self._after_the_result)

    def _after_the_result(self) -> list[Action]:
        return [Action("continue", _("Continue"), self._go.back, primary=True, default=True)]

    def _next(self) -> None:
        self._index += 1
        self._went_wrong = False

    def _graduate(self) -> None:
        self._go.title()
        self._go.new_game()
