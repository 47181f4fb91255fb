"""Dates as each language writes them."""

from datetime import date

from thousand.ui.words.language import _


def month_names() -> tuple[str, ...]:
    return (
        _("January"), _("February"), _("March"), _("April"), _("May"), _("June"),
        _("July"), _("August"), _("September"), _("October"), _("November"), _("December"),
    )  # fmt: skip


def date_name(when: date) -> str:
    """A message for each month, since Polish and Russian inflect its name after a number."""
    days = (
        _("{day} January"), _("{day} February"), _("{day} March"), _("{day} April"),
        _("{day} May"), _("{day} June"), _("{day} July"), _("{day} August"),
        _("{day} September"), _("{day} October"), _("{day} November"), _("{day} December"),
    )  # fmt: skip
    return _("{date} {year}").format(date=days[when.month - 1].format(day=when.day), year=when.year)
