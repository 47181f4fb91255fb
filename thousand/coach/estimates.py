"""From a comparison to a reason: what happens after a move, and after another."""

from thousand.bots.endgame import must_declare
from thousand.coach import reasons
from thousand.coach.advice import Odds
from thousand.coach.count import call_by_count
from thousand.coach.figures import Comparison
from thousand.coach.reasons import Reason
from thousand.engine.board import DARK_BID, Phase
from thousand.engine.moves import Bid, Concede, Dark, Discard, Give, Marry, Move, Pass, Play
from thousand.engine.scoring import SittingOut, score_play
from thousand.engine.view import View

EVEN_ODDS = 5  # in 10
TELLING_CHANCE = 0.08  # a smaller difference may be the rounding alone
TELLING_COUNT = 2


def for_hint(comparison: Comparison, move: Move) -> Reason:
    """The figures for a move, beside the best of the others."""
    phase = comparison.view.phase
    if phase is Phase.DARK_CHOICE:
        return _dark_odds(comparison)
    if phase is Phase.PLAY and (reason := contrast(comparison, move)):
        return reason
    if (odds := comparison.odds(move)) and (phase is not Phase.PLAY or 0 < odds.in_ten < 10):
        return _chance(comparison.view, odds)
    rivals = _rivals(comparison, move)
    if isinstance(move, Pass | Concede):
        bids = [rival for rival in rivals if isinstance(rival, Bid)]
        if declined := _declining(comparison, move, min(bids, key=lambda bid: bid.amount, default=rivals[0])):
            return declined
    return _edge(comparison, move, rivals)


def for_review(comparison: Comparison, better: Move, made: Move) -> Reason:
    """The figures for a move, beside the one that was made."""
    if comparison.view.phase is Phase.DARK_CHOICE:
        return _dark_odds(comparison)
    odds, instead = comparison.odds(better), comparison.odds(made)
    reason: Reason | None = None
    if odds and instead and odds.contract == instead.contract:
        if odds.in_ten > instead.in_ten:
            reason = reasons.BetterChance(odds.contract, odds.in_ten, instead.in_ten)
    elif instead and (not odds or odds.contract < instead.contract):
        reason = _long_odds(instead) or _declining(comparison, better, made)
    elif odds and odds.in_ten >= EVEN_ODDS:
        reason = _chance(comparison.view, odds)
    return reason or _difference(comparison, better, made) or _edge(comparison, better, [made])


def contrast(comparison: Comparison, move: Move) -> Reason | None:
    """What a clearly worse card or gift would do.

    An effect on the contract is preferred to one on the count.
    """
    worse = [rival for rival in _rivals(comparison, move) if comparison.worth(rival, move).loss]
    differences = [found for rival in worse if (found := _difference(comparison, move, rival))]
    return min(differences, key=lambda reason: isinstance(reason, reasons.Takes), default=None)


def _rivals(comparison: Comparison, move: Move) -> list[Move]:
    """The other moves, best first. Leading a marriage undeclared is left out, as it tempts nobody."""
    moves = comparison.appraisal.moves
    undeclared = {Play(other.card) for other in moves if isinstance(other, Marry)}
    others = [other for other in moves if other != move and other not in undeclared]
    return sorted(others, key=lambda other: comparison.gap(move, other).points)


def _difference(comparison: Comparison, move: Move, other: Move) -> Reason | None:
    view = comparison.view
    if not all(isinstance(each, Give | Discard | Play | Marry) for each in (move, other)):
        return None
    if comparison.worth(move, move).odds:
        misses, instead = (1 - comparison.chance(each) for each in (move, other))
        ours, theirs = round(10 * misses), round(10 * instead)
        if ours != theirs and abs(misses - instead) >= TELLING_CHANCE:
            if view.seat == view.declarer and ours < theirs:
                return reasons.Loses(other, theirs, ours)
            if view.seat != view.declarer and ours > theirs:
                return reasons.Beats(other, ours, theirs)
    points, fewer = (round(comparison.count(each)) for each in (move, other))
    scores = view.seat == view.declarer or not must_declare(view, view.seat)
    # Give the count as the reason only if it explains much of the loss that is shown on the card.
    accounts_for_it = points - fewer >= max(TELLING_COUNT, comparison.gap(move, other).points / 2)
    return reasons.Takes(other, points, fewer) if scores and accounts_for_it else None


def _declining(comparison: Comparison, move: Move, alternative: Move) -> Reason | None:
    """Why to pass or concede: a poor chance, or with a good hand, what defending earns."""
    view = comparison.view
    poor = _long_odds(comparison.odds(alternative))
    if move != Pass() or must_declare(view, view.seat) or (poor and call_by_count(view) == Pass()):
        return poor
    return reasons.Defends(5 * round(comparison.count(move) / 5), 10 - round(10 * comparison.chance(move)))


def _dark_odds(comparison: Comparison) -> Reason:
    return reasons.DarkOdds(DARK_BID, round(10 * comparison.chance(Dark())))


def _chance(view: View, odds: Odds) -> Reason:
    return reasons.ChanceToWin(*odds) if _wins_game(view, odds.contract) else reasons.Chance(*odds)


def _long_odds(odds: Odds | None) -> Reason | None:
    return reasons.LongOdds(*odds) if odds and odds.in_ten <= EVEN_ODDS else None


def _edge(comparison: Comparison, move: Move, rivals: list[Move]) -> Reason:
    worths = [comparison.worth(rival, move) for rival in rivals]
    if not all(worth.loss for worth in worths):
        return reasons.CloseCall()
    nearest = worths[0]
    return reasons.Edge(nearest.loss) if nearest.percent is None else reasons.WinningEdge(nearest.percent)


def _wins_game(view: View, contract: int) -> bool:
    """Whether making this contract wins, even with a bolt for doing it on marriages alone."""
    counts = [contract if seat == view.seat else 0 for seat in view.seating.seats]
    trickless = [seat == view.seat and not view.tricks_won(seat) for seat in view.seating.seats]
    doubling = view.doubling if view.seat == view.declarer else None
    out = SittingOut.at(view.seating, view.talon)
    result = score_play(view.rules, view.standings, view.seat, contract, counts, trickless, doubling, out)
    return view.seat in result.winners
