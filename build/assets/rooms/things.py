"""Furniture, lamps and ornaments that rooms share. Whatever stands has its foot at (0, 0)."""

from collections.abc import Iterator, Sequence

from rooms.colours import COBALT, CREAM, GOLD, LEAF, PARTY, RED, WOOD
from rooms.svg import (
    INK,
    Drawing,
    Point,
    blob,
    box,
    circle,
    darker,
    ellipse,
    filled,
    glow,
    horizontal,
    lighter,
    line,
    pattern,
    place,
    polar,
    polygon,
    radial,
    rect,
    rounded,
    sag,
    shape,
    sprite,
    tube,
    vertical,
)


@sprite
def flower(petal: str, heart: str = GOLD, petals: int = 6, ink: float = 1.6) -> Iterator[Drawing]:
    yield blob([(*polar(6.5, i * 360 / petals), 4.6) for i in range(petals)], petal, ink)
    yield circle(0, 0, 3.4, heart)


@sprite
def rose(colour: str) -> Iterator[Drawing]:
    yield blob([(*polar(6, i * 72), 6.5) for i in range(5)], colour, 1.7)
    yield line("M0 0a2 2 0 1 1 3 -2a5 5 0 1 1 -8 -1M-7 5q7 6 14 -1", darker(colour, 0.35), 1.4)


@sprite
def leaf(colour: str = LEAF, ink: float = 1.6) -> Iterator[Drawing]:
    yield shape("M0 0Q-12 -13 0 -28Q12 -13 0 0Z", colour, ink), line("M0 -3V-20", darker(colour), 1.2)


@sprite
def tulip(colour: str, green: str | None = None) -> Iterator[Drawing]:
    """The folk ornament, 30 tall."""
    yield shape("M0 -12C-9 -12 -9 -20 -9 -27L-4 -22L0 -30L4 -22L9 -27C9 -20 9 -12 0 -12Z", colour)
    yield shape("M-1 0Q-12 0 -14 -11Q-4 -11 -1 -4V-13H1V-4Q4 -11 14 -11Q12 0 1 0Z", green or colour)


@sprite
def apple(colour: str = RED) -> Iterator[Drawing]:
    yield shape("M0 -8C12 -16 17 8 4 11Q0 9 -4 11C-17 8 -12 -16 0 -8Z", colour, 1.9)
    yield line("M0 -7l2 -7", INK, 1.8), line("M-7 0q0 -4 3 -5", CREAM, 2, 0.7)


@sprite
def jar(colour: str) -> Iterator[Drawing]:
    yield rect(-14, -36, 28, 36, rounded(colour), 2.2, 7), rect(-8, -22, 16, 13, CREAM, radius=3)
    yield shape("M-12 -43H12L17 -30l-8 -2l-5 3l-4 -3l-5 3l-4 -3l-8 2Z", CREAM, 2)
    yield line("M-13 -37H13", RED, 2), circle(0, -15.5, 3, colour)


@sprite
def plate(colour: str = COBALT) -> Iterator[Drawing]:
    yield circle(0, 0, 25, colour, 2.4), circle(0, 0, 16, CREAM)
    yield [circle(*polar(20, bearing), 2, CREAM) for bearing in range(0, 360, 30)]
    yield flower(0, 0, colour, "#e8843a", ink=0)


@sprite
def jug(colour: str) -> Iterator[Drawing]:
    yield tube("M14 -40C34 -42 32 -14 16 -14", colour, 3)
    yield shape(
        "M-18 -50H13Q9 -38 17 -26Q23 -10 12 0H-12Q-23 -10 -17 -26Q-9 -38 -18 -50Z", rounded(colour), 2.4
    )
    yield tulip(0, -6, CREAM, scale=0.75)


@sprite
def shelf(width: float, colour: str = WOOD) -> Iterator[Drawing]:
    for x in (-width / 2 + 14, width / 2 - 22):
        yield shape(f"M{x} 6h8v14q-4 8 -8 0Z", darker(colour), 2)
    yield rect(-width / 2, 0, width, 8, colour, 2.5, 2)


@sprite
def garlic_string(count: int = 6, colour: str = "#f8ecd8") -> Iterator[Drawing]:
    yield tube(f"M0 0V{count * 13 + 16}", "#c9a05a", 2, 1.5)
    for i in reversed(range(count)):
        bulb = shape("M0 -14C2 -7 12 -6 11 3C9 12 -9 12 -11 3C-12 -6 -2 -7 0 -14Z", colour, 1.9)
        ribs = line("M-2 -5q-5 7 -1 13M2 -5q5 7 1 13", darker(colour), 1)
        yield place([bulb, ribs], 7 if i % 2 else -7, 26 + i * 13, rotate=-22 if i % 2 else 22)


