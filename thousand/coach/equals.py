"""Cards that are as good as each other, such as an ace and its ten. The coach must never tell them apart."""

from thousand.engine.board import Phase
from thousand.engine.cards import Card, Rank
from thousand.engine.marriages import married_cards
from thousand.engine.moves import Discard, Give, Marry, Move, Play
from thousand.engine.talon import parted_with
from thousand.engine.view import View

MOST_POINTS_APART = 2


def are_equal(view: View, move: Move, other: Move) -> bool:
    """Whether the two moves differ only in cards that are equal."""
    match move, other:
        case (Play(card), Play(twin)) | (Marry(card), Marry(twin)):
            return _are_twins(view, card, twin)
        case (Give() | Discard(), Give() | Discard()):
            pairs = zip(sorted(parted_with(move)), sorted(parted_with(other)), strict=True)
            if isinstance(move, Give):  # it matters who gets which
                pairs = zip(parted_with(move), parted_with(other), strict=True)
            return all(_are_twins(view, card, twin) for card, twin in pairs)
    return move == other


def _are_twins(view: View, card: Card, twin: Card) -> bool:
    """They win and lose the same tricks, are worth nearly the same, and break the same marriage, if any."""
    if card == twin:
        return True
    low, high = sorted((card, twin))
    if low.suit is not high.suit or high.points - low.points > MOST_POINTS_APART:
        return False
    if any(low < other < high for other in (*view.unseen, *view.trick.cards)):
        return False
    married = married_cards(view.hand, view.rules)
    may_marry_elsewhere = view.phase is Phase.GIVING and {low.rank, high.rank} & {Rank.KING, Rank.QUEEN}
    return (low in married) == (high in married) and not may_marry_elsewhere
