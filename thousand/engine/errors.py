"""The two ways in which input can be wrong: unreadable, or against the rules.

Each error is one line of English, and also carries its cause as data, for a screen to word in any language.
"""

import reprlib
from enum import Enum, auto
from typing import NamedTuple


class Cause(Enum):
    """What is wrong. The comments say what the error's `subject` then holds."""

    OTHER = auto()
    LATER_VERSION = auto()
    TOO_LARGE = auto()
    MISSING = auto()  # the key
    UNKNOWN = auto()  # the key
    BAD_VALUE = auto()  # the value: of the wrong kind, size or range, or no card or move at all
    DEALT_TWICE = auto()  # the card
    ILLEGAL_MOVE = auto()  # the move
    OUT_OF_ORDER = auto()  # a deal in the middle of a round, or after the end of the game

    # The file itself, before any record is read from it.
    NO_FILE = auto()
    FOLDER = auto()
    UNREADABLE = auto()
    NOT_TEXT = auto()
    EMPTY = auto()
    CUT_SHORT = auto()  # the line
    NOT_JSON = auto()  # the line
    GIVEN_TWICE = auto()  # the key


class Location(NamedTuple):
    """Where in a file. Rounds and moves count from 1, as the file lists them."""

    round: int | None = None
    move: int | None = None
    field: str = ""

    def __str__(self) -> str:
        parts = (self.round and f"round {self.round}", self.move and f"move {self.move}", self.field)
        return ", ".join(part for part in parts if part)


Where = Location | str  # text names a field outside the rounds


class Refusal(ValueError):
    """Input that was turned down: why, where, and the piece of it that is at fault."""

    def __init__(self, text: str, cause: Cause = Cause.OTHER, where: Where = "", subject: str = "") -> None:
        self.text = text
        self.cause = cause
        self.place = where if isinstance(where, Location) else Location(field=where)
        self.subject = subject
        super().__init__(f"{self.place}: {text}" if any(self.place) else text)

    def at(self, where: Where) -> "RecordError":
        """The same fault, as found at this place in a record."""
        return RecordError(self.text, self.cause, where, self.subject)


class RecordError(Refusal):
    """A record, or the text of a move or card, that cannot be used."""


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow in this position."""


def bad_value(value: object, complaint: str, where: Where = "") -> RecordError:
    """An error that reads: 'ZZ' is not a card."""
    return RecordError(f"{quoted(value)} {complaint}", Cause.BAD_VALUE, where, quoted(value))


def quoted(value: object) -> str:
    """Outside input as it appears in a message: on one line, and short however large it is."""
    return reprlib.repr(value)
