"""A finished round with every card face up, and the coach's verdict on the person's decisions."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from thousand.coach.advice import Mistake
from thousand.coach.review import judge
from thousand.engine import Game
from thousand.engine.cards import Cards
from thousand.storage.match import PERSON
from thousand.ui.app import App
from thousand.ui.controllers.base import Controller, cards_of
from thousand.ui.controllers.practice import Practice
from thousand.ui.intents import Key
from thousand.ui.table.beats import Beat
from thousand.ui.table.prompt import Prompt
from thousand.ui.table.scene import Table
from thousand.ui.table.tableau import at_rest, before_the_sweep
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.coaching import mistake_text, next_move_text, verdict
from thousand.ui.words.language import _
from thousand.ui.words.names import Players
from thousand.ui.worker import answer


def open_review(app: App, game: Game, players: Players, index: int) -> None:
    app.push(Table(app, Review(app, game, players, index)))


class Review(Controller):
    def __init__(self, app: App, game: Game, players: Players, index: int) -> None:
        self._round = played = game.rounds[index]
        self._positions = [Game(played.rules, played.dealer, played.standings).deal(played.deal)]
        for move in played.moves:
            self._positions.append(self._positions[-1].play(move))
        super().__init__(app, self._positions[0], players)
        self._number = index + 1
        self._beneath = app.scene
        self._unjudged = played.decisions(PERSON)
        self._decision_count = len(self._unjudged)
        self._judging: Future[Mistake | None] | None = None
        self.mistakes: dict[int, Mistake] = {}
        self.step = 0  # the moves made so far
        self._go(0)

    def update(self) -> bool:
        """One question at a time, so that leaving the review leaves the worker free."""
        if not self._unjudged:
            return False
        step = self._unjudged[0]
        if self._judging is None:
            view = self._positions[step].view(PERSON)
            self._judging = self.app.thinker.ask(judge, view, self._round.moves[step], step)
        if not self._judging.done():
            return False
        if mistake := answer(self._judging):
            self.mistakes[step] = mistake
        self._unjudged, self._judging = self._unjudged[1:], None
        return True

    def caption(self) -> str:
        return _("Review of round {number}").format(number=self._number)

    def tools(self) -> list[Action]:
        from_here = None if self.game.to_move is None else partial(self._practise, self.step)
        return [
            Action("try", _("Try it from here"), from_here),
            Action("again", _("Play this deal again"), partial(self._practise, 0)),
            Action("leave", _("Close"), self._leave),
        ]

    def menu(self) -> list[Action]:
        return [Action("leave", _("Close the review"), self._leave)]

    def coaching(self) -> Prompt:
        last = len(self._round.moves)
        later = [step for step in self.mistakes if step > self.step] or list(self.mistakes)
        row = [
            Action("back", "◀", partial(self._go, max(0, self.step - 1)), repeats=True, key=Key.LEFT),
            Action(
                "mistake", _("Next costly move"), partial(self._go, later[0]) if later else None, repeats=True
            ),
            Action("forward", "▶", partial(self._go, min(last, self.step + 1)), True, True, True, Key.RIGHT),
        ]
        move = self._round.moves[self.step] if self.step < last else None
        if move and (mistake := self.mistakes.get(self.step)):
            return Prompt(advice=mistake_text(mistake, move, self.view), rows=[row])
        judged = self._decision_count - len(self._unjudged)
        detail = verdict(judged, self._decision_count, len(self.mistakes))
        return Prompt(next_move_text(move, self.view, self.players), detail, [row])

    def pointed_out(self) -> Cards:
        mistake = self.mistakes.get(self.step)
        return cards_of(mistake.better) if mistake else ()

    def _go(self, step: int) -> None:
        self.step, self.game = step, self._positions[step]
        position = self.game.rounds[-1]
        self.view = view = position.view(PERSON)
        table = before_the_sweep(view) if view.tricks and not view.trick.cards else at_rest(view)
        fresh = position.gifts if any(position.gifts) else position.deal.talon
        talon = position.deal.talon if table.talon else ()
        face_up = replace(table, hands=position.hands, talon=talon, received=frozenset(fresh))
        self.stage.cut_to(Beat(view, face_up))

    def _practise(self, step: int) -> None:
        self.app.push(Table(self.app, Practice(self.app, self._positions[step], self.players)))

    def _leave(self) -> None:
        self.app.return_to(self._beneath)
