"""The last of the three tries on the barrel."""

from thousand.engine.board import Phase
from thousand.engine.standing import BARREL, STRIKES, Standing
from thousand.ui.lessons.scripts.steps import (
    BORIS,
    Begin,
    Cue,
    Debrief,
    PlayOut,
    Say,
    Step,
    deal,
    in_first_trick,
)
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _

_LAST_TRY = deal("TC KC QC AD JD 9S JH", "AC KS JS TD QD AH KH", "JC TS QS KD 9D TH QH", "9C AS 9H")


def script() -> list[Step]:
    standings = Standing(BARREL, tries=STRIKES - 1), Standing(640), Standing(715)
    return [
        Begin(_LAST_TRY, dealer=BORIS, standings=standings),
        Say(
            _("Near the goal stands a barrel. Any total from 880 to 995 becomes 880: you are on the barrel."),
            Spot("race"),
        ),
        Say(
            _("There you play for 120 with no auction. Make it, and you have 1000 and win the game."),
            Spot("contract"),
        ),
        Say(
            _(
                "You get three tries, and a miss costs only the try. But this is your third: miss it, and "
                "you fall to 760."
            ),
            Spot("note"),
        ),
        PlayOut(
            (
                Cue(
                    lambda view: view.phase is Phase.GIVING,
                    _("It is up to you now. Is there a weak suit to give away?"),
                ),
                Cue(in_first_trick, _("You need your marriage, and 60 more in cards. Good luck!")),
            )
        ),
        Debrief(
            _("1000: you have won! When an opponent is on the barrel, defend with all you have."),
            _("Down to 760, but the game goes on: you can climb the barrel again."),
        ),
    ]
