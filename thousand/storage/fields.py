"""Checks for the values that storage adds to the engine's. Each raises a RecordError naming the field."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar

from thousand.bots import LEVELS
from thousand.engine.errors import RecordError, quoted
from thousand.storage.players import CAST

MAX_NAME = 14

T = TypeVar("T")


def typed(value: object, kind: type[T], where: str) -> T:
    if type(value) is not kind:  # isinstance would take true for a number
        names = {bool: "true or false", int: "a whole number", str: "text", list: "a list", dict: "an object"}
        raise RecordError(f"{where}: expected {names[kind]}, found {quoted(value)}")
    return value


def number(value: object, lowest: int, highest: int, where: str) -> int:
    whole = typed(value, int, where)
    if not lowest <= whole <= highest:
        raise RecordError(f"{where}: {quoted(whole)} is not from {lowest} to {highest}")
    return whole


def word(value: object, allowed: Sequence[str], where: str) -> str:
    text = typed(value, str, where).strip().lower()
    if text not in allowed:
        raise RecordError(f"{where}: {quoted(value)} is not one of: {', '.join(allowed)}")
    return text


def pair(value: object, where: str) -> tuple[object, object]:
    if not isinstance(value, list) or len(value) != 2:
        raise RecordError(f"{where}: expected a list of two, found {quoted(value)}")
    return value[0], value[1]


def levels(value: object, where: str) -> tuple[str, str]:
    left, right = pair(value, where)
    return word(left, LEVELS, where), word(right, LEVELS, where)


def opponents(value: object, where: str) -> tuple[str, str]:
    left, right = (word(face, tuple(CAST), where) for face in pair(value, where))
    if left == right:
        raise RecordError(f"{where}: {quoted(left)} is given twice")
    return left, right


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
        raise RecordError(f"{where}: {quoted(value)} is not a time like 2026-01-31T18:30:00") from None
