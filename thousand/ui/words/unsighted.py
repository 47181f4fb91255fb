"""What is said in place of a sentence that speaks of a mark on the screen."""

from thousand.ui.words.language import _


def for_the_ear(text: str) -> str:
    for drawn, said in _stand_ins().items():
        text = text.replace(drawn, said)
    return text


def _stand_ins() -> dict[str, str]:
    losses = _("Each card says what it loses.")
    return {
        _("Above a card: the chance of winning the game that it gives up."): losses,
        _("Above a card: the points that it loses against your rivals, on average."): losses,
        _(
            "The winner leads next. The rings mark a marriage: a king and queen of one suit. Lead either "
            "to declare it. Hearts score 100."
        ): _(
            "The winner leads next. You hold a marriage: a king and queen of one suit. Lead either "
            "to declare it. Hearts score 100."
        ),
        _(
            "Ola took that trick, but the 100 stay yours. And your marriage made ♥ trump, marked with a "
            "crown: it beats every other suit."
        ): _(
            "Ola took that trick, but the 100 stay yours. And your marriage made ♥ trump: it beats every "
            "other suit."
        ),
        _("Under an amount: your chance of making it."): _("Each amount says your chance of making it."),
        _("Leading a card with rings declares its marriage: {marriages}").format(marriages=""): _(
            "Leading a card of a marriage declares it: {marriages}"
        ).format(marriages=""),
        _("Play on as you like. This bar fills as you near your contract."): _(
            "Play on as you like. The key K says how near you are to your contract."
        ),
        _("You must follow the suit led, so the other cards are dimmed."): _("You must follow the suit led."),
        _("This badge marks the dealer. The next player clockwise must open at 100."): _(
            "The player after the dealer must open at 100."
        ),
        _("This badge marks the declarer, who must take the points bid, or pay for it."): _(
            "The declarer must take the points bid, or pay for it."
        ),
        _("A crown marks your trumps. They beat every other suit."): _("Trumps beat every other suit."),
        _(
            "Two rings mark a marriage. When you lead one of the pair, it scores and its suit becomes trump."
        ): _("You hold a marriage. When you lead one of the pair, it scores and its suit becomes trump."),
    }
