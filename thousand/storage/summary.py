"""The few facts about a finished game that lists and statistics need."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Self

from thousand.engine import RecordError
from thousand.engine.board import Ending
from thousand.engine.seats import SEATS
from thousand.storage import fields
from thousand.storage.match import PERSON, Match
from thousand.storage.players import USUAL_OPPONENTS

MOST_POINTS = 10**9


@dataclass(frozen=True)
class Summary:
    id: str
    started: str
    levels: tuple[str, str]
    preset: str | None  # None for house rules
    short: bool
    assisted: bool
    won: bool
    totals: tuple[int, ...]
    rounds: int  # redeals are not counted

    # The person's rounds. Points are the round's own, before any bolt, fall or climb.
    made: tuple[int, ...]  # contracts
    missed: tuple[int, ...]
    as_declarer: tuple[int, ...]  # points
    as_defender: tuple[int, ...]

    opponents: tuple[str, str] = USUAL_OPPONENTS

    @classmethod
    def of(cls, match: Match) -> Self:
        game = match.game
        scored = [
            (played, result.entries[PERSON][0].change)
            for played, result in zip(game.rounds, game.results, strict=False)
            if result.entries[PERSON]
        ]
        contracts = [
            played for played, _ in scored if played.declarer == PERSON and played.ending is Ending.PLAYED
        ]
        return cls(
            **_headed(match),
            won=PERSON in game.winners,
            totals=game.totals,
            rounds=len(scored),
            made=tuple(own.contract for own in contracts if own.count(PERSON) >= own.contract),
            missed=tuple(own.contract for own in contracts if own.count(PERSON) < own.contract),
            as_declarer=tuple(points for played, points in scored if played.declarer == PERSON),
            as_defender=tuple(points for played, points in scored if played.declarer != PERSON),
        )

    @classmethod
    def stated(cls, record: object, id: str) -> Self | None:
        """What the record's `summary` key says, if it is there and sound."""
        with suppress(RecordError):
            figures = _read_figures(fields.typed(record, dict, "the record").get("summary"))
            return cls(**_headed(replace(heading(record), id=id)), **figures)
        return None

    @classmethod
    def replayed(cls, record: object, id: str) -> Self:
        """Raises RecordError."""
        match = Match.from_record(record)
        if not match.game.winners:
            raise RecordError("the game is not finished")
        return cls.of(replace(match, id=id))

    def to_json(self) -> dict[str, Any]:
        """The figures that only a replay could give again."""
        return {key: getattr(self, key) for key in ("won", "rounds", *_LISTS)}

    @property
    def moment(self) -> datetime:
        """When the game began, in a form that compares across time zones."""
        moment = datetime.fromisoformat(self.started)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


_LISTS = ("totals", "made", "missed", "as_declarer", "as_defender")


def heading(record: object) -> Match:
    """The match as it stood before its first deal, which takes no replay. Raises RecordError."""
    data = fields.typed(record, dict, "the record")
    fields.typed(data.get("rounds"), list, "rounds")
    return Match.from_record(data | {"rounds": []})


def _headed(match: Match) -> dict[str, Any]:
    return {
        "id": match.id,
        "started": match.started,
        "levels": match.levels,
        "opponents": match.opponents,
        "preset": match.game.rules.preset,
        "short": match.short,
        "assisted": match.assisted,
    }


def _read_figures(data: object) -> dict[str, Any]:
    given = fields.typed(data, dict, "summary")
    figures: dict[str, Any] = {key: _read_points(given.get(key), key) for key in _LISTS}
    if len(figures["totals"]) != len(SEATS):
        raise RecordError("totals: expected one for each seat")
    return figures | {
        "won": fields.typed(given.get("won"), bool, "won"),
        "rounds": fields.typed(given.get("rounds"), int, "rounds"),
    }


def _read_points(data: object, where: str) -> tuple[int, ...]:
    points = tuple(fields.typed(data, list, where))
    if set(map(type, points)) - {int} or sum(map(abs, points)) > MOST_POINTS:
        raise RecordError(f"{where}: expected points")
    return points
