"""The place of each card, from the arrangement and the layout."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from thousand.engine.cards import Card, Suit
from thousand.players import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.table.arrangement import Arrangement, Faces
from thousand.ui.table.layout import SIDE, Layout

DEALT = 7
PILE_WIDTH = 15
_RED = (Suit.DIAMONDS, Suit.HEARTS)
_IN_A_ROW = 5  # of an opponent's cards, when they lie face up


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.width, self.width * ASPECT)

    def point(self, across: float, down: float) -> Point:
        """A spot on the card, in shares of its width and height from the top left."""
        dx, dy = (across - 0.5) * self.width, (down - 0.5) * self.width * ASPECT
        sin, cos = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        return self.x + dx * cos + dy * sin, self.y - dx * sin + dy * cos


class Place(NamedTuple):
    slot: tuple[str, int, int]  # a zone, a seat and an index: what tells face-down cards apart
    face: Card | None
    pose: Pose


def places(layout: Layout, table: Arrangement, order: HandOrder) -> list[Place]:
    """All 24, from the lowest card on the table to the topmost."""
    (x, y), width = layout.centre, layout.trick_width
    deck = Pose(x, y + width * 1.3, width * 0.62)
    found = [Place(("deck", 0, index), None, deck) for index in range(table.deck)]
    for seat in range(len(table.hands)):
        takings = layout.takings(seat)
        pile = Pose(takings.x + 17, takings.centre[1], PILE_WIDTH, 8)
        found += [Place(("pile", seat, index), None, pile) for index in range(3 * table.piles[seat])]
    for index, face in enumerate(table.talon):
        small = width * (0.98 if face else 0.8)
        pose = Pose(
            x + (index - 1) * min(small * 1.07, layout.reach - small / 2),
            y if face else layout.talon.centre[1],
            small,
            (1 - index) * 2,
        )
        found.append(Place(("talon", 0, index), face, pose))
    for seat in (1, 2):
        hand = in_order(table.hands[seat], order)
        found += _rows(layout, seat, hand) if any(hand) else _fan(layout, seat, len(hand), table.dealing)
        if gift := table.offered[seat - 1]:
            found.append(Place(("gift", seat, 0), gift, Pose(*layout.gift(seat).centre, layout.gift(seat).w)))
    # The person's card lies lowest on the table and on top of the others, which leaves every index showing.
    for seat, card in sorted(table.trick.plays if table.trick else (), reverse=True):
        pose = Pose(x + SIDE[seat] * width * 0.6, y + (seat == PERSON) * width * 0.6, width, -7 * SIDE[seat])
        found.append(Place(("trick", seat, 0), card, pose))
    return [*found, *_hand(layout, in_order(table.hands[PERSON], order), table.dealing)]


def in_order(hand: Faces, order: HandOrder) -> Faces:
    known = [card for card in hand if card]
    suits = _by_turns({card.suit for card in known})

    def position(card: Card) -> tuple[int, int]:
        if order == "by_rank":
            return -card.rank, suits.index(card.suit)
        return suits.index(card.suit), card.rank if order == "low_first" else -card.rank

    return tuple(sorted(known, key=position)) if len(known) == len(hand) else hand


def _by_turns(held: set[Suit]) -> list[Suit]:
    """Black and red by turns. Of three suits, the odd colour goes in the middle."""
    usual = [suit for suit in (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS) if suit in held]
    if len(usual) != 3:
        return usual
    (odd,), (first, last) = sorted(
        ([s for s in usual if (s in _RED) == red] for red in (True, False)), key=len
    )
    return [first, odd, last]


def _hand(layout: Layout, hand: Faces, dealing: bool) -> Iterator[Place]:
    count, width = DEALT if dealing else len(hand), layout.card_width
    step = min(width * 1.04, (layout.hand.w - width * 1.1) / max(1, count - 1), 6.2 * width / max(1, count))
    x, y = layout.hand.centre
    for index, face in enumerate(hand):
        offset = (index - (count - 1) / 2) * step / width
        pose = Pose(x + offset * width, y + offset**2 * 1.7, width, round(-offset * 1.7))
        yield Place(("hand", PERSON, index), face, pose)


def _fan(layout: Layout, seat: int, count: int, dealing: bool) -> Iterator[Place]:
    (x, y), width = layout.fan_centre(seat), 46 * layout.zoom
    for index in range(count):
        spread = DEALT if dealing else count
        angle = (index - (spread - 1) / 2) * min(8, 52 / spread) * (1 + 0.3 * layout.elbow_room)
        turn, lean = math.radians(angle + 14 * SIDE[seat]), math.radians(14 * SIDE[seat])
        radius = width * 1.25
        across, down = math.sin(turn) - math.sin(lean), math.cos(lean) - math.cos(turn)
        pose = Pose(x + radius * across, y + radius * down, width, -round(math.degrees(turn)))
        yield Place(("hand", seat, index), None, pose)


def _rows(layout: Layout, seat: int, hand: Faces) -> Iterator[Place]:
    panel = layout.side_panel(seat)
    width = panel.w * 0.48
    for index, face in enumerate(hand):
        row, column = divmod(index, _IN_A_ROW if len(hand) > 8 else _IN_A_ROW - 1)
        step = (panel.w - width) / (_IN_A_ROW - 1 if len(hand) > 8 else _IN_A_ROW - 2)
        pose = Pose(panel.x + width / 2 + column * step, panel.y + width * (0.7 + row * 0.8), width)
        yield Place(("hand", seat, index), face, pose)
