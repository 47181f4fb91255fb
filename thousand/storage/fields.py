"""Checks for stored values, beyond the engine's own. Each returns its value or raises RecordError."""

import unicodedata
from collections.abc import Collection
from datetime import datetime

from thousand.engine.errors import bad_value
from thousand.engine.fields import listed, one_of, typed
from thousand.engine.rules import SWITCHES
from thousand.players import CAST

MAX_NAME = 14
MOST_POINTS = 10**9
_UNDRAWABLE = ("Cc", "Cs", "Zl", "Zp")  # Unicode's controls, surrogates, and line and paragraph breaks


def per_opponent(value: object, allowed: Collection[str], where: str, count: int | None) -> tuple[str, ...]:
    """A list with an allowed value for each opponent. With no `count`, it may be for a table of any size."""
    entries = listed(value, where, exactly=count)
    if len(entries) + 1 not in SWITCHES["players"]:
        raise bad_value(value, "does not fit a table", where)
    return tuple(one_of(entry, allowed, where) for entry in entries)


def opponents(value: object, where: str, count: int | None = None) -> tuple[str, ...]:
    faces = per_opponent(value, CAST, where, count)
    if len(set(faces)) < len(faces):
        raise bad_value(max(faces, key=faces.count), "is given twice", where)
    return faces


def points(value: object, where: str, *, exactly: int | None = None) -> tuple[int, ...]:
    found = tuple(typed(entry, int, where) for entry in listed(value, where, exactly=exactly))
    if sum(map(abs, found)) > MOST_POINTS:
        raise bad_value(value, "is too many points", where)
    return found


def name(value: object, where: str, longest: int = MAX_NAME) -> str:
    """A name that can be drawn on one line, cut to the length that fits the table."""
    letters = unicodedata.normalize("NFC", typed(value, str, where))
    drawable = (letter for letter in letters if unicodedata.category(letter) not in _UNDRAWABLE)
    return "".join(drawable).strip()[:longest]


def time(value: object, where: str) -> str:
    text = typed(value, str, where).strip().upper()
    try:
        return datetime.fromisoformat(text).isoformat()
    except ValueError:
        raise bad_value(value, "is not a time like 2026-01-31T18:30:00", where) from None
