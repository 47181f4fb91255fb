"""Why one card or gift does better than another, in terms that a player could have seen at the table."""

from collections import Counter
from collections.abc import Iterator
from types import UnionType

from thousand.coach import reasons
from thousand.coach.consequences import consequence
from thousand.coach.drawbacks import drawbacks, faults_beside, has_fault, merits_over
from thousand.coach.facts import fact_against
from thousand.coach.figures import Comparison
from thousand.coach.reasons import Reason
from thousand.coach.tracking import is_highest, may_be_led
from thousand.engine.board import Phase
from thousand.engine.cards import Card
from thousand.engine.marriages import marriage_of, married_cards
from thousand.engine.moves import Marry, Move, Play
from thousand.engine.talon import cards_of
from thousand.engine.view import View

TELLING_LAST_TRICK = 0.35  # in the chance of taking it
TELLING_MARRIAGE = 8  # in the mean points of those declared
SELDOM = 0.3  # a share of the deals

TRUE_OF_MANY = reasons.GivesLeast | reasons.ShedsLosers  # and so the last to be given as a reason
_ABOUT_OUR_MARRIAGES = (
    reasons.BreaksMarriage
    | reasons.RisksOwnMarriage
    | reasons.SpendsEntry
    | reasons.LosesEntry
    | reasons.WinsLead
    | reasons.KeepsMarriage
    | reasons.Declares
)
_ABOUT_THEIR_MARRIAGES = reasons.MayMarry | reasons.RisksTheirMarriage | reasons.LeavesLead | reasons.Hunts
_ABOUT_THE_CONTRACT = reasons.MakesContract | reasons.BeatsContract | reasons.FeedsDefender
SETTLES = reasons.WinsTheRest | reasons.MakesContract | reasons.BeatsContract
_AGAINST_DECLARING = reasons.EndsOwnTrumps | reasons.CashesFirst
_KEEPS_A_WINNER = reasons.WastesHighest | reasons.Unguards | reasons.ShortensSuit | reasons.WastesTrump
_GIVES_POINTS = reasons.HandsOverContract | reasons.WastesPoints
_EXCUSES = reasons.FeedsDefender | reasons.NeverLed | reasons.EmptiesSuit | reasons.BreaksMarriage
_WASTEFUL = reasons.WastesHighest | reasons.WastesPoints | reasons.WastesTrump


def looks_wasteful(view: View, move: Move) -> bool:
    """Whether a move throws away a winner, a ten or a trump."""
    return has_fault(view, move, _WASTEFUL)


def gives_up_a_good_card(view: View, move: Move) -> bool:
    """A small card of a suit that may only become trump does not look like one."""
    return any(
        fault.card.suit is view.trump
        if isinstance(fault, reasons.WastesTrump)
        else isinstance(fault, _WASTEFUL)
        for fault in drawbacks(view, move)
    )


def is_plain(reason: Reason | None) -> bool:
    if isinstance(reason, reasons.MarriageCanGo):
        return reason.is_seldom_declared and reason.fault is not None
    return isinstance(
        reason,
        reasons.Fact
        | reasons.Drawback
        | reasons.LikelierToBeLed
        | reasons.SmallerFirst
        | reasons.KeepsForLastTrick,
    )


def cause(comparison: Comparison, better: Move, worse: Move) -> Reason | None:
    """One reason why a move does better: a plain fact if one bears on it, or else what the playouts show."""
    return next(_causes(comparison, better, worse), None)


