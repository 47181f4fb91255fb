"""How the picture fits the window. A stage of fixed size is scaled whole, and stands in the middle.

Everything is laid out in the stage's own units. In a wider or taller window the room and the cloth spread
round the stage.
"""

from typing import NamedTuple

from thousand.ui.paint.box import Box

ROOMY, COMPACT = (1091, 682), (800, 600)  # the roomy stage is 1280 by 800 pixels at its usual scale
RIM = 13  # the thickness of the table's wooden edge
_HORIZONS = {ROOMY: 172, COMPACT: 132}  # from the top of the stage down to the middle of the rim's far edge
_FAR_HORIZONS = {ROOMY: 266, COMPACT: 214}
_SAG, _FAR_SAG = 7e-5, 13e-5  # the rim falls by this much times the square of the distance from the middle
_MOST_SHRINK = 0.8  # a squarish window gets the compact stage, as the roomy one would be smaller than this


class Staging(NamedTuple):
    scale: float  # pixels to a unit
    window: Box
    stage: Box
    is_compact: bool
    is_far: bool = False  # the view that sits back, for everything but the play of the cards

    @classmethod
    def of(cls, pixels: tuple[int, int], *, large_text: bool) -> "Staging":
        roomy, compact = (min(pixels[0] / width, pixels[1] / height) for width, height in (ROOMY, COMPACT))
        is_compact = large_text or roomy < 1 or roomy < _MOST_SHRINK * compact
        size, scale = (COMPACT, max(0.1, compact)) if is_compact else (ROOMY, roomy)
        window = Box(0, 0, max(size[0], pixels[0] / scale), max(size[1], pixels[1] / scale))
        return cls(scale, window, Box.around(window.centre, *size), is_compact)

    @property
    def horizon(self) -> float:
        """The height of the rim's far edge, in the middle."""
        horizons = _FAR_HORIZONS if self.is_far else _HORIZONS
        return self.stage.y + horizons[COMPACT if self.is_compact else ROOMY]

    def rim_at(self, x: float) -> float:
        """The height of the rim's far edge, which curves down towards the sides."""
        return self.horizon + (_FAR_SAG if self.is_far else _SAG) * (x - self.stage.centre[0]) ** 2
