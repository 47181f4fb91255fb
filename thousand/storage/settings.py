"""What the player has chosen, and its form in settings.json."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, get_args

from thousand.bots import LEVELS
from thousand.engine import RecordError
from thousand.engine.fields import format_number, keyed, listed, number, one_of, required, typed
from thousand.engine.record import read_rules, write_rules
from thousand.engine.rules import PRESETS, Rules
from thousand.players import PERSON_FACES, USUAL_OPPONENTS, Player, levels_of, opponents_at
from thousand.storage import fields
from thousand.storage.fields import MAX_NAME

__all__ = ["CHOICES", "FORMAT", "LANGUAGES", "MAX_NAME", "SavedRules", "Settings", "read_settings"]

FORMAT = 2  # written only where the rules need it, so that the first release opens any other
LANGUAGES = ("en", "ja", "pl", "ru")
LONGEST_SIDE = 32_767
MAX_TABLE_NAME = 24
FIRST_OPPONENTS = ("mila", "leo")
CAUTIOUS_GAMES = 5
FIRST_PRESETS = {"pl": "polish", "ru": "russian_full"}

Speed = Literal["slow", "normal", "fast", "instant"]
Back = Literal["red", "blue", "green"]
Felt = Literal["green", "blue", "wine"]
HandOrder = Literal["high_first", "low_first", "by_rank"]
Deck = Literal["standard", "satin"]
Indices = Literal["latin", "polish", "russian"]

CHOICES: dict[str, tuple[str, ...]] = {
    "speed": get_args(Speed),
    "back": get_args(Back),
    "felt": get_args(Felt),
    "hand_order": get_args(HandOrder),
}
BY_LANGUAGE: dict[str, tuple[str, ...]] = {"deck": get_args(Deck), "indices": get_args(Indices)}


class SavedRules(NamedTuple):
    """The house rules of one of the player's own tables."""

    name: str
    rules: Rules


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the system
    speed: Speed = "normal"
    volume: int = 70
    muted: bool = False
    four_colour: bool = False
    back: Back = "red"
    felt: Felt = "green"
    hand_order: HandOrder = "high_first"
    deck: Deck | None = None  # None follows the language
    indices: Indices | None = None  # likewise
    remarks: bool = True
    large_text: bool = False
    auto_play: bool = False  # a forced card plays itself
    reference: bool = False  # the card of values stays on the table
    cards_played: bool = False  # and the panel of the cards played
    cautious_games: int = CAUTIOUS_GAMES  # those still to come in which a rash bid is questioned
    fullscreen: bool = False
    maximised: bool = False
    window: tuple[int, int] | None = None  # its size when it is neither
    tutorial_offered: bool = False
    chapters_done: tuple[str, ...] = ()
    first_game: bool = False  # a newcomer's is still to be dealt
    explaining: bool = False  # badges and rules explain themselves, once each
    explained: tuple[str, ...] = ()
    tables: tuple[SavedRules, ...] = ()

    # The last choice on the new-game screen.
    name: str = ""
    face: str = PERSON_FACES[0]
    opponents: tuple[str, str] = USUAL_OPPONENTS
    rules: Rules = field(default_factory=Rules)
    rules_chosen: bool = False  # until then `rules_in` goes by the language
    short: bool = False

    @property
    def levels(self) -> tuple[str, str]:
        return levels_of(self.opponents)

    @property
    def person(self) -> Player:
        return Player(self.face, self.name)

    def changed(self, **changes: Any) -> Self:
        """As `replace`, but setting the rules is choosing them."""
        changes.setdefault("rules_chosen", self.rules_chosen or "rules" in changes)
        return replace(self, **changes)

    def for_newcomer(self, language: str) -> Self:
        """Ready for a gentle first game. Opponents who have been chosen already stay."""
        opponents = FIRST_OPPONENTS if self.opponents == USUAL_OPPONENTS else self.opponents
        short = not self.rules_in(language).reset_at_555  # from 500, a first 55 points would be a trap
        return replace(
            self, first_game=True, explaining=True, opponents=opponents, short=short, reference=True
        )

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
        return _tables([*self.tables, SavedRules(fields.name(name, "name", MAX_TABLE_NAME), rules)])

    def merged(self, before: "Settings", after: "Settings") -> Self:
        """These settings with the change from `before` to `after`, which began from others."""
        changes = {key: value for key, value in vars(after).items() if value != getattr(before, key)}
        for key in changes.keys() & {"chapters_done", "explained"}:  # these only grow
            changes[key] = tuple(dict.fromkeys((*getattr(self, key), *changes[key])))
        if "tables" in changes:
            gone = {table.name for table in before.tables} - {table.name for table in after.tables}
            kept = [table for table in self.tables if table.name not in gone]
            changes["tables"] = _tables(kept + [new for new in after.tables if new not in before.tables])
        return replace(self, **changes)

    def to_json(self) -> dict[str, Any]:
        tables = [{"name": name, "rules": write_rules(rules)} for name, rules in self.tables]
        needed = max([self.rules.format, *(table.rules.format for table in self.tables)])
        spelled = {"levels": self.levels, "rules": write_rules(self.rules), "tables": tables}
        return {"format": needed, **asdict(self), **spelled}


