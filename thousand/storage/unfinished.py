"""What a list of the games in progress shows of each."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from thousand.engine import RecordError
from thousand.engine.fields import keyed, typed
from thousand.storage import fields
from thousand.storage.match import Match, heading


@dataclass(frozen=True)
class Unfinished:
    heading: Match  # the match without its rounds
    totals: tuple[int, ...]
    round_number: int
    rounds_scored: int

    @classmethod
    def of(cls, match: Match) -> Self:
        game = match.game
        before = replace(match, game=replace(game, rounds=(), results=()))
        return cls(before, game.totals, game.round_number, game.rounds_scored)

    @classmethod
    def stated(cls, record: object, id: str) -> Self | None:
        """What the record's `progress` key says, if it is there and sound."""
        with suppress(RecordError):
            given = keyed(keyed(record, "the record").get("progress"), "progress")
            match = replace(heading(record), id=id)
            return cls(
                heading=match,
                totals=fields.points(given.get("totals"), "totals", exactly=len(match.players)),
                round_number=typed(given.get("round_number"), int, "round_number"),
                rounds_scored=typed(given.get("rounds_scored"), int, "rounds_scored"),
            )
        return None

    def to_json(self) -> dict[str, Any]:
        """The record's `progress` key, which lets a list show the game without replaying it."""
        return {"totals": self.totals, "round_number": self.round_number, "rounds_scored": self.rounds_scored}

    @property
    def id(self) -> str:
        return self.heading.id

    @property
    def ends_a_streak(self) -> bool:
        """Whether giving this game up would end the person's winning streak."""
        return self.rounds_scored > 0 and not self.heading.opened
