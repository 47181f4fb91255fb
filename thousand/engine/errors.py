"""The two ways in which input can be wrong: unreadable, or against the rules."""

import reprlib


class RecordError(ValueError):
    """A record, or the text of a move or card, that cannot be used. The message is one line."""


class IllegalMove(ValueError):
    """A well-formed move that the rules do not allow in this position."""


def quoted(value: object) -> str:
    """Outside input as it appears in a message: on one line, and short however large it is."""
    return reprlib.repr(value)
