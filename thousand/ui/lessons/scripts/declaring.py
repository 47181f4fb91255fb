"""A contract that needs two marriages, the later of which changes trump."""

from thousand.engine.cards import parse_cards
from thousand.engine.marriages import marriages_in
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.lessons.scripts.steps import (
    Begin,
    Cue,
    Debrief,
    Exercise,
    PlayOut,
    Say,
    Step,
    deal,
    moves,
)
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _

_TWO_MARRIAGES = deal("KC QC KH QH AS 9S 9D", "AC 9C TS KS AD QD JH", "TC QS JS TD KD TH 9H", "AH JC JD")


def script() -> list[Step]:
    return [
        Begin(_TWO_MARRIAGES, moves("bid 100, pass, bid 200, pass, give 9D JD"), untaught=("barrel",)),
        Say(
            _("You play for 200, so you need both marriages: 60 and 100, and then 40 in cards."),
            cards=parse_cards("KC QC KH QH"),
        ),
        Say(
            _(
                "With one marriage you took your aces first. With two, save them: declaring often loses the "
                "lead, and you need it back."
            ),
            cards=parse_cards("AS AH"),
        ),
        Exercise(
            _("The marriage declared last stays trump. Let that be ♥, where you hold the ace: start with ♣."),
            moves("marry QC, marry KC"),
            _("You will need your aces and your ♥ later. Lead the K♣ or the Q♣ now."),
        ),
        PlayOut(
            (
                Cue(
                    _one_to_go,
                    _(
                        "One is declared. Keep the other king and queen together, and declare them when you "
                        "have the lead."
                    ),
                ),
                Cue(
                    _both_declared,
                    _("The later marriage has changed trump. The first one's points stay yours."),
                    Spot("contract"),
                ),
            )
        ),
        Debrief(
            _(
                "200 made! Plan a contract like this: what must I declare, and how do I get the lead to do "
                "it?"
            ),
            _("Not this time. Declare one marriage at once, and keep the aces to come back for the other."),
        ),
    ]


def _one_to_go(view: View) -> bool:
    return bool(view.marriages(PERSON) and marriages_in(view.hand, view.rules))


def _both_declared(view: View) -> bool:
    return len(view.marriages(PERSON)) == 2 and not view.contract_made
