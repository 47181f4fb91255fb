"""The kitchen: butter-yellow walls, cobalt tiles and copper, in the afternoon sun."""

from collections.abc import Iterator

from rooms.colours import COBALT, CREAM, GOLD, LEAF, RED, WOOD
from rooms.outdoors import cloud, cottage, onion_tower, tree
from rooms.svg import (
    INK,
    Drawing,
    Point,
    arch,
    blob,
    box,
    circle,
    clip,
    darker,
    ellipse,
    filled,
    glow,
    line,
    mirrored,
    pattern,
    place,
    polar,
    rect,
    ring,
    rounded,
    sag,
    shadowed,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import (
    cat,
    clock_face,
    curtain,
    flame,
    flower,
    framed,
    garlic_string,
    jar,
    jug,
    leaf,
    plate,
    scallops,
    shelf,
    steam,
    tulip,
)
from rooms.walls import boards, dusk, moulding, sheen, wall

COPPER, TEAL = "#dd7a3c", "#3f8f8c"
GINGHAM = pattern(16, 16, rect(0, 0, 8, 16, RED, opacity=0.5), rect(0, 0, 16, 8, RED, opacity=0.5))
TILES = pattern(
    36,
    36,
    rect(0, 0, 36, 36, "#a9b4cc"),
    rect(1, 1, 34, 34, "#fdf6e6", radius=3),
    shape(
        "M18 18q-6 -6 0 -12q6 6 0 12q6 -6 12 0q-6 6 -12 0q6 6 0 12q-6 -6 0 -12q-6 6 -12 0q6 -6 12 0Z", COBALT
    ),
    [circle(x, y, 4.5, "#6f92d4") for x in (0, 36) for y in (0, 36)],
)

BRICKS = pattern(40, 32, line("M0 0H40M0 16H40M10 0V16M30 16V32", INK, 1.5, 0.35))
STOVE_TILES = pattern(36, 36, line("M0 0H36V36H0Z", "#8a7468", 1.5), flower(18, 18, "#7c9cd8", CREAM, ink=0))


def village() -> Iterator[Drawing]:
    yield rect(-150, 30, 300, 250, vertical("#2c94dc", "#8cd4f0", "#fff2c0"))
    yield glow(52, 96, 90, 80, "#fff6c8"), circle(46, 96, 18, "#fffdf0")
    yield cloud(-48, 118, scale=0.62), cloud(104, 146, scale=0.45)
    yield shape("M-150 178Q-70 148 10 178T150 166V280H-150Z", "#92bfa0")
    yield onion_tower(72, 192, CREAM, TEAL, COBALT, scale=0.5)
    yield shape("M-150 204Q-30 176 150 198V280H-150Z", "#f2cf62")
    yield shape("M-150 206Q-20 204 150 228V280H-150Z", "#86b84e")
    yield cottage(34, 226, scale=0.78), tree(-58, 240, "#5ca046", RED, scale=1.05)
    yield [shape(f"M{x} 262v-22l3.5 -5l3.5 5v22Z", CREAM) for x in range(-140, 140, 12)]


@sprite
def geranium(colour: str) -> Iterator[Drawing]:
    yield line("M0 -24L-12 -52M0 -24L11 -58")
    yield blob([(-14, -31, 9), (13, -32, 10), (0, -38, 10)], LEAF, 2)
    for x, y in ((-13, -54), (11, -60)):
        yield blob([(x + dx, y + dy, 5) for dx, dy in (polar(5.5, i * 72) for i in range(5))], colour, 1.8)
        yield [circle(x + dx, y + dy, 1.3, CREAM) for dx, dy in (polar(4.5, i * 120) for i in range(3))]
    yield shape("M-14 -22L-10 0H10L14 -22Z", rounded("#cc6a3c"), 2.2)
    yield rect(-17, -27, 34, 7, "#dd8450", 2.2, 2)


def window() -> Iterator[Drawing]:
    panes = box(-132, 52, 264, 210)
    yield rect(-146, 38, 292, 232, CREAM, 3), filled(panes, CREAM, 3, village()), sheen(panes, -20)
    yield tube("M0 56V258M-128 124H128", CREAM, 6)
    yield mirrored(curtain(-158, 40, "#fff8ea", COBALT, GINGHAM, scale=0.64))
    yield scallops(-160, 160, 34, 32, [CREAM], 16), scallops(-160, 160, 34, 32, [GINGHAM], 16)
    yield shadowed(rect(-166, 262, 332, 13, CREAM, 3, 4))
    yield geranium(-92, 263, "#ec3b44"), cat(88, 263, scale=0.98)


@sprite
def pan(radius: float, handle: float) -> Iterator[Drawing]:
    yield tube(f"M0 6V{handle}", "#7a4424", 4), circle(0, 2, 4, "none", 2)
    yield circle(0, handle + radius, radius, rounded(COPPER), 2.6)
    yield line(ring(0, handle + radius, radius - 6), darker(COPPER), 1.6)
    yield line(f"M{-radius * 0.5} {handle + radius * 0.9}q1 -7 8 -9", CREAM, 3, 0.8)


@sprite
def ladle() -> Iterator[Drawing]:
    yield tube("M0 2V70", "#d8dce4", 3), shape("M-12 68H12a12 13 0 0 1 -24 0Z", "#d8dce4", 2.2)


@sprite
def cuckoo_clock() -> Iterator[Drawing]:
    yield line("M-10 30V64M10 30V50", INK, 1.6), tube("M0 30L3 54", GOLD, 1.5, 1.2)
    yield circle(3, 57, 6, GOLD, 2)
    yield ellipse(-10, 70, 4, 9, "#7a4424", 2), shape("M-27 30V-24L0 -46L27 -24V30Z", WOOD, 2.6)
    yield tube("M-34 -19L0 -48L34 -19", RED, 6), rect(-6, -32, 12, 13, INK, radius=5)
    yield circle(0, -25, 3.5, GOLD), clock_face(0, 6, scale=0.95)


@sprite
def herbs(colour: str) -> Iterator[Drawing]:
    yield line("M0 0V14"), [leaf(0, 12, colour, rotate=180 + turn, scale=1.2) for turn in (-30, 30, -11, 11)]
    yield tube("M-3 14h6", RED, 2, 1.4)


def mushrooms(start: Point, end: Point) -> Iterator[Drawing]:
    course, points = sag(start, end, 9, 5)
    yield line(course, INK, 1.6), circle(*start, 2.6, INK), circle(*end, 2.6, INK)
    for i, (x, y) in enumerate(points):
        cap = shape("M-10 6C-10 -8 10 -8 10 6Z", "#9a5428", 1.8)
        yield place([shape("M-3 4L-5 19Q0 23 5 19L3 4Z", CREAM, 1.7), cap], x, y, rotate=10 if i % 2 else -8)


@sprite
def kettle() -> Iterator[Drawing]:
    yield tube("M-18 -40C-24 -74 24 -74 18 -40", "#4a3030", 3)
    yield shape("M22 -12Q42 -16 46 -42H37Q33 -28 20 -30Z", RED, 2.4), circle(0, -48, 4, CREAM, 2)
    yield shape("M-28 0C-34 -30 -20 -45 0 -45S34 -30 28 0Z", rounded(RED), 2.6), steam(42, -48)
    yield [circle(x, y, 3.4, CREAM) for x, y in ((-17, -12), (0, -10), (17, -12), (-9, -26), (9, -26))]


@sprite
def stove() -> Iterator[Drawing]:
    """A tiled range under a whitewashed hood; (0, 0) is the middle of its hob."""
    yield rect(-100, -140, 200, 140, vertical("#5c2c24", "#b86440"), 3), rect(-100, -140, 200, 140, BRICKS)
    yield shape("M-62 -290H62V-226L112 -150H-112L-62 -226Z", rounded("#f4e6cc"), 3)
    yield [tulip(x, -164, RED, LEAF, scale=1.3 - abs(x) / 140) for x in (-48, 0, 48)]
    yield scallops(-110, 110, -142, 20, [CREAM], 4, 1.8), rect(-118, -154, 236, 13, WOOD, 3, 3)
    yield rect(-108, 8, 216, 250, "#f8ecd4", 3), rect(-108, 8, 216, 250, STOVE_TILES)
    yield rect(-108, 8, 216, 8, INK, opacity=0.25), rect(-116, -2, 232, 13, "#3c3440", 3, 3)
    yield shape(arch(14, 28, 46, 116), "#3c3440", 3)
    yield shape(arch(14, 39, 35, 106), "#5c180c", 2)
    yield kettle(52, -3, flip=True), rect(-84, -40, 62, 37, rounded(COBALT), 2.6, 5)
    yield shape("M-88 -40Q-53 -58 -18 -40Z", COBALT, 2.4), flower(-53, -21, CREAM, ink=0)


@sprite
def dresser() -> Iterator[Drawing]:
    """(0, 0) is the middle of its worktop."""
    yield shape("M-112 0V-196Q-60 -196 -40 -212Q0 -232 40 -212Q60 -196 112 -196V0Z", TEAL, 3)
    yield rect(-100, -184, 200, 184, darker(TEAL, 0.45), 2.5), tulip(0, -190, CREAM, scale=0.85)
    yield [plate(x, -146, colour) for x, colour in ((-68, COBALT), (-12, RED), (44, COBALT))]
    yield [jar(-78 + i * 35, -62, c) for i, c in enumerate((RED, "#f0a030", "#6a2c6c", "#86a83c", RED))]
    yield rect(-104, -122, 208, 8, TEAL, 2.4), rect(-104, -62, 208, 8, TEAL, 2.4)
    yield jug(82, -122, RED, scale=0.7)
    yield shape("M-90 0C-96 -42 -14 -42 -20 0Z", rounded("#dd9a48"), 2.5)
    yield line("M-72 -22l6 10M-58 -26l6 12M-44 -24l6 10", CREAM, 3), jug(26, 0, COBALT, scale=0.9)
    yield rect(-116, 8, 232, 250, TEAL, 3), rect(-124, -2, 248, 13, "#dda868", 3, 3)
    for x in (-54, 54):
        yield rect(x - 46, 26, 92, 130, darker(TEAL, 0.2), 2.4, 8), tulip(x, 104, CREAM, GOLD, scale=2)


def sunbeams() -> Iterator[Drawing]:
    light = vertical("#fff2b800", "#fff2b870", "#fff2b800")
    yield shape("M-126 130H-8L-170 420H-400ZM8 130H126L50 420H-130Z", light, opacity=0.4)


def room() -> Iterator[Drawing]:
    yield wall(vertical("#e9ae56", "#fbd884", "#f4c468"))
    yield wall(pattern(56, 64, tulip(14, 26, "#d4883c", scale=0.5), tulip(42, 58, "#fff0bc", scale=0.5)))
    yield glow(0, 150, 330, 240, "#fff4c0", 0.8)
    yield wall(TILES, 252, 324), wall(vertical("#b87038", "#7a4424"), 324), wall(boards(30), 324)
    yield moulding(243, 9, COBALT), moulding(322, 12, WOOD), moulding(-4, 28, "#7a4424"), window()
    yield shadowed(shelf(-228, 122, 116), plate(-254, 96), plate(-200, 99, RED, scale=0.88))
    yield shadowed(
        shelf(-228, 200, 116),
        jar(-266, 200, RED),
        jar(-235, 200, "#f0a030"),
        jug(-199, 200, COBALT, scale=0.9),
    )
    yield shadowed(tube("M176 76H296", WOOD, 6), pan(200, 78, 26, 44), pan(252, 78, 20, 26), ladle(286, 78))
    yield mushrooms((182, 196), (296, 196))
    yield shadowed(herbs(-310, 24, "#7a9a4a"), herbs(316, 24, "#9a78b8"))
    yield shadowed(stove(-584, 276)), shadowed(dresser(596, 292))
    yield shadowed(cuckoo_clock(850, 150, scale=1.25))
    yield shadowed(garlic_string(-750, 24, 9), garlic_string(752, 24, 7, "#e0983c"))
    yield shadowed(framed(-850, 150, 76, 96, tulip(0, 38, RED, LEAF, scale=2.5)))
    yield dusk("#7c3420", 0.75), sunbeams(), glow(-570, 356, 110, 90, "#ff9a3c", 0.3)
    yield clip(arch(-570, 315, 34, 381), flame(-570, 386, scale=0.92))
