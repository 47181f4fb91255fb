"""Why a move is good, or another is not. Each docstring is the whole of what that reason claims."""

from dataclasses import dataclass
from typing import Literal

from thousand.engine.board import Ending
from thousand.engine.cards import Card, Suit
from thousand.engine.marriages import Marriage
from thousand.engine.moves import Move
from thousand.engine.seats import Seat

Standing = Literal["safe", "lost", "same"]

# Facts: certain, from the view alone.


@dataclass(frozen=True)
class OnlyMove:
    """The rules allow nothing else."""


@dataclass(frozen=True)
class AtLimit:
    """Your hand may bid no more than `limit`, and the next bid is above it."""

    limit: int


@dataclass(frozen=True)
class FreeRedeal:
    """These cards allow a new deal, which costs nothing."""

    ground: Ending


@dataclass(frozen=True)
class BlocksWin:
    """Left with the bid, your rival would win the game by making `contract`."""

    contract: int


@dataclass(frozen=True)
class WinsGame:
    """Making `contract` wins the game."""

    contract: int


@dataclass(frozen=True)
class ReachesBarrel:
    """Making this puts you on the barrel, and so would the next amount up."""


@dataclass(frozen=True)
class EmptiesSuit:
    """This leaves you no card of `suit`, so you can trump it once your marriage is declared."""

    suit: Suit


@dataclass(frozen=True)
class ShedsLosers:
    """Each of these cards can be beaten in its suit, and neither belongs to a marriage of yours."""


@dataclass(frozen=True)
class Declares:
    """This scores the marriage's points, and makes its suit trump unless it is the four aces."""

    marriage: Marriage


@dataclass(frozen=True)
class WinsTheRest:
    """Starting with this card, you can win every trick that is left."""


@dataclass(frozen=True)
class DrawsTrumps:
    """Nobody else can beat this trump, and it draws one from the others."""

    card: Card


@dataclass(frozen=True)
class CashesFirst:
    """Nobody has a higher card of this suit, while declaring `marriage` now could lose the lead."""

    card: Card
    marriage: Marriage


@dataclass(frozen=True)
class HighestLeft:
    """Nobody else has a higher card of this suit. It `may_be_trumped` if a trump is still out."""

    card: Card
    may_be_trumped: bool = False


@dataclass(frozen=True)
class DrivesOutAce:
    """This may draw the ace of `suit`, and then your ten is the highest left."""

    suit: Suit


@dataclass(frozen=True)
class MakesContract:
    """This is sure to make your contract."""

    contract: int


@dataclass(frozen=True)
class BeatsContract:
    """You win this trick, and the declarer can then no longer make the contract."""

    contract: int


@dataclass(frozen=True)
class WinsLead:
    """You win this trick, and can then lead and declare your marriage."""

    marriage: Marriage


@dataclass(frozen=True)
class TakesTrick:
    """You are sure to win this trick."""


@dataclass(frozen=True)
class Trumps:
    """You have no card of the suit `led`, and this trump beats the trick so far."""

    led: Suit


@dataclass(frozen=True)
class FeedsDefender:
    """The other defender is sure to win this trick, so the declarer will not get this card's `points`."""

    points: int


@dataclass(frozen=True)
class KeepsMarriage:
    """This keeps the marriage together, which a cheaper card would break."""

    marriage: Marriage


@dataclass(frozen=True)
class NeverLed:
    """Nobody else has a card in the suit of `card`, so it can win only a trick that you lead."""

    card: Card


@dataclass(frozen=True)
class CannotWin:
    """No card that you may play beats the trick, and none gives away fewer points than this."""

    keeps_marriage: bool = False  # breaking it would be costly, however cheap its cards


@dataclass(frozen=True)
class KeepsHighest:
    """You might play `card`, the highest left in its suit, and this keeps it."""

    card: Card
    may_be_trumped: bool = False  # if it were led now


@dataclass(frozen=True)
class Contests:
    """This beats the trick so far, as `card` would not."""

    card: Card


@dataclass(frozen=True)
class GivesLeast:
    """This can be beaten, and no card that you may play is worth fewer points."""


@dataclass(frozen=True)
class MostAllowed:
    """No higher contract can be named."""


@dataclass(frozen=True)
class LeastAllowed:
    """No lower contract can be named."""


@dataclass(frozen=True)
class NothingToDefend:
    """On the barrel or locked, you score nothing as a defender."""


