"""The table during play. From the top: the figures, their plates, the trick, the person's row, the hand."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from thousand.engine.seats import Seat, Seating
from thousand.players import PERSON
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.figures import Figure, head_of
from thousand.ui.paint.staging import RIM, Staging
from thousand.ui.table.layout.measures import COMPACT, ROOMY, UPRIGHT_CONTRACT

LIFT = 12  # how far a card rises from the hand
TOOL = 38  # the size of a round button
GAP = 6
SPARE_LABEL = 104, 30
NAME_TAG = 18  # the height of the name under a card of the trick
_WIDEST_HAND = 0.68  # a share of the stage's width
_WIDEST_STEP = 0.78  # the most that shows of a card in the hand, as a share of its width
_FOREARMS = 0.14  # how far a plate lies below its figure's seat, as a share of the figure's height
_HALF_A_FIGURE = 0.36  # from its middle to its side, as a share of its height
_MOST_SPREAD = 70  # in a wide window, the corners' things move out from the stage by at most this
# These two are in widths of the trick's cards.
_PITCH = 1.1  # from the middle of one card to the middle of the next
_TALON_CARD = 0.72

Side = Literal["near", "left", "across", "right"]

# Clockwise from the person, by the number of opponents.
_SIDES: dict[int, tuple[Side, ...]] = {
    1: ("near", "across"),
    2: ("near", "left", "right"),
    3: ("near", "left", "across", "right"),
}


class Chair(NamedTuple):
    """Where one player and their things are."""

    side: Side
    face: Box
    plate: Box
    pile: Box
    speech: Box  # the room for a speech bubble


def plate_rows(plate: Box) -> tuple[Box, Box]:
    """The row of the name and the total, and this round's row. The race runs along the edge above them."""
    inside = plate.inset(11, 4).cut_top(3)[1]
    return inside.cut_top(inside.h * 0.53)


