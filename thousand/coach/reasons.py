"""Why a move is good. Each docstring is the whole of what that reason claims."""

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
    """This is sure to bring your count up to your contract."""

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
    """This beats the trick so far, as `card` would not, and one player is still to come."""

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
    """Each of `equals` does about as well."""

    equals: tuple[Move, ...]


Reason = (
    OnlyMove
    | AtLimit
    | FreeRedeal
    | BlocksWin
    | ReachesBarrel
    | EmptiesSuit
    | Declares
    | WinsTheRest
    | DrawsTrumps
    | HighestLeft
    | DrivesOutAce
    | MakesContract
    | BeatsContract
    | WinsLead
    | TakesTrick
    | Trumps
    | FeedsDefender
    | KeepsMarriage
    | CannotWin
    | KeepsHighest
    | Contests
    | Touches
    | LeastAllowed
    | NothingToDefend
    | Chance
    | ChanceToWin
    | LongOdds
    | BetterChance
    | DarkOdds
    | Defends
    | Loses
    | Beats
    | Takes
    | FallsShort
    | BetterThanItCounts
    | PassCostsMore
    | StakesDecide
    | WinningEdge
    | Edge
    | CloseCall
)

# These tell how much, and not what happens.
Margin = WinningEdge | Edge | CloseCall
