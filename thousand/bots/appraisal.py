"""What each move is worth, from one seat's view. The expert plays by it and the coach teaches from it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from thousand.bots.model.masks import Array
from thousand.bots.model.network import trained
from thousand.bots.search import auction, contracts, gifts, tricks
from thousand.bots.search.study import Study
from thousand.engine.board import Phase
from thousand.engine.errors import IllegalMove
from thousand.engine.moves import Move
from thousand.engine.view import View

_SEARCHES = {Phase.AUCTION: auction, Phase.GIVING: gifts, Phase.NAMING: contracts, Phase.PLAY: tricks}


@dataclass(frozen=True)
class Appraisal:
    """Some moves, each tried in the same imagined deals, the *worlds*.

    A value is the seat's score for the round less the mean of the others', with a win, a try on the barrel
    and the like priced in points. A chance is the declarer's, of making the contract after that move: for a
    bid this seat's, of counting that much; for a pass the rival's; and 0 for a concession or a redeal.
    """

    moves: tuple[Move, ...]
    values: Array  # a row for each move, a column for each world
    chances: tuple[float, ...]

    @property
    def best(self) -> Move:
        return self.moves[int(self.values.mean(axis=1).argmax())]


def appraise(view: View, seed: int, effort: float = 1.0, also: Iterable[Move] = ()) -> Appraisal:
    """The moves that the expert considers, and `also` any other legal ones. `effort` scales the work."""
    extra, legal = list(also), view.legal_moves()
    if not legal:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    if illegal := [move for move in extra if move not in legal]:
        raise IllegalMove(f"'{illegal[0]}' cannot be appraised: it is not legal")
    study = Study(view, trained(), np.random.default_rng(seed), effort, math.inf)
    return _appraisal(study, list(dict.fromkeys([*_SEARCHES[view.phase].candidates(study), *extra])))


def best_move(view: View, seed: int, effort: float, deadline: float) -> Move:
    """The best move of that same appraisal, at no cost when only one is considered. Raises OutOfTime."""
    study = Study(view, trained(), np.random.default_rng(seed), effort, deadline)
    moves: list[Move] = _SEARCHES[view.phase].candidates(study)
    return moves[0] if len(moves) == 1 else _appraisal(study, moves).best


def _appraisal(study: Study, moves: list[Move]) -> Appraisal:
    verdicts = _SEARCHES[study.view.phase].verdicts(study, moves)
    values, chances = zip(*(verdicts[move] for move in moves), strict=True)
    return Appraisal(tuple(moves), np.array(values), chances)
