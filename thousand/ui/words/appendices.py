"""The rule book's pages after the rules: strategy, the glossary, and where the game comes from."""

from thousand.coach.count import BOLDER_AT_TWO, WARIER_AT_TWO, terms_of
from thousand.engine.rules import Rules
from thousand.ui.words.language import _


def strategy(rules: Rules) -> list[str]:
    return [
        _(
            "The pack holds only 120 points, so a contract nearly always needs a marriage. Without one, "
            "usually pass."
        ),
        _(
            "Count your hand: each marriage at its value, {ace} for an ace, {ten} for a 10 whose ace you "
            "hold, "
            "{trump} for each other card in the suit of your best marriage, and {talon} for the talon."
        ).format(**terms_of(rules)._asdict()),
        _when_to_bid(rules),
        _(
            "Give away a whole weak suit, and keep a long one headed by its ace. Beware of giving a king or "
            "queen: it may complete a marriage."
        ),
        _(
            "Declaring often loses the lead. With one marriage, usually take your aces first. With two, keep "
            "an ace to win the lead back for the second."
        ),
        _(
            "As a defender, declare your own marriage, and throw your points on the other defender's "
            "tricks. A missed contract costs the declarer dearly."
        ),
    ]


def glossary() -> list[str]:
    return [
        _("Trick — one card from each player. The strongest takes them all."),
        _("Lead — the first card of a trick."),
        _("Suit — ♠, ♣, ♦ or ♥. To follow suit is to play the suit that was led."),
        _("Trump — the suit that beats all others, set by the latest marriage."),
        _("Marriage — the king and queen of one suit in one hand."),
        _("Bid — a promise to take that many points in the round."),
        _("Count — an estimate of the points that a hand will take."),
        _("Contract — the points that the declarer has promised."),
        _("Declarer — the winner of the auction, who plays against the others."),
        _("Defenders — those who play against the declarer."),
        _("Talon — cards dealt face down in the centre, which go to the declarer."),
        _("Barrel — the stop at 880, just short of the goal."),
    ]


def origins() -> list[str]:
    return [
        _(
            "Thousand belongs to the old Central European family of marriage games, with Sixty-Six and "
            "Schnapsen."
        ),
        _(
            "It is a favourite in Poland, Russia, Ukraine, Belarus and the Baltic states, where each table "
            "has rules of its own."
        ),
    ]


def _when_to_bid(rules: Rules) -> str:
    if rules.seating(0).talons > 1:
        return _(
            "A lone defender scores well, so bid only up to {warier} below your count. Where you could give "
            "the contract up after the talon, go to {bolder} above it."
        ).format(warier=WARIER_AT_TWO, bolder=BOLDER_AT_TWO)
    return _(
        "Make the lowest bid while your count reaches it. When the count barely does and you hold "
        "several aces, passing can be better: they score in defence too."
    )
