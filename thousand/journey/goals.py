"""What a star asks for. Each goal is judged on the rounds that are over, from what everyone saw of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from thousand.engine import Game
from thousand.engine.board import OPENING_BID, Board, Doubling, Ending
from thousand.engine.marriages import marriages_in
from thousand.engine.outlook import result_between
from thousand.engine.view import View
from thousand.players import PERSON

GOOD_DEFENCE = 40  # points

Deed = Literal[
    "marriage", "contract", "auction", "raise", "dark", "miss", "concession",
    "defence", "beat", "trick", "bolt", "last trick", "sitting out",
]  # fmt: skip


def _made(played: Board) -> bool:
    return played.declarer == PERSON and played.contract_made


def _defended(played: Board) -> bool:
    return played.ending is Ending.PLAYED and PERSON not in (played.declarer, played.seating.sits_out)


# How often the person did each thing in a finished round.
DEEDS: dict[Deed, Callable[[Board], int]] = {
    "marriage": lambda played: len(played.marriages(PERSON)),
    "contract": _made,
    "auction": lambda played: _made(played) and played.bid > OPENING_BID,
    "raise": lambda played: _made(played) and played.contract > played.bid,
    "dark": lambda played: _made(played) and played.doubling is Doubling.DARK,
    "miss": lambda played: played.ending is Ending.PLAYED and played.declarer == PERSON and not _made(played),
    "concession": lambda played: played.ending is Ending.CONCEDED and played.declarer == PERSON,
    "defence": lambda played: _defended(played) and played.count(PERSON) >= GOOD_DEFENCE,
    "beat": lambda played: _defended(played) and not played.contract_made,
    "trick": lambda played: _defended(played) and played.tricks_won(PERSON) > 0,
    "bolt": lambda played: _defended(played) and not played.tricks_won(PERSON),
    "last trick": lambda played: played.ending is Ending.PLAYED and played.tricks[-1].winner == PERSON,
    "sitting out": lambda played: played.seating.sits_out == PERSON,
}


class GoalProgress(NamedTuple):
    done: int
    needed: int

    @property
    def met(self) -> bool:
        return self.done >= self.needed


@dataclass(frozen=True)
class Ahead:
    """Be ahead of every opponent by at least `margin`."""

    margin: int = 1

    def progress(self, game: Game) -> GoalProgress:
        return GoalProgress(_lead(game.totals), self.margin)


@dataclass(frozen=True)
class Win:
    def progress(self, game: Game) -> GoalProgress:
        return GoalProgress(1 if PERSON in game.winners else 0, 1)


@dataclass(frozen=True)
class Gain:
    points: int

    def progress(self, game: Game) -> GoalProgress:
        return GoalProgress(game.totals[PERSON] - game.start[PERSON].total, self.points)


@dataclass(frozen=True)
class Do:
    deed: Deed
    times: int = 1

    def progress(self, game: Game) -> GoalProgress:
        return GoalProgress(_times(self.deed, game), self.times)


@dataclass(frozen=True)
class Never:
    deed: Deed

    def progress(self, game: Game) -> GoalProgress:
        return GoalProgress(0 if _times(self.deed, game) else 1, 1)


Goal = Ahead | Win | Gain | Do | Never


def _times(deed: Deed, game: Game) -> int:
    return sum(DEEDS[deed](played) for played in game.rounds if played.scored)


def is_open(goal: Goal, game: Game, view: View) -> bool:
    """Whether good play can still bring the goal nearer in this round, once the person's score is settled.

    A lead is open if the others' remaining points decide whether it holds after the round.
    """
    match goal:
        case Ahead(margin):
            best, worst = (
                _lead([each.total for each in result.standings]) for result in result_between(view)
            )
            return worst < margin <= best
        case Do("marriage", times):
            declared = _times("marriage", game) + len(view.marriages(PERSON))
            return declared < times and bool(marriages_in(view.hand, view.rules))
        case Do("last trick", times):
            return _times("last trick", game) < times
    return False


def _lead(totals: Sequence[int]) -> int:
    return totals[PERSON] - max(total for seat, total in enumerate(totals) if seat != PERSON)
