"""What every legal move costs against the best, which tells a puzzle's right answers from its wrong ones."""

from collections.abc import Sequence
from statistics import fmean

from thousand.bots.config import Config
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.view import View

Costs = dict[Move, float]  # points behind the best move, cheapest first

WRONG = 20  # points; a wrong answer trails the best by at least this
AT_ONCE = 4  # gifts; playing out all 90 together takes too much memory


def costs(view: View, seed: int, config: Config, among: Sequence[Move] = ()) -> Costs:
    """The cost of each move in `among`, or of every legal move if none is given."""
    from thousand.coach.figures import Comparison  # numpy stays out of the window's process

    legal = list(among) or view.legal_moves()
    first = legal[0]
    behind: Costs = {}
    # Bids and contracts are left unranked: the search must find the likeliest, and plays the cards for it.
    ranked = [first] if view.phase in (Phase.GIVING, Phase.PLAY) else []
    size = AT_ONCE if view.phase is Phase.GIVING else len(legal)
    for start in range(0, len(legal), size):
        moves = legal[start : start + size]
        comparison = Comparison.of(view, [first, *moves], seed, config, ranked)
        behind |= {move: comparison.gap(first, move).points for move in moves}
    return averaged([behind])


def averaged(runs: Sequence[Costs]) -> Costs:
    """The mean of several estimates, shifted so that the best move costs 0."""
    means = {move: fmean(run[move] for run in runs if move in run) for move in runs[0]}
    least = min(means.values())
    return {move: means[move] - least for move in sorted(means, key=means.__getitem__)}
