"""The table in a review. The timeline runs along the top, and the opponents' cards lie face up."""

from thousand.engine.seats import Seat
from thousand.ui.paint.box import Box
from thousand.ui.paint.deck import ASPECT
from thousand.ui.table.layout.play import GAP, TOOL, Layout, Side

_WIDEST_TIMELINE = 540
_SMALL_FIGURE = 0.74  # a share of its height during play
_ROW_ABOVE_THE_SEAT = 0.32  # a share of the figure's height
# These are shares of the width of a card in the trick during play.
_TRICK_CARD = 0.84
_SIDE_CARD = 0.7
_ACROSS_CARD = 0.62


class ReviewLayout(Layout):
    face_up = True

    @property
    def timeline(self) -> Box:
        room = self.bar.inset(2 * (TOOL + GAP) + GAP, 0)
        return Box.around(room.centre, min(room.w, _WIDEST_TIMELINE), room.h + GAP)

    def row(self, seat: Seat) -> Box:
        """The most room that an opponent's cards may take."""
        chair = self.chairs[seat]
        if chair.side != "across":
            return self._row_on(chair.side)
        width = self.stage.w * (0.31 if "left" in self.sides else 0.56)
        height = self.measures.trick_card * _ACROSS_CARD * ASPECT
        return Box(self.stage.centre[0] - width / 2, chair.plate.y - GAP - height, width, height)

    @property
    def contract(self) -> Box:
        """At four, open cards take its place on the cloth, so it stands under the tools at the right."""
        if len(self.sides) < 4:
            return super().contract
        top, width = self.timeline.bottom + GAP, self.measures.tool[0]
        height = min(self.measures.upright_contract[1], self._opponents_chair("right").plate.y - 2 - top)
        return Box(self.bar.right - width, top, width, height)

    @property
    def spare(self) -> Box:
        row = self._row_on("right")
        return row._replace(w=row.h / ASPECT * 2.2)

    def _row_on(self, side: Side) -> Box:
        """On the cloth under a plate, between the edge of the stage and the trick."""
        height = self.measures.trick_card * _SIDE_CARD * ASPECT
        left = self.stage.x + self.measures.margin
        width = self.trick.x - 3 * GAP - left
        x = left if side == "left" else self.trick.right + 3 * GAP
        return Box(x, self._opponents_chair("left").plate.bottom + GAP + 2, width, height)

    def _trick_card(self) -> float:
        return self.measures.trick_card * _TRICK_CARD

    def _figure_height(self) -> float:
        """The figures are smaller where the timeline would otherwise cross a face."""
        is_crossed = self.staging.is_compact or "across" in self.sides
        return self.measures.figure * (_SMALL_FIGURE if is_crossed else 1)

    def _plate_top(self, side: Side) -> float:
        if side != "across":
            return super()._plate_top(side)
        row_top = self._seat_on(side)[1] - self._figure_height() * _ROW_ABOVE_THE_SEAT
        return row_top + self.measures.trick_card * _ACROSS_CARD * ASPECT + GAP

    def _speech_top(self) -> float:
        return max(self.frame.y, self.timeline.bottom + 2)
