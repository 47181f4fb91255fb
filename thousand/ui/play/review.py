"""A finished round with every card face up, and the coach's verdict on the person's decisions."""

from dataclasses import replace
from functools import partial

from thousand.coach.advice import Mistake
from thousand.coach.review import judge
from thousand.engine import Game
from thousand.storage.match import PERSON
from thousand.ui.inquiry import Inquiry
from thousand.ui.intents import Key
from thousand.ui.shell.navigator import Navigator
from thousand.ui.table.arrangement import at_rest, before_the_sweep
from thousand.ui.table.beats import Beat, resting
from thousand.ui.table.driver import Coaching, Driver, cards_of
from thousand.ui.table.prompt import Prompt
from thousand.ui.table.stage import Stage
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.coaching import mistake_text, next_move_text, verdict
from thousand.ui.words.language import _
from thousand.ui.worker import Thinker


class Review(Driver):
    def __init__(self, game: Game, players: Players, index: int, go: Navigator, thinker: Thinker) -> None:
        self._round = played = game.rounds[index]
        self._positions = [Game(played.rules, played.dealer, played.standings).deal(played.deal)]
        for move in played.moves:
            self._positions.append(self._positions[-1].play(move))
        super().__init__(Stage(resting(self._positions[0].view(PERSON))), players)
        self._number = replace(
            game, rounds=game.rounds[: index + 1], results=game.results[: index + 1]
        ).round_number
        self._go = go
        self._thinker = thinker
        self._unjudged = played.decisions(PERSON)
        self._decision_count = len(self._unjudged)
        self._judging: Inquiry[Mistake | None] | None = None
        self._failed = False
        self.mistakes: dict[int, Mistake] = {}
        self.step = 0  # the moves made so far
        self._show(0)

    def update(self) -> bool:
        """One question at a time, so that leaving the review leaves the worker free."""
        if not self._unjudged:
            return False
        step = self._unjudged[0]
        if self._judging is None:
            view = self._positions[step].view(PERSON)
            self._judging = Inquiry(self._thinker, partial(judge, view, self._round.moves[step], step))
        if not self._judging.settled():
            return False
        if self._judging.failed:
            self._failed, self._unjudged = True, []
        elif mistake := self._judging.answer:
            self.mistakes[step] = mistake
        self._unjudged, self._judging = self._unjudged[1:], None
        return True

    def turn(self) -> None:
        return None

    def caption(self) -> str:
        return _("Review of round {number}").format(number=self._number)

    def tools(self) -> list[Action]:
        return [Action("leave", _("Close"), self._go.leave)]

    def menu(self) -> list[Action]:
        return [Action("leave", _("Close the review"), self._go.leave)]

    def coaching(self) -> Coaching:
        last = len(self._round.moves)
        later = [step for step in self.mistakes if step > self.step] or list(self.mistakes)
        row = [
            Action("back", "◀", partial(self._show, max(0, self.step - 1)), repeats=True, key=Key.LEFT),
            Action(
                "mistake",
                _("Next costly move"),
                partial(self._show, later[0]) if later else None,
                repeats=True,
            ),
            Action(
                "forward",
                "▶",
                partial(self._show, min(last, self.step + 1)),
                primary=True,
                default=True,
                repeats=True,
                key=Key.RIGHT,
            ),
        ]
        from_here = None if self.game.to_move is None else partial(self._practise, self.step)
        again = [
            Action("try", _("Try it from here"), from_here),
            Action("again", _("Play this deal again"), partial(self._practise, 0)),
        ]
        move = self._round.moves[self.step] if self.step < last else None
        if move and (mistake := self.mistakes.get(self.step)):
            words = Prompt(advice=mistake_text(mistake, move, self.view), rows=[row, again])
            return Coaching(words, cards_of(mistake.better))
        judged = self._decision_count - len(self._unjudged)
        failure = _("The review could not be finished, so costly moves may be unmarked.")
        detail = failure if self._failed else verdict(judged, self._decision_count, len(self.mistakes))
        return Coaching(
            Prompt(title=next_move_text(move, self.view, self.players), detail=detail, rows=[row, again])
        )

    def _show(self, step: int) -> None:
        self.step, self.game = step, self._positions[step]
        position = self.game.rounds[-1]
        self.view = view = position.view(PERSON)
        table = before_the_sweep(view) if view.tricks and not view.trick.cards else at_rest(view)
        fresh = position.gifts if any(position.gifts) else position.deal.talon
        talon = position.deal.talon if table.talon else ()
        face_up = replace(table, hands=position.hands, talon=talon, received=frozenset(fresh))
        self.stage.cut_to(Beat(view, face_up))

    def _practise(self, step: int) -> None:
        self._go.practice(self._positions[step], self.players)
