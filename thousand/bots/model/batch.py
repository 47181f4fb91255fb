"""A fast model of the gifts and tricks, which plays many deals at once. Tests check it against the engine."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from thousand.bots.model import masks
from thousand.bots.model.masks import BITS, NO_SUIT, POINTS, SUITS, Array

SWITCHES = ("must_trump", "must_beat", "first_trick_marriage", "ace_marriage")
MUST_TRUMP, MUST_BEAT, FIRST_TRICK_MARRIAGE, ACE_MARRIAGE = range(4)
GIFTS = 2
MOST_STEPS = GIFTS + 24
ASIDE = 2  # where two play, the third hand is the other talon and the cards laid away
CARDS_ASIDE = 4


@dataclass
class Batch:
    """One deal to a row. Players are counted from the declarer, who is 0.

    Steps 0 and 1 are the gifts, to the left and to the right; the others are the cards played. Where two
    play, both gifts go to a third hand that never has a turn, and the last trick takes it.
    """

    players: int  # how many hold cards
    step: int
    switches: Array
    target: Array  # the count that makes the contract
    bids: Array  # each player's highest bid, or 0
    talon: Array  # empty if it was not shown
    hands: Array
    gifts: Array
    lacks: Array  # the cards that the play so far proves a player not to hold
    counts: Array
    tricks: Array
    marriages: Array  # the points of those declared
    points_left: Array
    turn: Array
    trump: Array
    led: Array  # the cards of the suit led
    beating: Array  # the cards that would beat the trick so far
    winner: Array
    pot: Array  # the card points in the trick so far

    @classmethod
    def dealt(cls, hands: Array, talon: Array, target: Array, bids: Array, switches: Array) -> Self:
        """Deals in which the declarer has taken the talon, and is about to part with two cards."""
        size, players = hands.shape
        held, highest = np.zeros((size, 3), np.uint32), np.zeros((size, 3), np.int16)
        held[:, :players], highest[:, :players] = hands, bids
        if players == ASIDE:
            held[:, ASIDE] = masks.PACK & ~(held[:, 0] | held[:, 1])
        return cls(
            players=players,
            step=0,
            switches=np.broadcast_to(switches, (size, len(SWITCHES))),
            target=target,
            bids=highest,
            talon=talon.astype(np.uint32),
            hands=held,
            gifts=np.zeros((size, 3), np.uint32),
            lacks=np.zeros((size, 3), np.uint32),
            counts=np.zeros((size, 3), np.int16),
            tricks=np.zeros((size, 3), np.int8),
            marriages=np.zeros((size, 3), np.int16),
            points_left=np.full(size, 120),
            turn=np.zeros(size, int),
            trump=np.full(size, NO_SUIT),
            led=np.zeros(size, np.uint32),
            beating=np.zeros(size, np.uint32),
            winner=np.zeros(size, int),
            pot=np.zeros(size, int),
        )

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Array) -> Self:
        """A copy of these rows, which may repeat."""
        return type(self)(self.players, self.step, *(array.take(rows, axis=0) for array in self.arrays()))

    def arrays(self) -> list[Array]:
        return [getattr(self, field.name) for field in fields(self)[2:]]

    def repeated(self, times: int) -> Self:
        """A copy with all the rows repeated this many times, one whole set after another."""
        return self.take(np.tile(np.arange(len(self)), times))

    @property
    def giving(self) -> bool:
        return self.step < GIFTS

    @property
    def has_aside(self) -> bool:
        return self.players == ASIDE

    @property
    def steps_left(self) -> int:
        steps = MOST_STEPS - CARDS_ASIDE if self.has_aside else MOST_STEPS
        return steps - self.step

    @property
    def cards_in_trick(self) -> int:
        return max(self.step - GIFTS, 0) % self.players

    def cells(self, players: Array | int) -> Array:
        """Where one player of each row is found in a flattened array of three columns."""
        return np.arange(0, 3 * len(self), 3) + players

    def legal(self) -> Array:
        """The cards that the player to move may give or play."""
        hand: Array = self.hands.take(self.cells(self.turn))
        if not self.cards_in_trick:
            return hand
        trumps = hand & SUITS[self.trump] * self.switches[:, MUST_TRUMP]
        allowed = _first_with_cards(hand & self.led, _first_with_cards(trumps, hand))
        return _first_with_cards(allowed & self.beating * self.switches[:, MUST_BEAT], allowed)

    def play(self, places: Array, declare: Array | bool = True) -> None:
        """Give or play one card in every row. With `declare`, a lead declares its marriage if it can."""
        cards = BITS[places]
        mover = self.cells(self.turn)
        if self.giving:
            receiver = ASIDE if self.has_aside else self.step + 1
            self.hands[:, receiver] |= cards
            self.gifts[:, receiver] |= cards
        elif self.cards_in_trick:
            self._follow(places, mover)
        else:
            self._lead(places, mover, declare)
        self.hands.ravel()[mover] &= ~cards
        self.step += 1
        if self.step > GIFTS:
            self.pot += POINTS[places]
            self._pass_turn()

    def declarable(self, places: Array) -> Array:
        """The cards of the marriage that the player to move could declare with each of these, if any."""
        hand = self.hands.take(self.cells(self.turn))
        aces = self.switches[:, ACE_MARRIAGE] & (hand & masks.ACES == masks.ACES) & (places & 7 == 5)
        cards = np.where(aces, np.uint32(masks.ACES), masks.married_queens(hand & SUITS[places >> 3]) * 3)
        may = (self.switches[:, FIRST_TRICK_MARRIAGE] | (self.step > GIFTS)) & (self.cards_in_trick == 0)
        marriages: Array = cards * (may & (cards & BITS[places] != 0))
        return marriages

    def _lead(self, places: Array, mover: Array, declare: Array | bool) -> None:
        suit = places >> 3
        shown = self.declarable(places) * declare
        royal = shown & masks.QUEENS != 0
        aces = shown == masks.ACES
        self.led = SUITS[suit]
        declared = royal * masks.MARRIAGES[suit] + aces * masks.ACE_MARRIAGE
        self.counts.ravel()[mover] += declared
        self.marriages.ravel()[mover] += declared
        self.lacks |= shown[:, None]
        self.lacks.ravel()[mover] &= ~shown
        self.trump = np.where(royal, suit, self.trump)
        self.winner = self.turn
        self.beating = self._cards_over(places)

    def _follow(self, places: Array, mover: Array) -> None:
        cards, trumps = BITS[places], SUITS[self.trump]
        void = cards & self.led == 0
        wins = cards & self.beating != 0
        no_trumps = void & (cards & trumps == 0) & self.switches[:, MUST_TRUMP]
        no_higher = np.where(void, self.beating, self.beating & self.led) * (
            ~wins & self.switches[:, MUST_BEAT]
        )
        self.lacks.ravel()[mover] |= self.led * void | trumps * no_trumps | no_higher
        self.winner = np.where(wins, self.turn, self.winner)
        self.beating = np.where(wins, self._cards_over(places), self.beating)

    def _cards_over(self, places: Array) -> Array:
        suit, card = places >> 3, BITS[places]
        cards: Array = SUITS[suit] & ~(card + card - 1) | SUITS[self.trump] * (suit != self.trump)
        return cards

    def _pass_turn(self) -> None:
        if self.cards_in_trick:
            self.turn = (self.turn + 1) % self.players
            return
        if self.has_aside and not self.steps_left:
            self.pot += masks.card_points(self.hands[:, ASIDE])
        winner = self.cells(self.winner)
        self.counts.ravel()[winner] += self.pot
        self.tricks.ravel()[winner] += 1
        self.points_left -= self.pot
        self.turn = self.winner
        self.pot, self.led = np.zeros_like(self.pot), np.zeros_like(self.led)


def _first_with_cards(preferred: Array, otherwise: Array) -> Array:
    return np.where(preferred != 0, preferred, otherwise)
