"""The first chapter: the goal, three tricks, and then a whole round."""

from thousand.engine.cards import Rank, parse_cards
from thousand.engine.view import View
from thousand.ui.lessons.scripts.deals import TEN_OVER_KING
from thousand.ui.lessons.scripts.steps import (
    Begin,
    Cue,
    Debrief,
    Exercise,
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
from thousand.ui.table.driver import Topic
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _
from thousand.ui.words.wording import Wordings

_ROUND = deal("AC KC QC AS TH JH 9D", "TC KS JS AD QD KH 9H", "9C TS QS TD KD AH QH", "JC 9S JD")
_UNTAUGHT: tuple[Topic, ...] = (
    "badges",
    "rings",
    "crowns",
    "barrel",
    "contract",
    "limit",
    "plain lead",
    "tools",
)


def script() -> list[Step]:
    return [*_tricks(), *_whole_round()]


def _tricks() -> list[Step]:
    return [
        Begin(TEN_OVER_KING, moves("bid 100, pass, pass, give JD JH"), untaught=_UNTAUGHT),
        Say(_("Welcome, I am Vera! You are racing Ola and Boris: the first to 1000 wins."), Spot("race")),
        Say(
            _("Points come from cards. Here they are, strongest first. Note that the 10 beats the king."),
            Spot("values"),
        ),
        reply("play KS, play JS"),
        Exercise(
            _(
                "Each plays one card, and the strongest takes all three: a trick. Take this one with your "
                "10♠."
            ),
            moves("play TS"),
            _("The 9 is the weakest card, and would lose. The 10♠ beats the king."),
        ),
        Say(
            _(
                "10 + 4 + 2: 16 points for you! The first card of a trick is the lead, and the others must "
                "follow its suit."
            ),
            Spot("takings"),
        ),
        Exercise(
            Wordings(
                _(
                    "The winner leads next. The rings mark a marriage: a king and queen of one suit. "
                    "Lead either to declare it. Hearts score 100."
                ),
                _(
                    "The winner leads next. You hold a marriage: a king and queen of one suit. "
                    "Lead either to declare it. Hearts score 100."
                ),
            ),
            moves("marry QH, marry KH"),
            _("Only the leader can declare a marriage, so take your chance: lead the K♥ or the Q♥."),
            shows="rings",
        ),
        reply("play AH, play 9H"),
        Say(
            Wordings(
                _(
                    "Ola took that trick, but the 100 stay yours. And your marriage made ♥ trump, "
                    "marked with a crown: it beats every other suit."
                ),
                _(
                    "Ola took that trick, but the 100 stay yours. And your marriage made ♥ trump: "
                    "it beats every other suit."
                ),
            ),
            shows="crowns",
        ),
        reply("play AD, play JD"),
        Exercise(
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
        Exercise(
            _("Ola bids 100, and Boris 105. With a marriage and two aces you can go higher: bid 110."),
            bids(110, 120),
            _("This hand is worth a bid, but do not promise too much. 110 will do."),
        ),
        reply("pass, pass"),
        Say(
            _(
                "You won, so you are the declarer, and your bid is your contract. Take that many points to "
                "score it. Fall short, and you lose it."
            ),
            Spot("contract"),
            shows="contract",
        ),
        Exercise(
            _(
                "The talon is yours, so two cards must go. Pick a weak one for each opponent, "
                "then press Give."
            ),
            any_two("JD 9D 9S"),
            _("Keep your aces, your ♣ and your ♥. The 9♦ and the J♦ will not be missed."),
        ),
        Exercise(
            _("The declarer leads. With one marriage, take your sure tricks first: start with an ace."),
            moves("play AC, play AS"),
            _("That may lose the lead, and your aces might never win a trick. Play an ace first."),
        ),
        PlayOut(
            (
                Cue(
                    _has_a_sure_ace,
                    _("Your other ace is sure to win too. Lead it now, and declare after that."),
                    cards=parse_cards("AC AS"),
                ),
                Cue(
                    may_marry,
                    _("You have the lead: a good time to declare your marriage. If in doubt, press Hint."),
                    Spot("hint"),
                    parse_cards("QC KC"),
                ),
                Cue(
                    lambda view: len(view.tricks) < 5,
                    Wordings(
                        _("Play on as you like. This bar fills as you near your contract."),
                        _("Play on as you like. The key K says how near you are to your contract."),
                    ),
                    Spot("contract"),
                ),
            )
        ),
        Debrief(
            _(
                "Contract made! You score exactly your bid. The others score what they took, "
                "to the nearest 5."
            ),
            _("Not quite, so you lose your bid. Take your aces, and then declare your marriage."),
        ),
        Say(
            _(
                "You are ready to play! Hint is always there, and the other lessons can wait until you want "
                "them."
            )
        ),
    ]


def _has_a_sure_ace(view: View) -> bool:
    return may_marry(view) and view.trump is None and any(card.rank is Rank.ACE for card in view.hand)
