"""Checks for JSON data from outside. Each gives the value back, or raises a RecordError that says where."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from thousand.engine.errors import Cause, RecordError, Where, bad_value, quoted

T = TypeVar("T")

_KINDS = {bool: "true or false", int: "a whole number", str: "text", list: "a list", dict: "an object"}


def typed(value: object, kind: type[T], where: Where) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        found = quoted(value)
        raise RecordError(f"expected {_KINDS[kind]}, found {found}", Cause.BAD_VALUE, where, found)
    return value


def number(value: object, lowest: int, highest: int, where: Where) -> int:
    whole = typed(value, int, where)
    if not lowest <= whole <= highest:
        raise bad_value(whole, f"is not from {lowest} to {highest}", where)
    return whole


def one_of(value: object, allowed: Collection[T], where: Where) -> T:
    """The option that the value names. Text is matched whatever its case and the spaces around it."""
    given = value.strip().lower() if isinstance(value, str) else value
    for option in allowed:
        if type(given) is type(option) and given == option:  # in Python, True == 1
            return option
    options = [str(option).lower() for option in allowed]
    if isinstance(given, str) and given in options:
        raise RecordError(f"write {given} without quotes", Cause.BAD_VALUE, where, quoted(value))
    raise bad_value(value, f"is not one of: {', '.join(options)}", where)


def listed(
    value: object, where: Where, *, exactly: int | None = None, most: int | None = None
) -> list[object]:
    entries: list[object] = typed(value, list, where)
    if exactly is not None and len(entries) != exactly:
        complaint = f"expected {exactly} entries, found {len(entries)}"
        raise RecordError(complaint, Cause.BAD_VALUE, where, quoted(value))
    if most is not None and len(entries) > most:
        raise RecordError(f"{len(entries):,} is over the limit of {most:,}", Cause.TOO_LARGE, where)
    return entries


def keyed(value: object, where: Where, only: Collection[str] | None = None) -> dict[str, object]:
    """A JSON object. If `only` is given, any other key is refused."""
    given: dict[str, object] = typed(value, dict, where)
    for key in given:
        if only is not None and key not in only:
            raise RecordError(f"{quoted(key)} is unknown", Cause.UNKNOWN, where, quoted(key))
    return given


def required(given: Mapping[str, object], key: str, where: Where) -> object:
    if key not in given:
        raise RecordError(f"{quoted(key)} is missing", Cause.MISSING, where, quoted(key))
    return given[key]


def parsed(value: object, parse: Callable[[str], T], where: Where) -> T:
    """What `parse` makes of some text."""
    text = typed(value, str, where)
    try:
        return parse(text)
    except RecordError as error:
        raise error.at(where) from None


def format_number(value: object, latest: int) -> int:
    """A file's `format`, which this version reads from 1 up to `latest`."""
    if type(value) is int and value > latest:
        complaint = f"{quoted(value)} is from a later version; this one reads up to format {latest}"
        raise RecordError(complaint, Cause.LATER_VERSION, "format")
    return one_of(value, range(1, latest + 1), "format")
