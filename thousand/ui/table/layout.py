"""Where everything on the table goes. At rest, that depends only on the arrangement and the window."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from thousand.engine.cards import Card, Suit
from thousand.engine.seats import SEATS
from thousand.storage.match import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.table.arrangement import Arrangement, Faces

LIFT = 14
_MARGIN = 12
_WIDEST = 1180
_SIDE = {PERSON: 0, 1: -1, 2: 1}  # seat 1 sits to the person's left
_SUITS_SHOWN = (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)  # black and red by turns


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.width, self.width * ASPECT)


class Place(NamedTuple):
    slot: tuple[str, int, int]  # a zone, a seat and an index: what tells face-down cards apart
    face: Card | None
    pose: Pose


class Layout:
    def __init__(self, window: Box, card_width: float) -> None:
        self.window = window
        self.card_width = card_width
        self.card_height = card_width * ASPECT
        table = Box.around(window.centre, min(window.w, _WIDEST), window.h).inset(_MARGIN, 10)
        self.bar, table = table.cut_top(32, 10)
        self.hand, table = table.cut_bottom(self.card_height, LIFT + 8)
        side = min(240, max(190, table.w * 0.22))
        self.left, table = table.cut_left(side, 10)
        self.right, middle = table.cut_right(side, 10)
        self.middle = Box.around(middle.centre, min(middle.w, 500), middle.h)
        self.status = Box.around((middle.centre[0], middle.y + 26), min(middle.w, 420), 52)
        self.centre = middle.centre[0], self.status.bottom + self.card_height * 0.6 + (middle.h - 380) * 0.42

    def side(self, seat: int) -> Box:
        return self.right if seat == 2 else self.left

    def fan_centre(self, seat: int) -> Point:
        side = self.side(seat)
        return side.centre[0], side.y + 160 + (side.h - 380) * 0.2

    def gift_pose(self, seat: int) -> Pose:
        return Pose(
            self.centre[0] + _SIDE[seat] * self.card_width * 0.85, self.centre[1] + 16, self.card_width
        )

    def places(self, arrangement: Arrangement, order: HandOrder) -> list[Place]:
        """All 24, from the lowest card on the table to the topmost."""
        x, y = self.centre
        deck = Pose(x, y + self.card_height * 1.05, self.card_width * 0.8)
        places = [Place(("deck", 0, index), None, deck) for index in range(arrangement.deck)]
        for seat in SEATS:
            places += self._pile(seat, arrangement.piles[seat])
        for index, face in enumerate(arrangement.talon):
            pose = Pose(x + (index - 1) * self.card_width * 1.08, y, self.card_width)
            places.append(Place(("talon", 0, index), face, pose))
        for seat in (1, 2):
            places += self._fan(seat, _arranged(arrangement.hands[seat], order))
            if gift := arrangement.offered[seat - 1]:
                places.append(Place(("gift", seat, 0), gift, self.gift_pose(seat)))
        for seat, card in arrangement.trick.plays if arrangement.trick else ():
            down = self.card_height * 0.4 if seat == PERSON else 0
            pose = Pose(x + _SIDE[seat] * self.card_width * 1.08, y + down, self.card_width)
            places.append(Place(("trick", seat, 0), card, pose))
        hand = arrangement.hands[PERSON]
        return [*places, *self._row(_arranged(hand, order) if arrangement.in_order else hand)]

    def _row(self, hand: Faces) -> Iterator[Place]:
        room = self.hand.w - 2.4 * self.card_width  # less the last card, and the corners for tricks won
        step = min(self.card_width * 0.73, room / max(1, len(hand) - 1))
        x, y = self.hand.centre
        for index, face in enumerate(hand):
            pose = Pose(x + (index - (len(hand) - 1) / 2) * step, y, self.card_width)
            yield Place(("hand", PERSON, index), face, pose)

    def _fan(self, seat: int, hand: Faces) -> Iterator[Place]:
        x, y = self.fan_centre(seat)
        width = min(self.card_width * 0.75, self.side(seat).w * 0.31) if any(hand) else self.card_width * 0.62
        for index, face in enumerate(hand):
            offset = index - (len(hand) - 1) / 2
            if face:  # face up, in a row that shows every index
                step = min(width * 0.4, (self.side(seat).w - width) / max(1, len(hand) - 1))
                pose = Pose(x + offset * step, y, width)
            else:
                angle, radius = offset * min(6, 44 / len(hand)), width * 2.3
                turn = math.radians(angle)
                pose = Pose(
                    x + radius * math.sin(turn), y + radius * (1 - math.cos(turn)), width, -round(angle)
                )
            yield Place(("hand", seat, index), face, pose)

    def _pile(self, seat: int, tricks: int) -> Iterator[Place]:
        width = self.card_width * 0.36
        for index in range(3 * tricks):
            offset = index // 3 - (tricks - 1) / 2
            if seat == PERSON:
                pose = Pose(self.hand.x + width * 0.8, self.hand.centre[1] + offset * 11, width, 90)
            else:
                x, y = self.fan_centre(seat)
                pose = Pose(x + offset * 16, y + self.card_height * 0.31 + width * 0.7 + 16, width)
            yield Place(("pile", seat, index), None, pose)


def _arranged(hand: Faces, order: HandOrder) -> Faces:
    def position(card: Card) -> tuple[int, int]:
        suit = _SUITS_SHOWN.index(card.suit)
        if order == "by_rank":
            return -card.rank, suit
        return suit, card.rank if order == "low_first" else -card.rank

    known = [card for card in hand if card]
    return tuple(sorted(known, key=position)) if len(known) == len(hand) else hand