@dataclass(frozen=True)
class EitherTalon:
    """Nobody has seen the talons, so one is as good as the other."""


@dataclass(frozen=True)
class Hunts:
    """The other side may hold this marriage, and must follow suit to your lead."""

    marriage: Marriage


@dataclass(frozen=True)
class ShutsOut:
    """Only a hand with a marriage may bid higher than this."""


@dataclass(frozen=True)
class CanRaiseLater:
    """The contract can be raised after the talon, so a higher bid gains nothing."""


@dataclass(frozen=True)
class SavesOnlyBomb:
    """Playing on keeps the one bomb that the rules allow."""


@dataclass(frozen=True)
class ConcedingCostsToo:
    """Giving the contract up is not free."""


# Drawbacks: also certain, but said of a move that is not advised.


@dataclass(frozen=True)
class BreaksMarriage:
    """Without `card`, your marriage can no longer be declared."""

    card: Card
    marriage: Marriage


@dataclass(frozen=True)
class WastesHighest:
    """Nobody else has a higher card of its suit than `card`, which goes without winning a trick."""

    card: Card


@dataclass(frozen=True)
class WastesTrump:
    """`card` is a trump, or will be once you declare, and goes without winning a trick."""

    card: Card


@dataclass(frozen=True)
class ShortensSuit:
    """Your top cards in the suit of `card` may draw all those still out, and it is then a winner."""

    card: Card


@dataclass(frozen=True)
class GivesUpLength:
    """You hold three cards or more in the suit of `card`, which is not the highest of them."""

    card: Card


@dataclass(frozen=True)
class WastesPoints:
    """`card` is a ten or an ace, and is given up to the other side."""

    card: Card


@dataclass(frozen=True)
class MayMarry:
    """The partner of `card` is in another hand, so giving it may complete a marriage."""

    card: Card
    marriage: Marriage


@dataclass(frozen=True)
class Unguards:
    """Without `card`, `guarded` has fewer cards beside it than there are higher ones still out."""

    card: Card
    guarded: Card
    higher: Card
    needs_several: bool = False  # more than one higher card is out


@dataclass(frozen=True)
class ExposesWinner:
    """Declaring with `card` makes trumps of cards still out, and `winner` is high in another suit."""

    card: Card
    winner: Card


@dataclass(frozen=True)
class CashesEarly:
    """`card` is the highest of its suit, and all your other cards can be beaten."""

    card: Card


@dataclass(frozen=True)
class FallsCheaply:
    """`lesser` is still out and beats `card`, and so does `higher`, which is above it."""

    card: Card
    lesser: Card
    higher: Card


@dataclass(frozen=True)
class MayBeTrumped:
    """An opponent has no card of the suit of `card`, and a trump is still out."""

    card: Card


@dataclass(frozen=True)
class MayFall:
    """`higher` is still out, and beats `card`."""

    card: Card
    higher: Card


@dataclass(frozen=True)
class RisksOwnMarriage:
    """`higher` is still out and beats `card`, and you have a marriage still to declare."""

    card: Card
    higher: Card
    marriage: Marriage


@dataclass(frozen=True)
class RisksTheirMarriage:
    """`higher` is still out and beats `card`, and the other side may hold this marriage."""

    card: Card
    higher: Card
    marriage: Marriage


@dataclass(frozen=True)
class EndsOwnTrumps:
    """Declaring with `card` ends `trump` as trump, and you still hold a card of it."""

    card: Card
    trump: Suit


@dataclass(frozen=True)
class SpendsEntry:
    """`card` is the highest of its suit, and declaring your marriage may lose the lead."""

    card: Card
    marriage: Marriage


@dataclass(frozen=True)
class LosesEntry:
    """`card` is the highest of its suit and goes without a trick, while your marriage needs the lead."""

    card: Card
    marriage: Marriage


@dataclass(frozen=True)
class MissesTen:
    """`card` is an ace, and the ten of its suit is still out."""

    card: Card


@dataclass(frozen=True)
class LeavesLead:
    """`card` does not beat an opponent who may hold this marriage."""

    card: Card
    marriage: Marriage


@dataclass(frozen=True)
class HandsOverContract:
    """The declarer takes this trick, and the points of `card` bring their count up to the contract."""

    card: Card


