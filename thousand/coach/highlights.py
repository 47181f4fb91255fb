"""What a player did well in a round."""

from enum import IntEnum, auto
from typing import NamedTuple

from thousand.engine.board import Board, Ending


class Kind(IntEnum):
    """The kinds of highlight, from the smallest to the greatest."""

    TRICKS = auto()
    MARRIAGE = auto()
    CONTRACT_BEATEN = auto()
    CONTRACT_MADE = auto()


class Highlight(NamedTuple):
    """Highlights can be compared: by kind first, and then by amount."""

    kind: Kind
    amount: int  # the tricks won, or the points of the marriage or the contract


def highlight(over: Board, seat: int) -> Highlight | None:
    """The best thing that this seat did, if it did anything."""
    tricks = over.tricks_won(seat)
    if over.ending is not Ending.PLAYED or not tricks:
        return None
    if over.contract_made and over.declarer == seat:
        return Highlight(Kind.CONTRACT_MADE, over.contract)
    if not over.contract_made and over.declarer != seat:
        return Highlight(Kind.CONTRACT_BEATEN, over.contract)
    if marriages := over.marriages(seat):
        return Highlight(Kind.MARRIAGE, max(marriage.points for marriage in marriages))
    return Highlight(Kind.TRICKS, tricks)
