"""Where everything on the table goes. At rest, that depends only on the window."""

from thousand.players import PERSON
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.room import table_in

LIFT = 14
SIDE = {PERSON: 0, 1: -1, 2: 1}  # seat 1 sits to the person's left
TOOL_HEIGHT = 36
_MARGIN = 10


class Layout:
    def __init__(self, window: Box, card_width: float) -> None:
        self.window = window
        self.card_width = card_width
        self.card_height = card_width * ASPECT
        self.table = table = table_in(window)
        self.zoom = max(1, min(window.h / 600, window.w / 800, 1.2))  # how much the people grow with the room
        self.slack = (self.zoom - 1) * 130  # and how much air there is between things
        self.elbow_room = max(0, min(1, (table.w - 860) / 170))  # 1 where the opponents' cards can spread
        self.bar = window.inset(_MARGIN).cut_top(TOOL_HEIGHT)[0]
        self._column = 150 * (1 + (self.zoom - 1) / 3)
        self._inset = max(0, table.x - 10 + (table.w - 760) * 0.14)
        edge = max(_MARGIN, table.x - 20)
        corners = window.inset(edge, _MARGIN).cut_bottom(self.card_height)[0]
        self.own_corner, rest = corners.cut_left(self._column, 6)
        self.tool_corner, hand = rest.cut_right(self._column, 6)
        self.hand = hand.inset(self.slack * 0.7, 0).moved(0, -3 - self.slack * 0.4)
        self.status = Box.around(
            (window.centre[0], table.y + 46 * self.zoom), 330 * self.zoom, 46 * self.zoom
        )
        top, bottom = self.status.bottom + 6, self.hand.y - LIFT - 8
        self.words = Box(hand.x, top, hand.w, bottom - top)
        self.words = self.words.inset(max(0, self.words.w - 620) / 2, 0)
        self.trick_width = min(card_width, max(card_width * 0.86, (bottom - top) / 4))
        spare = max(0, bottom - top - 2 * self.trick_width - 84) * 0.45
        self.centre = window.centre[0], top + 8 + self.slack * 0.4 + self.trick_width * ASPECT / 2 + spare

    @property
    def trick_circle(self) -> Box:
        size = self.trick_width * 2.45
        return Box.around((self.centre[0], self.centre[1] + self.trick_width * 0.36), size, size)

    @property
    def talon(self) -> Box:
        """Face down. It lies higher than a trick does, to leave room for the bids."""
        width = self.trick_width * 0.8
        return Box.around((self.centre[0], self.centre[1] - 56), width * 3.14, width * ASPECT)

    def column(self, seat: int) -> Box:
        """An opponent's side of the table, from the head down."""
        x = self._inset if seat == 1 else self.window.w - self._inset - self._column
        return Box(x, self.table.y - 6, self._column, self.hand.y - self.table.y)

    def portrait(self, seat: int) -> Box:
        if seat == PERSON:
            size = 80 * self.zoom
            return Box.around((self.own_corner.centre[0], self.plate(seat).y + 8 - size / 2), size, size)
        size, column = 94 * self.zoom, self.column(seat)
        return Box(column.centre[0] - size / 2, column.y, size, size)

    def plate(self, seat: int) -> Box:
        """The name and the total."""
        height = 30 * self.zoom
        if seat == PERSON:
            return self.own_corner.cut_bottom(62)[1].cut_bottom(height)[0]
        return self.column(seat)._replace(y=self.portrait(seat).bottom - 8, h=height)

    def takings(self, seat: int) -> Box:
        plate = self.plate(seat)
        return plate._replace(y=plate.bottom + 5, h=26)

    def side_panel(self, seat: int) -> Box:
        """Below an opponent: for the card of values, or their hand face up."""
        takings = self.takings(seat)
        return takings._replace(y=takings.bottom + 34, h=118 * self.zoom)

    def fan_centre(self, seat: int) -> Point:
        plate = self.plate(seat)
        inward = plate.w / 2 + 56 * self.zoom + 20 * self.elbow_room
        return plate.centre[0] - SIDE[seat] * inward, plate.bottom + 16 + self.slack / 2

    @property
    def reach(self) -> float:
        """How far from the centre a card may lie, and not touch an opponent's."""
        return self.centre[0] - self.fan_centre(1)[0] - 52 * self.zoom - 10 * self.elbow_room

    def gift(self, seat: int) -> Box:
        x, y = self.centre
        width = min(self.trick_width * 0.9, self.reach - 58)
        return Box.around((x + SIDE[seat] * (width / 2 + 58), y + 4), width, width * ASPECT)

    def tools(self, count: int) -> list[Box]:
        return self.tool_corner.cut_bottom(count * (TOOL_HEIGHT + 5) - 5)[0].rows(count, 5)

    def aside(self, name: str) -> Box:
        """Each button outside the prompt has a place of its own, so that none can take another's."""
        left = self.own_corner._replace(y=self.portrait(PERSON).y - 56, h=40)
        right = self.tool_corner._replace(y=self.tools(3)[0].y - 48, h=40)
        x, y = self.centre
        look, dark = Box.around(self.hand.centre, 380, 46).columns(2, 30)
        return {
            "concede": left,
            "finish": left,
            "skip": left,
            "redeal": left.moved(0, -46),
            "claim": right,
            "plain-lead": right.moved(0, -46),
            "swap": Box.around((x, y - 24), 108, 34),
            "give": Box.around((x, y + 20), 108, 42),
            "look": look,
            "dark": dark,
        }[name]
