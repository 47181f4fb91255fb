"""What differs from Classic at a Russian table."""

from thousand.engine.standing import Standing
from thousand.ui.lessons.scripts.deals import LONG_HEARTS
from thousand.ui.lessons.scripts.steps import OLA, Begin, Exercise, Say, Step, bids, deal, moves, reply
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _
from thousand.ui.words.names import preset_names

_PRESET = "russian_full"
_NO_TRICK_YET = deal("QS 9S TC JC 9C JH 9H", "AS AC AD TD AH KH QH", "TS KS JS QC KD JD TH", "KC QD 9D")
_TWO_TRICKS = (
    "look, bid 100, pass, pass, give 9D KC, contract 140, "
    "play AS, play KS, play 9S, marry QH, play TH, play 9H"
)


def script() -> list[Step]:
    two_bolts = Standing(310, bolts=2), Standing(280), Standing(345)
    return [
        Begin(LONG_HEARTS, preset=_PRESET),
        reply("dark"),
        Say(
            _(
                "In Russia the opener may bid 120 in the dark, without looking. Won or lost, it would count "
                "double."
            ),
            Spot("face", OLA),
        ),
        reply("pass"),
        Exercise(
            _("Any higher bid lifts the dark, and nothing is doubled. Your ♥ are strong: bid 125."),
            bids(125, 140),
            _("This hand is too good to pass, but there is no need to jump. Bid 125."),
        ),
        reply("pass"),
        Say(
            _(
                "A declarer may now write the round off: the bid is lost, and each opponent gains 60. Your "
                "cards are too good for that."
            )
        ),
        reply("give JD QC, contract 150"),
        Exercise(
            _(
                "We have given two cards for you, and raised to 150. No marriage is allowed on the first "
                "trick: lead your ace."
            ),
            moves("play AH, play TH, play JH"),
            _("Win the first trick with the A♥, and you can declare on the second."),
        ),
        Begin(_NO_TRICK_YET, moves(_TWO_TRICKS), preset=_PRESET, standings=two_bolts),
        Say(
            _(
                "Another round. Taking no trick at all earns a bolt, and every third bolt costs 120. You "
                "have two!"
            ),
            Spot("note"),
        ),
        reply("play JD"),
        Exercise(
            _("Out of the suit led, you must trump here. This time that is good news."), moves("play JH")
        ),
        reply("play QD"),
        Say(
            _("A trick, so no bolt. Beware of one number, too: a total of exactly 555 drops to 0."),
            Spot("takings"),
        ),
        Say(
            _("On the barrel you must still win the auction. You have three rounds to make 120 or more."),
            Spot("race"),
        ),
        Say(
            _("To play this way, choose “{rules}” when you start a new game.").format(
                rules=preset_names()[_PRESET]
            )
        ),
    ]
