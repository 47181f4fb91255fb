"""The game record as JSON data, checked field by field. docs/develop/records.md describes the format."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from thousand.engine import fields
from thousand.engine.cards import Cards, parse_cards
from thousand.engine.deal import Deal
from thousand.engine.errors import Cause, Location, RecordError, bad_value, quoted
from thousand.engine.moves import Move, parse_move
from thousand.engine.rules import FORMAT_1_SWITCHES, PRESETS, SWITCHES, Rules
from thousand.engine.seats import Seat, Seating
from thousand.engine.standing import BARREL, GOAL, Standing

FORMAT = 3  # the latest
MOST_ROUNDS = 5000
MOST_MOVES = 200  # far more than the longest auction and all the tricks
LOWEST_TOTAL = -1_000_000


class Record(NamedTuple):
    rules: Rules
    dealer: Seat
    standings: tuple[Standing, ...]
    rounds: Sequence[tuple[Deal, tuple[Move, ...]]]


def write(record: Record) -> dict[str, Any]:
    return {
        "format": record.rules.format,
        "rules": write_rules(record.rules),
        "start": {"dealer": record.dealer, "totals": [standing.total for standing in record.standings]},
        "rounds": [
            write_deal(deal) | {"moves": [str(move) for move in moves]} for deal, moves in record.rounds
        ],
    }


def write_deal(deal: Deal) -> dict[str, Any]:
    return {
        "hands": [" ".join(map(str, hand)) for hand in deal.hands],
        "talon": " ".join(map(str, deal.talon)),
    }


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every switch of format 1, and the later ones that are not at their defaults."""
    named = {*FORMAT_1_SWITCHES, *rules.differences(Rules())}
    switches = {name: value for name, value in asdict(rules).items() if name in named}
    # House rules start from a preset of format 1: a later one would turn on the switches that are left out.
    bases = {name: len(rules.differences(preset)) for name, preset in PRESETS.items() if preset.format == 1}
    return {"preset": rules.preset or min(bases, key=bases.__getitem__), **switches}


def read(data: object) -> Record:
    """Check the shape of a record; whether its moves are legal is for the game to find."""
    record = fields.keyed(data, "the record")
    fields.format_number(fields.required(record, "format", "the record"), FORMAT)
    rules = read_rules(record.get("rules", {}))
    start = fields.keyed(fields.required(record, "start", "the record"), "start", ("dealer", "totals"))
    dealer = fields.one_of(fields.required(start, "dealer", "start"), rules.seats, "start.dealer")
    totals = fields.listed(start.get("totals", [0] * rules.players), "start.totals", exactly=rules.players)
    rounds = fields.listed(fields.required(record, "rounds", "the record"), "rounds", most=MOST_ROUNDS)
    return Record(
        rules,
        dealer,
        tuple(_read_total(total, rules) for total in totals),
        [_read_round(entry, number, rules.seating(dealer)) for number, entry in enumerate(rounds, 1)],
    )


def read_rules(data: object) -> Rules:
    given = fields.keyed(data, "rules", ("preset", *SWITCHES))
    preset = fields.one_of(given.get("preset", "classic"), PRESETS, "rules.preset")
    switches: dict[str, Any] = {
        name: fields.one_of(given[name], values, f"rules.{name}")
        for name, values in SWITCHES.items()
        if name in given
    }
    return replace(PRESETS[preset], **switches)


def _read_total(total: object, rules: Rules) -> Standing:
    if type(total) is not int or total % 5 or not LOWEST_TOTAL <= total < GOAL:
        raise bad_value(total, f"is not a multiple of 5 from {LOWEST_TOTAL} to 995", "start.totals")
    return Standing(BARREL if Standing(total).on_barrel(rules) else total)


def _read_round(data: object, number: int, seating: Seating) -> tuple[Deal, tuple[Move, ...]]:
    entry = fields.keyed(data, Location(number), ("hands", "talon", "moves"))
    deal = read_deal(entry, number, seating)
    moves = fields.listed(entry.get("moves", []), Location(number, field="moves"), most=MOST_MOVES)
    return deal, tuple(
        fields.parsed(move, parse_move, Location(number, n)) for n, move in enumerate(moves, 1)
    )


def read_deal(entry: dict[str, object], number: int, seating: Seating) -> Deal:
    """Read the hands and the talon. The game checks who sits out, as that depends on earlier moves."""

    def at(field: str) -> Location:
        return Location(number, field=field)

    hands = fields.listed(
        fields.required(entry, "hands", Location(number)), at("hands"), exactly=seating.size
    )
    sizes = [seating.hand_size] * seating.size
    if seating.sits_out is not None:
        blanks = [seat for seat, hand in enumerate(hands) if isinstance(hand, str) and not hand.strip()]
        if not blanks:
            complaint = 'the dealer of four has no hand: write "" for that seat'
            raise RecordError(complaint, Cause.BAD_VALUE, at("hands"), quoted(hands))
        sizes[blanks[0]] = 0
    in_talons = seating.talons * seating.talon_size
    deal = Deal(
        tuple(_read_cards(hands[seat], size, at(f"hands, seat {seat}")) for seat, size in enumerate(sizes)),
        _read_cards(fields.required(entry, "talon", Location(number)), in_talons, at("talon")),
    )
    dealt = [card for cards in (*deal.hands, deal.talon) for card in cards]
    if len(set(dealt)) < len(dealt):
        card = str(max(dealt, key=dealt.count))
        raise RecordError(f"{card} is dealt twice", Cause.DEALT_TWICE, at("hands and talon"), card)
    return deal


def _read_cards(text: object, size: int, where: Location) -> Cards:
    cards = fields.parsed(text, parse_cards, where)
    if len(cards) != size:
        raise RecordError(f"expected {size} cards, found {len(cards)}", Cause.BAD_VALUE, where, quoted(text))
    return cards