@sprite
def steam() -> Iterator[Drawing]:
    yield line("M0 0q-10 -12 0 -24t0 -24M12 -2q-8 -9 0 -18t0 -14", "#ffffff", 4, 0.4)


@sprite
def flame() -> Iterator[Drawing]:
    """70 tall."""
    outline = "M0 0C-34 0 -34 -28 -22 -44Q-20 -32 -13 -32C-16 -50 -4 -58 2 -74C6 -56 18 -52 16 -34"
    outline += "Q23 -36 25 -46C36 -26 30 0 0 0Z"
    yield shape(outline, "#f2622a"), place(shape(outline, "#ffb234"), scale=0.72)
    yield place(shape(outline, "#fff2b0"), scale=0.42)


@sprite
def candle(height: float = 26) -> Iterator[Drawing]:
    yield glow(0, -height - 9, 36, 36, "#ffc45c", 0.75), rect(-3.5, -height, 7, height, CREAM, 1.7, 2)
    yield shape(f"M0 {-height - 1}c-8 -3 -3 -11 0 -18c3 7 8 15 0 18Z", "#ffd85c")
    yield ellipse(0, -height - 6, 1.8, 3.5, "#ffffff")


@sprite
def lantern(colour: str = RED) -> Iterator[Drawing]:
    """A storm lantern, 100 tall."""
    yield glow(0, -40, 100, 100, "#ffb04a", 0.6), line("M-20 -62C-26 -112 26 -112 20 -62", INK, 2.5)
    yield tube("M-18 -12Q-29 -40 -20 -64L-8 -70M18 -12Q29 -40 20 -64L8 -70", colour, 3)
    yield shape(
        "M-10 -62C-22 -44 -20 -26 -11 -16H11C20 -26 22 -44 10 -62Z", radial("#fffbe0", "#ffc65c"), 2.2
    )
    yield flame(0, -20, scale=0.34), shape("M-13 -60L-8 -80H8L13 -60Z", rounded(colour), 2.2)
    yield shape("M-23 0L-18 -17H18L23 0Z", rounded(colour), 2.4)


@sprite
def fringed_lamp(light: str, dark: str) -> Iterator[Drawing]:
    yield glow(0, 56, 260, 110, "#ffb04a", 0.5), ellipse(0, 57, 26, 17, "#fffbe6")
    yield [line(f"M{x} {58 - 6 * (x / 78) ** 2}v11", GOLD, 2.2) for x in range(-76, 78, 5)]
    yield shape("M-26 -4C-62 4 -76 26 -80 50Q0 64 80 50C76 26 62 4 26 -4Z", horizontal(dark, light, dark), 3)
    yield [line(f"M{i * 9} -2Q{i * 24} 16 {i * 26} {56 - i * i * 0.6}", INK, 1.5, 0.35) for i in range(-2, 3)]
    yield line("M-80 50Q0 64 80 50", GOLD, 5), glow(0, 68, 90, 34, "#fff6d0", 0.7)


@sprite
def curtain(colour: str, tie: str = GOLD, weave: str = "none") -> Iterator[Drawing]:
    """The left one of a pair, tied back: 128 wide and 340 tall, with its outer edge on x = 0."""
    outline = "M0 0H128C126 90 98 170 46 214C64 250 68 290 66 340H4Q12 270 6 214Z"
    folds = horizontal(darker(colour, 0.4), colour, darker(colour), lighter(colour, 0.1), darker(colour))
    yield shape(outline, folds), shape(outline, weave, 3)
    yield line("M98 0C96 90 73 165 36 210M64 0C66 90 53 160 28 210M30 0Q34 120 20 210", INK, 2, 0.35)
    yield line("M32 224Q48 280 42 340M20 224Q26 280 22 340", INK, 2, 0.35)
    yield tube("M4 206Q26 224 49 212", tie, 5)


def scallops(
    left: int, right: int, y: float, width: int, colours: Sequence[str], drop: float = 10, ink: float = 2.2
) -> Iterator[Drawing]:
    for i, x in enumerate(range(left, right, width)):
        outline = f"M{x} {y}v{drop}a{width / 2} {width * 0.38} 0 0 0 {width} 0v{-drop}Z"
        yield shape(outline, colours[i % len(colours)], ink)


def bunting(
    start: Point, end: Point, drop: float, count: int, colours: Sequence[str] = PARTY
) -> Iterator[Drawing]:
    course, points = sag(start, end, drop, count)
    yield line(course)
    for i, (x, y) in enumerate(points):
        slope = (end[1] - start[1] + 4 * drop * (1 - (2 * i + 1) / count)) / (end[0] - start[0])
        yield place(shape("M-11 0H11L0 26Z", colours[i % len(colours)], 2), x, y, rotate=slope * 52)


