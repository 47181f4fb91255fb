"""What speaks against a move in this very position, where it is certain from the view alone."""

from collections.abc import Iterator

from thousand.bots.endgame import must_declare
from thousand.coach import reasons
from thousand.coach.facts import facts
from thousand.coach.reasons import Reason
from thousand.coach.tracking import rival_marriages, suits_lacked
from thousand.engine.cards import Card, Cards, Rank
from thousand.engine.marriages import Marriage, marriage_of, marriages_in
from thousand.engine.moves import Discard, Give, Marry, Move, Pass, Play
from thousand.engine.talon import parted_with
from thousand.engine.view import View


def plain_case(view: View, better: Move, worse: Move) -> tuple[Reason, ...]:
    """What is certain to set two moves apart: any fact for the one, and any fault of the other."""
    shared = {type(fact) for fact in facts(view, worse)}
    fact = next((fact for fact in facts(view, better) if type(fact) not in shared), None)
    return tuple(filter(None, (fact, drawback(view, worse, better))))


def drawback(view: View, worse: Move, better: Move) -> Reason | None:
    """The most telling fault of one move, of a kind that the other is free of."""
    shared = {type(fault) for fault in drawbacks(view, better)}
    return next((fault for fault in drawbacks(view, worse) if type(fault) not in shared), None)


def drawbacks(view: View, move: Move) -> Iterator[Reason]:
    """Every fault of this legal move, the most telling first."""
    match move:
        case Pass() if must_declare(view, view.seat):
            yield reasons.PassScoresNothing()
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
        if not _higher_out(view, card):
            yield reasons.WastesHighest(card)
    for card in cards:
        held = [each for each in view.hand if each.suit is card.suit]
        out = [each for each in view.unseen if each.suit is card.suit]
        if len(held) >= len(out) and not _higher_out(view, max(held)) and _higher_out(view, card):
            yield reasons.ShortensSuit(card, len(out))
    for card in cards:
        unmarried = card.rank in (Rank.KING, Rank.QUEEN) and {*marriage_of(card).cards} & {*view.unseen}
        if unmarried and isinstance(gift, Give):
            yield reasons.MayMarry(card, marriage_of(card))
    for card in cards:
        yield from _unguarding(view, card, kept)
    for card in cards:
        if any(marriage.suit is card.suit for marriage in marriages_in(kept, view.rules)):
            yield reasons.WastesTrump(card)
    for card in cards:
        if card.rank is Rank.TEN:
            yield reasons.WastesPoints(card)


def _lead_drawbacks(view: View, lead: Play | Marry) -> Iterator[Reason]:
    card = lead.card
    kept = _without(view, card)
    waiting = _dearest(marriages_in(kept, view.rules))
    higher = _higher_out(view, card)
    declares = isinstance(lead, Marry)
    trump = card.suit if declares and marriage_of(card).suit is not None else view.trump
    if not declares:
        yield from _breaking(view, card)
    if (
        card.suit is not trump
        and any(other.suit is trump for other in view.unseen)
        and _is_lacked(view, card)
    ):
        yield reasons.MayBeTrumped(card)
    lesser = [other for other in view.unseen if higher and card < other < higher]
    if higher and lesser and any(lesser[-1] < each < higher for each in kept):
        yield reasons.FallsCheaply(card, lesser[0], higher)
    if higher and waiting:
        yield reasons.RisksOwnMarriage(card, higher, waiting)
    winners = [each for each in kept if each.suit is not trump and not _higher_out(view, each)]
    if higher and trump is not view.trump and winners:
        yield reasons.ExposesWinner(card, max(winners, key=lambda each: each.rank))
    if higher and (rival := _dearest(rival_marriages(view))) and rival.suit is not card.suit:
        yield reasons.RisksTheirMarriage(card, higher, rival)
    if trump is not view.trump and view.trump is not None and any(each.suit is view.trump for each in kept):
        yield reasons.EndsOwnTrumps(card, view.trump)
    if not higher and waiting and _higher_out(view, waiting.cards[0]):
        yield reasons.SpendsEntry(card, waiting)
    if not (higher or declares) and any(_higher_out(view, each) for each in kept):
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
    if not beats and not _higher_out(view, card):
        yield reasons.WastesHighest(card)
    if not beats and is_theirs and card.rank >= Rank.TEN:
        yield reasons.WastesPoints(card)
    if not beats and is_theirs and (rival := _dearest(rival_marriages(view, trick.winner))):
        yield reasons.LeavesLead(card, rival)
    if not beats and is_theirs and any(map(trick.beaten_by, _playable(view))):
        yield reasons.LeavesTrick(card, trick.points + card.points)
    if beats and not is_last and (higher := _higher_out(view, card)):
        yield reasons.MayFall(card, higher)
    yield from _unguarding(view, card, kept)
    if beats and not _higher_out(view, card) and any(_higher_out(view, each) for each in kept):
        yield reasons.CashesEarly(card)
    if beats and not is_theirs:
        yield reasons.Overtakes(card)
    if not beats and card.suit is view.trump:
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
        yield reasons.Unguards(card, max(suit), max(higher))


def _is_lacked(view: View, card: Card) -> bool:
    """Whether some opponent is sure to have no card of its suit."""
    opponents = view.seating.opponents(view.seat)
    too_few = sum(other.suit is card.suit for other in view.unseen) < len(opponents)
    return too_few or any(card.suit in suits_lacked(view, seat) for seat in opponents)


def _higher_out(view: View, card: Card) -> Card | None:
    return max((other for other in view.unseen if other.suit is card.suit and other > card), default=None)


def _dearest(marriages: tuple[Marriage, ...]) -> Marriage | None:
    return max(marriages, key=lambda marriage: marriage.points, default=None)


def _playable(view: View) -> Cards:
    return tuple(move.card for move in view.legal_moves() if isinstance(move, Play))


def _without(view: View, card: Card) -> Cards:
    return tuple(other for other in view.hand if other != card)
