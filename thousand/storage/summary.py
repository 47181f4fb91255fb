"""The few facts about a game that is over, which lists and statistics need."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Self

from thousand.engine import RecordError
from thousand.engine.board import Ending
from thousand.engine.fields import keyed, typed
from thousand.players import PERSON, PERSON_FACES, USUAL_OPPONENTS, Player, seated
from thousand.storage import fields
from thousand.storage.match import Match, heading

_SOMEONE = Player(PERSON_FACES[0])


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
    person: Player = _SOMEONE
    opened: bool = False
    given_up: str | None = None  # when

    @classmethod
    def of(cls, match: Match) -> Self:
        game = match.game
        scored = [
            (played, result.points(PERSON))
            for played, result in zip(game.rounds, game.results, strict=False)
            if played.scored
        ]
        contracts = [
            played for played, _ in scored if played.declarer == PERSON and played.ending is Ending.PLAYED
        ]
        return cls(
            **_headed(match),
            won=PERSON in game.winners,
            totals=game.totals,
            rounds=game.rounds_scored,
            made=tuple(own.contract for own in contracts if own.contract_made),
            missed=tuple(own.contract for own in contracts if not own.contract_made),
            as_declarer=tuple(points for played, points in scored if played.declarer == PERSON),
            as_defender=tuple(points for played, points in scored if played.declarer != PERSON),
        )

    @classmethod
    def stated(cls, record: object, id: str) -> Self | None:
        """What the record's `summary` key says, if it is there and sound."""
        with suppress(RecordError):
            figures = _read_figures(keyed(record, "the record").get("summary"))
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
        return {key: getattr(self, key) for key in ("won", "given_up", "rounds", "totals", *_LISTS)}

    @property
    def players(self) -> tuple[Player, ...]:
        return seated(self.person, self.opponents, self.levels)

    @property
    def moment(self) -> datetime:
        """When the game began, or was given up, in a form that compares across time zones."""
        moment = datetime.fromisoformat(self.given_up or self.started)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


_LISTS = ("made", "missed", "as_declarer", "as_defender")


def _headed(match: Match) -> dict[str, Any]:
    return {
        "id": match.id,
        "started": match.started,
        "levels": match.levels,
        "opponents": match.opponents,
        "preset": match.game.rules.preset,
        "short": match.short,
        "assisted": match.assisted,
        "person": match.players[PERSON],
        "opened": match.opened,
    }


def _read_figures(data: object) -> dict[str, Any]:
    given = keyed(data, "summary")
    figures: dict[str, Any] = {key: fields.points(given.get(key), key) for key in _LISTS}
    return figures | {
        "totals": fields.totals(given.get("totals"), "totals"),
        "won": typed(given.get("won"), bool, "won"),
        "rounds": typed(given.get("rounds"), int, "rounds"),
        "given_up": None if given.get("given_up") is None else fields.time(given["given_up"], "given_up"),
    }