def fairy_lights(start: Point, end: Point, drop: float, count: int) -> Iterator[Drawing]:
    course, points = sag(start, end, drop, count)
    yield line(course, INK, 1.8)
    yield [(glow(x, y + 6, 22, 22, "#ffc45c", 0.7), circle(x, y + 6, 4.5, "#fff6cf")) for x, y in points]


@sprite
def barrel(colour: str = WOOD) -> Iterator[Drawing]:
    outline = "M-36 0Q-52 -52 -36 -104H36Q52 -52 36 0Z"
    staves = line("M-20 0Q-30 -52 -20 -104M0 0V-104M20 0Q30 -52 20 -104", INK, 1.6, 0.5)
    yield filled(
        outline, rounded(colour), 3, staves, tube("M-50 -84Q0 -76 50 -84M-50 -24Q0 -16 50 -24", "#5a6070", 6)
    )
    yield ellipse(0, -104, 36, 6, lighter(colour, 0.2), 2.5)


@sprite
def palm(colour: str = "#2f8a5c", pot: str = "#c8683c") -> Iterator[Drawing]:
    for bearing, length in ((-62, 0.8), (58, 0.82), (-34, 1), (32, 1.02), (-4, 1.12)):
        blades = [
            leaf(
                i * i * 0.5,
                -44 - i * 13,
                darker(colour, 0.2) if side > 0 else colour,
                rotate=side * (62 - i * 5) + i * 4,
                scale=1.25 - i * 0.05,
                ink=1.4,
            )
            for i in range(8)
            for side in (-1, 1)
        ]
        yield place(
            [line("M0 0Q-4 -90 28 -142", INK, 3), blades], 0, -44, length, abs(bearing) - 10, bearing < 0
        )
    yield shape("M-30 -46C-36 -20 -22 -10 -12 -8L-18 0H18L12 -8C22 -10 36 -20 30 -46Z", rounded(pot), 2.6)
    yield rect(-35, -53, 70, 9, lighter(pot), 2.4, 4)


@sprite
def framed(width: float, height: float, *picture: Drawing) -> Iterator[Drawing]:
    """A gilt frame round a picture drawn about (0, 0)."""
    yield rect(-width / 2 - 8, -height / 2 - 8, width + 16, height + 16, vertical(GOLD, "#b87a2c"), 2.6, 3)
    yield filled(box(-width / 2, -height / 2, width, height), CREAM, 2, picture)


@sprite
def clock_face(hour_bearing: float = 90) -> Iterator[Drawing]:
    yield circle(0, 0, 20, CREAM, 2.2), [circle(*polar(15.5, at), 1.2, INK) for at in range(0, 360, 30)]
    yield line("M0 -14V0L{} {}".format(*polar(9, hour_bearing)), INK, 2.2)


@sprite
def cat(fur: str = "#f09a3e") -> Iterator[Drawing]:
    """Sitting."""
    yield tube("M14 -4C40 0 38 22 28 32", fur, 7)
    yield shape("M-19 0C-28 -18 -16 -34 -11 -44H11C18 -34 30 -18 20 0Z", fur, 2.4)
    yield ellipse(-1, -22, 8, 15, CREAM), line("M-8 0v-12M6 0v-12", INK, 1.8)
    yield shape("M-17 -58L-17 -74L-6 -66Q0 -68 6 -66L17 -74L17 -58C25 -34 -25 -34 -17 -58Z", fur, 2.4)
    yield line("M-12 -54q4 4 8 0M4 -54q4 4 8 0M-3 -46q3 2 3 -2q0 4 3 2", INK, 1.6)
    yield line("M-4 -65v5M0 -66v6M4 -65v5M15 -28l6 -2M16 -19l7 -1M-16 -24l-5 -1", darker(fur), 2.2)
    yield line("M-13 -48l-12 -1M13 -48l12 -1", INK, 1)


@sprite
def star(colour: str = GOLD, ink: float = 0) -> Iterator[Drawing]:
    yield shape(polygon(polar(5 if i % 2 else 10, i * 36) for i in range(10)), colour, ink)


def buttoned(outline: str, colour: str) -> Drawing:
    """Quilted upholstery."""
    quilt = pattern(60, 72, line("M0 0L60 72M60 0L0 72", INK, 2, 0.28), circle(30, 36, 3.2, GOLD, 1.2, 0.7))
    return shape(outline, vertical(colour, darker(colour, 0.5))), shape(outline, quilt, 3)
