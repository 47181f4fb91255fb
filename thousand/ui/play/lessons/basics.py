"""The first chapter: the goal, three tricks, and then a whole round."""

from thousand.ui.play.lessons.deals import TEN_OVER_KING
from thousand.ui.play.lessons.steps import (
    Ask,
    Begin,
    Cue,
    Debrief,
    PlayOut,
    Say,
    Step,
    any_two,
    bids,
    deal,
    may_marry,
    moves,
    reply,
)
from thousand.ui.table.spotlight import Spot
from thousand.ui.words.language import _

_ROUND = deal("AC KC QC AS TH JH 9D", "TC KS JS AD QD KH 9H", "9C TS QS TD KD AH QH", "JC 9S JD")


def script() -> list[Step]:
    return [*_tricks(), *_whole_round()]


def _tricks() -> list[Step]:
    return [
        Begin(TEN_OVER_KING, moves("bid 100, pass, pass, give JD JH")),
        Say(_("Welcome! You are racing Ola and Boris: the first to 1000 points wins."), Spot("race")),
        Say(
            _("Points come from cards. Here they are, strongest first. Note that the 10 beats the king."),
            Spot("values"),
        ),
        reply("play KS, play JS"),
        Ask(
            _(
                "Each plays one card, and the strongest takes all three: a trick. Take this one with your "
                "10♠."
            ),
            moves("play TS"),
            _("The 9 is the weakest card, and would lose. The 10♠ beats the king."),
        ),
        Say(
            _(
                "16 points for you! The first card of a trick is the lead, and the others must follow its "
                "suit."
            ),
            Spot("takings"),
        ),
        Ask(
            _(
                "The winner leads next. A king and queen of one suit are a marriage: lead either. "
                "Hearts score 100."
            ),
            moves("marry QH, marry KH"),
            _("Only the leader can declare a marriage, so take your chance: click the K♥ or the Q♥."),
        ),
        reply("play AH, play 9H"),
        Say(
            _(
                "Ola took that trick, but the 100 stay yours. And your marriage made ♥ trump: it beats "
                "every other suit."
            ),
            Spot("contract"),
        ),
        reply("play AD, play JD"),
        Ask(
            _("You have no ♦, so you may play anything. Even a small trump beats that ace: play a ♥."),
            moves("play JH, play QH, play KH"),
            _("Only a trump can win this trick. Play a ♥."),
        ),
        Say(_("Well done! That is how tricks work. Now for a whole round, from the deal.")),
    ]


def _whole_round() -> list[Step]:
    return [
        Begin(_ROUND),
        Say(
            _(
                "A round starts with an auction. A bid promises that many points, and the highest gets "
                "these three cards: the talon."
            ),
            Spot("talon"),
        ),
        reply("bid 100, bid 105"),
        Ask(
            _("Ola bids 100, and Boris 105. With a marriage and two aces you can go higher: bid 110."),
            bids(110, 130),
            _("This hand is worth a bid, but do not promise too much. 110 will do."),
        ),
        reply("pass, pass"),
        Ask(
            _(
                "You are the declarer, and the talon is yours. Pick a weak card for each opponent, then "
                "press Give."
            ),
            any_two("9D JD 9S JH TH"),
            _("Keep your aces and your ♣. The 9♦ and the J♦ will not be missed."),
        ),
        Ask(
            _("The declarer leads. An ace is sure to win the trick: start with the A♠."),
            moves("play AS, play AC, marry QC, marry KC"),
            _("That could give the lead away for nothing. Play an ace, or declare with the K♣ or Q♣."),
        ),
        PlayOut(
            (
                Cue(
                    may_marry,
                    _("You have the lead: a good time to declare your marriage. If in doubt, press Hint."),
                    Spot("hint"),
                ),
                Cue(
                    lambda view: len(view.tricks) < 4,
                    _(
                        "Play on as you like. This bar fills as you near the points you promised: your "
                        "contract."
                    ),
                    Spot("contract"),
                ),
            )
        ),
        Debrief(
            _(
                "Contract made! The declarer gains exactly the bid, or loses it by falling short. The "
                "others keep what they took."
            ),
            _(
                "Not quite. A declarer who falls short loses the bid, and one who makes it gains it. The "
                "others keep what they took."
            ),
        ),
        Say(
            _(
                "You are ready to play! Hint is always there, and the other lessons can wait until you want "
                "them."
            )
        ),
    ]
