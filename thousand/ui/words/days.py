"""The words of the day's deals and their calendar."""

from datetime import date

from thousand.storage.day_deals import DEALERS, Deals
from thousand.storage.days import Day
from thousand.ui.paint.wrap import unmarked
from thousand.ui.words.language import _
from thousand.ui.words.names import preset_names, signed


def deals_title(deals: Deals, today: date) -> str:
    if deals.extra:
        return _("Three more")
    return _("Today's deals") if deals.day == today else _("Another day's deals")


def deals_facts(day: Day) -> str:
    return f"{day.deals.name} · {preset_names()[day.rules.preset]}"


def deal_caption(index: int) -> str:
    return _("Deal {number} of {count}").format(number=index + 1, count=len(DEALERS))


def position_names() -> tuple[str, ...]:
    return _("First to bid"), _("Second to bid"), _("Third to bid")


def lead_text(lead: int) -> str:
    if lead > 0:
        return _("{points} ahead of the expert").format(points=lead)
    return _("{points} behind the expert").format(points=-lead) if lead else _("Level with the expert")


def wait_text(*, failed: bool) -> str:
    if failed:
        return _("The expert could not play. Open the day again to retry.")
    return _("The expert is still playing…")


def lead_sign(lead: int) -> str:
    return "▲" if lead > 0 else "▼" if lead else "="


def result_line(day: Day, total_lead: int) -> str:
    """No card, bid or round's score, so it spoils nothing for someone who has yet to play."""
    signs = " ".join(lead_sign(day.lead(index) or 0) for index in range(len(DEALERS)))
    outcome = _("{lead} against the expert").format(lead=signed(total_lead))
    return unmarked(f"{_('Thousand')} {deals_facts(day)} · {signs} · {outcome}")


def month_name(month: date) -> str:
    names = (
        _("January"), _("February"), _("March"), _("April"), _("May"), _("June"),
        _("July"), _("August"), _("September"), _("October"), _("November"), _("December"),
    )  # fmt: skip
    return _("{month} {year}").format(month=names[month.month - 1], year=month.year)


def weekday_names() -> tuple[str, ...]:
    return _("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")
