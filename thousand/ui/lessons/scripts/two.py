"""What differs at a table of two: the two talons, laying away, and the last trick."""

from thousand.ui.lessons.scripts.steps import (
    Begin,
    Cue,
    Debrief,
    Exercise,
    PlayOut,
    Say,
    Step,
    any_two_away,
    bids,
    deal,
    may_marry,
    moves,
    reply,
)
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _

_DEAL = deal("AH KH QH JH AS TS JS AC 9D JD", "TH 9H QS TC KC QC JC AD TD KD", "KS 9S QD 9C")


def script() -> list[Step]:
    return [
        Begin(_DEAL, players=2),
        Say(
            _("Two can play too. Each gets ten cards, and two talons of two lie face down."),
            Spot("talon"),
        ),
        reply("bid 100, bid 105, bid 150"),
        Exercise(
            _("The first pass ends the auction. Ola is at 150, but your cards are stronger: bid 155."),
            bids(155, 165),
            _("With ♥ 100 and three aces, 155 is safe. There is no need to go far above it."),
        ),
        reply("pass"),
        Exercise(
            _("Choose either talon. Nobody has seen them, so one is as good as the other."),
            moves("take 1, take 2"),
        ),
        Exercise(
            _(
                "Now lay two cards away. They and the other talon go to whoever wins the last trick. "
                "Your ♦ are weakest."
            ),
            any_two_away("9D JD QD"),
            _("With both small ♦ gone, you lose fewer tricks in that suit. Lay away the 9♦ and the J♦."),
        ),
        PlayOut(
            (
                Cue(
                    may_marry, _("Your contract needs your marriage. If in doubt, press Hint."), Spot("hint")
                ),
                Cue(lambda view: len(view.hand) > 1, _("Try to keep a trump for the last trick.")),
            )
        ),
        Debrief(
            _("Made! To play this way, choose two players when you start a new game."),
            _("Not this time. Declare your marriage while you have the lead."),
        ),
    ]
