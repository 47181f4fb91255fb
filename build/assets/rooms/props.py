"""The one thing that stands on the table in each room. Each has its foot at (0, 0)."""

from collections.abc import Iterator

from rooms.cafe import croissant
from rooms.colours import BRASS, COBALT, CREAM, GOLD, RED, WOOD
from rooms.outdoors import fir
from rooms.spa import MARBLE, TILE, WATER
from rooms.svg import (
    INK,
    Drawing,
    blob,
    circle,
    ellipse,
    filled,
    horizontal,
    line,
    mirrored,
    pattern,
    place,
    rect,
    rounded,
    shape,
    tube,
    vertical,
)
from rooms.things import apple, candle, flower, leaf, steam, tulip
from rooms.wedding import roses


def table_shadow(half_width: float) -> str:
    return ellipse(3, 1, half_width, half_width * 0.2, "#000000", opacity=0.33)


def kitchen() -> Iterator[Drawing]:
    """A spotted teapot, and biscuits."""
    body = "M-26 0C-56 -14 -50 -66 0 -66S56 -14 26 0Z"
    spots = [(x + y % 4 * 5, y) for y in (-50, -32, -14) for x in range(-50, 50, 20)]
    yield table_shadow(56), tube("M36 -50C72 -62 70 -10 36 -16", COBALT, 6)
    yield shape("M-36 -14Q-60 -18 -62 -44Q-64 -54 -72 -58Q-52 -64 -50 -46Q-48 -38 -38 -42Z", CREAM, 2.6)
    yield filled(
        body, rounded(COBALT), 3, [(circle(x, y, 6, CREAM), circle(x, y, 2.6, "#d9702c")) for x, y in spots]
    )
    yield circle(0, -80, 6, COBALT, 2.4), shape("M-24 -62Q0 -88 24 -62Q0 -56 -24 -62Z", CREAM, 2.6)
    yield steam(-66, -66)
    for x, y in ((52, 5), (34, 8)):
        yield ellipse(x, y - 3, 16, 8, "#e8b060", 2.2), ellipse(x, y - 4, 6, 3, RED)


def dacha() -> Iterator[Drawing]:
    """A samovar."""
    yield table_shadow(50), mirrored(tube("M-38 -96C-70 -104 -68 -62 -40 -66", GOLD))
    yield shape("M-32 0L-26 -13L-12 -19V-32H12V-19L26 -13L32 0Z", BRASS, 3)
    yield shape("M-40 -110C-56 -66 -38 -28 0 -28S56 -66 40 -110Z", BRASS, 3)
    yield shape("M-42 -110Q-30 -128 -15 -128V-138H15V-128Q30 -128 42 -110Z", BRASS, 3)
    yield line("M-44 -92Q0 -82 44 -92", INK, 2, 0.5), tube("M0 -52v16", GOLD, 3)
    yield circle(0, -57, 7, GOLD, 2.5)
    yield tube("M17 -153l13 -9M-18 -160c-16 -2 -14 17 0 14", CREAM, 2.5, 2), circle(0, -170, 4, RED, 2)
    yield ellipse(0, -152, 21, 16, CREAM, 2.5), flower(0, -152, RED, ink=0, scale=0.8)


def market() -> Iterator[Drawing]:
    """A basket of apples."""
    body = "M-50 -46L-38 0Q0 8 38 0L50 -46Z"
    weave = pattern(20, 16, line("M2 4h7M12 12h7", "#96581c", 3))
    yield table_shadow(52), tube("M-44 -46C-48 -130 48 -130 44 -46", "#d8a050", 6)
    yield leaf(6, -76, rotate=50, scale=0.8), apple(-12, -70, "#b4c444", scale=1.3)
    yield apple(14, -68, scale=1.3)
    yield [apple(x, -52, scale=1.3) for x in (-29, 29, 0)]
    yield shape(body, rounded("#d8a050")), shape(body, weave, 2.8)
    yield tube("M-50 -45Q0 -36 50 -45", "#e8b868", 6)


