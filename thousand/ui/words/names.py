"""The names of cards, numbers, players, levels and rules."""

from thousand.engine.cards import Card, Rank
from thousand.engine.marriages import Marriage
from thousand.engine.rules import Rules
from thousand.engine.seats import USUAL_PLAYERS
from thousand.ui.words.language import _, ngettext, rank_name


def level_names() -> dict[str, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard"), "expert": _("Expert")}


def preset_names() -> dict[str | None, str]:
    return {
        "classic": _("Classic"),
        "polish_home": _("Polish"),
        "polish": _("Kurnik"),
        "russian": _("Russian"),
        "russian_full": _("Full Russian"),
        None: _("House rules"),
    }


def rules_name(rules: Rules) -> str:
    return _("Rules: {name}").format(name=preset_names()[rules.preset]) if rules.preset else _("House rules")


def table_size(size: int) -> str:
    return ngettext("{count} player", "{count} players", size).format(count=size)


def only_for_three(chosen: Rules) -> list[str]:
    """The note for a three-player feature, if the person has chosen a table of two or four."""
    return [] if chosen.players == USUAL_PLAYERS else [_("Three players only")]


def card_name(card: Card) -> str:
    return rank_name(card.rank) + card.suit.symbol


def marriage_name(marriage: Marriage) -> str:
    sign = f"4×{rank_name(Rank.ACE)}" if marriage.suit is None else marriage.suit.symbol
    return f"{sign}\u00a0{marriage.points}"


def call_name(amount: int | None) -> str:
    return str(amount) if amount else _("Pass")


def number(value: int) -> str:
    """A number written with a real minus sign."""
    return str(value).replace("-", "−")


def points_text(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)
