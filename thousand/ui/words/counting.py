"""A hand's count, as a player would say it."""

from thousand.coach.count import ACE, TEN, TRUMP, Count
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import marriage_name


def count_text(count: Count) -> str:
    terms = [marriage_name(marriage) for marriage in count.marriages]
    if count.aces:
        aces = ngettext("{count} ace {points}", "{count} aces {points}", count.aces)
        terms.append(aces.format(count=count.aces, points=ACE * count.aces))
    if count.tens:
        tens = ngettext("{count} ten {points}", "{count} tens {points}", count.tens)
        terms.append(tens.format(count=count.tens, points=TEN * count.tens))
    if count.trump is not None and count.trumps:
        terms.append(_("long {suit} {points}").format(suit=count.trump.symbol, points=TRUMP * count.trumps))
    rest = _("talon {points}") if count.before_talon else _("small cards {points}")
    terms.append(rest.format(points=count.rest))
    unbroken = (term.replace(" ", "\u00a0") for term in terms)
    return _("{terms}: about {total}").format(terms=" + ".join(unbroken), total=count.total)