@dataclass(frozen=True)
class LeavesTrick:
    """`card` does not beat an opponent's card, as another could. The trick then holds `points`."""

    card: Card
    points: int


@dataclass(frozen=True)
class Overtakes:
    """`card` beats the other defender's, which was winning the trick so far."""

    card: Card


# The other reasons are estimates, from playing out many deals that fit the view. `in_ten` runs from 0 to 10.

# Consequences: what comes of one card or gift against another, and for whom.


@dataclass(frozen=True)
class SaferContract:
    """You make `contract` about `in_ten` times in 10, and `instead_of` after `other`."""

    other: Move
    contract: int
    in_ten: int
    instead_of: int


@dataclass(frozen=True)
class BeatsMoreOften:
    """`seat` misses `contract` about `in_ten` times in 10, and `instead_of` after `other`."""

    other: Move
    seat: Seat
    contract: int
    in_ten: int
    instead_of: int


@dataclass(frozen=True)
class ScoresMore:
    """As a defender, you score about `points` more than after `other`."""

    other: Move
    points: int


@dataclass(frozen=True)
class NamesMore:
    """With the contract still to be named, you take about `points` more than after `other`."""

    other: Move
    points: int


@dataclass(frozen=True)
class AvoidsBolt:
    """After `other` you are likelier to take no trick, which earns a bolt."""

    other: Move


@dataclass(frozen=True)
class OpponentGains:
    """After `other`, the defender in `seat` scores about `points` more.

    `own` is how you stand after either move: your contract is safe, or lost, or your score is much the same.
    """

    other: Move
    seat: Seat
    points: int
    own: Standing | None


@dataclass(frozen=True)
class DeclaresMoreOften:
    """You get more of your marriages declared than after `other`."""

    other: Move


@dataclass(frozen=True)
class LikelierToBeLed:
    """Of two winners one must go. The suit of `card` can still be led, and keeping it wins you more."""

    card: Card
    has_more_out: bool  # more unseen cards are of its suit than of the other winner's


@dataclass(frozen=True)
class MarriageCanGo:
    """This breaks `marriage`, which `is_seldom_declared` anyway, and so keeps what `fault` would lose."""

    marriage: Marriage
    is_seldom_declared: bool
    fault: "Drawback | CannotWin | MayWinLater | None" = None


@dataclass(frozen=True)
class SmallerFirst:
    """You hold both marriages, and do better to declare this before the dearer `marriage`."""

    marriage: Marriage


@dataclass(frozen=True)
class PaysLater:
    """This gives up a good card, for a gain that shows only some tricks later."""


@dataclass(frozen=True)
class MayWinLater:
    """Keeping `card` brings you more points in tricks."""

    card: Card


@dataclass(frozen=True)
class KeepsForLastTrick:
    """At a table of two, keeping the winner `card` wins you the last trick more often."""

    card: Card


@dataclass(frozen=True)
class TakesLastTrick:
    """At a table of two, you win the last trick and its four extra cards more often than after `other`."""

    other: Move


@dataclass(frozen=True)
class LetsThemDeclare:
    """After `other`, the player in `seat` gets more marriages declared."""

    other: Move
    seat: Seat


# Calls: why to bid, pass, name a contract, give it up or play on.


@dataclass(frozen=True)
class CountReaches:
    """Your hand counts `total`, which is `contract` or more, and makes it at least half the time."""

    total: int
    contract: int


@dataclass(frozen=True)
class CountFallsShort:
    """Your hand counts `total`, which is less than `contract`, and misses it 7 times in 10 or more."""

    total: int
    contract: int


@dataclass(frozen=True)
class BetterThanItCounts:
    """Your hand counts `total`, which is less than `contract`, and yet makes it more often than not."""

    total: int
    contract: int


@dataclass(frozen=True)
class WorseThanItCounts:
    """Your hand counts `total`, which is `contract` or more, and yet misses it 7 times in 10 or more."""

    total: int
    contract: int


@dataclass(frozen=True)
class EvenChance:
    """You make `contract` 4 or 5 times in 10, which does not pay."""

    contract: int


@dataclass(frozen=True)
class TalonMayMarry:
    """The chance is better than the count suggests, and you hold a king or queen without its partner."""


@dataclass(frozen=True)
class CountsEveryMarriage:
    """The chance is worse than the count suggests, and you hold two marriages or more."""


