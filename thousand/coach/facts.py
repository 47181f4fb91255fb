"""The plain reason for a move, where one is certain from the view alone."""

from collections.abc import Iterator
from dataclasses import replace

from thousand.bots import endgame
from thousand.coach import reasons
from thousand.coach.reasons import Reason
from thousand.coach.tracking import is_highest, is_lacked, rival_marriages
from thousand.engine.board import Phase, Trick
from thousand.engine.cards import Card, Cards, Rank, card_points
from thousand.engine.claim import sure_leads
from thousand.engine.counts import count_needed
from thousand.engine.marriages import Marriage, limit, marriage_of, marriages_in, married_cards
from thousand.engine.moves import Bid, Contract, Discard, Give, Marry, Move, Pass, Play, Redeal, Take
from thousand.engine.outlook import contract_outcome
from thousand.engine.scoring import SittingOut, score_play
from thousand.engine.standing import BARREL
from thousand.engine.talon import parted_with
from thousand.engine.view import View


def facts(view: View, move: Move) -> Iterator[Reason]:
    """Every fact that speaks for this legal move, the most telling first."""
    if move == Pass() and view.bid + view.rules.bid_step > (most := limit(view.hand, view.rules)):
        yield reasons.AtLimit(most)
    if len(view.legal_moves()) == 1:
        yield reasons.OnlyMove()
    match move:
        case Redeal() if ground := view.redeal_ground():
            yield reasons.FreeRedeal(ground)
        case Bid(amount) | Contract(amount):
            yield from _amount_facts(view, amount)
        case Take():
            yield reasons.EitherTalon()
        case Give() | Discard():
            yield from _gift_facts(view, parted_with(move))
        case Marry(card) if _gains_by_a_marriage(view):
            yield reasons.Declares(marriage_of(card))
        case Play(card) if view.trick.cards:
            yield from _follow_facts(view, card)
        case Play(card):
            yield from _lead_facts(view, card)


def fact_against(view: View, card: Card, worse: Card) -> Reason | None:
    """What playing this card does that playing another would not."""
    trick = view.trick
    if trick.cards and trick.beaten_by(card) and not trick.beaten_by(worse):
        return reasons.Contests(worse)
    if not is_highest(view, worse) or is_highest(view, card):
        return None
    return reasons.KeepsHighest(worse, not trick.cards and _may_be_trumped(view, worse))


def _may_be_trumped(view: View, card: Card) -> bool:
    return card.suit is not view.trump and any(other.suit is view.trump for other in view.unseen)


def _amount_facts(view: View, amount: int) -> Iterator[Reason]:
    if (winning := endgame.threat(view)) and not endgame.wins_with(view, view.seat, amount):
        yield reasons.BlocksWin(winning)
    if _wins_game(view, amount):
        yield reasons.WinsGame(amount)
    higher = amount + view.rules.bid_step
    climbs = view.rules.barrel != "lock" and view.standings[view.seat].total < BARREL
    if climbs and Contract(higher) in view.legal_moves():
        totals = {endgame.total_after(view, view.seat, each) for each in (amount, higher)}
        if totals == {BARREL}:
            yield reasons.ReachesBarrel()
    if view.phase is Phase.AUCTION and endgame.must_declare(view, view.seat):
        yield reasons.NothingToDefend()


def _wins_game(view: View, contract: int) -> bool:
    """Whether making this contract wins, even with a bolt for doing it on marriages alone."""
    counts = [contract if seat == view.seat else 0 for seat in view.seating.seats]
    trickless = [seat == view.seat and not view.tricks_won(seat) for seat in view.seating.seats]
    doubling = view.doubling if view.seat == view.declarer else None
    out = SittingOut.at(view.seating, view.talon)
    result = score_play(view.rules, view.standings, view.seat, contract, counts, trickless, doubling, out)
    return view.seat in result.winners


def _gift_facts(view: View, gifts: Cards) -> Iterator[Reason]:
    kept = _without(view.hand, *gifts)
    if any(marriage.suit is not None for marriage in marriages_in(kept, view.rules)):
        # An ace wins the trick that a trump would, so the empty suit is no reason to part with it.
        aces = (gift for gift in gifts if gift.rank is Rank.ACE)
        emptied = {gift.suit for gift in gifts} - {card.suit for card in (*kept, *aces)}
        yield from map(reasons.EmptiesSuit, sorted(emptied))
    if not any(is_highest(view, card) or card in married_cards(view.hand, view.rules) for card in gifts):
        yield reasons.ShedsLosers()


