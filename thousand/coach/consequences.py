"""What comes of one card or gift against another: whose contract, or whose points."""

from collections.abc import Iterator
from typing import NamedTuple

from thousand.bots.endgame import must_declare
from thousand.coach import reasons
from thousand.coach.advice import to_nearest_five
from thousand.coach.figures import Comparison
from thousand.coach.reasons import Reason
from thousand.engine.moves import Move
from thousand.engine.scoring import PENALTY
from thousand.engine.standing import STRIKES

# Smaller differences than these are not worth a sentence.
TELLING_CHANCE = 0.05
TELLING_POINTS = 4
TELLING_BOLT = 0.15  # in the chance of one

OWN_RISK = 10  # a move that loses fewer of the player's own points risks nothing of theirs
DECIDES_A_CONTRACT = 0.15  # in its chance


class _Part(NamedTuple):
    """One part of the gap between two moves, and how many points of lead it accounts for."""

    points: float
    reason: Reason


def consequence(comparison: Comparison, move: Move, other: Move) -> Reason | None:
    """The largest part of what one move gains over another. None if no part is worth telling."""
    parts = [*_for_the_contract(comparison, move, other), *_for_the_scores(comparison, move, other)]
    return max(parts, key=lambda part: part.points).reason if parts else None


def is_slip(comparison: Comparison, better: Move, made: Move) -> bool:
    """Whether the move made risks nothing of the player's own, and decides no contract and no game."""
    if comparison.decides_the_game(better, made) or _own_gain(comparison, better, made) >= OWN_RISK:
        return False
    defends = comparison.view.seat != comparison.view.declarer
    return not (defends and comparison.chance(made) - comparison.chance(better) >= DECIDES_A_CONTRACT)


def _for_the_contract(comparison: Comparison, move: Move, other: Move) -> Iterator[_Part]:
    view = comparison.view
    assert view.declarer is not None
    contract = comparison.verdict(move).contract
    if _contracts_differ(comparison, move, other):
        more = comparison.takings(move).points - comparison.takings(other).points
        if more >= TELLING_POINTS:
            yield _Part(more, reasons.NamesMore(other, to_nearest_five(more)))
        return
    likelier = comparison.chance(move) - comparison.chance(other)
    in_ten, instead_of = comparison.in_ten(move), comparison.in_ten(other)
    if abs(likelier) < TELLING_CHANCE or in_ten == instead_of:
        return
    swing = 2 * contract * likelier
    if view.seat == view.declarer and swing > 0:
        # One's own contract is named before anything else, whatever the others gain.
        yield _Part(2 * swing, reasons.SaferContract(other, contract, in_ten, instead_of))
    elif view.seat != view.declarer and swing < 0:
        beats = reasons.BeatsMoreOften(other, view.declarer, contract, 10 - in_ten, 10 - instead_of)
        yield _Part(-swing / len(view.seating.opponents(view.seat)), beats)


def _for_the_scores(comparison: Comparison, move: Move, other: Move) -> Iterator[_Part]:
    view = comparison.view
    opponents = view.seating.opponents(view.seat)
    for seat in view.seating.playing:
        if seat == view.declarer or must_declare(view, seat):
            continue
        more = comparison.takings(move, seat).points - comparison.takings(other, seat).points
        if seat == view.seat and more >= TELLING_POINTS:
            yield _Part(more, reasons.ScoresMore(other, to_nearest_five(more)))
        elif seat != view.seat and -more >= TELLING_POINTS:
            gains = reasons.OpponentGains(
                other, seat, to_nearest_five(-more), _own_standing(comparison, move, other)
            )
            yield _Part(-more / len(opponents), gains)
    if (risk := _bolt_risk(comparison, move, other)) >= TELLING_BOLT:
        yield _Part(risk * PENALTY / STRIKES, reasons.AvoidsBolt(other))


def _own_standing(comparison: Comparison, move: Move, other: Move) -> reasons.Standing | None:
    view = comparison.view
    contracts = {comparison.verdict(each).contract for each in (move, other)}
    if view.seat == view.declarer and contracts == {view.contract}:
        chances = {comparison.in_ten(move), comparison.in_ten(other)}
        if chances == {10}:
            return "safe"
        if chances == {0}:
            return "lost"
    return "same" if abs(_own_gain(comparison, move, other)) < OWN_RISK else None


def _own_gain(comparison: Comparison, move: Move, other: Move) -> float:
    """How much more the player can expect to have written down after one move than after the other."""
    view = comparison.view
    more = comparison.takings(move).points - comparison.takings(other).points
    if view.seat != view.declarer:
        bolts = _bolt_risk(comparison, move, other) * PENALTY / STRIKES
        return bolts if must_declare(view, view.seat) else more + bolts
    after, instead = (comparison.verdict(each) for each in (move, other))
    return after.contract * (2 * after.chance - 1) - instead.contract * (2 * instead.chance - 1)


def _contracts_differ(comparison: Comparison, move: Move, other: Move) -> bool:
    """Two gifts may lead to different contracts, whose chances cannot be compared."""
    return comparison.verdict(move).contract != comparison.verdict(other).contract


def _bolt_risk(comparison: Comparison, move: Move, other: Move) -> float:
    if not comparison.view.rules.bolts:
        return 0
    return comparison.takings(other).trickless - comparison.takings(move).trickless
