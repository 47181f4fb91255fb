"""The count that a player makes of a hand. build/measuring/measure_count.py fits and tests its numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from thousand.engine.board import Phase
from thousand.engine.cards import Card, Cards, Rank
from thousand.engine.marriages import Marriage, marriages_in
from thousand.engine.moves import Bid, Move, Pass
from thousand.engine.rules import Rules
from thousand.engine.view import View


class Terms(NamedTuple):
    """The points that each thing adds to the count."""

    ace: int
    ten: int  # beside the ace of its suit
    trump: int  # each further card in the suit of the best marriage
    talon: int  # while it lies face down
    small_cards: int  # once it has been taken


ONE_TALON = Terms(20, 15, 10, 40, 10)
TWO_TALONS = Terms(15, 10, 5, 50, 30)  # in a hand of ten, each high card matters less
# At a table of two a defender scores so much that a close hand should pass, unless it can be given up.
WARIER_AT_TWO = 20
BOLDER_AT_TWO = 30


@dataclass(frozen=True)
class Count:
    marriages: tuple[Marriage, ...]  # the best first
    aces: Cards
    tens: Cards
    trumps: Cards  # beyond the king and queen
    terms: Terms
    before_talon: bool

    @property
    def by_card(self) -> dict[Card, int]:
        """What each card adds. A marriage's points are put on its highest card."""
        parts = [(marriage.cards[0], marriage.points) for marriage in self.marriages]
        parts += [(card, self.terms.ace) for card in self.aces]
        parts += [(card, self.terms.ten) for card in self.tens]
        parts += [(card, self.terms.trump) for card in self.trumps]
        return {card: sum(points for each, points in parts if each == card) for card, _ in parts}

    @property
    def rest(self) -> int:
        return self.terms.talon if self.before_talon else self.terms.small_cards

    @property
    def total(self) -> int:
        return sum(self.by_card.values()) + self.rest


def terms_of(rules: Rules) -> Terms:
    return TWO_TALONS if rules.seating(0).talons > 1 else ONE_TALON


def count_hand(hand: Cards, rules: Rules, *, before_talon: bool = True) -> Count:
    """About how many points a declarer takes with these cards."""
    marriages = sorted(marriages_in(hand, rules), key=lambda marriage: -marriage.points)
    trump = next((marriage.suit for marriage in marriages if marriage.suit is not None), None)
    aces = tuple(card for card in hand if card.rank is Rank.ACE)
    tens = tuple(ten for ace in aces if (ten := Card(ace.suit, Rank.TEN)) in hand)
    trumps = tuple(card for card in hand if card.suit is trump and card.rank not in (Rank.KING, Rank.QUEEN))
    return Count(tuple(marriages), aces, tens, trumps, terms_of(rules), before_talon)


def count_at(view: View) -> Count | None:
    """The count that bears on the seat's decision, if that is a bid or a contract."""
    if view.phase not in (Phase.AUCTION, Phase.NAMING) or not view.hand:
        return None
    return count_hand(view.hand, view.rules, before_talon=view.phase is Phase.AUCTION)


def call_by_count(view: View) -> Move:
    """The rule that the lessons teach: make the lowest bid while the count reaches it, and else pass."""
    *others, highest = bid_or_pass(view)
    total = count_hand(view.hand, view.rules).total
    is_reached = isinstance(highest, Bid) and total + _leeway(view, highest.amount) >= highest.amount
    return highest if is_reached or not others else Pass()


def goes_against_count(view: View, call: Bid | Pass) -> bool:
    """Whether a call departs both from the rule and from the bare count, which is all that a hint shows."""
    return type(call) is not type(call_by_count(view)) and isinstance(call, Bid) != _reaches_the_bid(view)


def lacks_the_margin(view: View) -> bool:
    """Whether the rule says to pass, though the bare count reaches the lowest bid."""
    return call_by_count(view) == Pass() and _reaches_the_bid(view)


def _reaches_the_bid(view: View) -> bool:
    lowest = bid_or_pass(view)[-1]
    return isinstance(lowest, Bid) and count_hand(view.hand, view.rules).total >= lowest.amount


def _leeway(view: View, bid: int) -> int:
    """How far above the count to bid."""
    if view.seating.talons == 1:
        return 0
    return BOLDER_AT_TWO if view.may_concede(view.seat, bid) else -WARIER_AT_TWO


def bid_or_pass(view: View) -> list[Move]:
    """The calls that the count chooses between: a pass and then the lowest bid, where each is allowed."""
    legal = view.legal_moves()
    bids = [move for move in legal if isinstance(move, Bid)]
    return [*(move for move in legal if move == Pass()), *bids[:1]]