def _lead_facts(view: View, card: Card) -> Iterator[Reason]:
    if (leads := sure_leads(view)) and leads[0] == Play(card):
        yield reasons.WinsTheRest()
    yield from _contract_facts(view, card)
    outstanding = [other for other in view.unseen if other.suit is card.suit]
    if is_highest(view, card):
        in_no_hand = len(view.unseen) - sum(map(view.hand_size, view.seating.opponents(view.seat)))
        if len(outstanding) > in_no_hand and card.suit is view.trump:
            yield reasons.DrawsTrumps(card)
        marriage = _best_marriage(view, _without(view.hand, card))
        may_declare = marriage and Marry(marriage.cards[0]) in view.legal_moves()
        may_be_trumped = _may_be_trumped(view, card)
        if (
            marriage
            and may_declare
            and card.suit is not view.trump
            and not (may_be_trumped or is_highest(view, marriage.cards[0]))
        ):
            yield reasons.CashesFirst(card, marriage)
        if not (may_be_trumped and is_lacked(view, card.suit)):
            yield reasons.HighestLeft(card, may_be_trumped)
    if Card(card.suit, Rank.ACE) in outstanding and Card(card.suit, Rank.TEN) in _without(view.hand, card):
        yield reasons.DrivesOutAce(card.suit)
    hunted = next((each for each in rival_marriages(view) if each.suit is card.suit), None)
    if hunted and (is_highest(view, card) or card.rank < Rank.TEN):
        yield reasons.Hunts(hunted)
    is_cheapest = card.points == min(other.points for other in view.hand) < Rank.TEN.points
    if is_cheapest and card.suit is not view.trump and not is_highest(view, card):
        yield reasons.GivesLeast()


def _follow_facts(view: View, card: Card) -> Iterator[Reason]:
    trick = view.trick
    after = _with(trick, card)
    winner = _sure_winner(view, after)
    marriage = _best_marriage(view, _without(view.hand, card))
    allowed = [move.card for move in view.legal_moves() if isinstance(move, Play)]
    yield from _contract_facts(view, card)
    if winner == view.seat:
        if marriage:
            yield reasons.WinsLead(marriage)
        yield reasons.TakesTrick()
    if trick.beaten_by(card):
        if card.suit is not trick.cards[0].suit:
            yield reasons.Trumps(trick.cards[0].suit)
        return
    cheaper = [other for other in allowed if other.points < card.points]
    goes_to_the_other_defender = winner is not None and view.declarer not in (view.seat, winner)
    if cheaper and card.rank >= Rank.TEN and goes_to_the_other_defender and contract_outcome(view) is None:
        yield reasons.FeedsDefender(card.points)
    is_lowest_held = not any(other.suit is card.suit for other in cheaper)
    is_last_of_its_suit = not any(other.suit is card.suit for other in view.unseen)
    looks_dear = bool(cheaper) or (card.rank >= Rank.TEN and len(allowed) > 1)
    if looks_dear and is_lowest_held and is_last_of_its_suit and card.suit is not view.trump:
        yield reasons.NeverLed(card)
    if cheaper and marriage and all(other in marriage.cards for other in cheaper):
        yield reasons.KeepsMarriage(marriage)
    has_dearer = any(other.points > card.points for other in allowed)
    is_a_dear_discard = card.rank >= Rank.TEN and card.suit is not trick.cards[0].suit
    if has_dearer and not (cheaper or is_a_dear_discard) and not any(map(trick.beaten_by, allowed)):
        yield reasons.CannotWin()


def _contract_facts(view: View, card: Card) -> Iterator[Reason]:
    """Whether winning the trick with this card settles a contract that was still open."""
    after = _with(view.trick, card)
    if view.declarer is None or _sure_winner(view, after) != view.seat:
        return
    needed = count_needed(view.contract, view.rules) - view.count(view.declarer)
    if view.seat == view.declarer:
        if 0 < needed <= after.points:
            yield reasons.MakesContract(view.contract)
        return
    undeclared = sum(marriage.points for marriage in marriages_in(view.unseen, view.rules))
    left_after = card_points((*view.unseen, *_without(view.hand, card))) + undeclared
    if left_after < needed <= left_after + after.points:
        yield reasons.BeatsContract(view.contract)


def _sure_winner(view: View, trick: Trick) -> int | None:
    """Who wins this trick whatever is still to be played to it."""
    settled = trick.complete or not any(map(trick.beaten_by, view.unseen))
    return trick.winner if settled else None


def _gains_by_a_marriage(view: View) -> bool:
    """A declarer scores only the contract, and a defender on the barrel or locked scores nothing."""
    if view.seat == view.declarer:
        return contract_outcome(view) is None
    return not endgame.must_declare(view, view.seat)


def _best_marriage(view: View, hand: Cards) -> Marriage | None:
    if not _gains_by_a_marriage(view):
        return None
    return max(marriages_in(hand, view.rules), key=lambda marriage: marriage.points, default=None)


def _with(trick: Trick, card: Card) -> Trick:
    return replace(trick, cards=(*trick.cards, card))


def _without(hand: Cards, *cards: Card) -> Cards:
    return tuple(card for card in hand if card not in cards)
