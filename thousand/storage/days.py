"""How a day's deals were played, by the person and by the expert, in a file for each day."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, Self

from thousand.engine import Game, IllegalMove, parse_move
from thousand.engine.deal import Deal
from thousand.engine.errors import bad_value
from thousand.engine.fields import keyed, listed, number, parsed, required
from thousand.engine.moves import Move
from thousand.engine.record import MOST_MOVES, read_deal, read_rules, write_deal, write_rules
from thousand.engine.rules import Rules
from thousand.engine.seats import USUAL_SEATING
from thousand.players import PERSON
from thousand.storage.day_deals import DEALERS, Deals, dealt
from thousand.storage.documents import Document

FORMAT = 2
NEAR = 0.75  # the share of the expert's points that earns a star
_MOST_POINTS = 9999


class Attempt(NamedTuple):
    """One deal, as far as it has been played."""

    moves: tuple[Move, ...] = ()
    points: int | None = None  # of the person's seat, once it is over

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.rounds[-1].moves, game.totals[PERSON] if game.results else None)


Attempts = tuple[Attempt, ...]
_UNPLAYED = (Attempt(),) * len(DEALERS)


@dataclass(frozen=True)
class Day:
    deals: Deals
    rules: Rules  # fixed when the first deal is seen
    own: Attempts = _UNPLAYED
    expert: Attempts = _UNPLAYED
    cards: tuple[Deal, ...] = ()  # left out, the set's own

    def __post_init__(self) -> None:
        if not self.cards:
            object.__setattr__(self, "cards", self.deals.cards)

    @property
    def begun(self) -> bool:
        return any(attempt.moves for attempt in self.own)

    @property
    def due(self) -> int | None:
        """The deal that the person plays next."""
        return first_unfinished(self.own)

    def lead(self, index: int) -> int | None:
        """By how much the person beat the expert, once both have played."""
        own, expert = self.own[index].points, self.expert[index].points
        return None if own is None or expert is None else own - expert

    @property
    def total_lead(self) -> int | None:
        leads = [self.lead(index) for index in range(len(DEALERS))]
        return None if None in leads else sum(filter(None, leads))

    def earns_star(self, index: int) -> bool:
        """For scoring nearly as much as the expert. A concession earns none."""
        own, expert = self.own[index].points, self.expert[index].points
        return own is not None and expert is not None and own > 0 and own >= NEAR * expert

    @property
    def stars(self) -> int:
        return sum(map(self.earns_star, range(len(DEALERS))))

    def game(self, index: int, attempts: Attempts) -> Game:
        """Raises IllegalMove."""
        game = dealt(self.cards, index, self.rules)
        for move in attempts[index].moves:
            game = game.play(move)
        return game

    def with_own(self, index: int, game: Game) -> Self:
        return replace(self, own=_with(self.own, index, game))

    def with_expert(self, index: int, game: Game) -> Self:
        return replace(self, expert=_with(self.expert, index, game))

    def laid_over(self, kept: "Day") -> "Day":
        """Only the first attempt counts: moves are added to those that are kept, and never replace them."""
        if (kept.rules, kept.cards) != (self.rules, self.cards):
            return kept
        return replace(kept, own=_extended(kept.own, self.own), expert=_extended(kept.expert, self.expert))


def first_unfinished(attempts: Attempts) -> int | None:
    return next((index for index, attempt in enumerate(attempts) if attempt.points is None), None)


def day_file(
    deals: Deals, rules: Rules, cards: tuple[Deal, ...] = (), *, replayed: bool = False
) -> Document[Day]:
    """`rules` and `cards` are for a day not yet begun, at the usual table.

    Only a replay finds a bad move, but that takes time.
    """
    parse = partial(_replayed if replayed else _parse, deals)
    unbegun = Day(deals, replace(rules, players=Rules.players), cards=cards)
    return Document(f"days/{deals.name}.json", FORMAT, unbegun, parse, _spell)


def _with(attempts: Attempts, index: int, game: Game) -> Attempts:
    return *attempts[:index], Attempt.of(game), *attempts[index + 1 :]


def _extended(kept: Attempts, played: Attempts) -> Attempts:
    return tuple(
        new if new.moves[: len(old.moves)] == old.moves else old
        for old, new in zip(kept, played, strict=True)
    )


def _spell(day: Day) -> dict[str, Any]:
    def spelled(attempts: Attempts) -> list[dict[str, Any]]:
        return [{"points": points, "moves": list(map(str, moves))} for moves, points in attempts]

    return {
        "rules": write_rules(day.rules),
        "cards": list(map(write_deal, day.cards)),
        "own": spelled(day.own),
        "expert": spelled(day.expert),
    }


def _parse(deals: Deals, given: dict[str, object]) -> Day:
    own, expert = (
        tuple(_attempt(entry, key) for entry in listed(given.get(key), key, exactly=len(DEALERS)))
        for key in ("own", "expert")
    )
    rules = read_rules(required(given, "rules", "the file"))
    return Day(deals, rules, own, expert, deals.shuffles if given["format"] == 1 else _cards(given))


def _cards(given: dict[str, object]) -> tuple[Deal, ...]:
    entries = listed(required(given, "cards", "the file"), "cards", exactly=len(DEALERS))
    return tuple(read_deal(keyed(entry, "cards"), at, USUAL_SEATING) for at, entry in enumerate(entries, 1))


def _attempt(entry: object, where: str) -> Attempt:
    given = keyed(entry, where)
    moves, points = listed(given.get("moves"), where, most=MOST_MOVES), given.get("points")
    return Attempt(
        tuple(parsed(move, parse_move, where) for move in moves),
        None if points is None else number(points, -_MOST_POINTS, _MOST_POINTS, where),
    )


def _replayed(deals: Deals, given: dict[str, object]) -> Day:
    day = _parse(deals, given)
    for where, attempts in (("own", day.own), ("expert", day.expert)):
        for index, attempt in enumerate(attempts):
            try:
                sound = Attempt.of(day.game(index, attempts)) == attempt
            except IllegalMove:
                sound = False
            if not sound:
                raise bad_value(index + 1, "is a deal whose moves do not lead to its points", where)
    return day
