"""Why the advice on a bid or a contract is not what the count alone would suggest."""

from thousand.bots.endgame import must_declare
from thousand.coach import reasons
from thousand.coach.count import Count
from thousand.coach.estimates import EVEN_ODDS
from thousand.coach.figures import Comparison
from thousand.coach.reasons import Reason
from thousand.engine.moves import Bid, Contract, Move, Pass

# These reasons already explain a departure from the count.
DECISIVE = reasons.OnlyMove, reasons.FreeRedeal, reasons.BlocksWin, reasons.ReachesBarrel, reasons.ChanceToWin


def departure(comparison: Comparison, count: Count, move: Move, reason: Reason) -> Reason | None:
    """Why the advice differs from the count. None if they agree, or if the hint's own reason explains it."""
    if isinstance(reason, DECISIVE):
        return None
    within = [odds for odds in comparison.figures(move).amounts if odds.contract <= count.total]
    match move:
        case Bid(amount) | Contract(amount) if amount > count.total:
            return _above_the_count(comparison, move)
        case Contract(amount) if amount < within[-1].contract:
            declined = within[-1]
        case Pass() if within:
            declined = within[0]
        case _:
            return None
    if isinstance(reason, reasons.Defends) and declined.in_ten > EVEN_ODDS:
        return None
    if declined.in_ten == 10:
        return reasons.StakesDecide()
    return reasons.FallsShort(declined.contract, 10 - declined.in_ten)


def _above_the_count(comparison: Comparison, move: Move) -> Reason:
    view = comparison.view
    if move == Contract(view.bid):
        return reasons.LeastAllowed()
    if round(10 * comparison.chance(move)) >= EVEN_ODDS:
        return reasons.BetterThanItCounts()
    if isinstance(move, Bid):
        if must_declare(view, view.seat):
            return reasons.NothingToDefend()
        if (rival := round(10 * comparison.chance(Pass()))) >= EVEN_ODDS:
            return reasons.PassCostsMore(rival)
    return reasons.StakesDecide()
