"""A game together with who plays it and what its next shuffle needs."""

import json
import os
import re
import zlib
from contextlib import suppress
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
from thousand.players import CAST, PERSON, PERSON_FACES, USUAL_OPPONENTS, Player, fitted
from thousand.storage import fields
from thousand.storage.picked import picked
from thousand.storage.salvage import Salvage

PICKED_ROUNDS = 3
ID = "[0-9a-f]{16}"
UNDATED = "2000-01-01T00:00:00"
_SEEDS_PER_GAME = 1_000_000
_SEEDS_PER_ROUND = 200


@dataclass(frozen=True)
class Match:
    game: Game
    seed: int
    players: tuple[Player, ...]  # by seat; a character may play at another level than their own
    started: str  # an ISO time
    assisted: bool  # a hint or an undo was used
    id: str  # names the match's file
    opened: bool = False  # it came from a file, so it is not the person's own and counts for nothing
    helped_in: int = 0  # the latest round in which any help was used, counting the redeals
    picked: bool = False  # a newcomer's game, whose first rounds are picked deals and not shuffles
    assisted_rounds: frozenset[int] = frozenset()  # those with a hint or an undo, counting the redeals

    @classmethod
    def new(
        cls,
        rules: Rules,
        seed: int,
        players: tuple[Player, ...],
        short: bool,
        now: datetime,
        dealer: int | None = None,
        picked: bool = False,
    ) -> Self:
        """A match with its first round dealt, by a dealer drawn at random unless one is named."""
        start = (Standing(short_start(rules) if short else 0),) * rules.players
        if dealer is None:
            dealer = Random(f"{seed} dealer").choice(rules.seats)
        game = Game(rules, dealer, start)
        return cls(game, seed, players, stamp(now), assisted=False, id=fresh_id(), picked=picked).dealt()

    @classmethod
    def from_record(cls, record: object, undated: str = UNDATED) -> Self:
        """Replay a record. Its `match` key is optional, and so is each key in that. Raises RecordError."""
        game = Game.from_record(record)
        extras = keyed(keyed(record, "the record").get("match", {}), "match")
        assisted = typed(extras.get("assisted", False), bool, "match.assisted")
        given_id = extras.get("id")
        # The first release did not store the round of the help, so the latest round is assumed.
        helped_in = typed(
            extras.get("helped_in", len(game.rounds) if assisted else 0), int, "match.helped_in"
        )
        # Earlier releases stored only the latest round with help. It counts only if it is still under way,
        # so that the personal bests which those releases showed are not taken back.
        under_way = [helped_in] if assisted and helped_in > len(game.results) else []
        assisted_rounds = listed(extras.get("assisted_rounds", under_way), "match.assisted_rounds")
        return cls(
            game=game,
            seed=typed(extras["seed"], int, "match.seed") if "seed" in extras else _seed_of(game),
            players=_read_players(extras, game.rules.players),
            started=fields.time(extras.get("started", undated), "match.started"),
            assisted=assisted,
            id=given_id if isinstance(given_id, str) and re.fullmatch(ID, given_id) else fresh_id(),
            opened=typed(extras.get("opened", False), bool, "match.opened"),
            helped_in=helped_in,
            picked=typed(extras.get("picked", False), bool, "match.picked"),
            assisted_rounds=frozenset(typed(each, int, "match.assisted_rounds") for each in assisted_rounds),
        )

    @classmethod
    def salvaged(cls, record: object, salvage: Salvage) -> Self:
        """As `from_record`, but damaged parts are left out and noted in `salvage`. Raises RecordError."""
        return salvage.record("the record", record, cls.from_record)

    def to_record(self) -> dict[str, Any]:
        extras: dict[str, Any] = {
            "id": self.id,
            "seed": self.seed,
            "name": self.players[PERSON].name,
            "face": self.players[PERSON].face,
            "opponents": [player.face for player in self.players[1:]],
            "levels": [player.level for player in self.players[1:]],
            "started": self.started,
            "assisted": self.assisted,
            "opened": self.opened,
        }
        if self.helped_in or self.assisted:
            extras |= {"helped_in": self.helped_in, "assisted_rounds": sorted(self.assisted_rounds)}
        if self.picked:
            extras["picked"] = True
        return {**self.game.to_record(), "match": extras}

    @property
    def short(self) -> bool:
        """Whether the game began part of the way to 1000."""
        return any(standing.total for standing in self.game.start)

    def is_picked(self, round_number: int) -> bool:
        """Whether this round has a picked deal. Those exist only for a table of three."""
        return self.picked and round_number <= PICKED_ROUNDS and self.game.rules.players == Rules.players

    def rematch(self, seed: int, now: datetime) -> Self:
        """A new game at the same table."""
        return self.new(self.game.rules, seed, self.players, self.short, now)

    def dealt(self) -> Self:
        """The match with its next round begun. The cards depend only on the seed and the round's number."""
        if self.is_picked(len(self.game.rounds) + 1):
            return replace(self, game=self.game.deal(picked("first", 0)[len(self.game.rounds)]))
        rng = Random(f"{self.seed} round {len(self.game.rounds) + 1}")
        return replace(self, game=self.game.deal(Deal.shuffled(rng, self.game.next_seating)))


def heading(record: object) -> Match:
    """The match without its rounds. This is quick, as nothing is replayed. Raises RecordError."""
    data = keyed(record, "the record")
    listed(data.get("rounds"), "rounds")
    return Match.salvaged(data | {"rounds": []}, Salvage())


def short_start(rules: Rules) -> int:
    """Everyone's total as a short game begins. From 500, a first 55 points would land on the reset at 555."""
    return 600 if rules.reset_at_555 else 500


def position_seed(seed: int, game: Game) -> int:
    """A bot's seed. It depends only on the position, so a resumed game goes on as it would have."""
    return abs(seed) * _SEEDS_PER_GAME + len(game.rounds) * _SEEDS_PER_ROUND + len(game.rounds[-1].moves)


def fresh_id() -> str:
    # Not from the seed: two games with the same shuffles are still two games.
    return os.urandom(8).hex()


def stamp(now: datetime) -> str:
    """An ISO time with its zone, so that games stay in order through travel and summer time."""
    with suppress(OSError, OverflowError, ValueError):  # the system knows no zone for the year 1 or 9999
        now = now if now.tzinfo else now.astimezone()
    return now.isoformat(timespec="seconds")


def _read_players(extras: dict[str, object], size: int) -> tuple[Player, ...]:
    name = fields.name(extras.get("name", ""), "match.name")
    person = Player(one_of(extras.get("face", PERSON_FACES[0]), PERSON_FACES, "match.face"), name)
    usual_faces = list(fitted(USUAL_OPPONENTS, size))
    faces = fields.opponents(extras.get("opponents", usual_faces), "match.opponents", size - 1)
    usual_levels = [CAST[face].level for face in faces]
    levels = fields.per_opponent(extras.get("levels", usual_levels), LEVELS, "match.levels", size - 1)
    opponents = [replace(CAST[face], level=level) for face, level in zip(faces, levels, strict=True)]
    return person, *opponents


def _seed_of(game: Game) -> int:
    """A seed for a record that names none, so that it goes on with the same deals whenever it is opened."""
    return zlib.crc32(json.dumps(game.to_record()).encode())
