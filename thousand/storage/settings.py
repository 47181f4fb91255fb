"""What the player has chosen. `settings_file.py` reads and writes each setting by its type."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from thousand.engine.rules import PRESETS, Rules
from thousand.journey.stops import STOPS
from thousand.players import PERSON_FACES, USUAL_OPPONENTS, Player, fitted, seated
from thousand.storage import fields

LANGUAGES = ("en", "ja", "pl", "ru")
MAX_TABLE_NAME = 24
FIRST_OPPONENTS = ("mila", "leo")
CAUTIOUS_GAMES = 5
FIRST_PRESETS = {"pl": "polish_home", "ru": "russian_full"}
FREE_BACKS = ("red", "blue", "green")
FREE_FELTS = ("green", "blue", "wine")
FREE_ROOMS = ("kitchen", "train", "dark")
BACKS = (*FREE_BACKS, *(stop.id for stop in STOPS if stop.prize == "back"))
FELTS = (*FREE_FELTS, *(stop.id for stop in STOPS if stop.prize == "felt"))
ROOMS = (*FREE_ROOMS, *(stop.id for stop in STOPS if stop.id not in FREE_ROOMS))

Speed = Literal["slow", "normal", "fast", "instant"]
HandOrder = Literal["high_first", "low_first", "by_rank"]
Deck = Literal["standard", "satin"]
Indices = Literal["latin", "polish", "russian"]

CHOICES: dict[str, tuple[str, ...]] = {
    "speed": get_args(Speed),
    "back": BACKS,
    "felt": FELTS,
    "room": ROOMS,
    "hand_order": get_args(HandOrder),
}


class SavedRules(NamedTuple):
    """The house rules of one of the player's own tables."""

    name: str
    rules: Rules


@dataclass(frozen=True)
class Settings:
    language: Annotated[str, LANGUAGES] | None = None  # None follows the system
    speed: Speed = "normal"
    volume: Annotated[int, range(101)] = 70
    music_volume: Annotated[int, range(101)] = 40
    music_at_table: bool = False
    muted: bool = False
    speech: bool = False  # even with no screen reader
    four_colour: bool = False
    back: Annotated[str, BACKS] = "red"
    felt: Annotated[str, FELTS] = "green"
    room: Annotated[str, ROOMS] = "kitchen"
    hand_order: HandOrder = "high_first"
    deck: Deck | None = None  # None follows the language
    indices: Indices | None = None  # None follows the language
    remarks: bool = True
    running_points: bool = True  # the points taken so far show during a round
    large_text: bool = False
    auto_play: bool = True  # a move that is no choice makes itself
    reference: bool = False  # the reference card of card values stays on the table
    cards_played: bool = False  # the panel of the cards played stays on the table
    # The games still to come in which a rash bid is questioned.
    cautious_games: Annotated[int, range(CAUTIOUS_GAMES + 1)] = CAUTIOUS_GAMES
    fullscreen: bool = False
    maximised: bool = False
    window: tuple[int, int] | None = None  # its size when neither full screen nor maximised
    tutorial_offered: bool = False
    chapters_done: tuple[str, ...] = ()
    first_game: bool = False  # a newcomer's first game is still to be dealt
    explaining: bool = False  # tips for beginners: badges and rules explain themselves, once each
    explained: tuple[str, ...] = ()
    tables: tuple[SavedRules, ...] = ()

    # The last choice on the new-game screen.
    name: str = ""
    face: Annotated[str, PERSON_FACES] = PERSON_FACES[0]
    opponents: tuple[str, ...] = USUAL_OPPONENTS  # as chosen; `players` fits them to the table
    rules: Rules = field(default_factory=Rules)
    rules_chosen: bool = False  # until then `rules_in` goes by the language
    short: bool = False

    @property
    def players(self) -> tuple[Player, ...]:
        """The players of the next game, by seat."""
        return seated(self.person, fitted(self.opponents, self.rules.players))

    @property
    def person(self) -> Player:
        return Player(self.face, self.name)

    def changed(self, **changes: Any) -> Self:
        """As `replace`, but new rules count as chosen, and turning tips off stops the questioning of bids."""
        changes.setdefault("rules_chosen", self.rules_chosen or "rules" in changes)
        if changes.get("explaining") is False:
            changes.setdefault("cautious_games", 0)
        return replace(self, **changes)

    def for_newcomer(self) -> Self:
        """Ready for a gentle first game. Opponents who have been chosen already stay."""
        opponents = FIRST_OPPONENTS if self.opponents == USUAL_OPPONENTS else self.opponents
        return replace(self, opponents=opponents, short=True, reference=True)

    def rules_in(self, language: str) -> Rules:
        """The rules of the next game: those chosen, or else what tables of that language play."""
        if self.rules_chosen or self.rules != Rules():
            return self.rules
        return PRESETS[FIRST_PRESETS.get(language, "classic")]

    def deck_in(self, language: str) -> Deck:
        return self.deck or ("satin" if language == "ru" else "standard")

    def indices_in(self, language: str) -> Indices:
        usual: dict[str, Indices] = {"pl": "polish", "ru": "russian"}
        return self.indices or usual.get(language, "latin")

    def with_table(self, name: str, rules: Rules) -> tuple[SavedRules, ...]:
        """The saved tables with this one, in the place of any of the same name."""
        return one_per_name([*self.tables, SavedRules(fields.name(name, "name", MAX_TABLE_NAME), rules)])

    def merged(self, before: "Settings", after: "Settings") -> Self:
        """These settings with the change from `before` to `after`.

        `before` differs from these if the file could not be read at the start, and the defaults were used.
        """
        changes = {key: value for key, value in vars(after).items() if value != getattr(before, key)}
        for key in ("chapters_done", "explained"):  # entries are only ever added to these
            if key in changes:
                both = getattr(self, key) + changes[key]
                changes[key] = tuple(dict.fromkeys(both))
        if "tables" in changes:
            removed = {table.name for table in before.tables} - {table.name for table in after.tables}
            kept = [table for table in self.tables if table.name not in removed]
            added = [table for table in after.tables if table not in before.tables]
            changes["tables"] = one_per_name(kept + added)
        return replace(self, **changes)


def one_per_name(saved: list[SavedRules]) -> tuple[SavedRules, ...]:
    """A later table replaces an earlier one of the same name, and takes its place in the order."""
    return tuple({table.name: table for table in saved}.values())
