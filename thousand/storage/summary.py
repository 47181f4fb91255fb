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
from thousand.engine.scoring import Reason
from thousand.engine.standing import Standing
from thousand.players import PERSON, Player
from thousand.storage import fields
from thousand.storage.match import ID, Match, heading
from thousand.storage.salvage import Salvage

# The reasons on the score sheet that are counted, by what they are called. Their order is stored.
TALLIED = {
    "bombs": (Reason.BOMB,),
    "write-offs": (Reason.WRITE_OFF, Reason.WRITE_OFF_BID),
    "bolts": (Reason.BOLT,),
    "barrels": (Reason.CLIMBED,),
    "falls": (Reason.FELL, Reason.KNOCKED_OFF),
}
_NO_TALLIES = (0,) * len(TALLIED)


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

    opened: bool = False  # it came from a file, and is not the person's own game
    given_up: str | None = None  # the time at which it was given up

    # Earlier releases did not store these three, so their games must be replayed to find them.
    outcomes: tuple[bool, ...] | None = None  # whether each contract was made, except those made with help
    deficit: int = 0  # the furthest that the person was behind the leader
    tallies: tuple[int, ...] | None = None  # how often the person did each of TALLIED

    # The made contracts and the points of the rounds with help, which set no personal best.
    assisted_made: tuple[int, ...] = ()
    assisted_points: tuple[int, ...] = ()

    game_id: str = field(default="", compare=False)  # the same in every copy of the file
    sorted_at: int | None = field(default=None, compare=False)  # overrides `moment` if the clock was wrong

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
        helped_rounds = {
            played.number
            for entry, played in enumerate(game.rounds, 1)
            if played.scored and entry in match.assisted_rounds
        }
        made_with_help = [own for own in contracts if own.contract_made and own.number in helped_rounds]
        reasons = [entry.reason for result in game.results for entry in result.entries[PERSON]]
        return cls(
            **_heading_fields(match),
            won=PERSON in game.winners,
            totals=game.totals,
            rounds=game.rounds_scored,
            made=tuple(own.contract for own in contracts if own.contract_made),
            missed=tuple(own.contract for own in contracts if not own.contract_made),
            as_declarer=tuple(points for played, points in scored if played.declarer == PERSON),
            as_defender=tuple(points for played, points in scored if played.declarer != PERSON),
            outcomes=tuple(own.contract_made for own in contracts if own not in made_with_help),
            deficit=max((_points_behind(played.standings) for played in game.rounds), default=0),
            tallies=tuple(sum(map(reasons.count, kinds)) for kinds in TALLIED.values()),
            assisted_made=tuple(own.contract for own in made_with_help),
            assisted_points=tuple(points for played, points in scored if played.number in helped_rounds),
        )

    @classmethod
    def stated(cls, record: object, id: str) -> Self | None:
        """What the record's `summary` key says, if it is there and sound."""
        with suppress(RecordError):
            match = replace(heading(record), id=id)
            figures = _read_figures(keyed(record, "the record").get("summary"), len(match.players))
            return cls(**_heading_fields(match), **figures, game_id=_game_id(record))
        return None

    @classmethod
    def replayed(cls, record: object, id: str, stated: Self | None) -> Self:
        """Replay a record for its summary. Raises RecordError.

        If the record has a `stated` summary, only the figures that it lacks are taken from the replay.
        """
        try:
            match = Match.salvaged(record, Salvage())
        except RecordError:
            if stated:  # no round can be replayed, but the result stands
                return replace(stated, outcomes=stated.outcomes or (), tallies=_NO_TALLIES)
            raise
        summary = cls.of(replace(match, id=id))
        if stated:
            if stated.outcomes is None:
                stated = replace(stated, outcomes=summary.outcomes, deficit=summary.deficit)
            return replace(stated, tallies=stated.tallies or summary.tallies)
        if not match.game.winners:
            raise RecordError("the game is not finished")
        return replace(summary, game_id=_game_id(record))

    def to_json(self) -> dict[str, Any]:
        """The record's `summary` key. The other fields are found elsewhere in the record."""
        keys = (
            "won",
            "given_up",
            "rounds",
            "totals",
            *_LISTS,
            *_OPTIONAL_LISTS,
            "outcomes",
            "deficit",
            "tallies",
            "sorted_at",
        )
        return {key: getattr(self, key) for key in keys}

    @cached_property
    def preset(self) -> str | None:
        """None for house rules."""
        return self.rules.preset

    @property
    def whole(self) -> bool:
        """False if any figure is still to be found by a replay."""
        return self.outcomes is not None and self.tallies is not None

    @property
    def levels(self) -> list[str]:
        """The opponents' levels."""
        return [player.level for player in self.players if player.level]

    @cached_property
    def moment(self) -> int:
        """A Unix time for putting games in order. A time with no zone is taken as local."""
        when = datetime.fromisoformat(self.given_up or self.started)
        zone = when.tzinfo or timezone(timedelta(seconds=-time.timezone))
        return self.sorted_at or int(when.replace(tzinfo=zone).timestamp())


def counted(summaries: Sequence[Summary], size: int) -> list[Summary]:
    """The person's own games at a table of this size. Takes them newest first, and returns oldest first."""
    return [
        game for game in reversed(summaries) if game.rounds and len(game.players) == size and not game.opened
    ]


_LISTS = ("made", "missed", "as_declarer", "as_defender")
_OPTIONAL_LISTS = ("assisted_made", "assisted_points")  # earlier releases did not write these


def _heading_fields(match: Match) -> dict[str, Any]:
    return {
        "id": match.id,
        "started": match.started,
        "players": match.players,
        "rules": match.game.rules,
        "short": match.short,
        "assisted": match.assisted,
        "opened": match.opened,
    }


def _points_behind(standings: Sequence[Standing]) -> int:
    return max(standing.total for standing in standings) - standings[PERSON].total


def _game_id(record: object) -> str:
    """The id in the record, or else a checksum of its rounds."""
    given = keyed(record, "the record")
    extras = given.get("match")
    if isinstance(extras, dict) and (found := re.search(ID, str(extras.get("id")))):
        return found[0]
    return str(zlib.crc32(json.dumps(given["rounds"]).encode()))


def _read_figures(data: object, size: int) -> dict[str, Any]:
    given = keyed(data, "summary")
    figures: dict[str, Any] = {
        "totals": fields.points(given.get("totals"), "totals", exactly=size),
        "won": typed(given.get("won"), bool, "won"),
        "rounds": typed(given.get("rounds"), int, "rounds"),
        "deficit": typed(given.get("deficit", 0), int, "deficit"),
    }
    for key in _LISTS:
        figures[key] = fields.points(given.get(key), key)
    for key in _OPTIONAL_LISTS:
        figures[key] = fields.points(given.get(key, []), key)
    if given.get("outcomes") is not None:
        outcomes = listed(given["outcomes"], "outcomes")
        figures["outcomes"] = tuple(typed(made, bool, "outcomes") for made in outcomes)
    if given.get("tallies") is not None:
        figures["tallies"] = fields.points(given["tallies"], "tallies", exactly=len(TALLIED))
    if given.get("sorted_at") is not None:
        figures["sorted_at"] = typed(given["sorted_at"], int, "sorted_at")
    if given.get("given_up") is not None:
        figures["given_up"] = fields.time(given["given_up"], "given_up")
    return figures
