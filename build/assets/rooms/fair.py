"""The fair: a big wheel and a carousel, lit up against a violet evening."""

from collections.abc import Iterable, Iterator, Sequence

from rooms.colours import BRASS, CREAM, GOLD, PARTY, RED
from rooms.outdoors import forest, stars
from rooms.svg import (
    INK,
    Drawing,
    Point,
    circle,
    darker,
    ellipse,
    glow,
    line,
    mirrored,
    place,
    polar,
    rect,
    ring,
    rounded,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import bunting, scallops, star
from rooms.walls import dusk, wall

BULB, TEAL = "#fff4c4", "#2ca0b0"


def bulbs(points: Iterable[Point], size: float = 2.4) -> Drawing:
    return [(glow(x, y, size * 4, size * 4, "#ffc45c", 0.7), circle(x, y, size, BULB)) for x, y in points]


@sprite
def gondola(colour: str) -> Iterator[Drawing]:
    yield line("M-9 8V18M9 8V18", INK, 1.5), shape("M-13 9Q0 -7 13 9Z", CREAM, 1.7)
    yield shape("M-13 17H13Q13 31 0 31T-13 17Z", colour, 1.8)


@sprite
def big_wheel() -> Iterator[Drawing]:
    """(0, 0) is its hub."""
    rim = [polar(112, bearing) for bearing in range(15, 360, 30)]
    yield glow(0, 0, 190, 190, "#ff9c7c", 0.4), [line(f"M0 0L{x} {y}", "#ffe4c0", 2.2) for x, y in rim]
    yield tube(ring(0, 0, 112), CREAM, 3.5, 1.8), line(ring(0, 0, 72), "#ffc8a0", 2.2)
    yield tube("M-58 190L0 0L58 190M-36 116H36", TEAL, 6), circle(0, 0, 17, RED, 2.4), star(0, 0, scale=1.25)
    yield bulbs(polar(72, at) for at in range(15, 360, 30))
    yield bulbs(polar(112, at) for at in range(0, 360, 10))
    yield [gondola(x, y, PARTY[i % 3]) for i, (x, y) in enumerate(rim)]


def striped_cone(half: int, height: float, colours: Sequence[str], count: int = 8) -> Iterator[Drawing]:
    for i in range(count):
        left, right = (-half + 2 * half * edge / count for edge in (i, i + 1))
        outline = (
            f"M0 {-height}Q{left * 0.3} {-height * 0.35} {left} 0"
            f"H{right}Q{right * 0.3} {-height * 0.35} 0 {-height}Z"
        )
        yield shape(outline, colours[i % 2], 1.8)
    yield scallops(-half, half, 0, 2 * half // count, colours, 4, 1.8)
    yield line(f"M0 {-height}v-24"), shape(f"M0 {-height - 24}l22 6l-22 7Z", GOLD, 1.6)


@sprite
def horse(saddle: str) -> Iterator[Drawing]:
    yield tube("M-14 6l-9 8l-5 10M12 6l11 2l-2 11", "#ffffff", 3, 1.4)
    yield tube("M-20 -4q-11 -2 -10 12", GOLD, 3, 1.4)
    yield shape(
        "M-20 -6Q-6 -10 6 -8L12 -26L16 -30L18 -25L30 -15L27 -10L19 -13L18 4Q14 12 0 10Q-26 14 -20 -6Z",
        "#ffffff",
        1.8,
    )
    yield line("M11 -25L5 -10", GOLD, 4), shape("M-10 -8H3V0q-6 6 -13 0Z", saddle, 1.4)
    yield circle(20, -20, 1.1, INK)


@sprite
def carousel() -> Iterator[Drawing]:
    yield glow(0, -60, 180, 150, "#ffb45c", 0.6), rect(-88, -112, 176, 104, vertical("#f4903c", "#ffe8a0"))
    yield rect(-16, -112, 32, 104, rounded("#d8486c"), 2), mirrored(tube("M88 -110V-8", GOLD, 3, 1.6))
    for x, y, colour in ((-58, -48, RED), (0, -62, TEAL), (56, -46, "#8a54c4")):
        yield tube(f"M{x} -110V-8", GOLD, 2, 1.3), horse(x, y, colour, scale=0.95)
    yield rect(-100, -12, 200, 30, RED, 2.4, 4), bulbs((x, -2) for x in range(-88, 90, 16))
    yield place(striped_cone(104, 74, (TEAL, CREAM)), 0, -116)
    yield bulbs((x, -117) for x in range(-104, 105, 13))


@sprite
def big_top(colours: Sequence[str] = (RED, CREAM)) -> Iterator[Drawing]:
    yield [rect(-88 + i * 22, -62, 22, 66, darker(colours[i % 2], 0.15), 1.6) for i in range(8)]
    yield shape("M0 -56Q-6 -20 -28 4H28Q6 -20 0 -56Z", vertical("#ffb84c", "#fff4c4"), 2)
    yield place(striped_cone(96, 78, colours), 0, -64), bulbs((x, -65) for x in range(-96, 97, 16))


@sprite
def firework(colour: str) -> Iterator[Drawing]:
    yield glow(0, 0, 70, 70, colour, 0.35)
    for bearing in range(0, 360, 20):
        reach = 46 if bearing % 40 else 34
        yield place(
            [line(f"M0 -12V{-reach}", colour, 2, dash="9 5"), circle(0, -reach - 6, 2, BULB)], rotate=bearing
        )


@sprite
def balloons() -> Iterator[Drawing]:
    bunch = ((-30, -226), (22, -238), (-48, -182), (44, -192), (-4, -196), (-20, -152), (28, -150))
    yield [line(f"M{x} {y + 26}Q{x * 0.3} -70 0 0", CREAM, 1.2, 0.8) for x, y in bunch]
    for i, (x, y) in enumerate(bunch):
        yield shape(f"M{x} {y + 24}l-4 8h8Z", PARTY[i % 5], 1.6), ellipse(x, y, 23, 27, PARTY[i % 5], 2.4)
        yield line(f"M{x - 14} {y - 5}q1 -10 9 -13", "#ffffff", 3.5, 0.7)


@sprite
def high_striker() -> Iterator[Drawing]:
    yield shape("M-18 0L-13 -290H13L18 0Z", vertical("#e8434e", "#ffcf4a", "#3fb4c4"), 2.8)
    yield line("M0 -280V0", INK, 2), [line(f"M-10 {y}h20", CREAM, 2.5) for y in range(-270, 0, 24)]
    yield rect(-8, -190, 16, 14, RED, 2, 3), circle(0, -304, 30, RED, 2.8), circle(0, -304, 18, BRASS, 2.2)
    yield bulbs((x, y - 304) for x, y in (polar(24, at) for at in range(0, 360, 30))), star(0, -304, RED)


def room() -> Iterator[Drawing]:
    yield wall(vertical("#221458", "#5c2c8c", "#d4548c", "#ffb070"), 0, 320), stars(-960, 960, 150, 140)
    yield forest(-960, 960, 312, 30, 60, "#6c3478", 15), wall(vertical("#9c5060", "#40204c"), 306)
    yield firework(126, 74, "#ffd878", scale=0.72), firework(278, 84, "#7ce8f0", scale=0.58)
    yield [big_top(x, 326, ("#8c3c84", "#d88ca0"), scale=0.5) for x in (-610, -490, 490, 630)]
    yield firework(-880, 190, "#ff9cc0"), firework(890, 184, "#ffd878", scale=1.1)
    yield big_top(8, 316, scale=0.86)
    yield big_top(-790, 400, scale=1.5), big_top(800, 400, (TEAL, CREAM), scale=1.5)
    for x in range(-960, 960, 24):
        yield shape(f"M{x} 520V378l9 -12l9 12V520Z", RED if x % 48 else "#f0d8c0", 2)
    yield balloons(-552, 372), high_striker(556, 460), dusk("#38185c", 0.7)
    yield big_wheel(-186, 162, scale=0.92), carousel(204, 280, scale=0.98)
    yield mirrored(bunting((0, -8), (330, -4), 22, 11), bunting((690, 96), (970, 90), 30, 10))
    yield mirrored(tube("M690 96V520", "#c8a8a0", 5), circle(690, 92, 7, GOLD, 2))
