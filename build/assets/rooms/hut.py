"""The hut: a log gable snowed in among the peaks, with a stone hearth and skis on the wall."""

from collections.abc import Iterator
from random import Random

from rooms.colours import CREAM, RED
from rooms.outdoors import fir, peak
from rooms.svg import (
    INK,
    Drawing,
    arch,
    circle,
    darker,
    ellipse,
    filled,
    glow,
    lighter,
    line,
    mirrored,
    mix,
    pattern,
    place,
    rect,
    ring,
    shadowed,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import barrel, candle, flame, framed, jug, lantern
from rooms.walls import dusk, sheen

LOG = "#a45c2c"
GABLE = "M-284 276V212L-96 44H96L284 212V276Z"


def logs() -> Iterator[Drawing]:
    rng = Random(1)
    for y in range(-10, 520, 38):
        yield rect(-970, y, 1940, 38, vertical(lighter(LOG, 0.15), LOG, darker(LOG, 0.5)), 2.5)
        for x in range(-960, 960, 170):
            at = x + rng.uniform(0, 120)
            yield line(f"M{at} {y + rng.uniform(10, 26)}q30 -4 {rng.uniform(50, 90)} 0", INK, 1.4, 0.3)


def summits() -> Iterator[Drawing]:
    rng = Random(3)
    yield rect(-290, 40, 580, 240, vertical("#3c78cc", "#9cccf4", "#ffe8e0"))
    yield glow(-130, 130, 150, 110, "#ffffff", 0.7)
    yield peak(-150, 250, "#a8bce8", "#8ca0d8", scale=1.15), peak(176, 252, "#a8bce8", "#8ca0d8", scale=1.05)
    yield peak(14, 256, "#7c8cc4", "#505c9c", "#fffaf4", "#b0c4f0", scale=1.9)
    yield shape("M-290 232Q-170 212 -20 248T290 226V280H-290Z", "#f4f8ff")
    yield shape("M-290 266Q-60 238 290 268V280H-290Z", "#ccdcf8")
    for x, size in (
        (-250, 0.7),
        (-216, 0.9),
        (-180, 0.6),
        (-150, 0.42),
        (160, 0.45),
        (194, 0.66),
        (232, 0.88),
        (264, 0.6),
    ):
        yield fir(x, 270, "#1f5060", "#ffffff", scale=size)
    yield line("M-290 203L290 93", "#34406c", 1.3), cable_car(-82, 164)
    yield [
        circle(rng.uniform(-280, 280), rng.uniform(44, 270), rng.uniform(1, 2.6), "#ffffff")
        for _ in range(110)
    ]


@sprite
def cable_car() -> Iterator[Drawing]:
    yield line("M0 0V12", "#34406c"), rect(-14, 11, 28, 22, "#e03c3c", radius=5)
    yield rect(-10, 15, 8, 8, CREAM), rect(2, 15, 8, 8, CREAM)


def window() -> Iterator[Drawing]:
    drift = shape(
        "M-290 280V236Q-250 272 -118 270V250Q-90 274 0 272T118 250V270Q250 272 290 236V280Z", "#ffffff"
    )
    yield shadowed(tube(GABLE, "#e0a45c", 22, 3)), filled(GABLE, CREAM, 3, summits(), drift)
    yield sheen(GABLE, -30)
    yield mirrored(tube("M118 66V274", "#e0a45c", 8))
    yield shadowed(rect(-304, 276, 608, 15, "#e0a45c", 3, 4)), rosette(0, 30)


@sprite
def rosette() -> Iterator[Drawing]:
    """The highlanders' carved six-petal star."""
    yield circle(0, 0, 24, "#e0a45c", 2.6)
    yield [place(shape("M0 0Q-7 -10 0 -20Q7 -10 0 0Z", RED, 1.2), rotate=at) for at in range(0, 360, 60)]


@sprite
def antlers() -> Iterator[Drawing]:
    horn = "M6 -8Q44 -16 52 -62M24 -15Q16 -30 20 -42M40 -29Q34 -44 37 -56M44 -34Q60 -36 68 -48"
    yield shape("M-17 -14H17V8Q0 30 -17 8Z", "#6c3420", 2.4), mirrored(tube(horn, "#f8e8cc", 5))
    yield ellipse(0, -2, 8, 11, CREAM, 2)


@sprite
def hearth() -> Iterator[Drawing]:
    rng = Random(6)
    outline = "M-78 -460H78V-210L112 -186V90H-112V-186L-78 -210Z"
    stones = [
        rect(
            x + row % 2 * 22,
            -460 + row * 29,
            rng.uniform(41, 45),
            26,
            mix("#8c8490", "#c8b8a8", rng.random()),
            1.8,
            10,
        )
        for row in range(19)
        for x in range(-150, 120, 47)
    ]
    yield filled(outline, "#4c4048", 3, stones), rect(-124, -190, 248, 17, "#7a4020", 3, 4)
    yield tube(arch(0, -150, 62, 0), "#6c6470", 8), shape(arch(0, -150, 62, 0), "#2c1010", 2)
    yield antlers(0, -256)
    yield jug(-60, -190, "#3c7c8c", scale=0.75), candle(56, -190)


@sprite
def ski(colour: str) -> Iterator[Drawing]:
    yield shape("M-8 140V-120Q-8 -140 0 -152Q8 -140 8 -120V140Z", colour, 2.4)
    yield line("M0 -124V130", CREAM, 2.5), rect(-10, 22, 20, 22, "#4a3030", 2, 4)


@sprite
def crossed_skis() -> Iterator[Drawing]:
    yield mirrored(ski(0, 0, "#48b4c8", rotate=19))


@sprite
def rope() -> Iterator[Drawing]:
    yield [tube(ring(dx, 46, 24 + dx, 42), "#e8c078", 4, 1.6) for dx in (-4, 6, 1)]
    yield tube("M-8 4H8M-8 10H8", RED, 3, 1.5)


@sprite
def snowshoe() -> Iterator[Drawing]:
    outline = "M0 -60C40 -60 34 20 0 70C-34 20 -40 -60 0 -60Z"
    yield shape(outline, pattern(10, 10, line("M0 0L10 10M10 0L0 10", CREAM, 1.4)))
    yield tube(outline, "#e0a45c", 4)


@sprite
def woodpile() -> Iterator[Drawing]:
    for row in range(4):
        for x in range(row * 19 - 57, 58 - row * 19, 38):
            yield circle(x, -19 - row * 33, 19, "#e0b070", 2.6), line(ring(x, -19 - row * 33, 9), LOG, 1.6)


@sprite
def socks() -> Iterator[Drawing]:
    for x, colour in ((0, RED), (36, "#3c7c8c")):
        outline = f"M{x} 0h20v34q0 12 -10 16l-14 4q-12 -6 -2 -14l6 -6Z"
        yield filled(outline, colour, 2.2, line(f"M{x} 4h20M{x} 20h20", CREAM, 5))


def room() -> Iterator[Drawing]:
    yield logs(), window(), shadowed(hearth(-586, 420))
    yield shadowed(crossed_skis(566, 246), rope(700, 130))
    yield shadowed(
        snowshoe(820, 230, rotate=-8),
        snowshoe(884, 236, rotate=8),
        framed(
            -830,
            190,
            120,
            84,
            rect(-60, -42, 120, 84, "#8cbce8"),
            peak(0, 44, "#7c8cc4", "#505c9c", scale=0.7),
        ),
    )
    yield woodpile(-800, 500), barrel(820, 510, scale=1.2)
    yield shadowed(socks(-262, 62), tube("M-284 60H-186", "#e0a45c", 5)), dusk("#44203c", 0.75)
    yield glow(-580, 370, 230, 190, "#ff8c2c", 0.6), flame(-612, 408, scale=0.9), flame(-562, 408)
    yield flame(-586, 410, scale=1.5)
    yield tube("M-628 414L-550 404M-544 414L-618 404", "#6a3820", 10), line("M246 0V28")
    yield lantern(246, 108, scale=0.8)
