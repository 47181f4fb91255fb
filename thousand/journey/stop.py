"""What a stop of the journey is made of."""

from dataclasses import dataclass
from typing import Literal

from thousand.engine import Game
from thousand.engine.rules import Rules
from thousand.engine.seats import Seat
from thousand.engine.standing import Standing
from thousand.journey.goals import Deed, Goal

Skill = Literal[
    "marrying", "bidding", "giving", "defending", "playing", "raising", "conceding", "playing poor hands",
    "going dark",
]  # fmt: skip
Novelty = Literal[
    "marriages", "auction", "gift", "defence", "two", "raise", "bomb", "four", "bolts", "dark", "barrel",
    "experts",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Stop:
    id: str  # stored with the player's stars, so it never changes
    name: str
    felt: tuple[int, int, int]
    hosts: tuple[str, ...]  # characters, by seat from the person's left

    new: str  # the one new thing, in a few words
    lesson: str = ""  # the chapter that teaches it, if one does
    # The hosts speak in turn. The first line tells the new thing, and the others tell the story.
    greeting: tuple[str, ...]
    farewell: tuple[str, ...]
    comfort: str  # after a loss

    rules: Rules
    totals: tuple[int, ...]
    dealer: Seat
    stars: tuple[Goal, Goal, Goal]
    prize: Literal["back", "felt"] | None = None  # in the stop's colour, for the first star
    emblem: str = ""  # on its card back, by its name in Fluent Emoji
    boarding: bool = False  # whether a player who knows the game may begin the journey here

    # What its deals are picked for.
    novelty: Novelty  # the new thing, which most of its rounds must use
    rounds: tuple[Deed, ...]  # what a good player does in each
    level: str  # the weakest bot that should earn the first star
    needs: Skill  # the skill without which that bot should fail

    @property
    def start(self) -> Game:
        return Game(self.rules, self.dealer, tuple(map(Standing, self.totals)))
