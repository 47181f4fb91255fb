"""What a better move would have led to in the real deal, once the round is over and every card is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce

from thousand import bots
from thousand.engine import Game
from thousand.engine.moves import Contract, Move
from thousand.engine.seats import Seat

COACH_EFFORT = 0.15  # the share of the expert's work with which the coach plays on in the player's seat
NOTICEABLE = 10  # points

Changes = tuple[int, ...]  # what the round adds to each seat's total


class Finding(Enum):
    GAINS = auto()
    LATER_PLAY_GAINS = auto()  # the round ends better, but would have after the move made as well
    NO_DIFFERENCE = auto()
    LOSES = auto()


@dataclass(frozen=True)
class Demonstration:
    moves: tuple[Move, ...]  # the better one, and all that follow it
    changes: Changes
    finding: Finding
    own_gain: int  # in the player's own score, against the real result
    decides_the_contract: bool = False  # it is made where it was missed, or the reverse


def demonstrate(
    position: Game, better: Move, real: Sequence[Move], levels: Sequence[str | None], effort: float = 1.0
) -> Demonstration:
    """Play the round on from the better move. `real` holds the moves that were made from this position.

    The coach plays on for the seat to move, and each other seat plays at about its level in `levels`.
    """
    seat = position.rounds[-1].turn
    if isinstance(better, Contract):  # only the amount differs, so the cards can fall as they really did
        moves, control = (better, *real[1:]), tuple(real)
    else:
        moves, control = (_line(position, move, levels, effort) for move in (better, real[0]))
    ended, really_ended = _ended(position, moves), _ended(position, real)
    changes, as_played = _changes(ended), _changes(really_ended)
    gain = _gain(changes, as_played, seat)
    if abs(gain) < NOTICEABLE:
        finding = Finding.NO_DIFFERENCE
    elif gain < 0:
        finding = Finding.LOSES
    elif _gain(changes, _changes(_ended(position, control)), seat) < NOTICEABLE:
        finding = Finding.LATER_PLAY_GAINS
    else:
        finding = Finding.GAINS
    made, really_made = ended.rounds[-1].contract_made, really_ended.rounds[-1].contract_made
    return Demonstration(moves, changes, finding, changes[seat] - as_played[seat], made != really_made)


def _line(position: Game, first: Move, levels: Sequence[str | None], effort: float) -> tuple[Move, ...]:
    # An expert would take seconds over a round, and `hard` plays much like it.
    players = [
        bots.create(level if level in ("easy", "normal") else "hard", 0, effort=effort) for level in levels
    ]
    players[position.rounds[-1].turn] = bots.create("expert", 0, effort=COACH_EFFORT * effort)
    moves, game = [first], position.play(first)
    while (seat := game.to_move) is not None:
        moves.append(players[seat].choose(game.view(seat)))
        game = game.play(moves[-1])
    return tuple(moves)


def _ended(position: Game, moves: Sequence[Move]) -> Game:
    return reduce(Game.play, moves, position)


def _changes(ended: Game) -> Changes:
    return tuple(map(ended.results[-1].change, ended.rules.seats))


def _gain(changes: Changes, others: Changes, seat: Seat) -> float:
    """How much better one result is than another. The others' scores count if the seat's own is level."""
    differences = [change - other for change, other in zip(changes, others, strict=True)]
    own = differences.pop(seat)
    return own if abs(own) >= NOTICEABLE else own - sum(differences)
