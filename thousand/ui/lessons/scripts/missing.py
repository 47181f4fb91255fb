"""A forced contract that fails, and the round after it, below −120."""

from thousand.engine.standing import Standing
from thousand.ui.lessons.scripts.deals import DIAMOND_MARRIAGE, HOPELESS
from thousand.ui.lessons.scripts.steps import BORIS, Begin, DealOn, Exercise, PlayOut, Say, Step, moves, reply
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _

_SIX_TRICKS = (
    "bid 100, pass, pass, give 9H 9D, play AS, play KS, play 9S, play QS, play TS, play JD, "
    "play AC, play QC, play 9C, play AD, play 9D, play TD, play 9H, play AH, play JH, "
    "play TC, play JC, play QH"
)


def script() -> list[Step]:
    return [
        Begin(
            HOPELESS,
            moves(_SIX_TRICKS),
            dealer=BORIS,
            standings=(Standing(-40), Standing(135), Standing(90)),
            untaught=("barrel",),
        ),
        Say(
            _(
                "You had to open at 100 with poor cards, and nobody outbid you. You have 15, with two "
                "tricks left."
            ),
            Spot("takings"),
        ),
        Say(_("A missed contract is lost in full, even if you are one point short. Play it out.")),
        PlayOut(),
        Say(_("With such cards it is just bad luck. But it has taken your total below −120."), Spot("total")),
        DealOn(DIAMOND_MARRIAGE),
        reply("bid 100, pass"),
        Exercise(
            _("A good hand! But your total is below −120, so you may only pass."),
            moves("pass"),
            spot=Spot("note"),
        ),
        Say(
            _(
                "Your tricks and marriages still score as a defender. Back at −120 or better, you may bid "
                "again."
            )
        ),
        Say(
            _(
                "Even below −120 you must open at 100 in your turn. So stay out of debt: bid only what you "
                "can count."
            )
        ),
    ]