def read_settings(data: object) -> tuple[Settings, tuple[str, ...]]:
    """The settings, and the keys whose values were bad. Raises RecordError if this is no settings file.

    A key that is bad or missing keeps its default, and one that is unknown is ignored.
    """
    given = keyed(data, "the settings")
    format_number(required(given, "format", "the settings"), FORMAT)
    read, bad = {}, []
    for key in filter(given.__contains__, [*vars(Settings()), "levels"]):
        try:
            read[key] = _read(key, given[key])
        except RecordError:
            bad.append(key)
    if "tables" in bad:
        read["tables"] = _sound_tables(given["tables"])
    if "levels" in read:  # all that the first release knows of the opponents
        read.setdefault("opponents", opponents_at(read.pop("levels")))
    return Settings(**read), tuple(bad)


def _sound_tables(value: object) -> tuple[SavedRules, ...]:
    """One bad table does not cost the others."""
    sound = []
    for table in value if isinstance(value, list) else []:
        with suppress(RecordError):
            sound.append(_read_table(table))
    return _tables(sound)


def _tables(saved: list[SavedRules]) -> tuple[SavedRules, ...]:
    return tuple({table.name: table for table in saved}.values())


def _read_table(value: object) -> SavedRules:
    given = keyed(value, "tables")
    name = fields.name(given.get("name"), "tables.name", MAX_TABLE_NAME)
    return SavedRules(name, read_rules(given.get("rules")))


def _read(key: str, value: object) -> Any:
    match key:
        case "language" | "window" | "deck" | "indices" if value is None:
            return None
        case "language":
            return one_of(value, LANGUAGES, key)
        case "window":
            return tuple(number(side, 1, LONGEST_SIDE, key) for side in listed(value, key, exactly=2))
        case "cautious_games":
            return number(value, 0, CAUTIOUS_GAMES, key)
        case "volume":
            return number(value, 0, 100, key)
        case "name":
            return fields.name(value, key)
        case "levels":
            return fields.pair_of(value, LEVELS, key)
        case "opponents":
            return fields.opponents(value, key)
        case "face":
            return one_of(value, PERSON_FACES, key)
        case "deck" | "indices":
            return one_of(value, BY_LANGUAGE[key], key)
        case "chapters_done" | "explained":
            return tuple(typed(name, str, key) for name in listed(value, key))
        case "tables":
            return _tables([_read_table(table) for table in listed(value, key)])
        case "rules":
            return read_rules(value)
    return one_of(value, CHOICES[key], key) if key in CHOICES else typed(value, bool, key)
