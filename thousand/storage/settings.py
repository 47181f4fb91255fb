"""What the player has chosen, and its form in settings.json."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, get_args

from thousand.engine.record import read_rules, write_rules
from thousand.engine.rules import PRESETS, Rules
from thousand.storage import fields
from thousand.storage.fields import MAX_NAME
from thousand.storage.players import PERSON_FACES, USUAL_OPPONENTS, opponents_at

__all__ = ["CHOICES", "FORMAT", "LANGUAGES", "MAX_NAME", "SavedRules", "Settings"]

FORMAT = 1
LANGUAGES = ("en", "ja", "pl", "ru")
LONGEST_SIDE = 32_767
MAX_TABLE_NAME = 24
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
    fullscreen: bool = False
    window: tuple[int, int] | None = None
    tutorial_offered: bool = False
    tables: tuple[SavedRules, ...] = ()

    # The last choice on the new-game screen.
    name: str = ""
    face: str = PERSON_FACES[0]
    opponents: tuple[str, str] = USUAL_OPPONENTS
    levels: tuple[str, str] = ("normal", "normal")
    rules: Rules = field(default_factory=Rules)
    rules_chosen: bool = False  # until then `rules_in` goes by the language
    short: bool = False

    def changed(self, **changes: Any) -> Self:
        """As `replace`, but setting the rules is choosing them."""
        changes.setdefault("rules_chosen", self.rules_chosen or "rules" in changes)
        return replace(self, **changes)

    def rules_in(self, language: str) -> Rules:
        """The rules of the next game: those chosen, or else what tables of that language play."""
        if self.rules_chosen or self.rules != Rules():
            return self.rules
        return PRESETS.get(FIRST_PRESETS.get(language, ""), self.rules)

    def deck_in(self, language: str) -> Deck:
        return self.deck or ("satin" if language == "ru" else "standard")

    def indices_in(self, language: str) -> Indices:
        usual: dict[str, Indices] = {"pl": "polish", "ru": "russian"}
        return self.indices or usual.get(language, "latin")

    def with_table(self, name: str, rules: Rules) -> tuple[SavedRules, ...]:
        """The saved tables with this one, in the place of any of the same name."""
        return _tables([*self.tables, SavedRules(fields.name(name, "name", MAX_TABLE_NAME), rules)])

    @classmethod
    def from_json(cls, data: object) -> Self:
        """A key that is missing keeps its default, and one that is unknown is ignored. Raises RecordError."""
        given = fields.typed(data, dict, "the settings")
        fields.number(given.get("format"), FORMAT, FORMAT, "format")
        read = {key: _read(key, given[key]) for key in vars(cls()) if key in given}
        if "levels" in read:
            read.setdefault("opponents", opponents_at(read["levels"]))
        return cls(**read)

    def to_json(self) -> dict[str, Any]:
        tables = [{"name": name, "rules": write_rules(rules)} for name, rules in self.tables]
        return {"format": FORMAT, **asdict(self), "rules": write_rules(self.rules), "tables": tables}


def _tables(saved: list[SavedRules]) -> tuple[SavedRules, ...]:
    return tuple({table.name: table for table in saved}.values())


def _read_table(value: object) -> SavedRules:
    given = fields.typed(value, dict, "tables")
    name = fields.name(given.get("name"), "tables.name", MAX_TABLE_NAME)
    return SavedRules(name, read_rules(given.get("rules")))


def _read(key: str, value: object) -> Any:
    match key:
        case "language" | "window" | "deck" | "indices" if value is None:
            return None
        case "language":
            return fields.word(value, LANGUAGES, key)
        case "window":
            return tuple(fields.number(side, 1, LONGEST_SIDE, key) for side in fields.pair(value, key))
        case "volume":
            return fields.number(value, 0, 100, key)
        case "name":
            return fields.name(value, key)
        case "levels":
            return fields.levels(value, key)
        case "opponents":
            return fields.opponents(value, key)
        case "face":
            return fields.word(value, PERSON_FACES, key)
        case "deck" | "indices":
            return fields.word(value, BY_LANGUAGE[key], key)
        case "tables":
            return _tables([_read_table(table) for table in fields.typed(value, list, key)])
        case "rules":
            return read_rules(value)
    return fields.word(value, CHOICES[key], key) if key in CHOICES else fields.typed(value, bool, key)