def _causes(comparison: Comparison, better: Move, worse: Move) -> Iterator[Reason]:
    """Every cause that could be given, the most telling first."""
    view, result = comparison.view, consequence(comparison, better, worse)
    merits, faults = merits_over(view, better, worse), faults_beside(view, worse, better)
    if not isinstance(result, reasons.SaferContract | reasons.BeatsMoreOften):
        merits = [fact for fact in merits if not isinstance(fact, _ABOUT_THE_CONTRACT)]
    yield from _of_kind(SETTLES, merits)
    if isinstance(worse, Marry):
        if isinstance(better, Marry) and marriage_of(better.card).points < marriage_of(worse.card).points:
            yield reasons.SmallerFirst(marriage_of(worse.card))
        yield from _of_kind(_AGAINST_DECLARING, [*faults, *merits])
    yield from filter(None, [marriage_given_up(comparison, better, worse)])
    if _are_both_winners(view, better, worse):
        (thrown,), (kept,) = cards_of(better), cards_of(worse)
        out = Counter(card.suit for card in view.unseen)
        yield reasons.LikelierToBeLed(kept, has_more_out=out[kept.suit] > out[thrown.suit])
    plain = [*faults, *(fact for fact in merits if not isinstance(fact, TRUE_OF_MANY))]
    plain = [reason for reason in plain if is_borne_out(comparison, reason, better, worse)]
    plain.sort(key=lambda reason: isinstance(reason, reasons.MayFall))  # most cards may, so it says little
    last_trick = comparison.takings(better).last_trick - comparison.takings(worse).last_trick
    wins_the_last_trick = view.seating.talons > 1 and last_trick >= TELLING_LAST_TRICK
    if wins_the_last_trick and isinstance(worse, Play) and _is_the_card_for_the_last_trick(view, worse.card):
        yield reasons.KeepsForLastTrick(worse.card)
    if gives_up_a_good_card(view, better) and not looks_wasteful(view, worse):
        # Few things excuse such a move, and a small fault of the other would not answer the player's doubt.
        yield from _of_kind(_EXCUSES, plain)
        yield reasons.PaysLater()

    ours = _marriage_gain(comparison, better, worse, view.seat)
    theirs, rival = _their_marriage_gain(comparison, better, worse)
    if isinstance(result, reasons.ScoresMore):
        theirs = 0  # an opponent's marriage takes nothing from a defender's own score
    is_about_marriages = max(ours, theirs) >= 2 * TELLING_MARRIAGE
    if is_about_marriages:
        yield from _of_kind(_ABOUT_OUR_MARRIAGES if ours >= theirs else _ABOUT_THEIR_MARRIAGES, plain)
    yield from plain
    if view.phase is not Phase.PLAY:
        return
    if is_about_marriages:
        yield reasons.DeclaresMoreOften(worse) if ours >= theirs else reasons.LetsThemDeclare(worse, rival)
    fact = fact_against(view, cards_of(better)[0], cards_of(worse)[0])
    if fact and not (isinstance(fact, reasons.KeepsHighest) and _has_a_twin(view, fact.card)):
        yield fact
    if wins_the_last_trick:
        yield reasons.TakesLastTrick(worse)


def _of_kind(kinds: UnionType, found: list[Reason]) -> list[Reason]:
    return [reason for reason in found if isinstance(reason, kinds)]


def _has_a_twin(view: View, winner: Card) -> bool:
    """Whether another card in the hand would win the same tricks."""
    return any(is_highest(view, card) for card in view.hand if card.suit is winner.suit and card != winner)


def _is_the_card_for_the_last_trick(view: View, card: Card) -> bool:
    """A player who holds a trump would keep that for it."""
    holds_a_trump = any(held.suit is view.trump for held in view.hand)
    return is_highest(view, card) and (card.suit is view.trump or not holds_a_trump)


def _are_both_winners(view: View, better: Move, worse: Move) -> bool:
    """Whether each move throws away the highest card of a suit, and both suits can still be led."""
    if not (view.trick.cards and isinstance(better, Play) and isinstance(worse, Play)):
        return False
    if married_cards(view.hand, view.rules):  # then it is about winning the lead to declare
        return False
    cards = better.card, worse.card
    are_thrown = not any(view.trick.beaten_by(card) or card.suit is view.trump for card in cards)
    return (
        are_thrown
        and better.card.suit is not worse.card.suit
        and all(is_highest(view, card) and may_be_led(view, card.suit) for card in cards)
    )


def marriage_given_up(comparison: Comparison, better: Move, worse: Move) -> Reason | None:
    """Advice that breaks a marriage, where the other move does not, must own up to it."""
    view = comparison.view
    for broken in faults_beside(view, better, worse):
        if isinstance(broken, reasons.BreaksMarriage):
            lost = _marriage_gain(comparison, worse, better, view.seat)
            is_seldom_declared = lost < SELDOM * broken.marriage.points
            return reasons.MarriageCanGo(
                broken.marriage, is_seldom_declared, _kept(comparison, better, worse)
            )
    return None


def _kept(comparison: Comparison, better: Move, worse: Move) -> reasons.Drawback | reasons.MayWinLater | None:
    """What is kept in place of a marriage."""
    for fault in faults_beside(comparison.view, worse, better):
        if isinstance(fault, _KEEPS_A_WINNER | _GIVES_POINTS):
            return fault
    takes_more = comparison.takings(better).points > comparison.takings(worse).points
    return reasons.MayWinLater(worse.card) if isinstance(worse, Play) and takes_more else None


def is_borne_out(comparison: Comparison, reason: Reason, better: Move, worse: Move) -> bool:
    """A fact about a marriage may be true and yet beside the point. The playouts show which."""
    if isinstance(reason, _ABOUT_OUR_MARRIAGES):
        return _marriage_gain(comparison, better, worse, comparison.view.seat) >= TELLING_MARRIAGE / 2
    if isinstance(reason, _ABOUT_THEIR_MARRIAGES):
        return _their_marriage_gain(comparison, better, worse)[0] >= TELLING_MARRIAGE / 2
    return True


def _marriage_gain(comparison: Comparison, move: Move, other: Move, seat: int) -> float:
    return comparison.takings(move, seat).marriages - comparison.takings(other, seat).marriages


def _their_marriage_gain(comparison: Comparison, better: Move, worse: Move) -> tuple[float, int]:
    """The most that any opponent gains in marriages after the worse move, and that opponent."""
    opponents = comparison.view.seating.opponents(comparison.view.seat)
    return max((_marriage_gain(comparison, worse, better, seat), seat) for seat in opponents)
