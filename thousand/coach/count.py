"""The count that a player makes of a hand. build/measuring/measure_count.py fits and tests its numbers."""

from dataclasses import dataclass

from thousand.engine.board import Phase
from thousand.engine.cards import Card, Cards, Rank, Suit
from thousand.engine.marriages import Marriage, marriages_in
from thousand.engine.moves import Bid, Move, Pass
from thousand.engine.rules import Rules
from thousand.engine.view import View

ACE = 20
TEN = 15  # beside the ace of its suit
TRUMP = 10  # each further card in the suit of the best marriage
TALON = 40  # while it lies face down
SMALL_CARDS = 10  # once it has been taken


@dataclass(frozen=True)
class Count:
    marriages: tuple[Marriage, ...]  # the best first
    aces: int
    tens: int
    trump: Suit | None
    trumps: int  # beyond the king and queen
    before_talon: bool

    @property
    def rest(self) -> int:
        return TALON if self.before_talon else SMALL_CARDS

    @property
    def total(self) -> int:
        married = sum(marriage.points for marriage in self.marriages)
        return married + ACE * self.aces + TEN * self.tens + TRUMP * self.trumps + self.rest


def count_hand(hand: Cards, rules: Rules, *, before_talon: bool = True) -> Count:
    """About what these cards take as the declarer's."""
    marriages = sorted(marriages_in(hand, rules), key=lambda marriage: -marriage.points)
    trump = next((marriage.suit for marriage in marriages if marriage.suit is not None), None)
    aces = [card.suit for card in hand if card.rank is Rank.ACE]
    tens = sum(Card(suit, Rank.TEN) in hand for suit in aces)
    trumps = sum(card.suit is trump and card.rank not in (Rank.KING, Rank.QUEEN) for card in hand)
    return Count(tuple(marriages), len(aces), tens, trump, trumps, before_talon)


def count_at(view: View) -> Count | None:
    """The count that bears on the seat's decision, if that is a bid or a contract."""
    if view.phase not in (Phase.AUCTION, Phase.NAMING) or not view.hand:
        return None
    return count_hand(view.hand, view.rules, before_talon=view.phase is Phase.AUCTION)


def call_by_count(view: View) -> Move:
    """The rule that the lessons teach: make the lowest bid while the count reaches it, and else pass."""
    legal = view.legal_moves()
    lowest = next((move for move in legal if isinstance(move, Bid)), None)
    if lowest and (Pass() not in legal or count_hand(view.hand, view.rules).total >= lowest.amount):
        return lowest
    return Pass()


def bid_or_pass(view: View) -> list[Move]:
    """The two calls that the count chooses between: a pass, and the lowest bid."""
    legal = view.legal_moves()
    return [
        *(move for move in legal if move == Pass()),
        *[move for move in legal if isinstance(move, Bid)][:1],
    ]
