"""The moves, and their one notation: `str(move)` writes it and `parse_move` reads it."""

import unicodedata
from dataclasses import dataclass

from thousand.engine.cards import Card, parse_card
from thousand.engine.errors import bad_value


@dataclass(frozen=True)
class Bid:
    amount: int

    def __str__(self) -> str:
        return f"bid {self.amount}"


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Dark:
    """Open at 120 without seeing the hand."""

    def __str__(self) -> str:
        return "dark"


@dataclass(frozen=True)
class Look:
    def __str__(self) -> str:
        return "look"


@dataclass(frozen=True)
class Give:
    left: Card
    right: Card

    def __str__(self) -> str:
        return f"give {self.left} {self.right}"


@dataclass(frozen=True)
class Take:
    """Choose one of two talons, unseen."""

    number: int  # from 1

    def __str__(self) -> str:
        return f"take {self.number}"


@dataclass(frozen=True)
class Discard:
    """Lay two cards away. They are the same move in either order."""

    cards: frozenset[Card]

    def __str__(self) -> str:
        return f"discard {min(self.cards)} {max(self.cards)}"


@dataclass(frozen=True)
class Contract:
    amount: int

    def __str__(self) -> str:
        return f"contract {self.amount}"


@dataclass(frozen=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True)
class Marry:
    """Lead this card and declare its marriage."""

    card: Card

    def __str__(self) -> str:
        return f"marry {self.card}"


@dataclass(frozen=True)
class Concede:
    def __str__(self) -> str:
        return "concede"


@dataclass(frozen=True)
class Redeal:
    def __str__(self) -> str:
        return "redeal"


Move = Bid | Pass | Dark | Look | Take | Give | Discard | Contract | Play | Marry | Concede | Redeal


def parse_move(text: str) -> Move:
    """Read a move, legal or not, from its notation. Raises RecordError if the text is not a move."""
    words = text.split() if isinstance(text, str) else []
    verb = unicodedata.normalize("NFKC", words[0]).lower() if words else ""
    match verb, words[1:]:
        case "bid", [amount]:
            return Bid(_parse_amount(amount))
        case "pass", []:
            return Pass()
        case "dark", []:
            return Dark()
        case "look", []:
            return Look()
        case "give", [left, right]:
            return Give(parse_card(left), parse_card(right))
        case "take", [number] if unicodedata.normalize("NFKC", number) in ("1", "2"):
            return Take(int(number))
        case "discard", [first, second]:
            return Discard(frozenset((parse_card(first), parse_card(second))))
        case "contract", [amount]:
            return Contract(_parse_amount(amount))
        case "play", [card]:
            return Play(parse_card(card))
        case "marry", [card]:
            return Marry(parse_card(card))
        case "concede", []:
            return Concede()
        case "redeal", []:
            return Redeal()
    raise bad_value(
        text,
        "is not a move: write one like 'bid 110', 'pass', 'give 9H JD', 'take 1', 'discard 9S JD', "
        "'contract 140', 'play AS', 'marry QH', 'concede', 'redeal', 'dark' or 'look'",
    )


def _parse_amount(word: str) -> int:
    if not word.isdecimal() or len(word) > 4:
        raise bad_value(word, "is not a number of points")
    return int(word)
