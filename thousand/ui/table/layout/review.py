"""The table in a review. The timeline runs above smaller figures, whose cards lie face up before them."""

from thousand.engine.seats import Seat
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.table.layout.play import GAP, TOOL, Layout

# These are shares of the same measures during play.
_FIGURE = 0.74
_TRICK_CARD = 0.86
_OPEN_CARD = 0.66  # of the width of a card in the trick
_ROW_ABOVE_THE_SEAT = 0.3  # of the figure's height
_WIDEST_TIMELINE = 600


class ReviewLayout(Layout):
    face_up = True

    @property
    def timeline(self) -> Box:
        """Along the top, between the menu's button and the two tools at the right."""
        room = self.bar.inset(2 * (TOOL + GAP) + GAP, 0)
        return Box.around(room.centre, min(room.w, _WIDEST_TIMELINE), room.h + GAP)

    def row(self, seat: Seat) -> Box:
        """The most room that an opponent's cards may take: their share of the stage's width."""
        chair = self.chairs[seat]
        width = self.stage.w / 2
        if len(self.chairs) > 2:
            to_the_middle = self.stage.w * (0.5 - self.measures.outer_seat)
            width = to_the_middle - 2 * GAP if "across" in self.sides else to_the_middle * 1.4
        height = self._open_card_height
        return Box(chair.seat[0] - width / 2, chair.plate.y - GAP - height, width, height)

    @property
    def spare(self) -> Box:
        width = self.trick_width * 0.7
        return Box(self.gift(1).centre[0] + 2 * GAP, self.trick.y + GAP, width * 2.2, width * ASPECT)

    @property
    def _open_card_height(self) -> float:
        return self.measures.trick_card * _OPEN_CARD * ASPECT

    def _trick_card(self) -> float:
        return self.measures.trick_card * _TRICK_CARD

    def _figure_height(self) -> float:
        return self.measures.figure * _FIGURE

    def _plate_top(self, seat: Point) -> float:
        return seat[1] - self._figure_height() * _ROW_ABOVE_THE_SEAT + self._open_card_height + GAP

    def _speech_top(self) -> float:
        return max(self.frame.y, self.timeline.bottom + 2)
