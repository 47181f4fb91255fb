"""The table in a review. The timeline runs along the top, and the opponents' cards lie face up."""

from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.ui.paint.box import Box
from thousand.ui.paint.deck import ASPECT
from thousand.ui.table.layout.play import GAP, LIFT, SPARE_LABEL, TOOL, Layout, Side

_WIDEST_TIMELINE = 490
_SMALL_FIGURE = 0.74  # a share of its height during play
_CHEST = 0.3  # how far above its seat a figure holds out its cards, as a share of its height
_PLATE_ABOVE_THE_SEAT = 0.42  # a share of the plate's height
_SMALL_HAND = 0.8  # no card is played from it, and the verdict needs the room
# These are shares of the width of a card in the trick during play.
_TRICK_CARD = 0.84
_HELD_CARD, _LYING_CARD = 0.64, 0.7


class ReviewLayout(Layout):
    face_up = True

    @property
    def timeline(self) -> Box:
        room = self.bar.inset(2 * (TOOL + GAP) + GAP, 0)
        return Box.around(room.centre, min(room.w, _WIDEST_TIMELINE), room.h + GAP)

    def row(self, seat: Seat) -> Box:
        """The most room for an opponent's cards.

        At three they lie on the cloth beside the trick. Otherwise there is no room there, and they are held
        out above the plates.
        """
        chair, edge = self.chairs[seat], self.stage.inset(self.measures.margin)
        height = self._open_card_height
        if "across" not in self.sides:
            beside = Box(edge.x, chair.plate.bottom + 1.5 * GAP, edge.w, height)
            width = self.trick.x - 2 * GAP - edge.x
            return beside.cut_left(width)[0] if chair.side == "left" else beside.cut_right(width)[0]
        above = Box(edge.x, chair.plate.y - GAP - height, edge.w, height)
        if len(self.sides) == 2:
            return above.cut_left(self.contract.w, GAP)[1]
        return above.columns(3, 2 * GAP)[self.sides.index(chair.side) - 1]

    @property
    def contract(self) -> Box:
        """It makes way for the rows of cards: to the left at two, and on to the cloth at four."""
        if len(self.sides) == 2:
            return super().contract._replace(x=self.stage.x + self.measures.margin)
        if len(self.sides) == 3:
            return super().contract
        if not self.staging.is_compact:
            left_plate = self.chairs[1].plate
            return Box(left_plate.x, self._below_the_plates, *self.measures.contract)
        box = super().contract
        return box._replace(h=min(box.h, self.chairs[PERSON].plate.y - GAP - box.y))

    def aside(self, name: str) -> Box:
        """The button that shows the better move stands under the trick, if there is room."""
        place = super().aside(name)
        if name != "show" or self.staging.is_compact:
            return place
        return Box.around((self.centre[0], place.centre[1] - LIFT), place.w, place.h)

    def talon(self, index: int = 0, *, choosing: bool = False) -> Box:
        """Nothing is chosen in a review, so a talon never grows."""
        return super().talon(index)

    @property
    def spare(self) -> Box:
        width = self._open_card_height / ASPECT
        return Box(self.trick.right, self.trick.y, width * 2.2, width * ASPECT)

    @property
    def spare_label(self) -> Box:
        """Beside the cards, since the verdict needs the room below them."""
        width, height = SPARE_LABEL
        return Box(self.spare.right + GAP, self.spare.centre[1] - height / 2, width, height)

    @property
    def _open_card_height(self) -> float:
        return self.measures.trick_card * (_HELD_CARD if "across" in self.sides else _LYING_CARD) * ASPECT

    def _hand_share(self) -> float:
        return 1 if self.staging.is_compact else _SMALL_HAND

    def _trick_card(self) -> float:
        return self.measures.trick_card * _TRICK_CARD

    def _figure_height(self) -> float:
        """The figures are smaller where the timeline would otherwise cross a face."""
        is_crossed = self.staging.is_compact or "across" in self.sides
        return self.measures.figure * (_SMALL_FIGURE if is_crossed else 1)

    def _plate_top(self, side: Side) -> float:
        if "across" in self.sides:
            return self._chest_on(side) + self._open_card_height + GAP
        if self.staging.is_compact:
            return self._seat_on(side)[1] - self.measures.plate[1] * _PLATE_ABOVE_THE_SEAT
        return super()._plate_top(side)

    def _chest_on(self, side: Side) -> float:
        return self._seat_on(side)[1] - self._figure_height() * _CHEST

    def _speech_top(self) -> float:
        return max(self.frame.y, self.timeline.bottom + 2)

    def _speech_bottom(self) -> float:
        return self._chest_on("across")
