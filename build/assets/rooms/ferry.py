"""The ferry: the after deck at the blue hour, between a lighthouse and the lights of the city."""

from collections.abc import Iterator

from rooms.colours import BRASS, COBALT, GOLD, LAMPLIGHT, RED, WOOD
from rooms.outdoors import cloud, onion_tower, ripples, skyline, stars
from rooms.svg import (
    INK,
    Drawing,
    Point,
    box,
    circle,
    ellipse,
    filled,
    glow,
    horizontal,
    line,
    mirrored,
    place,
    polar,
    radial,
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
from rooms.things import barrel
from rooms.walls import boards, dusk, moulding, wall

PAINT, NAVY = "#f0ece4", "#1c3060"


def sea() -> Iterator[Drawing]:
    yield wall(vertical("#16306c", "#2c6cb0", "#84c4d4", "#ffe0b0"), 0, 232), stars(-960, 960, 110, 120)
    yield glow(130, 226, 330, 100, "#ffd8a0", 0.9)
    yield [
        cloud(x, y, "#ffe4cc", scale=size, opacity=0.8)
        for x, y, size in ((-40, 170, 0.9), (256, 150, 0.6), (-760, 170, 1.4))
    ]
    yield shape("M10 231Q120 206 300 204T520 231Z", "#7888bc"), skyline(80, 270, 230, "#5c6cac", 22, 46)
    yield onion_tower(150, 226, "#48549c", GOLD, scale=0.92)
    yield onion_tower(214, 228, "#48549c", GOLD, scale=0.66), skyline(56, 330, 232, "#34408c", 10, 24)
    yield wall(vertical("#58a4cc", "#1c5c9c", "#10306c"), 230, 440)
    yield ripples(160, 234, 300, 120, LAMPLIGHT, 34, 0.85), ripples(0, 236, 420, 1300, "#b8e4f4", 170, 0.45)


@sprite
def lighthouse() -> Iterator[Drawing]:
    tower = "M-20 0L-12 -104H12L20 0Z"
    yield shape("M0 -118L330 -176V-96Z", horizontal("#fff4c0c0", "#fff4c000"))
    yield shape("M0 -118L-120 -138V-104Z", horizontal("#fff4c000", "#fff4c0a0"))
    yield filled(tower, rounded(PAINT), 1.8, rect(-30, -84, 60, 20, RED), rect(-30, -42, 60, 20, RED))
    yield rect(-9, -128, 18, 22, "#fff4b0", 1.6), shape("M-14 -128L0 -144L14 -128Z", RED, 1.6)
    yield rect(-17, -108, 34, 5, NAVY)
    yield glow(0, -118, 46, 46, "#fff4c0"), shape("M-62 20L-44 2L-26 -4H24L40 6L52 8L66 20Z", "#283868")
    yield line("M-68 21h40M10 21h62", "#e8f8ff", 2.5)


@sprite
def whale() -> Iterator[Drawing]:
    yield shape(
        "M-8 0Q-2 -12 -4 -18Q-20 -18 -24 -32Q-8 -32 1 -24Q8 -34 24 -34Q22 -20 6 -18Q6 -8 14 0Z", "#24447c"
    )
    yield line("M-16 1H22", "#e8f8ff", 2.5)


@sprite
def gull() -> Iterator[Drawing]:
    yield shape("M-30 -6Q-14 -18 0 -2Q14 -20 32 -10Q14 -10 2 6Q-12 -8 -30 -6Z", "#ffffff", 1.6)


def railing() -> Iterator[Drawing]:
    yield wall(vertical("#b87c48", "#6c4028"), 410)
    yield [line(f"M{x} 410L{x * 1.3} 520", INK, 2, 0.4) for x in range(-960, 960, 40)]
    yield tube("M-970 316H970M-970 358H970", PAINT, 4)
    yield [tube(f"M{x} 278V406", PAINT, 7) for x in range(-910, 960, 140)]
    yield moulding(400, 12, PAINT), moulding(268, 13, "#c8803c")


@sprite
def lifebuoy(bands: str = "#e8402f") -> Iterator[Drawing]:
    yield tube(ring(0, 0, 52), "#e8c888", 2, 1.4), tube(ring(0, 0, 35), "#ffffff", 20, 2.8)
    yield [
        place(
            shape("M-9.5 -23.2L-17 -41.7Q0 -48 17 -41.7L9.5 -23.2Q0 -27 -9.5 -23.2Z", bands, 1.6), rotate=at
        )
        for at in range(45, 360, 90)
    ]


@sprite
def porthole() -> Iterator[Drawing]:
    yield circle(0, 0, 36, BRASS, 2.8), circle(0, 0, 26, radial("#fff8d8", "#ffb84c"), 2.4)
    yield [circle(*polar(31, at), 1.7, INK) for at in range(0, 360, 45)], glow(0, 0, 90, 90, "#ffc45c", 0.4)


def wheelhouse() -> Iterator[Drawing]:
    yield rect(484, 40, 226, 440, horizontal("#fff4d8", "#f4d8a8", "#d8b890"), 3, 14)
    yield rect(484, 250, 226, 230, WOOD, 3)
    yield rect(484, 250, 226, 230, boards(22)), rect(478, 242, 238, 12, "#d89448", 2.6, 4)
    yield line("M498 90V232M696 90V232", "#b08c68", 4, dash="0.1 15"), shadowed(ship_wheel(572, 330))


@sprite
def funnel() -> Iterator[Drawing]:
    outline = "M-84 0L-70 -500H62L84 0Z"
    bands = (
        shape("M-90 -500H90V-384Q0 -368 -90 -384Z", NAVY, 2.6),
        shape("M-90 -332Q0 -316 90 -332V-288Q0 -272 -90 -288Z", rounded(PAINT), 2.4),
        line("M-90 -236Q0 -220 90 -236M-90 -90Q0 -74 90 -90", "#7c1c20", 4, dash="0.1 14"),
    )
    yield filled(outline, rounded("#e8482f"), 3, bands), anchor(6, -299, scale=0.8)


@sprite
def anchor() -> Iterator[Drawing]:
    yield line("M0 -14V16M-8 -8H8M-15 5Q-12 17 0 17T15 5", NAVY, 4), line(ring(0, -18, 4), NAVY, 3)


@sprite
def ventilator() -> Iterator[Drawing]:
    yield shape("M-24 0V-110C-24 -170 10 -182 40 -176V-96Q24 -96 24 -80V0Z", rounded(PAINT), 3)
    yield ellipse(40, -136, 22, 42, GOLD, 3), ellipse(42, -136, 15, 34, horizontal("#5c1420", "#d8402f"), 2)


@sprite
def ship_bell() -> Iterator[Drawing]:
    yield tube("M0 0V-12H34", "#4a4458", 4), tube("M0 36V66", "#e8c888", 3, 1.5)
    yield shape("M-22 40Q-14 30 -14 14C-14 -4 14 -4 14 14Q14 30 22 40Z", BRASS, 2.4)


@sprite
def ship_wheel() -> Iterator[Drawing]:
    yield [place(tube("M0 -62V62", "#c8803c", 5), rotate=at) for at in range(0, 180, 45)]
    yield tube(ring(0, 0, 42), WOOD, 9), line(ring(0, 0, 42), GOLD, 2), circle(0, 0, 12, BRASS, 2.4)


def signal_flags(start: Point, end: Point) -> Iterator[Drawing]:
    designs = (
        rect(-12, 0, 12, 24, RED),
        circle(0, 12, 6.5, COBALT),
        line("M-12 0L12 24M12 0L-12 24", RED, 5),
        shape("M-12 0H12L-12 24Z", COBALT),
        rect(-12, 8, 24, 8, NAVY),
    )
    course, points = sag(start, end, 42, 11)
    yield line(course)
    for i, (x, y) in enumerate(points):
        yield place(
            filled(box(-12, 0, 24, 24), "#ffd04c" if i % 2 else PAINT, 1.8, designs[i % 5]),
            x,
            y,
            rotate=20 - i * 4,
        )


def room() -> Iterator[Drawing]:
    yield sea(), lighthouse(-196, 232), whale(-70, 258, scale=0.9), railing()
    yield gull(96, 112, scale=0.8), gull(160, 88, scale=0.55), gull(-790, 150), gull(850, 140, scale=0.8)
    yield mirrored(signal_flags((0, -14), (400, -14))), funnel(-572, 480), wheelhouse()
    yield shadowed(rect(466, -20, 262, 100, NAVY, 3, 12)), line("M474 71H720", GOLD, 2)
    yield ship_bell(746, 116, flip=True)
    yield shadowed(lifebuoy(-566, 318, NAVY)), lifebuoy(-150, 296, scale=0.62)
    yield ventilator(-770, 490, flip=True)
    yield barrel(790, 500, scale=1.3), barrel(900, 506, scale=1.1)
    yield dusk("#182c64", 0.6), porthole(568, 160), porthole(654, 160, scale=0.8)
