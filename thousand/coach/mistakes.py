"""Whether a move is to be blamed, and beside which better one. What cannot be explained is seldom blamed."""

from itertools import permutations

from thousand.coach import calls, consequences, reasons
from thousand.coach.advice import COSTLY, Mistake
from thousand.coach.card_hints import AS_GOOD, is_undeclared
from thousand.coach.causes import cause, is_plain, looks_wasteful
from thousand.coach.count import bid_or_pass
from thousand.coach.drawbacks import faults_beside
from thousand.coach.figures import Comparison
from thousand.coach.marks import CARD_MOVES
from thousand.coach.taught import about_the_count
from thousand.engine.moves import Bid, Discard, Give, Move, Pass, Play
from thousand.engine.talon import cards_of, parted_with
from thousand.engine.view import View

UNEXPLAINED = 30  # a card that loses this many points is blamed even if no plain cause can be given
_ABOUT_ODDS = reasons.SaferContract | reasons.BeatsMoreOften


def gifts_between(view: View, better: Move, made: Move) -> list[Move]:
    """The gifts that have one card of each of these two. One card is easier to speak of than two."""
    if not (isinstance(better, Give | Discard) and isinstance(made, Give | Discard)):
        return []
    first, second = parted_with(made)
    pairs = [pair for card in parted_with(better) for pair in ((first, card), (card, second))]
    gifts = [move for move in view.legal_moves() if isinstance(move, Give | Discard)]
    if isinstance(made, Discard):  # the order of the two means nothing
        pairs += [pair[::-1] for pair in pairs]
    return [gift for gift in gifts if parted_with(gift) in pairs]


def mistake_in(comparison: Comparison, better: Move, made: Move) -> Mistake | None:
    """The mistake, told beside the better move or beside one as good that is easier to explain."""
    rivals = [better]
    if (
        isinstance(better, Bid) and made == Pass()
    ):  # the fault was to pass, so how high to go is another matter
        rivals[:0] = [bid for bid in bid_or_pass(comparison.view)[-1:] if bid in comparison.appraisal.moves]
    if isinstance(better, CARD_MOVES) and isinstance(made, CARD_MOVES):
        others = (
            move for move in comparison.appraisal.moves if isinstance(move, CARD_MOVES) and move != better
        )
        rivals += [move for move in others if comparison.gap(better, move).points < AS_GOOD]
    clear = [move for move in rivals if (gap := comparison.gap(move, made)).is_clear and gap.points >= COSTLY]
    cases = filter(None, (case_against(comparison, move, made) for move in clear))
    worth_telling = [case for case in cases if _is_worth_telling(case, made)]

    def plainness(case: Mistake) -> tuple[bool, bool, bool]:
        is_usual = not is_undeclared(comparison.view, case.better)
        return is_usual, is_plain(case.reasons[0]), _share_a_card(case.better, made)

    return max(worth_telling, key=plainness, default=None)


def waste_in(comparison: Comparison, made: Move) -> Mistake | None:
    """A good card thrown to a trick, where a cheap one would have done. It may yet have decided the round."""
    view = comparison.view
    if not (isinstance(made, Play) and view.trick.cards and looks_wasteful(view, made)):
        return None
    plays = (move for move in comparison.appraisal.moves if isinstance(move, Play))
    cheap = [move for move in plays if move.card.points < made.card.points and not looks_wasteful(view, move)]
    better = max(cheap, key=lambda move: comparison.gap(move, made).points, default=None)
    if better is None or (gap := comparison.gap(better, made)).points <= 0:
        return None
    faults = faults_beside(view, made, better)
    return Mistake(better, round(gap.points), (faults[0],), in_most_deals=False) if faults else None


def case_against(comparison: Comparison, better: Move, made: Move) -> Mistake | None:
    """What speaks against a move. None if the coach cannot say what it costs."""
    if isinstance(better, CARD_MOVES) and isinstance(made, CARD_MOVES):
        result = consequences.consequence(comparison, better, made)
        why = cause(comparison, better, made)
        is_slip = consequences.is_slip(comparison, better, made)
    else:
        result = calls.for_review(comparison, better, made)
        why = result and about_the_count(comparison.view, result)
        is_slip = result is not None and calls.is_slip(comparison, better, made, result)
    if result is None:
        return None
    points = round(comparison.gap(better, made).points)
    told = (why, result) if why else (result,)
    return Mistake(better, points, told, is_slip, comparison.gains_in_most_deals(better, made))


def _is_worth_telling(mistake: Mistake, made: Move) -> bool:
    result = mistake.reasons[-1]
    if not isinstance(result, reasons.Consequence):
        return True
    if isinstance(result, reasons.OpponentGains) and result.points < COSTLY:
        return False
    if is_plain(mistake.reasons[0]):
        return True
    if isinstance(result, _ABOUT_ODDS) and result.in_ten - result.instead_of <= 1:
        return False
    return mistake.points >= UNEXPLAINED and not (mistake.is_slip or _looks_backwards(mistake.better, made))


def _looks_backwards(better: Move, made: Move) -> bool:
    """Whether the better gift only parts with higher cards of the same suits. That needs a reason."""
    if not (isinstance(better, Give | Discard) and isinstance(made, Give | Discard)):
        return False
    return {*parted_with(better)} != {*parted_with(made)} and any(
        all(
            card.suit is other.suit and card.rank >= other.rank
            for card, other in zip(advised, parted_with(made), strict=True)
        )
        for advised in permutations(parted_with(better))
    )


def _share_a_card(move: Move, other: Move) -> bool:
    return bool({*cards_of(move)} & {*cards_of(other)})
