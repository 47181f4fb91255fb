"""Where everything on the table goes. At rest, that depends only on the window and on the seating."""

import math
from typing import Literal, NamedTuple

from thousand.engine.seats import Seat, Seating
from thousand.players import PERSON
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.room import RIM, felt_in, table_in

LIFT = 14
TOOL = 38
FAN_REACH = 1.15  # from the middle of a fan to its edge, in widths of its cards
_MARGIN = 8
_WORDS_IN_A_REVIEW = 122
_WORDS = 100  # the height that is always left for words between the trick and the hand
# These three are in widths of the trick's cards.
_STAGGER = 0.2  # how much lower a near card lies than a far one
_RING_AIR = 0.16  # the gap between the cards and the ring round them, above and below
_RING_END = 0.68  # the distance from the middle of an outer card to the ring
_LEAST_STEP = 0.35  # the share of its width that must show of each card in the hand

Side = Literal["near", "left", "across", "right"]

# Clockwise from the person, by the number of opponents.
_SIDES: dict[int, tuple[Side, ...]] = {
    1: ("near", "across"),
    2: ("near", "left", "right"),
    3: ("near", "left", "across", "right"),
}


class Chair(NamedTuple):
    """Where one player's things lie."""

    side: Side
    portrait: Box
    plaque: Box  # the name and the total
    tallies: Box  # tries, bolts and the like
    takings: Box  # the pile of tricks, and its points
    hand: Box  # a fan, or a row where the cards are face up
    speech: tuple[Box, ...]  # the places for a speech bubble, the best first