@dataclass(frozen=True)
class LacksAnAce:
    """Your count is enough, but the first trick allows no marriage, and you have no ace to win it with."""


@dataclass(frozen=True)
class LongOdds:
    """You make `contract` only about `in_ten` times in 10 (5 at most)."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class GoodOdds:
    """You make `contract` about `in_ten` times in 10 (4 at least)."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class ScoresWhatIsNamed:
    """You make `contract` about `in_ten` times in 10, and a lower one scores only its own amount."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class StepGainsLittle:
    """The next contract up, `higher_amount`, scores only a step more and is less safe."""

    higher_amount: int


@dataclass(frozen=True)
class HigherIsRisky:
    """You make `contract` about `in_ten` times in 10, and `higher_amount` only `instead_of`."""

    contract: int
    in_ten: int
    higher_amount: int
    instead_of: int


@dataclass(frozen=True)
class Defends:
    """After a pass you count about `points`, and the declarer misses about `in_ten` times in 10."""

    points: int
    in_ten: int


@dataclass(frozen=True)
class CheapWayOut:
    """The bid may well fail, but after a poor talon it can be given up with no loss to one's own total."""

    is_free: bool


@dataclass(frozen=True)
class PushesUp:
    """A rival will often bid higher still, and so take on a harder contract."""


@dataclass(frozen=True)
class PassCostsMore:
    """After a pass a rival makes their contract about `in_ten` times in 10 (5 at least)."""

    in_ten: int


@dataclass(frozen=True)
class CheaperToConcede:
    """Playing on, you make `contract` about `in_ten` times in 10.

    Where that is too fair a chance to be the reason, `points` is what the defenders would take.
    """

    contract: int
    in_ten: int
    points: int


@dataclass(frozen=True)
class DarkOdds:
    """Unseen, you make the dark `contract` about `in_ten` times in 10, and win or lose it twice over."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class NeedsLuck:
    """Late in the game, a doubled contract gives a better chance of winning than a look does."""


# Margins: the last resort, when nothing above sets the moves apart.


@dataclass(frozen=True)
class BetterOnAverage:
    """Over the deals that fit what you know, this does clearly better than the other moves."""


@dataclass(frozen=True)
class CloseCall:
    """Some other move does about as well."""


Fact = (
    OnlyMove | AtLimit | FreeRedeal | BlocksWin | ReachesBarrel | EmptiesSuit | ShedsLosers | Declares
    | WinsTheRest | DrawsTrumps | CashesFirst | HighestLeft | DrivesOutAce | MakesContract | BeatsContract
    | WinsLead | TakesTrick | Trumps | FeedsDefender | KeepsMarriage | CannotWin | KeepsHighest | Contests
    | GivesLeast | LeastAllowed | MostAllowed | NothingToDefend | EitherTalon | Hunts | ShutsOut
    | NeverLed | WinsGame | CanRaiseLater | SavesOnlyBomb | ConcedingCostsToo
)  # fmt: skip
Drawback = (
    BreaksMarriage | WastesHighest | WastesTrump | WastesPoints | MayMarry | Unguards | MayBeTrumped | MayFall
    | RisksOwnMarriage | RisksTheirMarriage | EndsOwnTrumps | SpendsEntry | LeavesLead | LeavesTrick
    | HandsOverContract
    | GivesUpLength | LosesEntry | MissesTen | Overtakes | ExposesWinner | CashesEarly | FallsCheaply
    | ShortensSuit
)  # fmt: skip
Consequence = SaferContract | BeatsMoreOften | ScoresMore | NamesMore | AvoidsBolt | OpponentGains
Cause = (
    DeclaresMoreOften | LetsThemDeclare | LikelierToBeLed | MarriageCanGo | SmallerFirst | KeepsForLastTrick
    | MayWinLater | TakesLastTrick | PaysLater
)  # fmt: skip
Call = (
    CountReaches | CountFallsShort | BetterThanItCounts | WorseThanItCounts | LongOdds | GoodOdds
    | ScoresWhatIsNamed | StepGainsLittle | HigherIsRisky | Defends | CheapWayOut | PushesUp | PassCostsMore
    | CheaperToConcede | DarkOdds | NeedsLuck | EvenChance | LacksAnAce | TalonMayMarry
    | CountsEveryMarriage
)  # fmt: skip
Margin = BetterOnAverage | CloseCall
Reason = Fact | Drawback | Consequence | Cause | Call | Margin
