"""The words of the list of puzzles and of the person's level."""

from thousand.bots import LEVELS
from thousand.storage.level import Part, Trend
from thousand.storage.puzzles import Theme
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names

NEAR = 0.25  # a place this close to a level counts as that level


def theme_names() -> dict[Theme, str]:
    return {
        "bid": _("The bid"),
        "gift": _("The gift"),
        "lead": _("The lead"),
        "defence": _("The defence"),
        "endgame": _("The finish"),
        "own": _("Your moves"),
    }


def about_theme(theme: Theme) -> str:
    return {
        "bid": _("Is this hand worth a bid?"),
        "gift": _("Which two cards can you spare?"),
        "lead": _("You are the declarer, and the order of your leads matters."),
        "defence": _("Beat the contract, or take all that you can."),
        "endgame": _("Someone can win the game in this round. Watch the totals."),
        "own": _("Costly moves from your own games come here, and stay until you solve them."),
    }[theme]


def stars(difficulty: int) -> str:
    return "★" * difficulty


def part_names() -> dict[Part, str]:
    return {
        "bidding": _("In the auction"),
        "giving": _("In giving"),
        "declaring": _("As declarer"),
        "defending": _("In defence"),
    }


def place_text(place: float) -> str:
    """`place` is on the scale of the bots' levels: 0 is the first of them, 1 the second, and so on."""
    names = [level_names()[level] for level in LEVELS]
    nearest = max(0, round(place))
    if place < -NEAR:
        return _("On the way to “{level}”").format(level=names[0])
    if abs(place - nearest) <= NEAR:
        return _("You play at the level “{level}”").format(level=names[nearest])
    return _("Between “{lower}” and “{higher}”").format(lower=names[int(place)], higher=names[int(place) + 1])


def trend_text(trend: Trend | None) -> str:
    return {
        None: _("Too early for a trend"),
        "rising": _("Getting better"),
        "steady": _("No clear change"),
        "falling": _("Weaker lately"),
    }[trend]
