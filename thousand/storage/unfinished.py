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
    heading: Match  # as it stood before its first deal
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
            counts = (typed(given.get(key), int, key) for key in _COUNTS)
            match = replace(heading(record), id=id)
            return cls(
                match, fields.points(given.get("totals"), "totals", exactly=len(match.players)), *counts
            )
        return None

    def to_json(self) -> dict[str, Any]:
        """The figures that only a replay could give again."""
        return {key: getattr(self, key) for key in ("totals", *_COUNTS)}

    @property
    def id(self) -> str:
        return self.heading.id

    @property
    def ends_a_streak(self) -> bool:
        """Whether giving it up would."""
        return self.rounds_scored > 0 and not self.heading.opened


_COUNTS = ("round_number", "rounds_scored")
