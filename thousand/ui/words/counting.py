"""A hand's count, shown on the cards that make it up."""

from thousand.coach.count import Count
from thousand.engine.cards import Card
from thousand.ui.words.language import _
from thousand.ui.words.names import signed
from thousand.ui.words.wording import Text, Wordings


def count_tags(count: Count) -> dict[Card, str]:
    return {card: signed(points) for card, points in count.by_card.items()}


def count_text(count: Count) -> Text:
    """The sentence that explains the tags of `count_tags`."""
    if not count.by_card:
        return _("No marriage and no ace: these cards should take about {total}.").format(total=count.total)
    if count.before_talon:
        sentence = Wordings(
            _("You should take about {total}: the marked cards, plus {rest} for the talon."),
            _("You should take about {total}, counting {rest} for the talon."),
        )
    else:
        sentence = Wordings(
            _("You should take about {total}: the marked cards, plus {rest} for the rest."),
            _("You should take about {total}, counting {rest} for your other cards."),
        )
    return sentence.format(rest=count.rest, total=count.total)
