"""Keeping advice in step with the count that the lessons teach, and saying why where it is not."""

from thousand.bots import endgame
from thousand.coach import reasons
from thousand.coach.advice import FAIR_ODDS, GOOD_ODDS, Odds
from thousand.coach.conceding import is_free_to_concede
from thousand.coach.count import Count, bid_or_pass, call_by_count, count_at, count_hand
from thousand.coach.figures import Comparison
from thousand.coach.reasons import Reason
from thousand.engine.board import Phase
from thousand.engine.cards import Rank
from thousand.engine.marriages import married_cards
from thousand.engine.moves import Bid, Move, Pass
from thousand.engine.tricks import may_declare
from thousand.engine.view import View

WORTH_DEPARTING = 10  # points
NEAR_THE_COUNT = 15  # points
SAFE_JUMP = 8  # in 10


def as_taught(comparison: Comparison, move: Move) -> Move:
    """The lessons teach bidding by the count, a step at a time. Advice departs only for a clear gain."""
    view = comparison.view
    if view.phase is not Phase.AUCTION or not isinstance(move, Bid | Pass):
        return move
    if isinstance(move, Bid):
        move = _with_no_rash_jump(comparison, move)
        if call_by_count(view) == Pass() and _is_a_long_shot(comparison, move):
            return Pass()
    if _is_needed(view):
        return move
    plainer = [call_by_count(view)] if move == Pass() else [call_by_count(view), bid_or_pass(view)[-1]]
    tried = (call for call in plainer if call in comparison.appraisal.moves)
    return next((call for call in tried if not _is_worth_departing(comparison, move, call)), move)


def beside_the_count(view: View, odds: Odds | None) -> tuple[Count | None, Reason | None]:
    """The count to show with a hint. Where the odds are far better, it needs a word, or is left out."""
    count = count_at(view)
    if count and odds and cannot_declare_at_once(view, count) and odds.in_ten <= GOOD_ODDS:
        return count, reasons.LacksAnAce() if count.total >= odds.contract else None
    if count and odds and len(count.marriages) > 1 and count.total > odds.contract + 2 * NEAR_THE_COUNT:
        return count, reasons.CountsEveryMarriage() if view.phase is Phase.NAMING else None
    if not (count and odds and odds.in_ten >= FAIR_ODDS and count.total < odds.contract - NEAR_THE_COUNT):
        return count, None
    married = married_cards(view.hand, view.rules)
    has_a_half = any(card.rank in (Rank.KING, Rank.QUEEN) and card not in married for card in view.hand)
    return (count, reasons.TalonMayMarry()) if count.before_talon and has_a_half else (None, None)


def cannot_declare_at_once(view: View, count: Count) -> bool:
    return bool(count.marriages) and not count.aces and not may_declare(view.rules, 0)


def about_the_count(view: View, reason: Reason) -> Reason | None:
    """What the count has to do with a verdict: that it calls for the bid, or that it flatters the hand."""
    if (count := count_at(view)) is None:
        return None
    match reason:
        case reasons.GoodOdds(contract) if count.total >= contract:
            return reasons.CountReaches(count.total, contract)
        case reasons.HigherIsRisky(higher_amount=amount) if (
            count.total >= amount and len(count.marriages) > 1
        ):
            return reasons.CountsEveryMarriage()
    return None


def _with_no_rash_jump(comparison: Comparison, bid: Bid) -> Bid:
    """A jump is advised for the sake of the game, or where the bid is the contract and is safely made."""
    view = comparison.view
    if bid == endgame.shut_out(view) or endgame.wins_with(view, view.seat, bid.amount):
        return bid
    lowest, *jumps = sorted(move.amount for move in comparison.appraisal.moves if isinstance(move, Bid))
    most = 0 if view.rules.raise_after_talon else min(bid.amount, count_hand(view.hand, view.rules).total)
    safe = (amount for amount in jumps if amount <= most and comparison.in_ten(Bid(amount)) >= SAFE_JUMP)
    return Bid(max(safe, default=lowest))


def _is_a_long_shot(comparison: Comparison, bid: Bid) -> bool:
    """Such a bid may pay a little on average, but nobody could be brought to believe it."""
    view = comparison.view
    is_free = view.may_concede(view.seat, bid.amount) and is_free_to_concede(view, bid.amount)
    return comparison.in_ten(bid) < (FAIR_ODDS - 1 if is_free else FAIR_ODDS) and not _is_needed(view)


def _is_needed(view: View) -> bool:
    """Whether the standings may call for a bid, whatever the cards count."""
    return endgame.must_declare(view, view.seat) or endgame.game_at_stake(view)


def _is_worth_departing(comparison: Comparison, move: Move, taught: Move) -> bool:
    gap = comparison.gap(move, taught)
    return gap.is_clear and gap.points >= WORTH_DEPARTING
