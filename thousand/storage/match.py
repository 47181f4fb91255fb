"""A game together with who plays it and what its next shuffle needs."""

import json
import os
import re
import zlib
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any, Self

from thousand.bots import LEVELS
from thousand.engine import Game
from thousand.engine.deal import Deal
from thousand.engine.fields import keyed, listed, one_of, typed
from thousand.engine.rules import Rules
from thousand.engine.standing import Standing
from thousand.players import PERSON_FACES, USUAL_OPPONENTS, Player, levels_of, seated
from thousand.storage import fields

SHORT_START = 500
UNDATED = "2000-01-01T00:00:00"


@dataclass(frozen=True)
class Match:
    game: Game
    seed: int
    name: str  # of the person, who sits at seat 0; may be empty
    levels: tuple[str, str]  # of seats 1 and 2
    started: str  # an ISO time
    assisted: bool  # a hint or an undo was used
    id: str  # names the match's file
    opponents: tuple[str, str] = USUAL_OPPONENTS  # characters, who play at `levels` whatever their own
    face: str = PERSON_FACES[0]  # the person's
    opened: bool = False  # it came from a file, so it is not the person's own and counts for nothing

    @classmethod
    def new(
        cls,
        rules: Rules,
        seed: int,
        name: str,
        levels: tuple[str, str],
        short: bool,
        now: datetime,
        *,
        opponents: tuple[str, str] = USUAL_OPPONENTS,
        face: str = PERSON_FACES[0],
        dealer: int | None = None,
    ) -> Self:
        """A match with its first round dealt, by a dealer drawn at random unless one is named."""
        start = (Standing(SHORT_START if short else 0),) * rules.players
        game = Game(rules, Random(f"{seed} dealer").choice(rules.seats) if dealer is None else dealer, start)
        started = now.isoformat(timespec="seconds")
        return cls(game, seed, name, levels, started, False, fresh_id(), opponents, face).dealt()

    @classmethod
    def from_record(cls, record: object, undated: str = UNDATED) -> Self:
        """Replay a record. Its `match` key is optional, and so is each key in that. Raises RecordError."""
        game = Game.from_record(record)
        extras = keyed(keyed(record, "the record").get("match", {}), "match")
        given_id = extras.get("id")
        opponents = fields.opponents(extras.get("opponents", list(USUAL_OPPONENTS)), "match.opponents")
        return cls(
            game=game,
            seed=typed(extras["seed"], int, "match.seed") if "seed" in extras else _seed_of(game),
            name=fields.name(extras.get("name", ""), "match.name"),
            levels=fields.pair_of(extras.get("levels", list(levels_of(opponents))), LEVELS, "match.levels"),
            started=fields.time(extras.get("started", undated), "match.started"),
            assisted=typed(extras.get("assisted", False), bool, "match.assisted"),
            id=given_id if isinstance(given_id, str) and _is_id(given_id) else fresh_id(),
            opponents=opponents,
            face=one_of(extras.get("face", PERSON_FACES[0]), PERSON_FACES, "match.face"),
            opened=typed(extras.get("opened", False), bool, "match.opened"),
        )

    def to_record(self) -> dict[str, Any]:
        extras = {
            "id": self.id,
            "seed": self.seed,
            "name": self.name,
            "face": self.face,
            "opponents": list(self.opponents),
            "levels": list(self.levels),
            "started": self.started,
            "assisted": self.assisted,
            "opened": self.opened,
        }
        return {**self.game.to_record(), "match": extras}

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat."""
        return seated(Player(self.face, self.name), self.opponents, self.levels)

    @property
    def short(self) -> bool:
        """Whether the game began part of the way to 1000."""
        return any(standing.total for standing in self.game.start)

    def rematch(self, seed: int, now: datetime) -> Self:
        """A new game at the same table."""
        fresh = self.new(self.game.rules, seed, self.name, self.levels, self.short, now)
        return replace(fresh, opponents=self.opponents, face=self.face)

    def dealt(self) -> Self:
        """The match with its next round begun. The cards depend only on the seed and the round's number."""
        rng = Random(f"{self.seed} round {len(self.game.rounds) + 1}")
        return replace(self, game=self.game.deal(Deal.shuffled(rng, self.game.next_seating)))


def heading(record: object) -> Match:
    """The match as it stood before its first deal, which takes no replay. Raises RecordError."""
    data = keyed(record, "the record")
    listed(data.get("rounds"), "rounds")
    return Match.from_record(data | {"rounds": []})


def position_seed(seed: int, game: Game) -> int:
    """For a bot: the same for the same position, so that a resumed game goes on as it would have."""
    return abs(seed) * 1_000_000 + len(game.rounds) * 200 + len(game.rounds[-1].moves)


def fresh_id() -> str:
    # Not from the seed: two games with the same shuffles are still two games.
    return os.urandom(8).hex()


def _is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{16}", text) is not None


def _seed_of(game: Game) -> int:
    """A seed for a record that names none, so that it goes on with the same deals whenever it is opened."""
    return zlib.crc32(json.dumps(game.to_record()).encode())
