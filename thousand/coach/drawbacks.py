"""What speaks against a move in this very position, where it is certain from the view alone."""

from collections import Counter
from collections.abc import Iterator
from types import UnionType

from thousand.coach import reasons
from thousand.coach.facts import fact_against, facts
from thousand.coach.reasons import Reason
from thousand.coach.tracking import higher_out, is_lacked, may_be_led, rival_marriages
from thousand.engine.cards import Card, Cards, Rank, Suit
from thousand.engine.counts import count_needed
from thousand.engine.marriages import Marriage, marriage_of, marriages_in
from thousand.engine.moves import Discard, Give, Marry, Move, Play
from thousand.engine.talon import cards_of, parted_with
from thousand.engine.view import View

# To blame one card for any of these while advising another that can be beaten would argue against the advice.
_CAN_BE_BEATEN = {reasons.MayFall, reasons.FallsCheaply, reasons.RisksOwnMarriage, reasons.RisksTheirMarriage}


def plain_case(view: View, better: Move, worse: Move) -> tuple[Reason, ...]:
    """What is certain to set two moves apart: any fact for the one, and any fault of the other."""
    found = (*merits_over(view, better, worse)[:1], *faults_beside(view, worse, better)[:1])
    if not found and isinstance(better, Play) and isinstance(worse, Play):
        return tuple(filter(None, [fact_against(view, better.card, worse.card)]))
    return found


def merits_over(view: View, better: Move, worse: Move) -> list[Reason]:
    """The facts for one move, of the kinds that do not hold of the other. The most telling comes first."""
    shared = {type(fact) for fact in facts(view, worse)}
    return [fact for fact in facts(view, better) if type(fact) not in shared]


def faults_beside(view: View, worse: Move, better: Move) -> list[Reason]:
    """The faults of one move, of the kinds that the other is free of. The most telling comes first."""
    own, theirs = list(drawbacks(view, better)), list(drawbacks(view, worse))
    # Two gifts may have a card in common. Its faults cancel out, and excuse nothing else.
    shared = {type(fault) for fault in own if fault not in theirs}
    if shared & {*_CAN_BE_BEATEN, reasons.MayBeTrumped}:
        shared |= _CAN_BE_BEATEN - {reasons.FallsCheaply}
    faults = [fault for fault in theirs if type(fault) not in shared and fault not in own]
    return [fault for fault in faults if not _is_undone_by(view, better, fault)]


def has_fault(view: View, move: Move, kind: type | UnionType) -> bool:
    return any(isinstance(fault, kind) for fault in drawbacks(view, move))


def _is_undone_by(view: View, better: Move, fault: Reason) -> bool:
    """Whether the better move does not do what the fault recommends."""
    spent = cards_of(better)
    if isinstance(fault, reasons.FallsCheaply):
        return not any(fault.lesser < card < fault.higher for card in spent)
    if isinstance(fault, reasons.ExposesWinner):
        return fault.winner not in spent
    if isinstance(fault, reasons.SpendsEntry):
        return not isinstance(better, Marry)
    if isinstance(fault, reasons.GivesUpLength):
        lengths = Counter(card.suit for card in view.hand)
        return any(lengths[card.suit] >= lengths[fault.card.suit] for card in spent if card != fault.card)
    if isinstance(fault, reasons.WastesTrump | reasons.ShortensSuit):
        return any(card.suit is fault.card.suit and card != fault.card for card in spent)
    return isinstance(fault, reasons.Unguards) and fault.guarded in spent


def drawbacks(view: View, move: Move) -> Iterator[Reason]:
    """Every fault of this legal move, the most telling first."""
    match move:
        case Give() | Discard():
            yield from _gift_drawbacks(view, move)
        case Play(card) if view.trick.cards:
            yield from _follow_drawbacks(view, card)
        case Play() | Marry():
            yield from _lead_drawbacks(view, move)


def _gift_drawbacks(view: View, gift: Give | Discard) -> Iterator[Reason]:
    cards = parted_with(gift)
    kept = tuple(card for card in view.hand if card not in cards)
    for card in cards:
        yield from _breaking(view, card)
    for card in cards:
        if not higher_out(view, card):
            yield reasons.WastesHighest(card)
    for card in cards:
        held = [each for each in view.hand if each.suit is card.suit]
        out = [each for each in view.unseen if each.suit is card.suit]
        winners = sum(not higher_out(view, each) for each in held)
        if winners * len(view.seating.opponents(view.seat)) >= len(out) and higher_out(view, card):
            yield reasons.ShortensSuit(card)
    for card in cards:
        unmarried = card.rank in (Rank.KING, Rank.QUEEN) and {*marriage_of(card).cards} & {*view.unseen}
        if unmarried and isinstance(gift, Give):
            yield reasons.MayMarry(card, marriage_of(card))
    for card in cards:
        yield from _unguarding(view, card, kept)
    for card in cards:
        if card.suit is _future_trump(view, kept):
            yield reasons.WastesTrump(card)
    for card in cards:
        if card.rank is Rank.TEN:
            yield reasons.WastesPoints(card)
    for card in cards:
        held = [each for each in view.hand if each.suit is card.suit]
        if len(held) >= 3 and card != max(held):
            yield reasons.GivesUpLength(card)


