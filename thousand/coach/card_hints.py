"""A hint on a card or a gift: its one reason, and the chance of the contract after it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from thousand.coach import reasons
from thousand.coach.advice import COSTLY, FAIR_ODDS, Figures, Hint, Mark, Odds
from thousand.coach.causes import (
    SELDOM,
    SETTLES,
    TELLING_MARRIAGE,
    TRUE_OF_MANY,
    cause,
    is_borne_out,
    looks_wasteful,
    marriage_given_up,
)
from thousand.coach.conceding import to_play_on
from thousand.coach.consequences import TELLING_CHANCE
from thousand.coach.drawbacks import drawbacks, faults_beside, has_fault
from thousand.coach.facts import facts
from thousand.coach.figures import Comparison
from thousand.coach.marks import CARD_MOVES, if_any_is_costly, marks_of
from thousand.coach.reasons import Reason
from thousand.coach.tracking import is_highest
from thousand.engine.cards import card_points
from thousand.engine.moves import Concede, Discard, Give, Marry, Move, Play
from thousand.engine.outlook import contract_outcome
from thousand.engine.talon import cards_of, parted_with
from thousand.engine.view import View

AS_GOOD = 8  # points; a card this near the best may be advised in its place, if its reason is plainer
SAFE_ODDS = 9  # in 10

# These are given at once only if no tempting card shares them.
_COMMONPLACE = (
    reasons.CannotWin | reasons.HighestLeft | reasons.DrivesOutAce | reasons.Hunts | reasons.NeverLed
)
_SPOILS_A_SUIT = reasons.BreaksMarriage | reasons.Unguards
_WEAK, _COMMON, _STRONG = 1, 2, 3  # how much a fact says


class _Case(NamedTuple):
    reason: Reason
    against: Mark | None = None  # the worse move that the reason speaks of


def plainest(comparison: Comparison, best: Move) -> Move:
    """Among the cards that are about as good as the best, the one that a player would understand."""
    view = comparison.view
    if not isinstance(best, CARD_MOVES):
        return best

    def is_as_good(move: Move) -> bool:
        verdict, other = comparison.verdict(best), comparison.verdict(move)
        is_as_safe = verdict.contract != other.contract or abs(verdict.chance - other.chance) < TELLING_CHANCE
        gap = comparison.gap(best, move)
        return (is_as_safe and gap.points < AS_GOOD) or (not gap.is_clear and gap.points < COSTLY)

    def plainness(move: Move) -> tuple[bool, int, int, float, int]:
        strength = max(map(_strength, _facts(comparison, move)), default=0)
        is_thrown = isinstance(move, Play) and view.trick.cards and not view.trick.beaten_by(move.card)
        cheapness = -move.card.points if isinstance(move, Play) and is_thrown else 0
        looks_wrong = looks_wasteful(view, move) or has_fault(view, move, _SPOILS_A_SUIT)
        is_sensible = strength == _STRONG or not looks_wrong
        loss = comparison.gap(best, move).points
        return is_sensible, strength, cheapness, -loss, -card_points(cards_of(move))

    cards = [move for move in comparison.appraisal.moves if isinstance(move, CARD_MOVES)]
    usual = [move for move in cards if move == best or not is_undeclared(view, move)]
    return max(filter(is_as_good, usual), key=plainness)


def card_hint(comparison: Comparison, move: Move) -> Hint:
    view = comparison.view
    odds = _odds(comparison, move)
    marks = [_agreeing_with(odds, mark) for mark in marks_of(comparison, move)]
    worse = [mark for mark in marks if mark.why and not is_undeclared(view, mark.move)]
    worse = [mark for mark in worse if comparison.gap(move, mark.move).points >= AS_GOOD]
    worse.sort(key=lambda mark: (not _tempts(view, mark.move, move), comparison.gap(move, mark.move).points))
    reason, against = next(_cases(comparison, move, marks, worse, odds))
    costly = (mark for mark in worse if mark.grade == "costly")
    compared = against or min(costly, key=lambda mark: card_points(cards_of(mark.move)), default=None)
    arithmetic = compared.why if compared and compared.why != reason else None
    if isinstance(reason, SETTLES):
        arithmetic = None  # an estimate would only cast doubt on a certainty
    # A reason must not warn against a card that is then marked fine.
    marked = Figures() if against and against.grade == "fine" else if_any_is_costly(marks)
    return Hint(move, reason, odds, arithmetic, figures=marked, instead_of=against.move if against else None)


def _agreeing_with(odds: Odds | None, mark: Mark) -> Mark:
    """The odds after a gift are worked out afresh. No sentence may then give others for that contract."""
    why = mark.why
    if not (odds and isinstance(why, reasons.SaferContract) and why.contract == odds.contract):
        return mark
    return mark._replace(why=replace(why, in_ten=odds.in_ten) if odds.in_ten > why.instead_of else None)


def _cases(
    comparison: Comparison, move: Move, marks: list[Mark], worse: list[Mark], odds: Odds | None
) -> Iterator[_Case]:
    """Every reason that could be given, the most telling first."""
    view = comparison.view
    is_poor = odds is not None and odds.in_ten < FAIR_ODDS and Concede() in view.legal_moves()
    if is_poor and (excuse := to_play_on(view)):
        yield _Case(excuse)
    true = [
        fact
        for fact in _facts(comparison, move)
        if _strength(fact) == _STRONG or _holds(comparison, fact, move, worse)
    ]
    # Taking a trick first is the reason only if declaring at once would be costly.
    declaring = next(
        (mark for mark in worse if isinstance(mark.move, Marry) and mark.grade == "costly"), None
    )
    true = [fact for fact in true if declaring or not isinstance(fact, reasons.CashesFirst)]
    if true[:1] == [reasons.TakesTrick()]:  # if a worse card takes it too, that is no reason
        also_winning = [mark for mark in worse if reasons.TakesTrick() in facts(view, mark.move)]
        yield from _against(comparison, move, also_winning)
    for fact in true:
        if _strength(fact) == _STRONG:
            yield _Case(fact, declaring if isinstance(fact, reasons.CashesFirst) else None)
    true = [
        _with_the_marriage(comparison, move, worse) if fact == reasons.CannotWin() else fact for fact in true
    ]
    for mark in worse:
        if sacrifice := marriage_given_up(comparison, move, mark.move):
            yield _Case(sacrifice, mark)
    tempting = [mark for mark in worse if _tempts(view, mark.move, move)]
    shared = {type(fact) for mark in tempting for fact in facts(view, mark.move)}
    yield from (_Case(fact) for fact in true if _strength(fact) == _COMMON and type(fact) not in shared)
    yield from _guards_kept(view, move, marks)
    yield from _against(comparison, move, tempting)
    yield from map(_Case, true)
    yield from _against(comparison, move, [mark for mark in worse if not _breaks_a_marriage(view, mark.move)])
    yield from (_Case(mark.why, mark) for mark in worse if mark.why and mark.grade == "costly")
    yield _Case(reasons.CloseCall())


def _with_the_marriage(comparison: Comparison, move: Move, worse: list[Mark]) -> Reason:
    """Why to throw the cheapest card, with a word on the marriage that this breaks or keeps."""
    view = comparison.view
    has_a_choice = not all(_breaks_a_marriage(view, other) for other in view.legal_moves())
    for fault in drawbacks(view, move):
        if isinstance(fault, reasons.BreaksMarriage) and has_a_choice:
            hopes = max(
                comparison.takings(other).marriages
                for other in comparison.appraisal.moves
                if isinstance(other, Play)
            )
            is_seldom = hopes - comparison.takings(move).marriages < SELDOM * fault.marriage.points
            return reasons.MarriageCanGo(fault.marriage, is_seldom, reasons.CannotWin())
    return reasons.CannotWin(
        any(mark.grade == "costly" and _breaks_a_marriage(view, mark.move) for mark in worse)
    )


def _guards_kept(view: View, move: Move, marks: list[Mark]) -> Iterator[_Case]:
    """Whoever is told to throw a card wants to know what is wrong with a cheaper one."""
    if not (isinstance(move, Play) and view.trick.cards) or view.trick.beaten_by(move.card):
        return
    for mark in marks:
        if isinstance(mark.move, Play) and mark.move.card.points < move.card.points:
            faults = faults_beside(view, mark.move, move)
            yield from (_Case(fault, mark) for fault in faults if isinstance(fault, reasons.Unguards))


def _against(comparison: Comparison, move: Move, worse: list[Mark]) -> Iterator[_Case]:
    for mark in worse:
        if found := cause(comparison, move, mark.move):
            yield _Case(found, mark)


def _facts(comparison: Comparison, move: Move) -> list[Reason]:
    """The facts for a move, less those about a hopeless marriage or a defence that is sure to fail."""
    view = comparison.view
    declared = sum(marriage.points for marriage in view.marriages(view.seat))
    has_hopes = comparison.takings(move).marriages - declared >= TELLING_MARRIAGE
    pointless: list[type] = [] if has_hopes else [reasons.KeepsMarriage]
    if comparison.in_ten(move) >= SAFE_ODDS:
        pointless.append(reasons.FeedsDefender)
    return [fact for fact in facts(view, move) if type(fact) not in pointless]


def _strength(fact: Reason) -> int:
    if isinstance(fact, TRUE_OF_MANY):
        return _WEAK
    return _COMMON if isinstance(fact, _COMMONPLACE) else _STRONG


def _tempts(view: View, other: Move, advised: Move) -> bool:
    """Whether a player might well ask why not: it declares, wins, or gives away no more than the advised."""
    if isinstance(other, Give | Discard) and isinstance(advised, Give | Discard):
        is_as_cheap = card_points(parted_with(other)) <= card_points(parted_with(advised))
        return is_as_cheap and not _breaks_a_marriage(view, other)
    if not (isinstance(other, Play | Marry) and isinstance(advised, Play | Marry)):
        return False
    if view.trick.cards:
        return view.trick.beaten_by(other.card) or other.card.points <= advised.card.points
    return (
        isinstance(other, Marry) or is_highest(view, other.card) or other.card.points <= advised.card.points
    )


def _breaks_a_marriage(view: View, move: Move) -> bool:
    return has_fault(view, move, reasons.BreaksMarriage)


def is_undeclared(view: View, move: Move) -> bool:
    return isinstance(move, Play) and Marry(move.card) in view.legal_moves()


def _holds(comparison: Comparison, fact: Reason, move: Move, worse: list[Mark]) -> bool:
    return not worse or any(is_borne_out(comparison, fact, move, mark.move) for mark in worse)


def _odds(comparison: Comparison, move: Move) -> Odds | None:
    """The declarer's odds after this move, unless the contract is already decided."""
    view = comparison.view
    if isinstance(move, Give | Discard):
        return comparison.odds(move)
    return Odds(view.contract, comparison.in_ten(move)) if contract_outcome(view) is None else None
