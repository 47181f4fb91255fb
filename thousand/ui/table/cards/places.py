"""The place of each card, from the arrangement and the layout."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.table.cards.arrangement import Arrangement, Faces
from thousand.ui.table.layout import FAN_REACH, Layout

_RED = (Suit.DIAMONDS, Suit.HEARTS)
_PILE_TILTS = (94, 86, 91, 83, 97)  # each trick lies a little askew on the one before


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.width, self.width * ASPECT)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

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
    for seat, won in enumerate(table.piles):
        found += _pile(layout, seat, won)
    found += _spare(layout, table)
    found += _talon(layout, table)
    hands = [in_order(hand, order, gone) for hand, gone in zip(table.hands, table.gone, strict=True)]
    for seat, hand in enumerate(hands):
        if seat != PERSON:
            found += (
                _row(layout, seat, hand) if table.face_up else _fan(layout, seat, len(hand), table.dealing)
            )
    for index, gift in enumerate(table.offered):
        if gift:
            box = layout.gift(index)
            found.append(Place(("gift", index, 0), gift, Pose(*box.centre, box.w)))
    # From left to right and then downwards, which leaves every index showing.
    for seat, card in sorted(
        table.trick.plays if table.trick else (), key=lambda play: layout.in_trick(play[0])
    ):
        centre, tilt = layout.in_trick(seat)
        found.append(Place(("trick", seat, 0), card, Pose(*centre, width, tilt)))
    # A card that is put out to be given leaves its gap, so that the others stay under the pointer.
    held = _hand(layout, hands[PERSON], table.dealing)
    return [*found, *(place for place in held if not (place.face and place.face in table.offered))]


def in_order(hand: Faces, order: HandOrder, gone: Cards = ()) -> Faces:
    """The suits keep the order that they took when the cards arrived, whatever has `gone` since."""
    known = [card for card in hand if card]
    suits = _by_turns({card.suit for card in (*known, *gone)})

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
    count, width = layout.seating.hand_size if dealing else len(hand), layout.card_width
    room = layout.hand(count)
    step, (x, y) = (room.w - width) / max(1, count - 1), room.centre
    for index, face in enumerate(hand):
        offset = (index - (count - 1) / 2) * step / width
        pose = Pose(x + offset * width, y + offset**2 * 1.7, width, round(-offset * 1.7))
        yield Place(("hand", PERSON, index), face, pose)


def _fan(layout: Layout, seat: Seat, count: int, dealing: bool) -> Iterator[Place]:
    chair = layout.chairs[seat]
    width = min(chair.hand.w / (2 * FAN_REACH), chair.hand.h / ASPECT / 1.1)
    spread = layout.seating.hand_size if dealing else count
    radius = (chair.hand.w / 2 - width * 0.72) / math.sin(math.radians(22))
    x, y = chair.hand.centre[0], chair.hand.y + width * ASPECT / 2 + 2
    for index in range(count):
        turn = math.radians((index - (spread - 1) / 2) * min(7.5, 44 / max(1, spread - 1)))
        pose = Pose(
            x + radius * math.sin(turn),
            y + radius * (1 - math.cos(turn)) * 0.6,
            width,
            -round(math.degrees(turn)),
        )
        yield Place(("hand", seat, index), None, pose)


def _row(layout: Layout, seat: Seat, hand: Faces) -> Iterator[Place]:
    chair = layout.chairs[seat]
    width = chair.hand.h / ASPECT
    across = min(chair.hand.w, width + (len(hand) - 1) * width * 0.56)
    room = (chair.hand.cut_right if chair.side == "right" else chair.hand.cut_left)(across)[0]
    for index, (face, pose) in enumerate(zip(hand, _spread(room, len(hand), width), strict=True)):
        yield Place(("hand", seat, index), face, pose)


def _talon(layout: Layout, table: Arrangement) -> Iterator[Place]:
    size = layout.seating.talon_size
    for index, face in enumerate(table.talon, table.taken * size):
        room, along = layout.talon(index // size, choosing=table.choosing), index % size
        width = room.h / ASPECT
        if face and not table.face_up:  # shown to all, as large as there is room for
            width = min(layout.trick_width * 1.05, layout.reach * 2 / (size * 1.07))
            room = Box.around(layout.centre, width * size * 1.07, 0)
        pose = _spread(room, size, width)[along]._replace(angle=(size - 1 - 2 * along) * 1.5)
        yield Place(("talon", 0, index), face, pose)


def _spare(layout: Layout, table: Arrangement) -> Iterator[Place]:
    room, width = layout.spare, layout.spare.h / ASPECT
    if table.spare_shown:
        width = layout.trick_width
        room = Box.around(layout.centre, width * len(table.spare) * 1.07, 0)
    poses = _spread(room, 2 * layout.seating.talon_size, width)
    for index, (face, pose) in enumerate(zip(table.spare, poses, strict=False)):
        yield Place(("spare", 0, index), face, pose)


def _pile(layout: Layout, seat: Seat, won: int) -> Iterator[Place]:
    room = layout.chairs[seat].takings
    width = room.h * 0.8
    for index in range(won):
        trick = index // len(layout.seating.playing)
        x, y = room.x + width * ASPECT / 2 + 2 + trick * 1.2, room.centre[1] + 2 - trick * 0.6
        yield Place(("pile", seat, index), None, Pose(x, y, width, _PILE_TILTS[trick % len(_PILE_TILTS)]))


def _spread(room: Box, count: int, width: float) -> list[Pose]:
    step = (room.w - width) / max(1, count - 1)
    return [Pose(room.x + width / 2 + index * step, room.centre[1], width) for index in range(count)]
