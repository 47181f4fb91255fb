"""The plain reason for a move, where one is certain from the view alone."""

from collections.abc import Iterator
from dataclasses import replace

from thousand.bots import endgame
from thousand.coach import reasons
from thousand.coach.reasons import Reason
from thousand.coach.tracking import rival_marriages
from thousand.engine.board import Trick
from thousand.engine.cards import Card, Cards, Rank, card_points
from thousand.engine.claim import sure_leads
from thousand.engine.counts import count_needed
from thousand.engine.marriages import Marriage, limit, marriage_of, marriages_in
from thousand.engine.moves import Bid, Contract, Discard, Give, Marry, Move, Pass, Play, Redeal, Take
from thousand.engine.standing import BARREL
from thousand.engine.talon import parted_with
from thousand.engine.view import View


def plain_reason(view: View, move: Move) -> Reason | None:
    """The most telling of the facts that speak for this legal move."""
    return next(facts(view, move), None)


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
        case Marry(card) if view.seat == view.declarer or not endgame.must_declare(view, view.seat):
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
    higher = [other for other in view.unseen if other.suit is worse.suit and other.rank > worse.rank]
    return reasons.KeepsHighest(worse) if not higher and worse.rank > card.rank else None


def fact_alike(view: View, card: Card, equal: Card) -> Reason | None:
    """Why two cards of the hand win and lose the same tricks, if they do."""
    low, high = sorted((card, equal))
    between = [other for other in (*view.unseen, *view.trick.cards) if low < other < high]
    return reasons.Touches(equal) if card.suit is equal.suit and not between else None


def _amount_facts(view: View, amount: int) -> Iterator[Reason]:
    if (winning := endgame.threat(view)) and not endgame.wins_with(view, view.seat, amount):
        yield reasons.BlocksWin(winning)
    higher = amount + view.rules.bid_step
    climbs = view.rules.barrel != "lock" and view.standings[view.seat].total < BARREL
    if climbs and Contract(higher) in view.legal_moves():
        totals = {endgame.total_after(view, view.seat, each) for each in (amount, higher)}
        if totals == {BARREL}:
            yield reasons.ReachesBarrel()


def _gift_facts(view: View, gifts: Cards) -> Iterator[Reason]:
    kept = _without(view.hand, *gifts)
    if any(marriage.suit is not None for marriage in marriages_in(kept, view.rules)):
        emptied = {gift.suit for gift in gifts} - {card.suit for card in kept}
        yield from map(reasons.EmptiesSuit, sorted(emptied))


def _lead_facts(view: View, card: Card) -> Iterator[Reason]:
    if (leads := sure_leads(view)) and leads[0] == Play(card):
        yield reasons.WinsTheRest()
    yield from _contract_facts(view, card)
    outstanding = [other for other in view.unseen if other.suit is card.suit]
    if all(other.rank < card.rank for other in outstanding):
        in_no_hand = len(view.unseen) - sum(map(view.hand_size, view.seating.opponents(view.seat)))
        if len(outstanding) > in_no_hand and card.suit is view.trump:
            yield reasons.DrawsTrumps(card)
        yield reasons.HighestLeft(card)
    if Card(card.suit, Rank.ACE) in outstanding and Card(card.suit, Rank.TEN) in _without(view.hand, card):
        yield reasons.DrivesOutAce(card.suit)
    if hunted := next((each for each in rival_marriages(view) if each.suit is card.suit), None):
        yield reasons.Hunts(hunted)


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
        yield reasons.TakesTrick(after.points)
    if trick.beaten_by(card):
        if card.suit is not trick.cards[0].suit:
            yield reasons.Trumps(trick.cards[0].suit)
        return
    cheaper = [other for other in allowed if other.points < card.points]
    if cheaper and winner is not None and view.declarer not in (view.seat, winner):
        yield reasons.FeedsDefender(card.points)
    if cheaper and marriage and all(other in marriage.cards for other in cheaper):
        yield reasons.KeepsMarriage(marriage)
    if not cheaper and not any(map(trick.beaten_by, allowed)):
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


def _best_marriage(view: View, hand: Cards) -> Marriage | None:
    return max(marriages_in(hand, view.rules), key=lambda marriage: marriage.points, default=None)


def _with(trick: Trick, card: Card) -> Trick:
    return replace(trick, cards=(*trick.cards, card))


def _without(hand: Cards, *cards: Card) -> Cards:
    return tuple(card for card in hand if card not in cards)
