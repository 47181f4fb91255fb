"""Why to bid, to pass or to name a contract. No reason here may argue against its advice."""

from thousand.bots import bomb, endgame
from thousand.coach import reasons
from thousand.coach.advice import EVEN_ODDS, FAIR_ODDS, GOOD_ODDS, Odds, to_nearest_five
from thousand.coach.conceding import concession, is_free_to_concede, odds_of_the_bid, to_concede, to_play_on
from thousand.coach.count import bid_or_pass, call_by_count, count_hand
from thousand.coach.drawbacks import merits_over
from thousand.coach.facts import facts
from thousand.coach.figures import Comparison
from thousand.coach.reasons import Reason
from thousand.coach.taught import cannot_declare_at_once
from thousand.engine.board import DARK_BID, Phase
from thousand.engine.moves import Bid, Concede, Contract, Dark, Discard, Give, Look, Move, Pass, Redeal
from thousand.engine.view import View

OFTEN = 0.3  # a share of the deals


def for_hint(comparison: Comparison, move: Move) -> tuple[Reason | None, Odds | None]:
    """The reason for a call, and the odds to show beside it."""
    view = comparison.view
    certain = next(facts(view, move), None)
    match move:
        case Bid(amount):
            odds = Odds(amount, comparison.in_ten(move))
            return certain or _to_bid(comparison, move, in_review=False), odds
        case Contract(amount):
            return certain or _to_name(comparison, move), Odds(amount, comparison.in_ten(move))
        case Pass() if not certain:
            lowest = comparison.amounts()[0]
            defends_well = comparison.takings(move).points >= lowest.contract / 2
            if lowest.in_ten > EVEN_ODDS or (lowest.in_ten >= FAIR_ODDS and defends_well):
                return _to_defend(comparison), None
            return _to_pass(view, lowest), lowest
        case Concede():
            return to_concede(comparison), None
        case Look() | Dark():
            return _in_the_dark(comparison, move), None
    return certain, None


def for_review(comparison: Comparison, better: Move, made: Move) -> Reason | None:
    """Why one call is better than the one made. None if there is nothing that a player could believe."""
    view = comparison.view
    certain = next(iter(merits_over(view, better, made)), None)
    match better, made:
        case (Look() | Dark(), _):
            return _in_the_dark(comparison, better)
        case (Redeal(), _):
            return certain
        case (Concede(), _):
            return to_concede(comparison)
        case (Give() | Discard(), _):
            odds = odds_of_the_bid(comparison)
            return reasons.GoodOdds(*odds) if odds.in_ten >= FAIR_ODDS else to_play_on(view)
        case (Pass(), Bid(amount)):
            in_ten = comparison.in_ten(made)
            if in_ten <= EVEN_ODDS:
                return reasons.LongOdds(amount, in_ten)
            is_as_taught = made == call_by_count(view) and not comparison.decides_the_game(better, made)
            return None if is_as_taught else _to_defend(comparison)
        case (Bid() | Contract(), Bid() | Contract()):
            return certain or _between_amounts(comparison, better, made)
        case (Bid(), Pass()):
            return certain or _to_bid(comparison, better, in_review=True)
    return None


def is_slip(comparison: Comparison, better: Move, made: Move, reason: Reason) -> bool:
    """A bid that is made only to hinder a rival risks nothing of the player's own by being left out."""
    hinders = isinstance(reason, reasons.PushesUp | reasons.PassCostsMore | reasons.CheapWayOut)
    return hinders and not comparison.decides_the_game(better, made)


def _to_bid(comparison: Comparison, bid: Bid, *, in_review: bool) -> Reason | None:
    view, verdict = comparison.view, comparison.verdict(bid)
    in_ten = comparison.in_ten(bid)
    total = count_hand(view.hand, view.rules).total
    is_as_taught = call_by_count(view) == Pass()
    if in_review and is_as_taught and in_ten < GOOD_ODDS and not comparison.decides_the_game(bid, Pass()):
        return None  # nobody is blamed for passing as the lessons teach, where the bid is a gamble
    is_cheap = concession(view, bid.amount).change(view.seat) == 0
    has_a_way_out = is_cheap and verdict.conceded >= max(OFTEN, verdict.outbid) / 2
    is_carried_by_the_count = in_ten == EVEN_ODDS and total >= bid.amount and not (in_review or has_a_way_out)
    if in_ten > EVEN_ODDS or is_carried_by_the_count:
        if total >= bid.amount and bid != bid_or_pass(view)[-1] and not view.rules.raise_after_talon:
            return reasons.ScoresWhatIsNamed(bid.amount, in_ten)
        if in_review and total >= bid.amount:
            return reasons.GoodOdds(bid.amount, in_ten)
        kind = reasons.CountReaches if total >= bid.amount else reasons.BetterThanItCounts
        return kind(total, bid.amount)
    if has_a_way_out:
        return reasons.CheapWayOut(is_free_to_concede(view, bid.amount) and not bomb.is_only_one(view.rules))
    if verdict.outbid >= OFTEN:
        return reasons.PushesUp()
    if Pass() in comparison.appraisal.moves and (rival := comparison.in_ten(Pass())) >= EVEN_ODDS:
        return reasons.PassCostsMore(rival)
    return None


def _to_pass(view: View, lowest: Odds) -> Reason:
    count = count_hand(view.hand, view.rules)
    if count.total >= lowest.contract and cannot_declare_at_once(view, count):
        return reasons.LacksAnAce()
    if lowest.in_ten >= FAIR_ODDS:
        return reasons.EvenChance(lowest.contract)
    kind = reasons.CountFallsShort if count.total < lowest.contract else reasons.WorseThanItCounts
    return kind(count.total, lowest.contract)


def _to_defend(comparison: Comparison) -> Reason | None:
    view = comparison.view
    if endgame.must_declare(view, view.seat):
        return None
    points = to_nearest_five(comparison.takings(Pass()).points)
    return reasons.Defends(points, 10 - comparison.in_ten(Pass()))


def _to_name(comparison: Comparison, contract: Contract) -> Reason | None:
    view, amount, in_ten = comparison.view, contract.amount, comparison.in_ten(contract)
    if amount == view.bid and in_ten <= EVEN_ODDS:
        return reasons.LeastAllowed()
    if Contract(amount + view.rules.bid_step) not in view.legal_moves():
        return reasons.MostAllowed()
    if any(higher.contract > amount and higher.in_ten < in_ten for higher in comparison.amounts()):
        return reasons.StepGainsLittle(amount + view.rules.bid_step)
    return reasons.ScoresWhatIsNamed(amount, in_ten) if in_ten > EVEN_ODDS else None


def _between_amounts(comparison: Comparison, better: Bid | Contract, made: Bid | Contract) -> Reason | None:
    view = comparison.view
    in_ten, instead_of = comparison.in_ten(better), comparison.in_ten(made)
    may_be_raised = view.phase is Phase.AUCTION and view.rules.raise_after_talon
    if better.amount < made.amount:
        if may_be_raised:
            return reasons.CanRaiseLater()
        if in_ten > instead_of:
            return reasons.HigherIsRisky(better.amount, in_ten, made.amount, instead_of)
        return None
    if may_be_raised:
        return reasons.ShutsOut() if better == endgame.shut_out(view) else None
    return reasons.ScoresWhatIsNamed(better.amount, in_ten) if in_ten > EVEN_ODDS else None


def _in_the_dark(comparison: Comparison, move: Move) -> Reason:
    return reasons.NeedsLuck() if move == Dark() else reasons.DarkOdds(DARK_BID, comparison.in_ten(Dark()))
