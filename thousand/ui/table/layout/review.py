"""The table in a review. The timeline runs along the top, and the opponents' cards lie face up."""

from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.ui.paint.box import Box
from thousand.ui.paint.deck import ASPECT
from thousand.ui.table.layout.play import GAP, TOOL, Layout, Side

_WIDEST_TIMELINE = 540
_SMALL_FIGURE = 0.74  # a share of its height during play
_ROW_ABOVE_THE_SEAT = 0.3  # a share of the figure's height
# These are shares of the width of a card in the trick during play.
_TRICK_CARD = 0.86
_OPEN_CARD = 0.68


class ReviewLayout(Layout):
    face_up = True

    @property
    def timeline(self) -> Box:
        room = self.bar.inset(2 * (TOOL + GAP) + GAP, 0)
        return Box.around(room.centre, min(room.w, _WIDEST_TIMELINE), room.h + GAP)

    def row(self, seat: Seat) -> Box:
        """The most room for the cards that an opponent holds out, above their plate."""
        chair, edge = self.chairs[seat], self.stage.inset(self.measures.margin)
        if len(self.sides) == 4:
            third = edge.columns(3, 2 * GAP)[self.sides.index(chair.side) - 1]
            left, right = third.x, third.right
        elif chair.side == "left":
            left, right = edge.x, self.contract.x - GAP
        else:
            left, right = self.contract.right + GAP, edge.right
        return Box(left, chair.plate.y - GAP - self._open_card_height, right - left, self._open_card_height)

    @property
    def contract(self) -> Box:
        """At two it makes way for the row of cards, and at four it fits under the lowered plates."""
        box = super().contract
        if len(self.sides) == 2:
            return box._replace(x=self.stage.x + self.measures.margin)
        return box._replace(h=min(box.h, self.chairs[PERSON].plate.y - GAP - box.y))

    @property
    def spare(self) -> Box:
        width = self._open_card_height / ASPECT
        return Box(self.trick.right, self.trick.y - 4 * GAP, width * 2.2, width * ASPECT)

    @property
    def _open_card_height(self) -> float:
        return self.measures.trick_card * _OPEN_CARD * ASPECT

    def _trick_card(self) -> float:
        return self.measures.trick_card * _TRICK_CARD

    def _figure_height(self) -> float:
        """The figures are smaller where the timeline would otherwise cross a face."""
        is_crossed = self.staging.is_compact or "across" in self.sides
        return self.measures.figure * (_SMALL_FIGURE if is_crossed else 1)

    def _plate_top(self, side: Side) -> float:
        row_top = self._seat_on(side)[1] - self._figure_height() * _ROW_ABOVE_THE_SEAT
        return row_top + self._open_card_height + GAP

    def _speech_top(self) -> float:
        return max(self.frame.y, self.timeline.bottom + 2)

    def _speech_bottom(self) -> float:
        return self._plate_top("across") - self._open_card_height - GAP
