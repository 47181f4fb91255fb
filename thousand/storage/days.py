"""How a day's deals were played, by the person and by the expert, in a file for each day."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple, Self, get_args

from thousand.engine import Game, IllegalMove, RecordError, parse_move
from thousand.engine.board import Ending
from thousand.engine.deal import Deal
from thousand.engine.fields import keyed, listed, number, one_of, parsed, required, typed
from thousand.engine.moves import Move
from thousand.engine.record import MOST_MOVES, read_deal, read_rules, write_deal, write_rules
from thousand.engine.rules import Rules
from thousand.engine.seats import USUAL_SEATING
from thousand.players import PERSON
from thousand.storage.day_deals import DEALERS, Deals, dealt
from thousand.storage.documents import Document
from thousand.storage.salvage import Salvage

FORMAT = 3
NEAR = 0.75  # the share of the expert's points that earns a star
_MOST_POINTS = 9999

Defence = Literal["made", "beaten"]


class PlayedDeal(NamedTuple):
    """One deal, as far as it has been played."""

    moves: tuple[Move, ...] = ()
    points: int | None = None  # scored by the person's seat; None until the deal is over
    defence: Defence | None = None  # what became of the contract, if that seat defended against it

    @classmethod
    def of(cls, game: Game) -> Self:
        played = game.rounds[-1]
        defence: Defence | None = None
        if played.ending is Ending.PLAYED and played.declarer != PERSON:
            defence = "made" if played.contract_made else "beaten"
        return cls(played.moves, game.totals[PERSON] if game.results else None, defence)


PlayedDeals = tuple[PlayedDeal, ...]
_UNPLAYED = (PlayedDeal(),) * len(DEALERS)


@dataclass(frozen=True)
class Day:
    deals: Deals
    rules: Rules  # fixed when the first deal is seen
    own: PlayedDeals = _UNPLAYED
    expert: PlayedDeals = _UNPLAYED
    cards: tuple[Deal, ...] = ()  # if empty, `deals.cards` is used
    stars_by_points: bool = False  # for a day begun before format 3, which keeps the stars that it had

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
        if None in leads:
            return None
        return sum(lead for lead in leads if lead is not None)

    def earns_star(self, index: int) -> bool:
        """A star is for scoring nearly as much as the expert. A concession earns none.

        If both defended and only one beat the contract, that decides it instead.
        """
        own, expert = self.own[index], self.expert[index]
        if own.points is None or expert.points is None or own.points <= 0:
            return False
        if {own.defence, expert.defence} == {"made", "beaten"} and not self.stars_by_points:
            return own.defence == "beaten"
        return own.points >= NEAR * expert.points

    @property
    def stars(self) -> int:
        return sum(1 for index in range(len(DEALERS)) if self.earns_star(index))

    def game(self, index: int, attempts: PlayedDeals) -> Game:
        """One deal, replayed as far as it goes in `attempts`. Raises IllegalMove."""
        game = dealt(self.cards, index, self.rules)
        for move in attempts[index].moves:
            game = game.play(move)
        return game

    def with_own(self, index: int, game: Game) -> Self:
        return replace(self, own=_with_deal(self.own, index, game))

    def with_expert(self, index: int, game: Game) -> Self:
        return replace(self, expert=_with_deal(self.expert, index, game))


def first_unfinished(attempts: PlayedDeals) -> int | None:
    return next((index for index, attempt in enumerate(attempts) if attempt.points is None), None)


def day_file(
    deals: Deals, rules: Rules, cards: tuple[Deal, ...] = (), *, replayed: bool = False
) -> Document[Day]:
    """The file of a set of deals. `rules` and `cards` are used only if the set has not been begun.

    With `replayed`, reading the file also checks that its moves are legal, which is slower.
    """
    parse = partial(_parse, deals, replayed)
    unbegun = Day(deals, replace(rules, players=Rules.players), cards=cards)
    return Document(f"days/{deals.name}.json", FORMAT, unbegun, parse, _to_json)


def _with_deal(attempts: PlayedDeals, index: int, game: Game) -> PlayedDeals:
    return *attempts[:index], PlayedDeal.of(game), *attempts[index + 1 :]


def _to_json(day: Day) -> dict[str, Any]:
    def attempts_to_json(attempts: PlayedDeals) -> list[dict[str, Any]]:
        return [
            {"points": points, "defence": defence, "moves": list(map(str, moves))}
            for moves, points, defence in attempts
        ]

    return {
        "rules": write_rules(day.rules),
        "cards": list(map(write_deal, day.cards)),
        "own": attempts_to_json(day.own),
        "expert": attempts_to_json(day.expert),
        "stars_by_points": day.stars_by_points,
    }


def _parse(deals: Deals, replayed: bool, given: dict[str, object], salvage: Salvage) -> Day:
    """Raises RecordError if the rules are damaged, as no move can be read without them."""
    rules = read_rules(required(given, "rules", "the file"))
    if "cards" not in given and given["format"] not in (2, FORMAT):  # format 1 held none
        cards = deals.shuffles
    else:
        cards = tuple(
            salvage.value("cards", partial(_read_deal, given, index), None) or deals.cards[index]
            for index in range(len(DEALERS))
        )
    own = _read_attempts(given, "own", salvage)
    expert = _read_attempts(given, "expert", salvage)
    stated_rule = given.get("stars_by_points", given["format"] != FORMAT)
    by_points = salvage.value("stars_by_points", partial(typed, stated_rule, bool, "stars_by_points"), True)
    day = Day(deals, rules, own, expert, cards, by_points)
    if not (replayed or salvage.damaged):
        return day
    sound = replace(day, own=_replayed(day, own), expert=_replayed(day, expert))
    if _moves_and_points(sound) != _moves_and_points(day):  # earlier formats did not state the defence
        salvage.note("moves")
    return sound


def _moves_and_points(day: Day) -> list[tuple[tuple[Move, ...], int | None]]:
    return [(played.moves, played.points) for played in (*day.own, *day.expert)]


def _entry(given: dict[str, object], key: str, index: int) -> dict[str, object]:
    """What one of the file's lists holds for one deal."""
    entries = listed(given.get(key), key)
    return keyed(entries[index] if index < len(entries) else None, key)


