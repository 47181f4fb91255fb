"""The values that storage adds to the engine's, read with its checks. Each raises a RecordError."""

import unicodedata
from collections.abc import Collection
from datetime import datetime

from thousand.engine.errors import bad_value
from thousand.engine.fields import listed, one_of, typed
from thousand.engine.seats import USUAL_SEATING
from thousand.players import CAST

MAX_NAME = 14
MOST_POINTS = 10**9


def pair_of(value: object, allowed: Collection[str], where: str) -> tuple[str, str]:
    left, right = (one_of(entry, allowed, where) for entry in listed(value, where, exactly=2))
    return left, right


def opponents(value: object, where: str) -> tuple[str, str]:
    left, right = pair_of(value, CAST, where)
    if left == right:
        raise bad_value(left, "is given twice", where)
    return left, right


def points(value: object, where: str, *, exactly: int | None = None) -> tuple[int, ...]:
    found = tuple(typed(entry, int, where) for entry in listed(value, where, exactly=exactly))
    if sum(map(abs, found)) > MOST_POINTS:
        raise bad_value(value, "is too many points", where)
    return found


def totals(value: object, where: str) -> tuple[int, ...]:
    return points(value, where, exactly=USUAL_SEATING.size)


def name(value: object, where: str, longest: int = MAX_NAME) -> str:
    """A name that can be drawn on one line, cut to the length that fits the table."""
    letters = unicodedata.normalize("NFC", typed(value, str, where))
    drawable = (letter for letter in letters if unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp"))
    return "".join(drawable).strip()[:longest]


def time(value: object, where: str) -> str:
    text = typed(value, str, where).strip().upper()
    try:
        return datetime.fromisoformat(text).isoformat()
    except ValueError:
        raise bad_value(value, "is not a time like 2026-01-31T18:30:00", where) from None
