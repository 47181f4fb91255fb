"""The few facts about a game that is over, which lists and statistics need."""

import json
import re
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from functools import cached_property
from typing import Any, Self

from thousand.engine import RecordError
from thousand.engine.board import Ending
from thousand.engine.fields import keyed, listed, typed
from thousand.engine.rules import Rules
from thousand.engine.standing import Standing
from thousand.players import PERSON, Player
from thousand.storage import fields
from thousand.storage.match import ID, Match, heading
from thousand.storage.salvage import Salvage


@dataclass(frozen=True)
class Summary:
    id: str
    started: str
    players: tuple[Player, ...]  # by seat
    rules: Rules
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

    opened: bool = False
    given_up: str | None = None  # when

    # The earlier releases did not state these two, and only a replay finds them.
    outcomes: tuple[bool, ...] | None = None  # of the person's contracts in order, less those made with help
    deficit: int = 0  # the furthest that the person was behind the leader

    # Those of `made` and of the points that came from rounds with help, and so set no record.
    assisted_made: tuple[int, ...] = ()
    assisted_points: tuple[int, ...] = ()

    game_id: str = field(default="", compare=False)  # the same in every copy of the file
    sorted_at: int | None = field(default=None, compare=False)  # its `moment`, where the clock misleads

    @classmethod
    def of(cls, match: Match) -> Self:
        game = match.game
        scored = [
            (played, result.points(PERSON))
            for played, result in zip(game.rounds, game.results, strict=False)
            if played.scored and PERSON in played.seating.playing
        ]
        contracts = [
            played for played, _ in scored if played.declarer == PERSON and played.ending is Ending.PLAYED
        ]
        assisted = {
            played.number
            for entry, played in enumerate(game.rounds, 1)
            if played.scored and entry in match.assisted_rounds
        }
        made_with_help = [own for own in contracts if own.contract_made and own.number in assisted]
        return cls(
            **_headed(match),
            won=PERSON in game.winners,
            totals=game.totals,
            rounds=game.rounds_scored,
            made=tuple(own.contract for own in contracts if own.contract_made),
            missed=tuple(own.contract for own in contracts if not own.contract_made),
            as_declarer=tuple(points for played, points in scored if played.declarer == PERSON),
            as_defender=tuple(points for played, points in scored if played.declarer != PERSON),
            outcomes=tuple(own.contract_made for own in contracts if own not in made_with_help),
            deficit=max((_behind(played.standings) for played in game.rounds), default=0),
            assisted_made=tuple(own.contract for own in made_with_help),
            assisted_points=tuple(points for played, points in scored if played.number in assisted),
        )

    @classmethod
    def stated(cls, record: object, id: str) -> Self | None:
        """What the record's `summary` key says, if it is there and sound."""
        with suppress(RecordError):
            match = replace(heading(record), id=id)
            figures = _read_figures(keyed(record, "the record").get("summary"), len(match.players))
            return cls(**_headed(match), **figures, game_id=_game_id(record))
        return None

    @classmethod
    def replayed(cls, record: object, id: str, stated: Self | None) -> Self:
        """`stated` knows what no replay can, such as that the game was given up. Raises RecordError."""
        try:
            match = Match.salvaged(record, Salvage())
        except RecordError:
            if stated:  # no round can be replayed, but the result stands
                return replace(stated, outcomes=())
            raise
        summary = cls.of(replace(match, id=id))
        if stated:
            return replace(stated, outcomes=summary.outcomes, deficit=summary.deficit)
        if not match.game.winners:
            raise RecordError("the game is not finished")
        return replace(summary, game_id=_game_id(record))

    def to_json(self) -> dict[str, Any]:
        """The figures that the record's head does not give."""
        keys = (
            "won",
            "given_up",
            "rounds",
            "totals",
            *_LISTS,
            *_LATER_LISTS,
            "outcomes",
            "deficit",
            "sorted_at",
        )
        return {key: getattr(self, key) for key in keys}

    @cached_property
    def preset(self) -> str | None:
        """None for house rules."""
        return self.rules.preset

    @property
    def whole(self) -> bool:
        return self.outcomes is not None

    @property
    def levels(self) -> list[str]:
        """Of the opponents."""
        return [player.level for player in self.players if player.level]

    @cached_property
    def moment(self) -> int:
        """In seconds, for putting games in order. The earlier releases wrote local time, with no zone."""
        when = datetime.fromisoformat(self.given_up or self.started)
        zone = when.tzinfo or timezone(timedelta(seconds=-time.timezone))
        return self.sorted_at or int(when.replace(tzinfo=zone).timestamp())


def counted(summaries: Sequence[Summary], size: int) -> list[Summary]:
    """The person's own games at a table of this size, in the reverse order."""
    return [
        game for game in reversed(summaries) if game.rounds and len(game.players) == size and not game.opened
    ]


_LISTS = ("made", "missed", "as_declarer", "as_defender")
_LATER_LISTS = ("assisted_made", "assisted_points")  # earlier releases did not write these


def _headed(match: Match) -> dict[str, Any]:
    return {
        "id": match.id,
        "started": match.started,
        "players": match.players,
        "rules": match.game.rules,
        "short": match.short,
        "assisted": match.assisted,
        "opened": match.opened,
    }


def _behind(standings: Sequence[Standing]) -> int:
    return max(standing.total for standing in standings) - standings[PERSON].total


def _game_id(record: object) -> str:
    """The id in the record, or else a checksum of its rounds."""
    given = keyed(record, "the record")
    extras = given.get("match")
    stated = re.search(ID, str(extras.get("id"))) if isinstance(extras, dict) else None
    return stated[0] if stated else str(zlib.crc32(json.dumps(given["rounds"]).encode()))


def _read_figures(data: object, size: int) -> dict[str, Any]:
    given = keyed(data, "summary")
    outcomes = given.get("outcomes")
    figures: dict[str, Any] = {key: fields.points(given.get(key), key) for key in _LISTS}
    figures |= {key: fields.points(given.get(key, []), key) for key in _LATER_LISTS}
    return figures | {
        "totals": fields.points(given.get("totals"), "totals", exactly=size),
        "won": typed(given.get("won"), bool, "won"),
        "rounds": typed(given.get("rounds"), int, "rounds"),
        "outcomes": None
        if outcomes is None
        else tuple(typed(each, bool, "outcomes") for each in listed(outcomes, "outcomes")),
        "deficit": typed(given.get("deficit", 0), int, "deficit"),
        "sorted_at": None if given.get("sorted_at") is None else typed(given["sorted_at"], int, "sorted_at"),
        "given_up": None if given.get("given_up") is None else fields.time(given["given_up"], "given_up"),
    }
