"""The forced opening, when to pass, and the limit."""

from thousand.ui.lessons.scripts.deals import DIAMOND_MARRIAGE
from thousand.ui.lessons.scripts.steps import BORIS, OLA, Begin, Exercise, Say, Step, bids, deal, moves, reply
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _

_NO_MARRIAGE = deal("AS QS AC JC TD 9D 9H", "AH TH KH QH JS 9C JD", "AD KD QD TS 9S KC JH", "KS TC QC")


def script() -> list[Step]:
    return [
        Begin(_NO_MARRIAGE, dealer=BORIS, untaught=("barrel", "limit")),
        Say(
            _(
                "Boris dealt. The player to the dealer's left must open at 100, with any cards. This time "
                "that is you."
            ),
            Spot("face", BORIS),
        ),
        reply("bid 100"),
        Say(
            _("The whole pack holds only 120 points. So without a marriage, even 100 is hard to make."),
            Spot("values"),
        ),
        reply("bid 105, bid 110"),
        Exercise(
            _("Luckily, they have outbid you. You have two aces but no marriage: bid on, or pass?"),
            moves("pass"),
            _(
                "You would need almost every point in the pack. Pass: it costs nothing, and your tricks "
                "still score."
            ),
            quiz=True,
        ),
        reply("bid 115, bid 120"),
        Say(_("Good. A pass is final: those two go on without you, until one of them passes too.")),
        Say(_("Nobody may bid more than the pack's 120 plus the marriages in their hand."), shows="limit"),
        reply("bid 125"),
        Say(_("Ola bids 125, so she must have a marriage!"), Spot("face", OLA)),
        Begin(DIAMOND_MARRIAGE),
        reply("bid 100, pass"),
        Exercise(
            _("A new hand, with an ace and a marriage worth 80. Bid, or pass?"),
            bids(105, 120),
            _("With that marriage 105 is well within reach. Bid, but not far more than you must."),
            quiz=True,
        ),
        reply("pass"),
        Say(_("The talon is yours. In short: with a marriage, think of bidding; without one, usually pass.")),
    ]
