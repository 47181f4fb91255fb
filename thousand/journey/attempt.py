"""One try at a stop: its picked deals, the game so far, and the stars that it earns."""

import json
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from thousand.engine import Game
from thousand.engine.cards import Cards, parse_cards
from thousand.engine.deal import Deal
from thousand.engine.fields import format_number
from thousand.journey.stop import Stop
from thousand.resources import asset

FORMAT = 1
WINNING_STAR = 0  # the first, whose goal wins the stop
UNAIDED_STAR = 2  # the third, which a hint or an undo costs

Packs = tuple[Cards, ...]  # one for each round, in the order of dealing


@dataclass(frozen=True)
class Attempt:
    stop: Stop
    packs: Packs
    game: Game
    seed: int = 0  # seeds the opponents' moves
    helped: bool = False

    @classmethod
    def begin(cls, stop: Stop, tries: int) -> Self:
        """Begin a try. `tries` counts the earlier ones, and so picks the next set of deals."""
        sets = shipped_sets()[stop.id]
        return cls(stop, sets[tries % len(sets)], stop.start, tries).dealt()

    @property
    def over(self) -> bool:
        return bool(self.game.winners) or self.game.rounds_scored == len(self.packs)

    @property
    def on_course(self) -> frozenset[int]:
        """The stars whose goals are met as things stand, numbered from 0."""
        met = frozenset(star for star, goal in enumerate(self.stop.stars) if goal.progress(self.game).met)
        return met - {UNAIDED_STAR} if self.helped else met

    @property
    def stars(self) -> frozenset[int]:
        """The stars earned. There are none until the try is over, and none without the first star."""
        return self.on_course if self.over and WINNING_STAR in self.on_course else frozenset()

    def dealt(self) -> Self:
        deal = Deal.of(self.packs[self.game.rounds_scored], self.game.next_seating)
        return replace(self, game=self.game.deal(deal))

    def rewound(self, round_index: int, moves_kept: int) -> Self:
        """The try taken back to one of its decisions. This counts as help."""
        rounds = self.game.rounds[: round_index + 1]
        results = self.game.results[: round_index + 1]
        return replace(
            self, game=replace(self.game, rounds=rounds, results=results).rewound(moves_kept), helped=True
        )


@cache
def shipped_sets() -> dict[str, list[Packs]]:
    """The sets of deals for each stop, by the stop's id."""
    stored = json.loads(asset("deals", "journey.json").read_text(encoding="utf-8"))
    format_number(stored["format"], FORMAT)
    return {id: [tuple(map(parse_cards, packs)) for packs in sets] for id, sets in stored["stops"].items()}
