"""A hand's count, as a sum that names its parts. A bare figure on a card would be taken for its value."""

from thousand.coach.count import Count
from thousand.engine.cards import Card
from thousand.ui.words.language import _
from thousand.ui.words.wording import Wordings


def count_text(count: Count) -> str:
    terms = count.terms
    if count.before_talon and count.total == count.rest:
        return _("With no marriage or ace, count only on the talon: about {total}.").format(total=count.total)
    parts = [
        (_("marriages {points}"), sum(marriage.points for marriage in count.marriages)),
        (_("aces {points}"), terms.ace * len(count.aces)),
        (_("tens {points}"), terms.ten * len(count.tens)),
        (_("long suit {points}"), terms.trump * len(count.trumps)),
        (_("talon {points}") if count.before_talon else _("the rest {points}"), count.rest),
    ]
    listed = " + ".join(_unbroken(part.format(points=points)) for part, points in parts if points)
    return _("Your cards count {total}: {parts}.").format(total=count.total, parts=listed)


def first_count(count: Count) -> str:
    return _("The count is a guess at the points that you will take.") + " " + count_text(count)


def count_note(count: Count) -> Wordings:
    """For one who has met the count before. By ear, its total is enough."""
    return Wordings(count_text(count), _("Your cards count {total}.").format(total=count.total))


def count_tags(count: Count) -> dict[Card, str]:
    """For the lesson on counting: what each card is counted as."""
    kinds = dict.fromkeys([*count.aces, *count.tens], _("trick +{points}"))
    kinds |= dict.fromkeys(count.trumps, _("trump +{points}"))
    kinds |= dict.fromkeys((marriage.cards[0] for marriage in count.marriages), _("pair +{points}"))
    return {card: kinds[card].format(points=points) for card, points in count.by_card.items()}


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")
