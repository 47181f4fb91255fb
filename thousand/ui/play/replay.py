"""A finished round with every card face up, to step through."""

from dataclasses import replace
from functools import partial

from thousand.engine import Game
from thousand.engine.moves import Move
from thousand.players import PERSON
from thousand.ui.shell.to import Go
from thousand.ui.table.animation.beats import Beat, resting
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.cards.arrangement import at_rest, before_the_sweep, turned_up
from thousand.ui.table.driver import Coaching, Driver
from thousand.ui.table.panels.timeline import Timeline
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.reviewing import next_move_text, stage_name


class Replay(Driver):
    def __init__(self, game: Game, players: Players, index: int, go: Go) -> None:
        self.played = game.rounds[index]
        so_far = replace(game, rounds=game.rounds[: index + 1], results=game.results[: index + 1])
        self.positions = [so_far.rewound(0)]
        for move in self.played.moves:
            self.positions.append(self.positions[-1].play(move))
        self.views = [position.view(PERSON) for position in self.positions]
        super().__init__(Stage(resting(self.views[0])), players)
        self._go = go
        self.show(0)

    @property
    def next_move(self) -> Move | None:
        return self.played.moves[self.step] if self.step < len(self.played.moves) else None

    def update(self) -> bool:
        return False

    def turn(self) -> None:
        return None

    def caption(self) -> str:
        return _("Review of round {number}").format(number=self.played.number)

    def tools(self) -> list[Action]:
        return [Action("leave", _("Close"), partial(self._go, "leave"), icon="x")]

    def menu(self) -> list[Action]:
        return [Action("end", _("Close the review"), partial(self._go, "leave"))]

    def coaching(self) -> Coaching:
        title = next_move_text(self.next_move, self.view, self.players)
        return Coaching(Prompt(title=title, timeline=self.timeline()))

    def timeline(self) -> Timeline:
        return Timeline([stage_name(view) for view in self.views[:-1]], self.step, self.show)

    def show(self, step: int) -> None:
        """Show the position after `step` moves."""
        self.step = step
        self.game = self.positions[step]
        self.view = self.views[step]
        self.stage.cut_to(open_beat(self.game))


def open_beat(game: Game) -> Beat:
    """The table with every card face up. A trick that has just ended still lies in the middle."""
    view, position = game.view(PERSON), game.rounds[-1]
    trick_just_ended = view.tricks and not view.trick.cards
    table = before_the_sweep(view) if trick_just_ended else at_rest(view)
    received = position.gifts if any(position.gifts) else position.deal.talon
    return Beat(view, replace(turned_up(table, position), received=frozenset(received)))
