"""The feats that the person has won, each with the round and the date on which that first happened."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import partial
from typing import Any, NamedTuple, Self

from thousand.album.feats import FEATS, Feat, feats_of
from thousand.album.occasion import Occasion
from thousand.engine import Game
from thousand.engine.errors import bad_value
from thousand.engine.fields import keyed, required, typed
from thousand.engine.round import Round
from thousand.engine.scoring import score
from thousand.storage import fields
from thousand.storage.documents import Document
from thousand.storage.positions import parse_position, position_to_json
from thousand.storage.salvage import Salvage

FORMAT = 1


class Keepsake(NamedTuple):
    when: date
    played: Round
    opponents: tuple[str, ...]

    @property
    def game(self) -> Game:
        """A game of this one round, for its review."""
        played = self.played
        return Game(played.rules, played.dealer, played.standings, (played,), (score(played),))


Keepsakes = Mapping[str, Keepsake]  # by the feat's id


@dataclass(frozen=True)
class Album:
    won: Keepsakes = field(default_factory=dict)
    has_looked_back: bool = False  # the games and days from before there was an album have been searched

    @property
    def count(self) -> int:
        return sum(feat.id in self.won for feat in FEATS)

    def lacking(self, feats: Iterable[Feat]) -> tuple[Feat, ...]:
        return tuple(feat for feat in feats if feat.id not in self.won)

    def with_feats(self, found: Keepsakes) -> Self:
        """A feat that is here already keeps its page, unless it turns out to have been won earlier."""
        earlier = {id: new for id, new in found.items() if id not in self.won or new.when < self.won[id].when}
        return replace(self, won={**self.won, **earlier})


def keepsakes_of(occasion: Occasion, when: date) -> Keepsakes:
    keepsake = Keepsake(when, occasion.played, tuple(player.face for player in occasion.players[1:]))
    return {feat.id: keepsake for feat in feats_of(occasion)}


def _parse(given: dict[str, object], salvage: Salvage) -> Album:
    won = salvage.keys("feats", given.get("feats"), _read_keepsake)
    looked_back = partial(typed, given.get("looked_back", False), bool, "looked_back")
    has_looked_back = salvage.value("looked_back", looked_back, False)
    # After damage the past games are searched again, as they may hold what was lost.
    return Album(won, has_looked_back and not salvage.damaged)


def _read_keepsake(data: object) -> Keepsake:
    given = keyed(data, "feats")
    played = parse_position(required(given, "round", "feats"))
    if not played.scored:
        raise bad_value(len(played.moves), "moves do not finish the round", "feats")
    when = datetime.fromisoformat(fields.time(required(given, "date", "feats"), "date")).date()
    opponents = fields.opponents(required(given, "opponents", "feats"), "feats", played.rules.players - 1)
    return Keepsake(when, played, opponents)


def _to_json(album: Album) -> dict[str, Any]:
    feats = {
        id: {"date": when.isoformat(), "opponents": opponents, "round": position_to_json(played)}
        for id, (when, played, opponents) in album.won.items()
    }
    return {"looked_back": album.has_looked_back, "feats": feats}


ALBUM = Document("album.json", FORMAT, Album(), _parse, _to_json)