class Layout:
    def __init__(self, window: Box, card_width: float, seating: Seating, *, face_up: bool = False) -> None:
        self.window = window
        self.card_width = card_width
        self.seating = seating
        self.face_up = face_up
        self.table = table = table_in(window)
        self.zoom = zoom = max(1, min(window.h / 600, window.w / 800, 1.2))  # things grow with the window
        self.bar = window.inset(_MARGIN).cut_top(TOOL)[0]
        self._sides = _SIDES[seating.size - 1]
        self._column = 150 * (1 + (zoom - 1) / 2)
        self._inset = felt_in(window).x + max(0, table.w - 1000) * 0.06
        self._edge = max(_MARGIN, table.x - 14)
        x, height = window.centre[0], card_width * ASPECT
        self._hand_top = window.h - height * (0.9 + (zoom - 1) * 0.85)
        self._far = Box(self._inset, table.y - 10, window.w - 2 * self._inset, 70 * zoom)  # the row across
        if "left" not in self._sides:  # a lone opponent's fan lies clear of the rim
            self._far = self._far._replace(y=table.y + 4, h=66 * zoom)
        if face_up:  # clear of the rim, and as large as a lone opponent's cards have room to be
            self._far = self._far._replace(
                y=table.y + RIM + 2, h=(70 if "left" in self._sides else 78) * zoom
            )
        top = self._far.bottom + 3 if "across" in self._sides else table.y + RIM + 5
        self.status = Box(x - 135 * zoom, top, 270 * zoom, 36 * zoom)
        width = min(640, window.w - 2 * (self._inset + self._column + _MARGIN))
        top, bottom = self.status.bottom + 6, self._hand_top - LIFT - 6
        self.words = Box(x - width / 2, top, width, bottom - top)
        tall = ASPECT + _STAGGER + 2 * _RING_AIR  # the height of the trick's ring, in widths of its cards
        free = self.words.h - (_WORDS_IN_A_REVIEW if face_up else _WORDS)
        self.trick_width = min(card_width * 0.84, window.w * 0.106, free / tall)
        self.centre = x, top + (free - self.trick_width * tall) * 0.7 + self.trick_width * tall / 2
        self.chairs = tuple(map(self._chair, self._sides))

    @property
    def trick_ring(self) -> Box:
        """The line on the felt that goes round a whole trick."""
        width = self.trick_width
        across = 2 * (self._apart + _RING_END)
        return Box.around(self.centre, width * across, width * (ASPECT + _STAGGER + 2 * _RING_AIR))

    @property
    def _apart(self) -> float:
        """The distance from the middle of the trick to the middle of an outer card, in card widths."""
        if "left" not in self._sides:
            return 0.54 if self.face_up else 1.02
        if self.face_up:
            return 0.88
        return max(0.6, min(1.08, self.reach / self.trick_width - _RING_END))

    def in_trick(self, seat: Seat) -> tuple[Point, float]:
        """The middle and the tilt of a seat's card in the trick. No card hides another's index."""
        far, near, apart = -_STAGGER / 2, _STAGGER / 2, self._apart
        playing = {self._sides[each] for each in self.seating.playing}
        spots: dict[Side, tuple[float, float, float]] = {
            "left": (-apart, far, 4),
            "near": (0, near, 0),
            "right": (apart, far, -4),
        }
        if len(self._sides) == 2:
            spots = {"across": (-apart, far, 4), "near": (apart, near, -4)}
        elif "across" in playing:  # that seat has the middle, so the person's card goes where no other does
            spots = {"left": (-apart, near, 4), "across": (0, far, 0), "right": (apart, near, -4)}
            spots["near"] = spots["right" if "left" in playing else "left"]
        across, down, tilt = spots[self._sides[seat]]
        return (self.centre[0] + across * self.trick_width, self.centre[1] + down * self.trick_width), tilt

    @property
    def reach(self) -> float:
        """How far from the centre a card may lie, and not touch an opponent's."""
        beside = (self.centre[0] - chair.hand.right - 4 for chair in self.chairs if chair.side == "left")
        return min(beside, default=self.words.w / 2)

    def talon(self, index: int = 0, *, choosing: bool = False) -> Box:
        """Where a face-down talon lies: high up to leave room for the bids, or nearer to be chosen."""
        if self.seating.talons == 1:
            width = min(self.trick_width * 0.62, self.reach / 1.9)
            return Box(self.centre[0] - width * 1.6, self.words.y + 4, width * 3.2, width * ASPECT)
        width = self.card_width * 0.92 if choosing else self.trick_width * (1 if self.face_up else 0.62)
        y = self.words.y + (36 * self.zoom if choosing else 8) + width * ASPECT / 2
        return Box.around((self.centre[0] + (index - 0.5) * width * 2.2, y), width * 1.45, width * ASPECT)

    @property
    def spare(self) -> Box:
        """Where the four cards lie that the last trick wins, at a table of two."""
        if self.face_up:
            width = self.trick_width * 0.7
            return Box(self.trick_ring.right + 14, self.words.y + 16, width * 2.2, width * ASPECT)
        width = 38 * self.zoom
        return Box(
            max(self.status.right, self.trick_ring.right) + 22,
            self.status.y + 14,
            width * 1.6,
            width * ASPECT,
        )

    def gift(self, index: int) -> Box:
        """Where the first or the second card to part with is put."""
        width = min(self.trick_width * 0.9, self.reach - 58)
        y = self.words.y + 24 + width * ASPECT / 2
        x = self.centre[0] + (2 * index - 1) * (width / 2 + 58)
        return Box.around((x, max(y, self.centre[1] - 14)), width, width * ASPECT)

    def hand(self, count: int) -> Box:
        """Where the person's hand lies. It is centred, unless that would hide a card's index."""
        width, left = self.card_width, self.chairs[PERSON].plaque.right + _MARGIN + 6
        roomy = min(0.78, 4.9 / max(1, count - 1)) * width
        step = max(_LEAST_STEP * width, min(roomy, (self.window.w - 2 * left - width) / max(1, count - 1)))
        across = width + step * (count - 1)
        return Box(max(left, self.centre[0] - across / 2), self._hand_top, across, width * ASPECT)

    def side_panel(self, side: Literal["left", "right"]) -> Box:
        """The cards played are shown on the left, and the card of values on the right."""
        x = self._inset if side == "left" else self.window.w - self._inset - self._column
        height = (178 if side == "left" else 124) * self.zoom
        lowest = self.aside("redeal" if side == "left" else "claim").y - 5
        beside = self._chair_on_the_left()
        pile = beside.takings.bottom if "left" in self._sides else beside.takings.centre[1]
        top = max(pile + 2, min(pile + 10, lowest - height))
        return Box(x, top, self._column, min(height, lowest - top))

    def tools(self, count: int) -> list[Box]:
        """The tool buttons at the bottom right: in one column, or in two where other buttons are near."""
        corner = self.window.inset(self._edge, _MARGIN)
        pitch = TOOL + 6
        abreast = 1 if corner.right - TOOL - 4 > self.aside("").right else min(2, count)
        rows = math.ceil(count / abreast)
        return [
            Box(
                corner.right - TOOL - pitch * (abreast - 1 - across),
                corner.bottom - TOOL - pitch * (rows - 1 - down),
                TOOL,
                TOOL,
            )
            for down, across in (divmod(index, abreast) for index in range(count))
        ]

    def aside(self, name: str) -> Box:
        """The fixed place of a button, by its id. A double click must not land on a different button."""
        row = Box(0, self.words.bottom - 38, min(190, self.words.x - _MARGIN - felt_in(self.window).x), 38)
        left, right = (
            row._replace(x=self.words.x - _MARGIN - row.w),
            row._replace(x=self.words.right + _MARGIN),
        )
        x, y = self.centre[0], self.gift(0).centre[1]
        look, dark = Box(x - 170, self.words.bottom - 140, 340, 44).columns(2, 16)
        return {
            "redeal": left,
            "concede": left.moved(0, -43),
            "claim": right.moved(0, -43),
            "finish": right.moved(0, -43),
            "try": right.moved(0, -43),
            "swap": Box.around((x, y - 24), 98, 34),
            "give": Box.around((x, y + 20 if self.seating.talons == 1 else y), 98, 42),
            "look": look,
            "dark": dark,
        }.get(name, right)

    def _chair(self, side: Side) -> Chair:
        if side == "near":
            return self._own_chair()
        if side == "across":
            return self._chair_between() if "left" in self._sides else self._chair_opposite()
        left = self._chair_on_the_left()
        if side == "left":
            return left

        def mirrored(box: Box) -> Box:
            return box._replace(x=self.window.w - box.right)

        boxes = map(mirrored, (left.portrait, left.plaque, left.tallies, left.takings, left.hand))
        portrait, plaque, tallies, takings, hand = boxes
        return Chair(side, portrait, plaque, tallies, takings, hand, tuple(map(mirrored, left.speech)))

    def _column_at(self, x: float, y: float, size: float, width: float) -> tuple[Box, Box, Box]:
        """A portrait, the plaque over its foot, and the tallies under that."""
        portrait = Box(x + (width - size) / 2, y, size, size)
        plaque = Box(x, portrait.bottom - size * 0.12, width, 32 * self.zoom)
        return portrait, plaque, Box(x, plaque.bottom + 3, width, 22 * self.zoom)

    def _own_chair(self) -> Chair:
        size, width = 76 + (self.zoom - 1) * 130, self._column - 14
        y = self.window.h - 6 - 54 * self.zoom - size * 0.88
        portrait, plaque, tallies = self._column_at(self._edge, y, size, width)
        above = Box(plaque.x, y - 12 - 40 * self.zoom, width, 40 * self.zoom)
        return Chair(
            "near",
            portrait,
            plaque,
            tallies,
            above._replace(x=max(above.x + 32, felt_in(self.window).x + 6), w=above.w - 30),
            Box(0, 0, 0, 0),
            (above,),
        )

    def _chair_on_the_left(self) -> Chair:
        size = 86 + (self.zoom - 1) * 150
        portrait, plaque, tallies = self._column_at(self._inset, self.table.y - 4, size, self._column)
        takings = Box(plaque.x + 20, tallies.bottom + 3, plaque.w - 40, 38 * self.zoom)
        width = 41 * self.zoom**2
        hand = Box(plaque.right + 4, plaque.y + 4, 2 * FAN_REACH * width, width * ASPECT * 1.2)
        inner = self.centre[0] - self.trick_width * 1.46
        if self.face_up:
            takings = Box(
                plaque.right + 4, plaque.y - 3, min(110, self.status.x - plaque.right - 6), takings.h
            )
            hand = Box(plaque.x, tallies.bottom + 2, min(inner - 4 - plaque.x, 340), 68 * self.zoom * ASPECT)
            if "across" in self._sides:  # that seat's cards need the room beside the plaque
                takings = takings._replace(x=plaque.x + 20, y=hand.bottom + 6)
        x, y = portrait.right + 12, self.bar.bottom + 4
        end = self._chair_between().portrait.x if "across" in self._sides else self.status.x
        by_the_face = Box(x, y, min(end, self.status.x) - 4 - x, plaque.y - 2 - y)
        y = max(plaque.y, self.status.bottom + 2)
        over_the_fan = Box(
            plaque.right + 8, y, inner - plaque.right - 8, self.words.bottom - _WORDS_IN_A_REVIEW - 12 - y
        )
        return Chair("left", portrait, plaque, tallies, takings, hand, (by_the_face, over_the_fan))

    def _chair_opposite(self) -> Chair:
        """The only opponent has a row to themselves, above the contract."""
        far, zoom = self._far, self.zoom
        size, fan = 78 * zoom, (380 if self.face_up else 170) * zoom
        for_takings = 0 if self.face_up else 100
        left = self.centre[0] - (size + self._column + fan + for_takings) / 2
        portrait = Box(left, far.y + far.h / 2 - size / 2, size, size)
        if self.face_up:
            portrait = portrait.moved(0, 3)
        plaque = Box(portrait.right + 4, far.y + 14 * zoom, self._column - 16, 30 * zoom)
        tallies = Box(plaque.x, plaque.bottom + 2, plaque.w, 20 * zoom)
        hand = Box(plaque.right + 10, far.y + 11, fan, far.h - 22)
        takings = Box(hand.right + 10, far.y + 14 * zoom, 110, 38 * zoom)
        if self.face_up:
            hand = far._replace(x=hand.x, w=fan)
            takings = takings._replace(x=self.status.right + 16, y=self.status.y)
        y = self.bar.bottom + 4
        by_the_face = Box(_MARGIN, y, portrait.x - 12 - _MARGIN, portrait.bottom - y)
        below = Box(_MARGIN, portrait.bottom + 10, min(self.trick_ring.x, self.status.x) - 12, 70 * zoom)
        return Chair("across", portrait, plaque, tallies, takings, hand, (by_the_face, below))

    def _chair_between(self) -> Chair:
        """The middle one of three opponents, who has room only for a low row."""
        far, zoom = self._far, self.zoom
        size = 64 * zoom
        between = far.inset(self._column + 8, 0)
        left = max(between.x, between.centre[0] - 300) if self.face_up else self.status.x - 2
        portrait = Box(left, far.y + 2, size, size)
        plaque = Box(portrait.right + 4, far.y + 13 * zoom, 124 * zoom, 30 * zoom)
        tallies = Box(plaque.x, plaque.bottom + 2, plaque.w, 22 * zoom)
        width = 32 * zoom
        hand = Box(plaque.right + 4, far.y + 12, 2 * FAN_REACH * width, width * ASPECT * 1.2)
        takings = Box(hand.right + 6, far.y + 30, 100, 38 * zoom)
        end = far.right - (self._column + 86 * zoom) / 2 - 12
        if self.face_up:
            hand = far._replace(x=plaque.right + 6, w=min(360, between.right - plaque.right - 6))
            takings = takings._replace(x=self.status.right + 4, y=self.status.y, w=96)
        x, y = far.x + far.right - end, self.bar.bottom + 4
        by_the_face = Box(x, y, portrait.x - 12 - x, 80 * zoom)
        if self.face_up:
            by_the_face = Box(portrait.x, far.bottom + 8, self.status.x - 4 - between.x, 40 * zoom)
        return Chair("across", portrait, plaque, tallies, takings, hand, (by_the_face,))
