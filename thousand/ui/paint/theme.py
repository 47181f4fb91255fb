"""The one palette and the sizes of type. A test holds every text colour to a contrast of 4.5:1."""

from typing import Literal, NamedTuple

from thousand.journey.stops import STOPS

Colour = tuple[int, int, int]
Face = Literal["plain", "bold", "display", "hand"]

# Paper, and what is printed or written on it.
PAPER = (246, 237, 216)
LEAF = (255, 251, 240)  # whiter paper, for the score pad, a text field and the control under the pointer
TINT = (236, 223, 192)  # darker paper, to set a part off from the rest
HONEY = (245, 219, 150)  # a highlight, such as the chosen option
RULE = (208, 164, 78)
FAINT_RULE = (226, 203, 150)
INK = (43, 33, 24)
FADED_INK = (92, 73, 54)
CRIMSON = (163, 36, 49)
LIT_CRIMSON = (188, 46, 60)
PEN = (34, 46, 98)
GAIN = (22, 100, 64)
LOSS = (168, 30, 36)

# The table, and what is written on it.
PLAQUE = (31, 23, 15)
WINE = (88, 22, 32)  # the contract
BRASS = (124, 96, 52)
WOOD = (146, 93, 52)
OUTLINE = (38, 19, 15)  # round the figures, and round the things on the table
SHADE = (4, 16, 12)  # for see-through shadows on the felt

CREAM = (244, 238, 224)
MUTED = (206, 196, 176)
GOLD = (232, 194, 106)
BRIGHT_GOLD = (253, 231, 168)
GOOD = (146, 216, 160)
BAD = (255, 170, 158)
SKY = (150, 200, 255)

PLAIN_FELTS = {"green": (30, 110, 78), "blue": (36, 88, 130), "wine": (124, 46, 62)}
FELTS = PLAIN_FELTS | {stop.id: stop.felt for stop in STOPS}
# Each seat's colour on the table, and the same as an ink for paper. None is that of a gain or a loss.
SEAT_COLOURS = (GOLD, SKY, (204, 176, 250), (122, 218, 222))
SEAT_INKS = ((118, 78, 0), (26, 86, 156), (104, 58, 164), (0, 100, 114))

LARGER_TEXT = 1.4  # how many times its usual size text is, when the player asks for larger text
LARGE_ALREADY = 34  # larger text grows no further than this


def shaded(colour: Colour, share: float) -> Colour:
    return round(colour[0] * share), round(colour[1] * share), round(colour[2] * share)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """A blend of two colours, in which `share` is the part of the other colour."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


class Style(NamedTuple):
    size: float
    colour: Colour = CREAM
    bold: bool = False
    face: Face = "plain"
    grows: bool = True  # with larger text; not if it is part of a picture, or fills its place already

    @property
    def font(self) -> Face:
        return "bold" if self.bold and self.face == "plain" else self.face

    def inked(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)

    def scaled(self, factor: float) -> "Style":
        return self._replace(size=self.size * factor)


TITLE = Style(24, bold=True)
STRONG = Style(15, bold=True)
BODY = Style(15)
SMALL = Style(13, MUTED)
SMALL_STRONG = Style(13, bold=True)
TAG = Style(12, bold=True)