def _read_deal(given: dict[str, object], index: int) -> Deal:
    return read_deal(_entry(given, "cards", index), index + 1, USUAL_SEATING)


def _read_attempts(given: dict[str, object], key: str, salvage: Salvage) -> PlayedDeals:
    return tuple(
        salvage.value(key, partial(_read_attempt, given, key, index, salvage), PlayedDeal())
        for index in range(len(DEALERS))
    )


def _read_attempt(given: dict[str, object], key: str, index: int, salvage: Salvage) -> PlayedDeal:
    """One played deal, with its moves as far as the first that cannot be read."""
    entry = _entry(given, key, index)
    moves = []
    try:
        for text in listed(entry.get("moves"), key, most=MOST_MOVES):
            moves.append(parsed(text, parse_move, key))
    except RecordError:
        salvage.note(key)
    if entry.get("points") is None:
        return PlayedDeal(tuple(moves))
    points = salvage.value(key, partial(number, entry["points"], -_MOST_POINTS, _MOST_POINTS, key), None)
    outcomes = (None, *get_args(Defence))
    defence = salvage.value(key, partial(one_of, entry.get("defence"), outcomes, key), None)
    return PlayedDeal(tuple(moves), points, defence)


def _replayed(day: Day, attempts: PlayedDeals) -> PlayedDeals:
    """The attempts, each cut off at its first illegal move and with its points worked out again."""
    sound = []
    for index, attempt in enumerate(attempts):
        game = dealt(day.cards, index, day.rules)
        with suppress(IllegalMove):
            for move in attempt.moves:
                game = game.play(move)
        sound.append(PlayedDeal.of(game))
    return tuple(sound)
