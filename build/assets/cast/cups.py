"""What tea is drunk from. Each is drawn about the point that the fingers close on, and takes a colour."""

from cast.brush import BRASS, SHADE, WHITE, disc, flick, lighter, oval, paint, pen, solid, strap
from drawing import placed, tulip

TEA, ENAMEL = "#c9772b", "#d8403c"
UNLIT_SIDE = paint("M-90 -200H10V120H-90Z", SHADE, 0.18)


def steam(x: float, y: float) -> str:
    wisps = "M-14 0C-40 -30 8 -52 -14 -88M24 -6C4 -30 42 -46 26 -74"
    return placed(flick(wisps, 13, "#fff", 0.75), x, y)


def mug(colour: str) -> str:
    """Of red enamel, with white dots."""
    dots = "".join(
        paint(disc(x, y, 12), WHITE) for x, y in ((44, -44), (98, -36), (72, 8), (100, 54), (40, 66))
    )
    return (
        strap("M116 -54C184 -66 184 48 116 42", 15, ENAMEL)
        + solid("M-16 -90V66Q-14 94 52 94T120 66V-90Z", ENAMEL, dots + UNLIT_SIDE, 10)
        + solid(oval(52, -90, 68, 18), TEA, pen(oval(52, -90, 68, 18), 14, lighter(colour, 0.7)), 9)
        + steam(56, -122)
    )


def teacup(colour: str) -> str:
    flower = tulip(colour, lighter(colour, 0.5), 98, 34, 62)
    return (
        solid(oval(60, 68, 116, 22), WHITE, pen(oval(60, 68, 116, 22), 12, colour), 9)
        + strap("M136 -38C196 -52 186 28 120 26", 11, WHITE)
        + solid("M-26 -64C-26 14 0 66 60 66S146 14 146 -64Z", WHITE, UNLIT_SIDE + flower, 10)
        + solid(oval(60, -64, 86, 20), TEA, pen(oval(60, -64, 86, 20), 12, WHITE), 9)
        + steam(64, -98)
    )


def glass(colour: str) -> str:
    """In a brass holder, as on a train."""
    glint = pen("M94 -92L90 -56", 10, "#ffd9a0")
    enamel = pen("M0 62Q52 78 104 62", 6) + tulip(colour, colour, 80, 48, 52)
    return (
        strap("M112 -30C182 -46 174 58 108 50", 11, BRASS)
        + solid("M-14 -122L0 50H104L118 -122Z", "#e07a22", UNLIT_SIDE + glint, 10)
        + solid(oval(52, -122, 66, 15), "#f6b560", line=9)
        + strap("M76 -122L110 -190", 9, "#e6e6ee")
        + solid("M-10 -40Q52 -18 114 -40L104 62L120 88Q52 110 -16 88L0 62Z", BRASS, UNLIT_SIDE + enamel, 9)
        + steam(36, -150)
    )


CUPS = {cup.__name__: cup for cup in (glass, mug, teacup)}