def _lead_drawbacks(view: View, lead: Play | Marry) -> Iterator[Reason]:
    card = lead.card
    kept = _without(view, card)
    waiting = _dearest(marriages_in(kept, view.rules))
    higher = higher_out(view, card)
    declares = isinstance(lead, Marry)
    trump = card.suit if declares and marriage_of(card).suit is not None else view.trump
    if not declares:
        yield from _breaking(view, card)
    if (
        card.suit is not trump
        and any(other.suit is trump for other in view.unseen)
        and is_lacked(view, card.suit)
    ):
        yield reasons.MayBeTrumped(card)
    lesser = [other for other in view.unseen if higher and card < other < higher]
    if higher and lesser and any(lesser[-1] < each < higher for each in kept):
        yield reasons.FallsCheaply(card, lesser[0], higher)
    if higher and waiting:
        yield reasons.RisksOwnMarriage(card, higher, waiting)
    winners = [each for each in kept if each.suit is not trump and not higher_out(view, each)]
    if higher and trump is not view.trump and winners:
        yield reasons.ExposesWinner(card, max(winners, key=lambda each: each.rank))
    if higher and (rival := _dearest(rival_marriages(view))) and rival.suit is not card.suit:
        yield reasons.RisksTheirMarriage(card, higher, rival)
    trumps = [each for each in kept if each.suit is view.trump]
    are_worth_keeping = len(trumps) > 1 or any(not higher_out(view, each) for each in trumps)
    if trump is not view.trump and view.trump is not None and are_worth_keeping:
        yield reasons.EndsOwnTrumps(card, view.trump)
    is_an_entry = not higher and (card.suit is trump or may_be_led(view, card.suit))
    if is_an_entry and waiting and higher_out(view, waiting.cards[0]):
        yield reasons.SpendsEntry(card, waiting)
    if is_an_entry and not declares and kept and all(higher_out(view, each) for each in kept):
        yield reasons.CashesEarly(card)
    yield from _unguarding(view, card, kept)
    if higher:
        yield reasons.MayFall(card, higher)


def _follow_drawbacks(view: View, card: Card) -> Iterator[Reason]:
    trick = view.trick
    kept = _without(view, card)
    is_last = len(trick.cards) + 1 == len(trick.seats)
    beats = trick.beaten_by(card)
    is_theirs = view.declarer in (view.seat, trick.winner)  # the other side is winning the trick
    yield from _breaking(view, card)
    if is_last and not beats and trick.winner == view.declarer:
        needed = count_needed(view.contract, view.rules) - view.count(trick.winner) - trick.points
        if 0 < needed <= card.points:
            yield reasons.HandsOverContract(card)
    if not beats and not higher_out(view, card):
        if (waiting := _dearest(marriages_in(kept, view.rules))) and may_be_led(view, card.suit):
            yield reasons.LosesEntry(card, waiting)
        yield reasons.WastesHighest(card)
    if not beats and is_theirs and card.rank >= Rank.TEN:
        yield reasons.WastesPoints(card)
    if not beats and is_theirs and (rival := _dearest(rival_marriages(view, trick.winner))):
        yield reasons.LeavesLead(card, rival)
    if not beats and is_theirs and any(map(trick.beaten_by, _playable(view))):
        yield reasons.LeavesTrick(card, trick.points + card.points)
    if beats and not is_last and (higher := higher_out(view, card)):
        yield reasons.MayFall(card, higher)
    if card.suit is not trick.cards[0].suit:  # to follow suit, either the guard or what it guards must go
        yield from _unguarding(view, card, kept)
    if beats and card.rank is Rank.ACE and Card(card.suit, Rank.TEN) in view.unseen:
        yield reasons.MissesTen(card)
    if beats and not is_theirs:
        yield reasons.Overtakes(card)
    if not beats and card.suit in (view.trump, _future_trump(view, kept)):
        yield reasons.WastesTrump(card)


def _breaking(view: View, card: Card) -> Iterator[Reason]:
    for marriage in marriages_in(view.hand, view.rules):
        if card in marriage.cards:
            yield reasons.BreaksMarriage(card, marriage)


def _unguarding(view: View, card: Card, kept: Cards) -> Iterator[Reason]:
    """A card is guarded while there is a small one beside it to give to each higher card that is led."""
    if not (suit := [each for each in kept if each.suit is card.suit]) or max(suit) < card:
        return
    out = [other for other in view.unseen if other.suit is card.suit]
    higher = [other for other in out if other > max(suit)]
    if len(suit) == len(higher) < len(out):
        yield reasons.Unguards(card, max(suit), max(higher), len(higher) > 1)


def _future_trump(view: View, hand: Cards) -> Suit | None:
    marriage = _dearest(marriages_in(hand, view.rules))
    return marriage.suit if marriage else None


def _dearest(marriages: tuple[Marriage, ...]) -> Marriage | None:
    return max(marriages, key=lambda marriage: marriage.points, default=None)


def _playable(view: View) -> Cards:
    return tuple(move.card for move in view.legal_moves() if isinstance(move, Play))


def _without(view: View, card: Card) -> Cards:
    return tuple(other for other in view.hand if other != card)
