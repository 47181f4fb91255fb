"""The tutorial's script: three prepared deals, and what is said and done in each."""

from dataclasses import dataclass

from thousand.engine import Game
from thousand.ui.words.language import _


@dataclass(frozen=True)
class Begin:
    """Put a prepared position on the table."""

    hands: tuple[str, str, str]
    talon: str
    totals: tuple[int, int, int] = (0, 0, 0)
    moves: tuple[str, ...] = ()

    def game(self) -> Game:
        entry = {"hands": list(self.hands), "talon": self.talon, "moves": list(self.moves)}
        return Game.from_record(
            {"format": 1, "start": {"dealer": 0, "totals": list(self.totals)}, "rounds": [entry]}
        )


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Ask:
    """The learner makes one of these moves, and is told kindly why another is not the one."""

    text: str
    moves: tuple[str, ...]
    otherwise: str


@dataclass(frozen=True)
class Reply:
    """An opponent's move."""

    move: str


@dataclass(frozen=True)
class PlayOut:
    """The learner plays freely to the end of the round, and sees it scored."""

    text: str


Step = Begin | Say | Ask | Reply | PlayOut


def lessons() -> list[Step]:
    """Made afresh for each use, in the language of the moment."""
    return [*_tricks(), *_auction(), *_barrel()]


def _tricks() -> list[Step]:
    return [
        Begin(
            ("TS 9S AC KH QH AH 9C", "AS KS AD TD KC JC TH", "QS JS TC QC KD QD 9H"),
            "9D JD JH",
            moves=("bid 100", "pass", "pass", "give JD JH"),
        ),
        Say(
            _("Each of the three players plays one card, and the best card takes all three. That is a trick.")
        ),
        Say(_("From high to low: ace, ten, king, queen, jack, nine. Their points are on the right.")),
        Reply("play KS"),
        Reply("play JS"),
        Ask(
            _("Spades were led, so you must play a spade. Your 10 beats the king: play the 10♠."),
            ("play TS",),
            _("The 9 is the lowest card, and would lose. In this game the 10 beats the king: play the 10♠."),
        ),
        Ask(
            _(
                "That trick was worth 16 points, and its winner leads the next. Lead the A♣: nothing is "
                "higher."
            ),
            ("play AC",),
            _("That would be allowed, but one thing at a time. Lead the A♣ first."),
        ),
        Reply("play JC"),
        Reply("play QC"),
        Ask(
            _("The king and queen of one suit are a marriage. Lead the Q♥ and declare it, for 100 points."),
            ("marry QH", "marry KH"),
            _("A marriage scores only if you lead its king or queen and declare it."),
        ),
        Reply("play TH"),
        Reply("play 9H"),
        Say(
            _(
                "You lost that trick, but the 100 points stay yours. And hearts are now trump: they beat "
                "every other suit."
            )
        ),
        Reply("play AD"),
        Reply("play JD"),
        Ask(
            _(
                "You have no diamonds, so you may play any card. Even your smallest trump beats that ace: "
                "play the J♥."
            ),
            ("play JH",),
            _("Only a trump can win this trick, and the smallest is enough. Play the J♥."),
        ),
        Say(
            _(
                "That is all there is to tricks. Now for a whole round, late in a game: the first to 1000 "
                "wins."
            )
        ),
    ]


def _auction() -> list[Step]:
    return [
        Begin(
            ("AC TC KC QC AS 9D JH", "KS QS AD TD AH 9C 9S", "JS KD JD TH KH QH 9H"),
            "TS JC QD",
            (760, 540, 615),
        ),
        Say(
            _(
                "A round starts with an auction. A bid is a promise to take that many points, and the "
                "highest bidder gets the talon: the three cards in the centre."
            )
        ),
        Reply("bid 100"),
        Reply("pass"),
        Ask(
            _("You may bid up to 120 plus your marriages, and this hand is strong. Bid 120."),
            ("bid 120",),
            _("With two aces and a marriage, 120 is just right."),
        ),
        Reply("pass"),
        Ask(
            _(
                "You are the declarer, and the talon is yours. Now give each opponent a card that you can "
                "spare: the 9♦ and the J♥."
            ),
            ("give 9D JH", "give JH 9D"),
            _(
                "Keep your high cards and your clubs. Click a card to take it back, and give the 9♦ and the "
                "J♥."
            ),
        ),
        Ask(
            _("The declarer leads. Take a sure trick first, with the A♣."),
            ("play AC",),
            _("Draw the opponents' clubs before anything else. Start with the A♣."),
        ),
        Reply("play 9C"),
        Reply("play 9H"),
        Ask(
            _("No club is left against you. Lead the K♣ or Q♣ and declare the marriage."),
            ("marry KC", "marry QC"),
            _("The marriage's 60 points are half of your contract. Lead the K♣."),
        ),
        PlayOut(_("Play the rest as you like, high cards first. The bar at the top shows your way to 120.")),
        Say(
            _(
                "The declarer gains exactly the contract, or loses it by falling short. The other two keep "
                "what they took, rounded."
            )
        ),
    ]


def _barrel() -> list[Step]:
    return [
        Say(
            _(
                "At 880 you are on the barrel. Only a contract of 120 can now win you the game, and you "
                "have three tries."
            )
        ),
        Begin(
            ("AH TH KH QH AS TS 9D", "KS QS JS KC QC TD JH", "9S TC JC KD QD JD 9H"),
            "AD AC 9C",
            (880, 560, 640),
        ),
        Ask(
            _("On the barrel there is no auction. Give away the two nines, and this hand cannot lose."),
            ("give 9D 9C", "give 9C 9D"),
            _(
                "Every card but the nines will win a trick. Click a card to take it back, and give the 9♦ "
                "and the 9♣."
            ),
        ),
        Ask(
            _("Lead the A♥."),
            ("play AH",),
            _("Draw the opponents' hearts before anything else. Lead the A♥."),
        ),
        Reply("play JH"),
        Reply("play 9H"),
        PlayOut(_("No card can beat yours now. Claim the rest, or play it out yourself.")),
        Say(_("That is Thousand! In a real game, press H for a hint at any time.")),
    ]
