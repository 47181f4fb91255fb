"""The cafe: pistachio and walnut, a brass coffee engine, cakes, and the first tram in the square."""

from collections.abc import Iterator

from rooms.colours import BRASS, COBALT, CREAM, GOLD, RED, WOOD
from rooms.outdoors import onion_tower, townhouse
from rooms.svg import (
    INK,
    Drawing,
    arch,
    circle,
    ellipse,
    filled,
    glow,
    line,
    mirrored,
    pattern,
    radial,
    rect,
    rounded,
    shadowed,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import framed, palm, scallops, shelf, steam, tulip
from rooms.walls import dusk, moulding, panelling, sheen, wall

MINT, WALNUT, MARBLE = "#8cbc98", "#6c3c24", "#f4ead8"


@sprite
def tram() -> Iterator[Drawing]:
    yield line("M0 -56L16 -72L2 -88", "#4a3a50"), rect(-60, -52, 120, 46, CREAM, radius=8)
    yield rect(-60, -27, 120, 21, "#d83c34", radius=3), rect(-54, -58, 108, 8, "#7a6474", radius=4)
    yield [rect(x, -47, 17, 17, "#f8b84c", radius=3) for x in range(-53, 50, 22)]
    yield circle(-32, -5, 6, "#4a3a50"), circle(32, -5, 6, "#4a3a50"), circle(58, -19, 3.5, "#fff6c8")


def street() -> Iterator[Drawing]:
    yield rect(-150, 30, 300, 270, vertical("#68a8e0", "#a8d0ec", "#ffdcb8", "#fff0c0"))
    yield glow(0, 160, 170, 120, "#fff8d8")
    yield onion_tower(4, 216, "#dca8a4", "#78a8a4", "#fff0c8", scale=0.86)
    for i, (x, colour) in enumerate(((-118, "#dc8478"), (-62, "#f0b068"), (66, "#ac8cbc"), (122, "#e09470"))):
        yield townhouse(x, 254, colour, 112 if abs(x) > 100 else 88, i % 3, "#fff0c8", "#b07880", scale=0.94)
    yield rect(-40, 214, 80, 40, "#e8c8b4"), rect(-150, 252, 300, 50, "#bca0a0")
    yield line("M-150 180H150M-150 268H150", "#6a5468", 1.2), tram(-8, 268)


def window() -> Iterator[Drawing]:
    glass = "M-140 290V150C-140 70 -80 48 0 48S140 70 140 150V290Z"
    stripes = [rect(-150 + i * 30, 40, 30, 56, CREAM if i % 2 else "#d83c34") for i in range(10)]
    awning = (
        stripes,
        scallops(-150, 150, 94, 30, ["#d83c34", CREAM], 6, 1.6),
        rect(-150, 40, 300, 54, INK, opacity=0.14),
    )
    yield shadowed(tube(glass, WOOD, 22, 3)), line(glass, GOLD, 9)
    yield filled(glass, CREAM, 3, street(), awning), sheen(glass, -10)
    yield scallops(-140, 140, 276, 20, ["#fffaf0"], 0, 1.4), tube("M-140 276H140", GOLD, 2, 1.4)
    yield rect(-160, 286, 320, 12, MARBLE, 3, 4)


@sprite
def cup(colour: str = CREAM) -> Iterator[Drawing]:
    yield tube("M11 -16c12 -2 10 11 -2 10", colour, 2, 1.5)
    yield shape("M-13 -20H13Q13 -2 0 -2T-13 -20Z", colour, 2)
    yield line("M-11 -15H11", RED, 2), shape("M-18 -3H18Q0 5 -18 -3Z", colour, 1.8)


@sprite
def coffee_engine() -> Iterator[Drawing]:
    yield mirrored(
        tube("M30 -62H50V-42", "#d8dce4", 5), tube("M50 -66V-86", WALNUT, 4), cup(48, -1, scale=0.85)
    )
    yield rect(-31, -112, 62, 106, rounded("#dd7a3c"), 2.8)
    yield shape("M-31 -112C-31 -152 31 -152 31 -112Z", BRASS, 2.6)
    yield rect(-36, -116, 72, 8, BRASS, 2.2, 3), rect(-36, -12, 72, 12, BRASS, 2.2, 3)
    yield circle(0, -148, 6, GOLD, 2)
    yield circle(0, -80, 16, BRASS, 2.2), circle(0, -80, 11, CREAM, 1.4), line("M0 -80l6 -6", RED, 2)
    yield tulip(0, -24, GOLD), steam(-54, -92, scale=0.8)


@sprite
def layer_cake(sponge: str, icing: str) -> Iterator[Drawing]:
    yield rect(-32, -36, 64, 34, sponge, 2.2, 4), line("M-30 -11H30M-30 -19H30", CREAM, 3)
    yield scallops(-32, 32, -37, 16, [icing], 5, 1.6), [circle(x, -42, 4.6, RED, 1.6) for x in (-20, 0, 20)]
    yield rect(-42, -3, 84, 5, MARBLE, 2, 2)


@sprite
def croissant() -> Iterator[Drawing]:
    outline = "M-36 10C-44 -14 -20 -24 0 -24S44 -14 36 10Q30 10 24 1Q12 -3 0 0Q-12 -3 -24 1Q-30 10 -36 10Z"
    yield shape(outline, vertical("#fcd478", "#d8842c"), 2.3)
    yield shape("M-13 -24Q0 -30 13 -24Q13 -8 7 2Q0 4 -7 2Q-13 -8 -13 -24Z", vertical("#ffdc88", "#dc8c34"), 2)
    yield mirrored(line("M30 -14Q26 -5 19 -1M37 -3L28 5", INK, 1.8))


@sprite
def cake_stand() -> Iterator[Drawing]:
    yield shape("M-20 0L-5 -8V-24H5V-8L20 0Z", BRASS, 2.2)
    yield layer_cake(0, -26, "#6a3420", "#f8a8b4", scale=1.15)
    yield shape(arch(0, -112, 47, -28), "#e8fcff55", 2), line("M-36 -66q2 -24 22 -33", "#ffffff", 3, 0.8)
    yield circle(0, -117, 5, "#e8fcff", 2)


@sprite
def globe_lamp(drop: float) -> Iterator[Drawing]:
    yield glow(0, drop + 30, 150, 150, "#ffc468", 0.8), tube(f"M0 -4V{drop}", GOLD, 2, 1.5)
    yield circle(0, drop + 22, 21, radial("#ffffff", "#fff6d8", "#ffd888"), 2.2)
    yield shape(f"M-12 {drop + 5}q12 -18 24 0Z", BRASS, 2)


@sprite
def chalkboard() -> Iterator[Drawing]:
    yield rect(-62, -72, 124, 144, WOOD, 3, 8), rect(-53, -63, 106, 126, "#26382f", 2, 4)
    yield line("M-30 -6H26Q26 32 -2 32T-30 -6ZM26 0c20 -2 14 22 -6 20M-40 36Q-2 50 36 36", CREAM, 3)
    yield line("M-14 -16q-8 -9 0 -17t0 -16M0 -16q-8 -9 0 -17t0 -16M14 -16q-8 -9 0 -17t0 -16", "#f8c8a0", 2.6)


@sprite
def bentwood_chair() -> Iterator[Drawing]:
    yield tube("M-36 200L-40 40C-44 -16 44 -16 40 40L36 200M-16 100C-34 10 34 10 16 100", "#dc9c54", 6)
    yield ellipse(0, 104, 46, 11, "#dca860", 2.6)


def alcove(x: float) -> Iterator[Drawing]:
    """A recess behind a seat, lit from above."""
    yield shadowed(tube(arch(x, 60, 84, 268), "#d8a850", 4, 1.8))
    yield shape(arch(x, 64, 80, 266), vertical("#f4c878", "#c8884c", "#7c4830"))


def sunbeams() -> str:
    """The low morning sun, slanting in at the window."""
    light = vertical("#ffe8a800", "#ffe8a890", "#ffe8a800")
    return shape("M-130 110H-20L190 420H20ZM10 110H130L430 420H240Z", light, opacity=0.5)


def counter() -> Iterator[Drawing]:
    yield rect(160, 262, 170, 264, WALNUT, 3)
    yield [line(f"M{x} 276V520", GOLD, 1.5, 0.6) for x in range(175, 320, 14)]
    yield rect(154, 252, 180, 12, MARBLE, 2.6, 4)


def room() -> Iterator[Drawing]:
    yield wall(vertical("#356e5c", "#5c9c78", MINT))
    yield wall(pattern(40, 10, rect(0, 0, 18, 10, CREAM, opacity=0.14)))
    yield glow(0, 150, 340, 220, "#ffe8a8", 0.85), panelling(270, "#84482a"), moulding(-4, 24, WALNUT)
    yield mirrored(alcove(450))
    yield window(), mirrored(counter()), shadowed(coffee_engine(-226, 252)), shadowed(cake_stand(222, 252))
    yield shadowed(chalkboard(-630, 172)), mirrored(bentwood_chair(580, 310))
    yield shadowed(shelf(634, 136, 150, WALNUT), [cup(x, 135) for x in (586, 632, 678)])
    yield shadowed(
        shelf(634, 220, 150, WALNUT),
        layer_cake(600, 218, "#f0c060", "#6a3420", scale=0.9),
        croissant(674, 210, scale=0.9),
    )
    yield shadowed(
        framed(-850, 160, 110, 130, rect(-60, -70, 120, 140, RED), cup(-4, 34, scale=2.4), steam(-8, -16))
    )
    yield shadowed(framed(850, 160, 110, 130, rect(-60, -70, 120, 140, COBALT), croissant(0, 10, scale=1.2)))
    yield mirrored(palm(800, 490, scale=1.15)), dusk("#3c2420"), sunbeams()
    yield mirrored(globe_lamp(300, 0, 84), globe_lamp(750, 0, 96))
