"""The names of cards, numbers, players, levels and rules."""

from dataclasses import dataclass

from thousand.engine.cards import RANK_LETTERS, Card, Rank
from thousand.engine.marriages import Marriage
from thousand.engine.rules import Rules
from thousand.storage.match import PERSON
from thousand.ui.words.language import _


@dataclass(frozen=True)
class Players:
    person: str  # may be empty
    levels: tuple[str, str]  # of seats 1 and 2

    def name(self, seat: int) -> str:
        return (self.person or _("You"), _("Ola"), _("Boris"))[seat]

    def level(self, seat: int) -> str:
        return level_names()[self.levels[seat - 1]]

    def either(self, seat: int, to_the_person: str, of_another: str, **values: object) -> str:
        """One of two sentences, since "you" takes its own verb. The second has a {name}."""
        return (to_the_person if seat == PERSON else of_another).format(name=self.name(seat), **values)


def level_names() -> dict[str, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard"), "expert": _("Expert")}


def preset_names() -> dict[str | None, str]:
    return {"classic": _("Classic"), "polish": _("Polish"), "russian": _("Russian"), None: _("House rules")}


def rules_name(rules: Rules) -> str:
    return _("Rules: {name}").format(name=preset_names()[rules.preset]) if rules.preset else _("House rules")


def rank_name(rank: Rank) -> str:
    return "10" if rank is Rank.TEN else RANK_LETTERS[rank]


def card_name(card: Card) -> str:
    return rank_name(card.rank) + card.suit.symbol


def marriage_name(marriage: Marriage) -> str:
    sign = "4×A" if marriage.suit is None else marriage.suit.symbol
    return f"{sign}\u00a0{marriage.points}"


def call_name(amount: int | None) -> str:
    return str(amount) if amount else _("Pass")


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)