def wedding() -> Iterator[Drawing]:
    """The bouquet, in a vase."""
    yield table_shadow(34)
    yield shape(
        "M-16 -62Q-8 -50 -20 -34C-30 -18 -22 0 -12 1H12C22 0 30 -18 20 -34Q8 -50 16 -62Z",
        rounded(CREAM),
        2.6,
    )
    yield place(
        roses([(-14, -96), (12, -98), (-27, -76), (27, -77), (-10, -68), (0, -84), (12, -67)], 2), 0, 4, 1.1
    )
    yield mirrored(tube("M0 -44q-20 -12 -18 2q4 6 18 -2q-4 14 -12 22", "#dc3c5c", 3, 1.4))


def train() -> Iterator[Drawing]:
    """Tea in a glass holder."""
    yield table_shadow(38), tube("M22 -50C54 -58 52 -12 20 -14", GOLD), tube("M6 -60L20 -104", "#e6e6ee", 3)
    yield shape("M-26 -82L-21 -12H21L26 -82Z", horizontal("#7a2408", "#f08a24", "#9a3208"), 2.5)
    yield ellipse(0, -82, 26, 6, "#f6b560", 2.5), circle(-25, -82, 12, "#ffe45c", 2)
    yield flower(-25, -82, "#fff6b8", ink=0, scale=0.8)
    yield shape("M-25 -52Q0 -42 25 -52L21 -12L27 0Q0 9 -27 0L-21 -12Z", BRASS, 2.5)
    yield tulip(0, -15, "#6b4218", scale=0.85), line("M-21 -12Q0 -5 21 -12"), steam(-4, -96)


def cafe() -> Iterator[Drawing]:
    """Coffee and a croissant."""
    yield table_shadow(56), ellipse(-6, -4, 48, 11, CREAM, 2.5)
    yield tube("M-38 -46c-26 -4 -22 28 6 26", CREAM, 4)
    yield shape("M-40 -54Q-40 -6 -8 -6T24 -54Z", rounded(CREAM), 2.6)
    yield line("M-37 -38Q-8 -28 21 -38", "#3f8f6c", 4)
    yield ellipse(-8, -54, 32, 8, CREAM, 2.4), ellipse(-8, -53, 26, 5, "#7a4020"), steam(-12, -66)
    yield croissant(44, 2)


def camp() -> Iterator[Drawing]:
    """An enamel mug of cocoa, and a marshmallow."""
    yield table_shadow(42), tube("M30 -52C62 -58 58 -14 30 -18", "#d8482f", 5)
    yield tube("M4 -50L30 -100", WOOD, 2.5, 1.8)
    yield place(rect(-11, -13, 22, 26, vertical("#e8a858", CREAM, CREAM), 2.2, 7), 30, -100, rotate=27)
    yield shape("M-32 -64V-10Q-32 2 0 2T32 -10V-64Z", rounded("#d8482f"), 2.8)
    yield ellipse(0, -64, 33, 8, CREAM, 2.6)
    yield ellipse(0, -63, 26, 4.5, "#6a3820"), tube("M11 -64L21 -83", WOOD, 2.5, 1.8)
    yield fir(-7, -12, CREAM, scale=0.36), fir(10, -12, CREAM, scale=0.26), steam(-16, -76)


def fair() -> Iterator[Drawing]:
    """Candyfloss, in a striped cup."""
    puffs = [(-18, -86, 18), (17, -88, 18), (0, -104, 20), (-10, -72, 15), (12, -72, 15), (0, -86, 20)]
    cup = "M-26 -38L-20 0Q0 6 20 0L26 -38Z"
    yield table_shadow(32), shape("M-9 -84L0 -20L9 -84Z", CREAM, 2.2), blob(puffs, "#ffa4c8", 2.5)
    yield line("M-24 -88q12 10 30 2M-9 -108q12 7 23 0M-8 -70q13 5 25 -5", "#fff0f4", 3)
    yield filled(cup, CREAM, 2.6, line("M-19 -50L-14 6M0 -50V6M19 -50L14 6", RED, 9))


