"""Which two cards to give: a whole weak suit, and no half of a marriage."""

from thousand.engine.cards import parse_cards
from thousand.ui.lessons.scripts.steps import Begin, Exercise, Say, Step, any_two, deal, moves
from thousand.ui.words.language import _

_WEAK_SUIT = deal("AH KH QH AS TC JC 9D", "KS JS AC QC AD QD 9H", "QS 9S KC 9C TD KD TH", "JH TS JD")
_LONE_QUEEN = deal("KD QD JD AS 9S QH JC", "TS QS KC TD AH KH 9H", "KS TC QC AD 9D TH JH", "JS AC 9C")


def script() -> list[Step]:
    return [
        Begin(_WEAK_SUIT, moves("bid 100, pass, bid 170, pass"), untaught=("barrel",)),
        Say(
            _(
                "You have the talon, and two cards must go. First see what to keep: the marriage, its suit, "
                "and the aces."
            ),
            cards=parse_cards("AH KH QH JH AS"),
        ),
        Say(
            _(
                "Keep a 10 that has its ace. A 10 without one needs a small card beside it, to give up when "
                "the ace is led."
            ),
            cards=parse_cards("TS TC JC"),
        ),
        Exercise(
            _("Best of all is to give away a whole weak suit. Which two cards?"),
            any_two("9D JD"),
            _("That leaves you a ♦, or costs a card worth keeping. Give both your ♦."),
            quiz=True,
        ),
        Say(_("Good. Once ♥ is trump, you can trump the suit you gave away, even its ace.")),
        Begin(_LONE_QUEEN, moves("bid 100, pass, bid 130, pass")),
        Exercise(
            _(
                "Another hand. Careful: one of your weak cards could be a fine present. Which two do you "
                "give?"
            ),
            (*any_two("9C JC"), *any_two("9S JS")),
            _(
                "Keep the Q♥: someone else holds the K♥. Give both small ♣ or both small ♠, since one of "
                "each leaves a loser in both suits."
            ),
            quiz=True,
        ),
        Say(
            _("Well kept: Ola holds the K♥, and this queen would have made her a marriage worth 100."),
            cards=parse_cards("QH"),
        ),
    ]
