"""The game record as JSON data, checked field by field. docs/records.md describes the format."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple, TypeVar

from thousand.engine.cards import Cards, parse_cards
from thousand.engine.deal import Deal
from thousand.engine.errors import RecordError, quoted
from thousand.engine.moves import Move, parse_move
from thousand.engine.rules import PRESETS, SWITCHES, Rules
from thousand.engine.seats import SEATS
from thousand.engine.standing import BARREL, GOAL, Standing

FORMAT = 1
MOST_ROUNDS = 5000
MOST_MOVES = 200  # far more than the longest auction and eight tricks
LOWEST_TOTAL = -1_000_000

T = TypeVar("T")


class Record(NamedTuple):
    rules: Rules
    dealer: int
    standings: tuple[Standing, ...]
    rounds: Sequence[tuple[Deal, tuple[Move, ...]]]


def write(record: Record) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": write_rules(record.rules),
        "start": {"dealer": record.dealer, "totals": [standing.total for standing in record.standings]},
        "rounds": [
            {
                "hands": [" ".join(map(str, hand)) for hand in deal.hands],
                "talon": " ".join(map(str, deal.talon)),
                "moves": [str(move) for move in moves],
            }
            for deal, moves in record.rounds
        ],
    }


def write_rules(rules: Rules) -> dict[str, Any]:
    return {"preset": rules.nearest_preset, **asdict(rules)}


def read(data: object) -> Record:
    """Check the shape of a record; whether its moves are legal is for the game to find."""
    record = _object(data, "the record")
    _check_format(_required(record, "format", "the record"))
    rules = read_rules(record.get("rules", {}))
    start = _object(_required(record, "start", "the record"), "start", ("dealer", "totals"))
    dealer = _one_of(_required(start, "dealer", "start"), SEATS, "start.dealer")
    totals = _list(start.get("totals", [0, 0, 0]), "start.totals", exactly=3)
    rounds = _list(_required(record, "rounds", "the record"), "rounds", most=MOST_ROUNDS)
    return Record(
        rules,
        dealer,
        tuple(_read_total(total, rules) for total in totals),
        [_read_round(entry, f"round {number}") for number, entry in enumerate(rounds, 1)],
    )


def read_rules(data: object) -> Rules:
    given = _object(data, "rules", ("preset", *SWITCHES))
    preset = _one_of(given.get("preset", "classic"), tuple(PRESETS), "rules.preset")
    switches: dict[str, Any] = {
        name: _one_of(given[name], values, f"rules.{name}")
        for name, values in SWITCHES.items()
        if name in given
    }
    return replace(PRESETS[preset], **switches)


def _check_format(number: object) -> None:
    if type(number) is int and number > FORMAT:
        raise RecordError(f"format: {quoted(number)} is from a later version; this one reads format {FORMAT}")
    _one_of(number, (FORMAT,), "format")


def _read_total(total: object, rules: Rules) -> Standing:
    if type(total) is not int or total % 5 or not LOWEST_TOTAL <= total < GOAL:
        raise RecordError(f"start.totals: {quoted(total)} is not a multiple of 5 from {LOWEST_TOTAL} to 995")
    return Standing(BARREL if Standing(total).on_barrel(rules) else total)


def _read_round(data: object, where: str) -> tuple[Deal, tuple[Move, ...]]:
    entry = _object(data, where, ("hands", "talon", "moves"))
    hands = _list(_required(entry, "hands", where), f"{where}, hands", exactly=3)
    deal = Deal(
        tuple(_read_cards(hand, 7, f"{where}, hands, seat {seat}") for seat, hand in enumerate(hands)),
        _read_cards(_required(entry, "talon", where), 3, f"{where}, talon"),
    )
    dealt = [card for cards in (*deal.hands, deal.talon) for card in cards]
    if len(set(dealt)) < len(dealt):
        raise RecordError(f"{where}, hands and talon: {max(dealt, key=dealt.count)} is dealt twice")
    moves = _list(entry.get("moves", []), f"{where}, moves", most=MOST_MOVES)
    return deal, tuple(_parsed(parse_move, move, f"{where}, move {n}") for n, move in enumerate(moves, 1))


def _read_cards(text: object, size: int, where: str) -> Cards:
    cards = _parsed(parse_cards, text, where)
    if len(cards) != size:
        raise RecordError(f"{where}: expected {size} cards, found {len(cards)}")
    return cards


def _parsed(parse: Callable[[str], T], text: object, where: str) -> T:
    if not isinstance(text, str):
        raise RecordError(f"{where}: expected text, found {quoted(text)}")
    try:
        return parse(text)
    except RecordError as error:
        raise RecordError(f"{where}: {error}") from None


def _object(data: object, where: str, keys: Sequence[str] | None = None) -> dict[str, object]:
    if not isinstance(data, dict):
        raise RecordError(f"{where}: expected an object, found {quoted(data)}")
    for key in data:
        if keys is not None and key not in keys:
            raise RecordError(f"{where}: {quoted(key)} is unknown")
    return data


def _list(data: object, where: str, *, exactly: int | None = None, most: int | None = None) -> list[object]:
    if not isinstance(data, list):
        raise RecordError(f"{where}: expected a list, found {quoted(data)}")
    if exactly is not None and len(data) != exactly:
        raise RecordError(f"{where}: expected {exactly} entries, found {len(data)}")
    if most is not None and len(data) > most:
        raise RecordError(f"{where}: {len(data):,} is over the limit of {most:,}")
    return data


def _required(data: dict[str, object], key: str, where: str) -> object:
    if key not in data:
        raise RecordError(f"{where}: '{key}' is missing")
    return data[key]


def _one_of(value: object, allowed: Sequence[T], where: str) -> T:
    typed = value.strip().lower() if isinstance(value, str) else value
    for option in allowed:
        if type(typed) is type(option) and typed == option:  # in Python, True == 1
            return option
    options = [str(option).lower() for option in allowed]
    if isinstance(typed, str) and typed in options:
        raise RecordError(f"{where}: write {typed} without quotes")
    raise RecordError(f"{where}: {quoted(value)} is not one of: {', '.join(options)}")