class Layout:
    face_up = False

    def __init__(self, staging: Staging, card_width: float, seating: Seating, faces: Sequence[str]) -> None:
        """`faces` names the character in each seat."""
        self.staging = staging
        self.card_width = card_width * self._hand_share()
        self.seating = seating
        self.measures = measures = COMPACT if staging.is_compact else ROOMY
        self.window, self.stage = staging.window, staging.stage
        spread = min(self.stage.x, _MOST_SPREAD)
        self.frame = self.stage.inset(measures.margin - spread, measures.margin)
        self.bar = self.window.inset(measures.margin).cut_top(TOOL)[0]
        self.hand_top = self.stage.y + measures.hand_top + (card_width - self.card_width) * ASPECT
        self.sides = _SIDES[seating.size - 1]
        self.figures = {seat: self._figure_on(self.sides[seat], faces[seat]) for seat in seating.seats[1:]}
        self.chairs = (self._own_chair(), *map(self._opponents_chair, self.sides[1:]))
        self.trick_width = self._trick_card()
        self.trick = self._trick()
        self.centre = self.trick.centre
        own = self.chairs[PERSON]
        left, top = own.pile.right + GAP, self.trick.bottom + GAP
        self.words = Box(left, top, self.frame.right - left, own.plate.bottom - top)

    def in_trick(self, seat: Seat) -> Box:
        """A seat's card in the trick. Each opponent's lies on their side, and ours takes the place left."""
        order = [other for other in self.seating.seats if other != PERSON]
        if self.seating.sits_out in order:
            order[order.index(self.seating.sits_out)] = PERSON
        elif PERSON in self.seating.playing:
            order.insert(1, PERSON)
        width = self.trick_width
        x = self.centre[0] + (order.index(seat) - (len(order) - 1) / 2) * _PITCH * width
        y = self.trick.y + (self._own_card_drop if seat == PERSON else 0)
        return Box(x - width / 2, y, width, width * ASPECT)

    def with_its_name(self, card: Box) -> Box:
        """The place of a card in the trick or of a gift, with the name under it."""
        return card._replace(h=card.h + self.measures.name_drop + NAME_TAG / 2)

    def talon(self, index: int = 0, *, choosing: bool = False) -> Box:
        """Where a face-down talon lies. It is small, to leave room for the bids, until one is chosen."""
        width = self.trick_width * (1 if choosing else _TALON_CARD)
        x, y = self.centre[0], self.trick.y + width * ASPECT / 2 + (LIFT if choosing else 0)
        if self.seating.talons == 1:
            return Box.around((x, y), width * 3.2, width * ASPECT)
        return Box.around((x + (index - 0.5) * width * 1.8, y), width * 1.35, width * ASPECT)

    @property
    def spare(self) -> Box:
        """Where the four cards lie that the last trick wins, at a table of two."""
        width = self.trick_width / 2
        return Box(self.gift(1).right + 5 * GAP, self.trick.y + GAP, width * 1.4, width * ASPECT)

    @property
    def spare_label(self) -> Box:
        return Box.around((self.spare.centre[0], self.spare.bottom + 20), *SPARE_LABEL)

    def gift(self, index: int) -> Box:
        """Where the first or the second card to part with is put."""
        width = self.trick_width
        x = self.centre[0] + (2 * index - 1) * _PITCH * width
        return Box(x - width / 2, self.trick.y, width, width * ASPECT)

    def hand(self, count: int) -> Box:
        """Where the person's hand lies."""
        width = self.card_width
        across = min(self.stage.w * _WIDEST_HAND, width + (count - 1) * width * _WIDEST_STEP)
        return Box(self.stage.centre[0] - across / 2, self.hand_top, across, width * ASPECT)

    @property
    def marks(self) -> float:
        """The height of the coach's marks, which lie across the foot of the hand."""
        return min(self.hand(1).bottom - GAP, self.window.bottom - LIFT - 2)

    def above_the_hand(self, width: float, height: float) -> Box:
        """A box in the person's row, as near the middle of the stage as their plate allows."""
        return Box(max(self.words.x, self.centre[0] - width / 2), self.words.bottom - height, width, height)

    @property
    def contract(self) -> Box:
        """The trump and the contract lie on the rim: in its middle, or left of whoever sits there."""
        if self.sides == _SIDES[3] and self.staging.is_compact:
            width, height = UPRIGHT_CONTRACT
            left = self.stage.x + self.measures.margin + self.measures.cards_played[0]
            return Box((left + self.gift(0).x - width) / 2, self._below_the_plates, width, height)
        width, height = self.measures.contract
        x = self.stage.centre[0]
        if self.sides == _SIDES[3]:
            x = (self._seat_on("left")[0] + x) / 2
            return Box(x - width / 2, self._plate_top("across") - GAP - height, width, height)
        if "across" in self.sides:
            x -= (self.measures.plate[0] + width) / 2 + 2 * GAP
        return Box.around((x, self.staging.rim_at(x) + RIM / 4), width, height)

    @property
    def caption_end(self) -> float:
        """How far right the name of what is being played may reach, short of the first figure."""
        return self._seat_on("left")[0] - self.measures.figure * _HALF_A_FIGURE

    @property
    def cards_played(self) -> Box:
        return Box(self.frame.x, self._below_the_plates, *self.measures.cards_played)

    @property
    def values(self) -> Box:
        """Beside the cards played if there is room, which leaves the right to the coach."""
        width, height = self.measures.values
        x = self.frame.right - width if self.staging.is_compact else self.cards_played.right + 2 * GAP
        return Box(x, self._below_the_plates, width, height)

    @property
    def coach(self) -> Box:
        """She leans in from the window's bottom right corner."""
        width, height = self.measures.coach
        return Box(self.window.right - width, self.window.bottom - height, width, height)

    def tools(self, count: int) -> list[Box]:
        """A column of labelled buttons in the bottom left corner."""
        width, height = self.measures.tool
        column = self.frame.cut_left(width)[0].cut_bottom(count * (height + GAP) - GAP)[0]
        return column.rows(count, GAP)

    def aside(self, name: str) -> Box:
        """The fixed place of a button, by its id. A double click must not land on a different button."""
        width, height = self.measures.aside
        row = self.words.cut_bottom(height)[0]
        # A lead often has a hint beside it, so its button keeps out of the coach's corner.
        beside_the_plate = row.cut_left(width)[0]
        at_the_end = row.cut_right(self.measures.tool[0])[0]
        between = Box.around((self.centre[0], self.gift(0).centre[1]), self.trick_width * 1.04, height)
        look, dark = self.above_the_hand(2.6 * width, height + GAP).columns(2, 4 * GAP)
        return {
            "plain-lead": beside_the_plate,
            "show": beside_the_plate,
            "return": beside_the_plate,
            "redeal": at_the_end.moved(0, -self.measures.key[1] - GAP),
            "swap": between.moved(0, -height * 0.75),
            "give": between.moved(0, height * 0.75) if self.seating.talons == 1 else between,
            "look": look,
            "dark": dark,
        }.get(name, at_the_end)

    @property
    def _below_the_plates(self) -> float:
        return self._opponents_chair("left").plate.bottom + self.measures.margin

    @property
    def _own_card_drop(self) -> float:
        """In a straight row of three, the person's card would always seem to be played second."""
        return 0 if "across" in self.sides else self.measures.own_card_drop

    def _hand_share(self) -> float:
        """Of the usual size of its cards. A smaller hand keeps its foot, and leaves more room above."""
        return 1

    def _trick_card(self) -> float:
        return self.measures.trick_card

    def _trick(self) -> Box:
        """The room for three cards and their names, as high as the rim and the plates allow."""
        width = self.trick_width
        room = Box.around(self.stage.centre, width * (1 + 2 * _PITCH), self.stage.h)
        plates = [chair.plate.joined(chair.pile) for chair in self.chairs[1:]]
        above = [plate.bottom for plate in plates if plate.meets(room)]
        top = max(above or [self.contract.bottom + self.measures.margin / 2]) + self.measures.margin
        return self.with_its_name(Box(room.x, top, room.w, width * ASPECT + self._own_card_drop))

    def _own_chair(self) -> Chair:
        width, height = self.measures.plate
        plate = Box(
            self.stage.x + self.measures.own_plate_x, self.hand_top - LIFT - GAP - height, width, height
        )
        face = Box.around((plate.x + GAP - height / 2, plate.centre[1]), height, height)
        face = face.within(self.window.inset(2))
        speech = Box(face.x, plate.y - LIFT - height, width, height)
        return Chair("near", face, plate, self._pile_beside(plate, "near"), speech)

    def _opponents_chair(self, side: Side) -> Chair:
        seat = self._seat_on(side)
        width, height = self.measures.plate
        plate = Box(seat[0] - width / 2, self._plate_top(side), width, height)
        face = self._face_on(side)
        return Chair(side, face, plate, self._pile_beside(plate, side), self._speech_on(side))

    def _figure_height(self) -> float:
        return self.measures.figure

    def _plate_top(self, side: Side) -> float:
        return self._seat_on(side)[1] + self._figure_height() * _FOREARMS

    def _seat_on(self, side: Side) -> Point:
        outer = self.measures.outer_seat_of_three if self.sides == _SIDES[3] else self.measures.outer_seat
        x = self.stage.x + self.stage.w * {"left": outer, "across": 0.5, "right": 1 - outer}[side]
        return x, self.staging.rim_at(x)

    def _figure_on(self, side: Side, face: str) -> Figure:
        return Figure(face, self._seat_on(side), self._figure_height(), -1 if side == "right" else 1)

    def _face_on(self, side: Side) -> Box:
        return head_of(self._seat_on(side), self._figure_height())

    def _pile_beside(self, plate: Box, side: Side) -> Box:
        """The tricks won lie against the end of the plate that is further from the trick."""
        width = self.measures.pile_card
        x = plate.x - width / 2 if side == "left" else plate.right + width / 2
        return Box.around((x, plate.centre[1]), width + GAP, width * ASPECT + GAP)

    def _speech_on(self, side: Side) -> Box:
        """The gap beside a face, towards the middle of the table. The middle face speaks to the right."""
        face, across = self._face_on(side), self._face_on("across")
        middle = across if "across" in self.sides else Box(*across.centre, 0, 0).inset(GAP, 0)
        left, right = (face, middle) if side == "left" else (middle, self._face_on("right"))
        top, bottom = self._speech_top(), self._speech_bottom()
        return Box(left.right, top, right.x - left.right, bottom - top).inset(2 * GAP, 0)

    def _speech_top(self) -> float:
        return self.frame.y

    def _speech_bottom(self) -> float:
        return self.staging.horizon - self.measures.contract[1] / 2
