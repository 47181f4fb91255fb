"""The chapters of the lessons, as the list shows them."""

from typing import Literal, NamedTuple, get_args

from thousand.ui.words.language import _

# The settings store the finished chapters under these names.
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
OTHER_TABLES: tuple[Chapter, ...] = ("polish", "russian", "two")  # optional, and in any order
PATH = tuple(chapter for chapter in CHAPTERS if chapter not in OTHER_TABLES)  # for beginners, in order


class ChapterText(NamedTuple):
    title: str
    about: str


def headings() -> dict[Chapter, ChapterText]:
    return {
        "basics": ChapterText(_("First steps"), _("Enough to play, in five minutes")),
        "auction": ChapterText(_("The auction"), _("The opening, and when to pass")),
        "counting": ChapterText(_("Counting a hand"), _("How high to bid")),
        "giving": ChapterText(_("Giving two cards"), _("What to keep")),
        "declaring": ChapterText(_("Playing a contract"), _("Two marriages, and a new trump")),
        "defending": ChapterText(_("Defending"), _("Beat the declarer")),
        "missing": ChapterText(_("A missed contract"), _("And the bar below −120")),
        "barrel": ChapterText(_("Winning from the barrel"), _("Three tries at 120")),
        "polish": ChapterText(_("At a Polish table"), _("The bomb and the lock")),
        "russian": ChapterText(_("At a Russian table"), _("Dark bids and bolts")),
        "two": ChapterText(_("At a table for two"), _("Two talons and the last trick")),
    }
