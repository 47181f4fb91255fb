"""Stores a single round, as far as it has been played, without the rest of its game."""

from dataclasses import astuple, fields
from typing import Any

from thousand.engine import record as records
from thousand.engine.errors import IllegalMove
from thousand.engine.fields import keyed, listed, number, required
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing

_COUNTERS = len(fields(Standing)) - 1  # every field but the total, such as the count of bolts


def position_to_json(played: Round) -> dict[str, Any]:
    """A record of one round, plus its number and the counters that the earlier rounds would have given."""
    record = records.write(
        records.Record(played.rules, played.dealer, played.standings, [(played.deal, played.moves)])
    )
    preset = played.rules.preset  # which says nothing of the number of players
    return record | {
        "rules": {"preset": preset} if preset and played.rules == PRESETS[preset] else record["rules"],
        "number": played.number,
        "counters": [astuple(standing)[1:] for standing in played.standings],
    }


def parse_position(data: object) -> Round:
    """Raises RecordError."""
    given = keyed(data, "position")
    record = records.read(data)
    listed(given["rounds"], "rounds", exactly=1)
    counters = listed(required(given, "counters", "position"), "counters", exactly=record.rules.players)
    standings = tuple(
        Standing(start.total, *map(_count, listed(counts, "counters", exactly=_COUNTERS)))
        for start, counts in zip(record.standings, counters, strict=True)
    )
    deal, moves = record.rounds[0]
    round_number = _count(required(given, "number", "position"))
    played = Round.start(record.rules, standings, record.dealer, deal, round_number)
    try:
        for move in moves:
            played = played.play(move)
    except IllegalMove as error:
        raise error.at("moves") from None
    return played


def _count(value: object) -> int:
    return number(value, 0, records.MOST_ROUNDS, "position")
