"""The beats in which a better move and the rest of its round are played, with the cards open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from thousand.engine import Game, events
from thousand.engine.moves import Move
from thousand.players import PERSON
from thousand.ui.play.replay import open_beat
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.cards.arrangement import at_rest, turned_up

SECONDS = 10  # for the whole line
_LONGEST_MOVE = 0.7  # seconds, so that a short line is not drawn out
_FIRST_MOVE = 1.2
_MOTION = 0.4  # the share of a move's time that its card takes to travel


def line_beats(game: Game, moves: Sequence[Move]) -> Iterator[Beat]:
    """A move that ends a trick takes twice as long as another, to let the trick be seen."""
    positions = list(accumulate(moves, Game.play, initial=game))
    tricks = len(positions[-1].rounds[-1].tricks) - len(game.rounds[-1].tricks)
    each = min(_LONGEST_MOVE, (SECONDS - _FIRST_MOVE) / (len(moves) + tricks))
    for before, after in pairwise(positions):
        played, *others = events.move_events(before.view(PERSON), after.view(PERSON))
        ends_a_trick = any(isinstance(event, events.TrickWon) for event in others)
        seconds = _FIRST_MOVE if before is game else each
        hold = seconds - _MOTION * each + (each if ends_a_trick else 0)
        beat = open_beat(after)
        yield replace(beat, motion=_MOTION * each, hold=hold, sound="card", unannounced=played)
        yield from (replace(beat, motion=0, unannounced=event) for event in others)
    view = positions[-1].view(PERSON)
    yield Beat(view, turned_up(at_rest(view), positions[-1].rounds[-1]))
