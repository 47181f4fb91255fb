"""The chapters of the lessons, as the list shows them."""

from typing import Literal, NamedTuple, get_args

from thousand.ui.words.language import _

# By the names under which the settings keep those that are done.
Chapter = Literal[
    "basics",
    "auction",
    "counting",
    "giving",
    "declaring",
    "defending",
    "missing",
    "barrel",
    "polish",
    "russian",
    "two",
]
CHAPTERS: tuple[Chapter, ...] = get_args(Chapter)
OTHER_TABLES: tuple[Chapter, ...] = ("polish", "russian", "two")  # for whoever wants them, in any order
PATH = tuple(chapter for chapter in CHAPTERS if chapter not in OTHER_TABLES)  # a beginner's, under Classic


class Heading(NamedTuple):
    title: str
    about: str


def headings() -> dict[Chapter, Heading]:
    return {
        "basics": Heading(_("First steps"), _("Enough to play, in five minutes")),
        "auction": Heading(_("The auction"), _("The opening, and when to pass")),
        "counting": Heading(_("Counting a hand"), _("How high to bid")),
        "giving": Heading(_("Giving two cards"), _("What to keep")),
        "declaring": Heading(_("Playing a contract"), _("Two marriages, and a new trump")),
        "defending": Heading(_("Defending"), _("Beat the declarer")),
        "missing": Heading(_("A missed contract"), _("And the bar below −120")),
        "barrel": Heading(_("Winning from the barrel"), _("Three tries at 120")),
        "polish": Heading(_("At a Polish table"), _("The bomb and the lock")),
        "russian": Heading(_("At a Russian table"), _("Dark bids and bolts")),
        "two": Heading(_("At a table for two"), _("Two talons and the last trick")),
    }
