"""A strong hand that passes, scores its own marriage and beats the declarer."""

from thousand.engine.view import View
from thousand.ui.lessons.scripts.steps import (
    OLA,
    Begin,
    Cue,
    Debrief,
    Exercise,
    PlayOut,
    Say,
    Step,
    deal,
    in_first_trick,
    may_marry,
    moves,
    reply,
)
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _

_STRONG_DEFENCE = deal("AS KS QS AC TC AD JH", "TS JS KC 9C JD KH 9H", "TD KD QD 9D AH JC 9S", "QC TH QH")


def script() -> list[Step]:
    return [
        Begin(_STRONG_DEFENCE, untaught=("barrel",)),
        Say(
            _(
                "The two who lose the auction are the defenders. They promise nothing, and score whatever "
                "they take."
            )
        ),
        reply("bid 100, bid 140"),
        Exercise(
            _(
                "Your count allows 145, but three aces make an exception: they score in defence too, and may "
                "beat Boris. Pass."
            ),
            moves("pass"),
            _("You could lose 145. As a defender you risk nothing, and Boris may lose 140."),
        ),
        reply("pass, give 9S JC, marry QD"),
        PlayOut(
            (
                Cue(
                    in_first_trick,
                    _("Boris has declared 80, and needs 60 more. Take the lead from him with your ace."),
                    Spot("contract"),
                ),
                Cue(
                    may_marry,
                    _("A defender's marriage scores too. Declare yours, and his ♦ are trumps no longer!"),
                ),
                Cue(
                    _ola_takes_it,
                    _(
                        "Ola is on your side for this round. Points that she takes are points that Boris "
                        "cannot have."
                    ),
                ),
            )
        ),
        Debrief(
            _("Boris loses 140, and you score all you took. With a strong hand, passing can be best."),
            _(
                "Boris made it this time, but you lost nothing. Try declaring your marriage as soon as you "
                "have the lead."
            ),
        ),
    ]


def _ola_takes_it(view: View) -> bool:
    return len(view.trick.cards) == 2 and view.trick.winner == OLA
