"""The one palette and the sizes of type. A test holds every text colour to a contrast of 4.5:1."""

from typing import NamedTuple

Colour = tuple[int, int, int]

FLOOR = (52, 37, 28)
SHADE = (4, 16, 12)  # see-through, on the felt
INLAY = (17, 30, 29)  # a label on the table, which must hide the rim and the stitching under it
PANEL = (24, 31, 36)
WELL = (34, 43, 49)
GILDED = (58, 53, 38)  # the ground of a doubled round
RAISED = (50, 62, 70)
HOVER = (64, 79, 88)
EDGE = (72, 86, 94)

CREAM = (244, 238, 224)
MUTED = (184, 192, 192)
GOLD = (232, 194, 106)
BRIGHT_GOLD = (246, 214, 138)
INK = (30, 28, 24)
GOOD = (146, 216, 160)
BAD = (255, 170, 158)
SKY = (150, 200, 255)

FELTS = {"green": (30, 110, 78), "blue": (36, 88, 130), "wine": (124, 46, 62)}
SEAT_COLOURS = (GOLD, SKY, BAD)

LARGER_TEXT = 1.4
LARGE_ALREADY = 34  # larger text grows no further than this


def shaded(colour: Colour, share: float) -> Colour:
    return round(colour[0] * share), round(colour[1] * share), round(colour[2] * share)


class Style(NamedTuple):
    size: float
    colour: Colour = CREAM
    bold: bool = False

    def inked(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)


TITLE = Style(24, bold=True)
HEADING = Style(17, GOLD, bold=True)
STRONG = Style(15, bold=True)
BODY = Style(15)
SMALL = Style(13, MUTED)
TAG = Style(12, bold=True)
