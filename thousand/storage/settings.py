"""What the player has chosen, and its form in settings.json."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self, get_args

from thousand.engine.record import read_rules, write_rules
from thousand.engine.rules import Rules
from thousand.storage import fields
from thousand.storage.fields import MAX_NAME

__all__ = ["CHOICES", "FORMAT", "LANGUAGES", "MAX_NAME", "Settings"]

FORMAT = 1
LANGUAGES = ("en", "ja", "pl", "ru")
LONGEST_SIDE = 32_767

Speed = Literal["slow", "normal", "fast", "instant"]
Back = Literal["red", "blue", "green"]
Felt = Literal["green", "blue", "wine"]
HandOrder = Literal["high_first", "low_first", "by_rank"]

CHOICES: dict[str, tuple[str, ...]] = {
    "speed": get_args(Speed),
    "back": get_args(Back),
    "felt": get_args(Felt),
    "hand_order": get_args(HandOrder),
}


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
    large_text: bool = False
    auto_play: bool = False  # a forced card plays itself
    reference: bool = False  # the card of values stays on the table
    fullscreen: bool = False
    window: tuple[int, int] | None = None
    tutorial_offered: bool = False

    # The last choice on the new-game screen.
    name: str = ""
    levels: tuple[str, str] = ("normal", "normal")
    rules: Rules = field(default_factory=Rules)
    short: bool = False

    @classmethod
    def from_json(cls, data: object) -> Self:
        """A key that is missing keeps its default, and one that is unknown is ignored. Raises RecordError."""
        given = fields.typed(data, dict, "the settings")
        fields.number(given.get("format"), FORMAT, FORMAT, "format")
        return cls(**{key: _read(key, given[key]) for key in vars(cls()) if key in given})

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self), "rules": write_rules(self.rules)}


def _read(key: str, value: object) -> Any:
    match key:
        case "language" | "window" if value is None:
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
        case "rules":
            return read_rules(value)
    return fields.word(value, CHOICES[key], key) if key in CHOICES else fields.typed(value, bool, key)
