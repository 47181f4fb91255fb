"""The badges and rules that a position shows, for a newcomer to have explained."""

from collections.abc import Iterator
from typing import NamedTuple

from thousand.bots.endgame import must_declare, threat
from thousand.engine.board import OPENING_BID, Doubling, Phase
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Concede, Contract, Marry, Pass, Redeal
from thousand.engine.outlook import contract_gain
from thousand.engine.tricks import Duty, may_declare
from thousand.engine.view import View
from thousand.ui.table.panels.spotlight import Spot


class First(NamedTuple):
    """A thing that is explained the first time that a newcomer meets it."""

    name: str  # stored once it has been explained
    spot: Spot | None = None


def firsts(view: View) -> Iterator[First]:
    """What could be explained on the seat's turn, starting with whatever bears on this move."""
    if view.to_move == view.seat:
        yield from _about_the_move(view)
        yield from _about_the_standings(view)
        yield from _about_the_table(view)


def _about_the_move(view: View) -> Iterator[First]:
    legal = view.legal_moves()
    if Pass() in legal and view.standings[view.seat].barred(view.rules):
        yield First("barred", Spot("note"))
    if Redeal() in legal:
        yield First("redeal")
    if view.phase is Phase.TAKING:
        yield First("taking")
    if view.phase is Phase.GIVING and view.bid == OPENING_BID:
        yield First("forced", Spot("contract"))
    if Concede() in legal:
        yield First("concede")
    amounts = [move.amount for move in legal if isinstance(move, Contract)]
    if len(amounts) > 1 and all(contract_gain(view, amount) == amount for amount in amounts):
        yield First("raising")
    if view.phase is Phase.PLAY:
        duties = {view.broken_duty(card) for card in view.hand}
        names = {Duty.FOLLOW: "must_follow", Duty.TRUMP: "must_trump", Duty.BEAT: "must_beat"}
        yield from (First(name) for duty, name in names.items() if duty in duties)
        leads = not view.trick.cards
        if leads and _holds_a_marriage(view) and not may_declare(view.rules, len(view.tricks)):
            yield First("first_trick")
        # Only a second marriage makes it worth knowing, as it would take the trump from the first.
        if view.marriages(view.seat) and any(isinstance(move, Marry) for move in legal):
            yield First("plain_lead")


def _about_the_standings(view: View) -> Iterator[First]:
    if view.doubling and view.blind != view.seat:
        yield First("dark" if view.doubling is Doubling.DARK else "golden", Spot("face", view.opener))
    for seat in view.seating.seats:
        standing, note = view.standings[seat], Spot("note", seat)
        if standing.on_barrel(view.rules):
            yield First(f"barrel_{view.rules.barrel}", note)
        elif standing.locked(view.rules):
            yield First("lock", note)
        elif standing.bolts == 1:
            yield First("bolt", note)


def _about_the_table(view: View) -> Iterator[First]:
    """Each tip is offered only in a position where its text is wholly true."""
    can_score = view.declarer == view.seat or not must_declare(view, view.seat)
    if view.seating.sits_out is not None:
        yield First("sitting_out", Spot("face", view.dealer))
    if view.phase is Phase.AUCTION and not view.went_dark:
        yield First("dealer", Spot("face", view.dealer))
    if Pass() in view.legal_moves() and can_score and not threat(view):
        yield First("passing")
    if view.declarer is not None and not view.standings[view.declarer].on_barrel(view.rules):
        yield First("declarer", Spot("face", view.declarer))
    if any(card.suit is view.trump for card in view.hand):
        yield First("trump")
    has_suit_marriage = any(each.suit is not None for each in marriages_in(view.hand, view.rules))
    if can_score and has_suit_marriage and may_declare(view.rules, len(view.tricks)):
        yield First("marriage")
    if view.phase is Phase.PLAY and view.declarer != view.seat and can_score and view.tricks_won(view.seat):
        yield First("defending", Spot("takings"))
    if view.phase is Phase.PLAY and view.seating.talons > 1:
        yield First("last_trick")
    if view.tricks:
        yield First("race_to_lock" if view.rules.barrel == "lock" else "race", Spot("race"))


def _holds_a_marriage(view: View) -> bool:
    return bool(marriages_in(view.hand, view.rules))
