"""Why a move is good, or another is not. Each docstring is the whole of what that reason claims."""

from dataclasses import dataclass

from thousand.engine.board import Ending
from thousand.engine.cards import Card, Suit
from thousand.engine.marriages import Marriage
from thousand.engine.moves import Move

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
class ReachesBarrel:
    """Making this puts you on the barrel, and so would the next amount up."""


@dataclass(frozen=True)
class EmptiesSuit:
    """This leaves you no card of `suit`, so you can trump it once your marriage is declared."""

    suit: Suit


@dataclass(frozen=True)
class Declares:
    """This scores the marriage's points, and makes its suit trump unless it is the four aces."""

    marriage: Marriage


@dataclass(frozen=True)
class WinsTheRest:
    """Starting with this card, you can win every trick that is left."""


@dataclass(frozen=True)
class DrawsTrumps:
    """This is the highest trump left, and it draws a trump from the others."""

    card: Card


@dataclass(frozen=True)
class HighestLeft:
    """Nobody else has a higher card of this suit."""

    card: Card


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
    """You are sure to win this trick, with at least `points` in it."""

    points: int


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
class CannotWin:
    """No card that you may play beats the trick, and none gives away fewer points than this."""


@dataclass(frozen=True)
class KeepsHighest:
    """You might play `card`, the highest left in its suit, and this keeps it."""

    card: Card


@dataclass(frozen=True)
class Contests:
    """This beats the trick so far, as `card` would not."""

    card: Card


@dataclass(frozen=True)
class Touches:
    """Nobody else has a card between this and your `card` of the same suit."""

    card: Card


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
class PassScoresNothing:
    """On the barrel or locked, you gain points only as the declarer."""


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
    """You hold the highest card in the suit of `card`, and no fewer of the suit than the `out` unseen."""

    card: Card
    out: int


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


@dataclass(frozen=True)
class ExposesWinner:
    """Declaring with `card` makes trumps of cards still out, and `winner` is high in another suit."""

    card: Card
    winner: Card


@dataclass(frozen=True)
class CashesEarly:
    """`card` is the highest of its suit, and another of your cards can be beaten."""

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
class LeavesLead:
    """`card` does not beat an opponent who may hold this marriage."""

    card: Card
    marriage: Marriage


@dataclass(frozen=True)
class LeavesTrick:
    """`card` does not beat an opponent's card, as another could. The trick then holds `points`."""

    card: Card
    points: int


@dataclass(frozen=True)
class Overtakes:
    """`card` beats the other defender's, which was winning the trick so far."""

    card: Card


# Figures: estimates, from playing out many deals that fit the view. `in_ten` runs from 0 to 10.


@dataclass(frozen=True)
class Chance:
    """About `in_ten` in 10 to make `contract`."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class ChanceToWin:
    """Making `contract` wins the game, and the chance of it is about `in_ten` in 10."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class LongOdds:
    """Only about `in_ten` in 10 (5 at most) to make `contract`: why to pass, concede or stay lower."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class BetterChance:
    """In a review: about `in_ten` in 10 to make `contract`, against `instead_of` after the move made."""

    contract: int
    in_ten: int
    instead_of: int


@dataclass(frozen=True)
class DarkOdds:
    """Unseen, about `in_ten` in 10 to make the dark `contract`, which is won or lost twice over."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class Defends:
    """After a pass you count about `points`, and the declarer misses about `in_ten` times in 10."""

    points: int
    in_ten: int


@dataclass(frozen=True)
class Loses:
    """With `other` you miss the contract about `in_ten` times in 10, and with this `instead_of`."""

    other: Move
    in_ten: int
    instead_of: int


@dataclass(frozen=True)
class Beats:
    """The declarer then misses the contract about `in_ten` times in 10, and `instead_of` after `other`."""

    other: Move
    in_ten: int
    instead_of: int


@dataclass(frozen=True)
class Takes:
    """You end the round with a count of about `points`, and of about `fewer` after `other`."""

    other: Move
    points: int
    fewer: int


@dataclass(frozen=True)
class FallsShort:
    """Your count reaches `contract`, but the hand misses it about `in_ten` times in 10."""

    contract: int
    in_ten: int


@dataclass(frozen=True)
class BetterThanItCounts:
    """The amount is above your count, and yet is made at least half the time."""


@dataclass(frozen=True)
class PassCostsMore:
    """After a pass a rival makes their contract about `in_ten` times in 10 (5 at least)."""

    in_ten: int


@dataclass(frozen=True)
class StakesDecide:
    """The advice departs from the count for what is to be won and lost, not for the chance."""


@dataclass(frozen=True)
class WinningEdge:
    """With the game at stake, this adds about `percent` in 100 to your chance of winning it."""

    percent: int


@dataclass(frozen=True)
class Edge:
    """Over the deals that fit what you know, this does about `points` better than the other choice."""

    points: int


@dataclass(frozen=True)
class CloseCall:
    """Some other move does about as well."""


Fact = (
    OnlyMove | AtLimit | FreeRedeal | BlocksWin | ReachesBarrel | EmptiesSuit | Declares | WinsTheRest
    | DrawsTrumps | HighestLeft | DrivesOutAce | MakesContract | BeatsContract | WinsLead | TakesTrick
    | Trumps | FeedsDefender | KeepsMarriage | CannotWin | KeepsHighest | Contests | Touches | LeastAllowed
    | NothingToDefend | EitherTalon | Hunts | PassScoresNothing
)  # fmt: skip
Drawback = (
    BreaksMarriage | WastesHighest | WastesTrump | WastesPoints | MayMarry | Unguards | MayBeTrumped | MayFall
    | RisksOwnMarriage | RisksTheirMarriage | EndsOwnTrumps | SpendsEntry | LeavesLead | LeavesTrick
    | Overtakes | ExposesWinner | CashesEarly | FallsCheaply | ShortensSuit
)  # fmt: skip
Outlook = (
    Chance | ChanceToWin | LongOdds | DarkOdds | Defends | FallsShort | BetterThanItCounts | PassCostsMore
    | StakesDecide
)  # fmt: skip
Contrast = BetterChance | Loses | Beats | Takes  # these compare two moves
Margin = WinningEdge | Edge | CloseCall  # these tell how much, and not what happens
Reason = Fact | Drawback | Outlook | Contrast | Margin