def hut() -> Iterator[Drawing]:
    """A tartan flask and its cup."""
    tartan = pattern(
        22,
        22,
        rect(0, 0, 9, 22, INK, opacity=0.3),
        rect(0, 0, 22, 9, INK, opacity=0.3),
        line("M15 0V22M0 15H22", GOLD, 1),
    )
    yield table_shadow(50), rect(-36, -100, 46, 102, rounded("#d83c3c"), radius=8)
    yield rect(-36, -100, 46, 102, tartan, 2.8, 8)
    yield shape("M-36 -96Q-34 -114 -24 -116H-2Q8 -114 10 -96Z", rounded("#b8c4d0"), 2.6)
    yield rect(-24, -130, 22, 14, "#d8a868", 2.4, 3)
    yield shape("M12 -32L16 4Q32 10 48 4L52 -32Z", rounded("#b8c4d0"), 2.6)
    yield ellipse(32, -32, 20, 5, "#b8641c", 2.4), steam(30, -42)


def spa() -> Iterator[Drawing]:
    """A porcelain cup for the waters; its handle is the straw."""
    body = "M-24 -78Q-16 -60 -28 -38C-38 -14 -24 0 -16 1H16C24 0 38 -14 28 -38Q16 -60 24 -78Z"
    yield table_shadow(40), tube("M26 -16C62 -22 38 -72 58 -98", MARBLE, 6), tube("M20 -62H44", MARBLE, 3)
    yield circle(58, -98, 4, GOLD, 1.6)
    yield filled(body, rounded(MARBLE), 2.8, line("M-30 -66Q0 -58 30 -66M-30 -6Q0 0 30 -6", "#e0a040", 3))
    yield ellipse(0, -78, 24, 6, WATER, 2.4), tulip(0, -14, TILE, scale=1.2), steam(-6, -90)


def ferry() -> Iterator[Drawing]:
    """A ship in a bottle."""
    bottle = "M-58 -66H24Q40 -66 46 -48H64V-30H46Q40 -12 24 -12H-58Q-70 -39 -58 -66Z"
    sails = shape("M-18 -62V-32H-42ZM-14 -62Q4 -46 -14 -32ZM-2 -56L18 -32H-4Q4 -44 -2 -56Z", "#ffffff", 1.3)
    inside = rect(-70, -23, 130, 14, "#2c7cc0"), sails, shape("M-44 -30H20L10 -20H-36Z", RED, 1.5)
    yield table_shadow(58), shape("M-50 2L-44 -16H-30L-24 2ZM4 2L10 -16H24L30 2Z", WOOD, 2.4)
    yield rect(60, -46, 15, 14, "#d8a868", 2.2, 3)
    yield filled(bottle, "#a8dce0", 2.8, inside), line("M-54 -59H-34", "#ffffff", 3, 0.8)


def club() -> Iterator[Drawing]:
    """A candelabrum."""
    yield table_shadow(38), mirrored(tube("M0 -62C14 -40 42 -48 38 -82", GOLD, 4))
    yield shape("M-28 0Q-26 -12 -6 -16L-4 -96H4L6 -16Q26 -12 28 0Q0 7 -28 0Z", BRASS, 2.5)
    yield ellipse(0, -30, 10, 8, BRASS, 2.2), ellipse(0, -62, 8, 7, BRASS, 2.2)
    for x, y in ((-38, -84), (38, -84), (0, -98)):
        yield candle(x, y, 28, scale=1.1), shape(f"M{x - 12} {y}h24l-7 8h-10Z", BRASS, 2)


dark = train  # the plain room has a glass of tea too
