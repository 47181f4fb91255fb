"""The words of the day's deals and their calendar."""

from collections.abc import Sequence
from datetime import date

from thousand.coach.highlights import Highlight, Kind
from thousand.storage.day_deals import DEALERS, Deals
from thousand.storage.days import Day
from thousand.storage.settings import SavedRules
from thousand.ui.paint.wrap import unmarked
from thousand.ui.words.dates import date_name, month_names
from thousand.ui.words.games import table_name
from thousand.ui.words.language import _, ngettext


def deals_title(deals: Deals, today: date) -> str:
    if deals.extra:
        return _("Three more")
    return _("Today's deals") if deals.day == today else _("Another day's deals")


def deals_facts(day: Day, tables: Sequence[SavedRules]) -> str:
    more = f" +{day.deals.extra}" if day.deals.extra else ""
    return f"{date_name(day.deals.day)}{more} · {table_name(day.rules, tables)}"


def deal_caption(index: int) -> str:
    return _("Deal {number} of {count}").format(number=index + 1, count=len(DEALERS))


def position_names() -> tuple[str, ...]:
    return _("First to bid"), _("Second to bid"), _("Third to bid")


def praise(lead: int, highlight: Highlight | None) -> str | None:
    """The best that can be said of a deal or a day, if anything. `lead` is the margin over the expert."""
    if lead > 0:
        return _("{points} ahead of the expert").format(points=lead)
    if highlight is None:
        return None
    if not lead:
        return _("Level with the expert")
    match highlight.kind:
        case Kind.CONTRACT_MADE:
            text = _("A contract of {amount}, made")
        case Kind.CONTRACT_BEATEN:
            text = _("A contract of {amount}, beaten")
        case Kind.MARRIAGE:
            text = _("A marriage of {amount}, declared")
        case Kind.TRICKS:
            text = ngettext("{amount} trick won", "{amount} tricks won", highlight.amount)
    return text.format(amount=highlight.amount)


def wait_text(*, failed: bool) -> str:
    if failed:
        return _("The expert could not play. Open the day again to retry.")
    return _("The expert is still playing…")


def star_sign(earned: bool) -> str:
    return "★" if earned else "☆"


def result_line(day: Day, total_lead: int) -> str:
    """A line to share. It names no card, bid or round's score, so it spoils nothing for others."""
    stars = " ".join(star_sign(day.earns_star(index)) for index in range(len(DEALERS)))
    facts = deals_facts(day, tables=())  # the name of the person's own table would mean nothing to others
    parts = (f"{_('Thousand')} {facts}", stars, praise(total_lead, None))
    return unmarked(" · ".join(filter(None, parts)))


def month_name(month: date) -> str:
    return _("{month} {year}").format(month=month_names()[month.month - 1], year=month.year)


def weekday_names() -> tuple[str, ...]:
    return _("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")
