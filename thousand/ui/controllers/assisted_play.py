"""A round with hints and undo at hand."""

from concurrent.futures import Future
from dataclasses import replace

from thousand.coach.advice import Hint
from thousand.coach.hints import hint
from thousand.engine import Game
from thousand.engine.cards import Cards
from thousand.engine.moves import Move
from thousand.storage.match import PERSON
from thousand.ui.app import App
from thousand.ui.controllers.base import cards_of
from thousand.ui.controllers.round_play import RoundPlay
from thousand.ui.intents import Key
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.coaching import hint_text
from thousand.ui.words.language import _
from thousand.ui.words.names import Players
from thousand.ui.worker import answer


class AssistedPlay(RoundPlay):
    def __init__(self, app: App, game: Game, players: Players, seed: int) -> None:
        super().__init__(app, game, players, seed)
        self.assisted = False
        self._asked: Future[Hint] | None = None
        self._hint: Hint | None = None
        self._suggestion: Move | None = None
        self._decisions = game.rounds[-1].decisions(PERSON)

    def update(self) -> bool:
        if self._asked and self._asked.done():
            self._hint, self._asked = answer(self._asked), None
            self._suggestion = self._hint.move if self._hint else None
            return True
        return super().update()

    def tools(self) -> list[Action]:
        may_undo = self._decisions and self.game.to_move is not None
        return [
            Action("undo", _("Undo"), self.undo if may_undo else None, key=Key.UNDO),
            Action("hint", _("Hint"), self.ask_for_hint if self.awaits_person else None, key=Key.HINT),
        ]

    def coaching(self) -> Prompt | None:
        claim = super().coaching()
        if self._hint:
            return replace(claim or Prompt(), advice=hint_text(self._hint, self.view))
        return replace(claim or Prompt(), advice=_("Thinking...")) if self._asked else claim

    def pointed_out(self) -> Cards:
        return cards_of(self._hint.move) if self._hint else ()

    def take_suggestion(self) -> Move | None:
        move, self._suggestion = self._suggestion, None
        return move

    def ask_for_hint(self) -> None:
        self.assisted = True
        self._asked = self._asked or self.app.thinker.ask(hint, self.view, self.position_seed)

    def undo(self) -> None:
        self.assisted = True
        self.jump_to(self.game.rewound(self._decisions.pop()))

    def play(self, move: Move) -> None:
        if len(self.view.legal_moves()) > 1:
            self._decisions.append(len(self.game.rounds[-1].moves))
        super().play(move)

    def deal(self, game: Game) -> None:
        self._decisions = []
        super().deal(game)

    def move_to(self, game: Game) -> None:
        self._asked = self._hint = self._suggestion = None
        super().move_to(game)
