"""The place of each card, from the arrangement and the layout."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.figures import fan_of
from thousand.ui.table.cards.arrangement import Arrangement, Faces
from thousand.ui.table.cards.own_order import rearranged
from thousand.ui.table.layout import Layout, ReviewLayout

_RED = (Suit.DIAMONDS, Suit.HEARTS)
_PILE_TILTS = (4, -5, 9, -2, -10)  # each trick lies a little askew on the one before


class Pose(NamedTuple):
    """How a card lies: its centre, its width, and its tilt in degrees anticlockwise."""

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


class Slot(NamedTuple):
    """Which card of which hand or pile a card is. This is what tells face-down cards apart."""

    zone: Literal["deck", "hand", "talon", "spare", "gift", "trick", "pile"]
    seat: int  # 0 in a zone that belongs to no seat
    number: int


class Place(NamedTuple):
    slot: Slot
    face: Card | None
    pose: Pose

    @property
    def in_own_hand(self) -> bool:
        return self.slot.zone == "hand" and self.slot.seat == PERSON

    @property
    def in_a_fan(self) -> bool:
        return self.slot.zone == "hand" and self.slot.seat != PERSON and self.face is None


def places(layout: Layout, table: Arrangement, order: HandOrder, own_order: Cards = ()) -> list[Place]:
    """The places of all 24 cards, in the order in which they are drawn."""
    x, y = layout.centre
    width = layout.trick_width
    deck = Pose(x, y + width * 0.9, width * 0.62)
    found = [Place(Slot("deck", 0, index), None, deck) for index in range(table.deck)]
    for seat, won in enumerate(table.piles):
        found += _pile(layout, seat, won)
    found += _spare(layout, table)
    found += _talon(layout, table)
    hands = [in_order(hand, order, gone) for hand, gone in zip(table.hands, table.gone, strict=True)]
    for seat, hand in enumerate(hands):
        if seat == PERSON:
            continue
        if isinstance(layout, ReviewLayout):
            found += _row(layout, seat, hand)
        else:
            found += _fan(layout, seat, len(hand))
    for index, gift in enumerate(table.offered):
        if gift:
            box = layout.gift(index)
            found.append(Place(Slot("gift", index, 0), gift, Pose(*box.centre, box.w)))
    for seat, card in table.trick.plays if table.trick else ():
        found.append(Place(Slot("trick", seat, 0), card, Pose(*layout.in_trick(seat).centre, width)))
    # A card that is put out to be given leaves its gap, so that the others stay under the pointer.
    if own_order and all(hands[PERSON]):
        hands[PERSON] = rearranged([card for card in hands[PERSON] if card], own_order)
    held = _hand(layout, hands[PERSON], table.dealing)
    return [*found, *(place for place in held if not (place.face and place.face in table.offered))]


def in_order(hand: Faces, order: HandOrder, gone: Cards = ()) -> Faces:
    """Sort a face-up hand. The cards that have `gone` count too, so that the suits never change places."""
    known = [card for card in hand if card]
    suits = _by_turns({card.suit for card in (*known, *gone)})

    def position(card: Card) -> tuple[int, int]:
        if order == "by_rank":
            return -card.rank, suits.index(card.suit)
        return suits.index(card.suit), card.rank if order == "low_first" else -card.rank

    return tuple(sorted(known, key=position)) if len(known) == len(hand) else hand


def _by_turns(held: set[Suit]) -> list[Suit]:
    """Order the suits so that black and red alternate. Of three suits, the odd colour goes in the middle."""
    usual = [suit for suit in (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS) if suit in held]
    if len(usual) != 3:
        return usual
    red = [suit for suit in usual if suit in _RED]
    black = [suit for suit in usual if suit not in _RED]
    if len(red) == 2:
        return [red[0], black[0], red[1]]
    return [black[0], red[0], black[1]]


def _hand(layout: Layout, hand: Faces, dealing: bool) -> Iterator[Place]:
    """The person's hand, in a shallow arc. During the deal it is spaced for the whole hand to come."""
    count = layout.seating.hand_size if dealing else len(hand)
    width = layout.card_width
    room = layout.hand(count)
    step = (room.w - width) / max(1, count - 1)
    x, y = room.centre
    for index, face in enumerate(hand):
        offset = (index - (count - 1) / 2) * step / width
        pose = Pose(x + offset * width, y + offset**2 * 1.3, width, round(-offset * 1.5))
        yield Place(Slot("hand", PERSON, index), face, pose)


def _fan(layout: Layout, seat: Seat, count: int) -> Iterator[Place]:
    """An opponent's hand. Every card comes and goes by the middle of the fan, so its place tells nothing."""
    centre, width, angle = fan_of(layout.figures[seat])
    for index in range(count):
        yield Place(Slot("hand", seat, index), None, Pose(*centre, width, angle))


def _row(layout: ReviewLayout, seat: Seat, hand: Faces) -> Iterator[Place]:
    """An opponent's hand, face up."""
    room = layout.row(seat)
    width = room.h / ASPECT
    across = min(room.w, width + (len(hand) - 1) * width * 0.46)
    room = Box.around((layout.chairs[seat].plate.centre[0], room.centre[1]), across, room.h).within(room)
    for index, (face, pose) in enumerate(zip(hand, _spread(room, len(hand), width), strict=True)):
        yield Place(Slot("hand", seat, index), face, pose)


def _talon(layout: Layout, table: Arrangement) -> Iterator[Place]:
    size = layout.seating.talon_size
    for index, face in enumerate(table.talon, table.taken * size):
        which, along = divmod(index, size)
        room = layout.talon(which, choosing=table.choosing)
        width = room.h / ASPECT
        if face and not table.face_up:  # shown to all, as large as a trick
            width = layout.trick_width
            room = Box.around(layout.centre, width * size * 1.07, 0)
        pose = _spread(room, size, width)[along]._replace(angle=(size - 1 - 2 * along) * 1.5)
        yield Place(Slot("talon", 0, index), face, pose)


def _spare(layout: Layout, table: Arrangement) -> Iterator[Place]:
    room, width = layout.spare, layout.spare.h / ASPECT
    if table.spare_shown:
        width = layout.trick_width
        room = Box.around(layout.centre, layout.trick.w, 0)
    poses = _spread(room, 2 * layout.seating.talon_size, width)
    for index, (face, pose) in enumerate(zip(table.spare, poses, strict=False)):
        yield Place(Slot("spare", 0, index), face, pose)


def _pile(layout: Layout, seat: Seat, won: int) -> Iterator[Place]:
    x, y = layout.chairs[seat].pile.centre
    for index in range(won):
        trick = index // len(layout.seating.playing)
        pose = Pose(x, y + 3 - trick, layout.measures.pile_card, _PILE_TILTS[trick % len(_PILE_TILTS)])
        yield Place(Slot("pile", seat, index), None, pose)


def _spread(room: Box, count: int, width: float) -> list[Pose]:
    """Upright cards, evenly spaced from one end of the room to the other."""
    step = (room.w - width) / max(1, count - 1)
    return [Pose(room.x + width / 2 + index * step, room.centre[1], width) for index in range(count)]
