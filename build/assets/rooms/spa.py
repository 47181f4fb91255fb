"""The spa: a bath hall of turquoise mosaic and white marble, steaming under its skylight."""

from collections.abc import Iterator
from random import Random

from rooms.colours import BRASS, CREAM, GOLD
from rooms.outdoors import peak
from rooms.svg import (
    INK,
    Drawing,
    arch,
    blob,
    circle,
    darker,
    ellipse,
    filled,
    glow,
    line,
    mirrored,
    pattern,
    place,
    polar,
    polygon,
    rect,
    ring,
    rounded,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import palm, steam
from rooms.walls import dusk, moulding, wall

MARBLE, TILE, WATER = "#f6efdc", "#2c9ca4", "#58dcd4"
MOSAIC = pattern(
    28, 28, shape("M-14 0a14 14 0 0 0 28 0a14 14 0 0 0 28 0M0 14a14 14 0 0 0 28 0", "none", 1, 0.16)
)


def voussoirs(x: float, top: float, half: float) -> Iterator[Drawing]:
    course = arch(x, top, half, 150).rstrip("Z")
    yield tube(course, MARBLE, 15, 2.6), line(course, "#e8a844", 6, dash="0.1 15")


def fanlight() -> Iterator[Drawing]:
    """Stained glass like a rising sun, in the apse behind the fountain."""
    colours = ("#fff4c0", "#a8f0e0", "#ffd878", "#a8f0e0")
    rays = [
        shape(polygon([(0, 0), polar(130, at), polar(130, at + 15)]), colours[i % 4], 1.5)
        for i, at in enumerate(range(-90, 90, 15))
    ]
    yield place([rays, line(ring(0, 0, 84), "#1c6c74", 2.5), circle(0, 0, 36, "#ffc84c", 2)], 0, 150)
    yield rect(-130, 150, 260, 150, vertical("#0c6474", "#1c98a4")), rect(-130, 150, 260, 150, MOSAIC)
    yield tube("M-130 150H130", MARBLE, 6)


def garden_view(x: float) -> Iterator[Drawing]:
    yield rect(x - 60, 80, 120, 220, vertical("#a8e4f0", "#fffbe0"))
    yield peak(x + 10, 230, "#a4cce0", "#88b4d4", scale=0.8)
    yield blob([(x + dx, 240, 26) for dx in (-40, 0, 40)], "#8cc89c")
    yield ellipse(x - 22, 210, 9, 44, "#58a484"), tube(f"M{x} 80V280M{x - 60} 146h120", MARBLE, 2.5, 1.3)


@sprite
def column() -> Iterator[Drawing]:
    yield rect(-16, 20, 32, 104, rounded("#fcecd8"), 2.6)
    yield line("M-7 30V112M1 30V112M8 30V112", "#b89888", 1.5)
    yield shape("M-22 0H22L15 26H-15Z", BRASS, 2.2)
    yield mirrored(circle(19, 8, 7, GOLD, 2), circle(19, 8, 2, INK))
    yield rect(-27, -7, 54, 8, MARBLE, 2.2, 2), rect(-22, 110, 44, 10, MARBLE, 2.2, 3)


def jet(course: str) -> Drawing:
    return (
        line(course, "#1c8c9c", 6.5, 0.55),
        line(course, "#e8ffff", 4),
        line(course, WATER, 2, dash="8 12"),
    )


@sprite
def fountain() -> Iterator[Drawing]:
    yield shape("M-26 0Q-8 -10 -9 -40H9Q8 -10 26 0Z", rounded(MARBLE), 2.4)
    yield shape("M-12 -56Q-4 -70 -6 -94H6Q4 -70 12 -56Z", rounded(MARBLE), 2.2)
    for half, y in ((66, -58), (36, -104)):
        yield shape(f"M{-half} {y}Q0 {y + half * 0.72} {half} {y}Z", rounded(MARBLE), 2.4)
        yield tube(f"M{-half} {y}H{half}", GOLD, 3.5)
    yield mirrored(
        jet("M0 -124C4 -176 30 -168 30 -110"), jet("M37 -104Q52 -100 54 -64"), jet("M67 -58Q86 -50 88 0")
    )
    yield ellipse(0, -116, 7, 11, BRASS, 2), mirrored(blob([(80, 0, 5), (88, -2, 7), (97, 1, 4)], "#ffffff"))


def pool() -> Iterator[Drawing]:
    caustics = pattern(90, 26, line("M0 6q11 -7 22 0t22 0M44 19q11 -7 22 0t22 0", "#e8ffff", 2, 0.55))
    yield wall(vertical(WATER, "#1890ac", "#0c5478"), 280), wall(caustics, 284), moulding(268, 13, MARBLE)


def poolside() -> Iterator[Drawing]:
    """The near edge, where the table stands."""
    chequer = pattern(80, 32, shape("M0 16L40 0L80 16L40 32Z", TILE, opacity=0.55))
    yield wall(MARBLE, 380), wall(chequer, 384), moulding(372, 14, MARBLE)


@sprite
def lion_spout() -> Iterator[Drawing]:
    yield blob([(*polar(24, at), 10) for at in range(0, 360, 36)], "#d8942c", 2.2), circle(0, 0, 22, GOLD, 2)
    yield mirrored(line("M5 -6q4 -4 9 -1", INK, 2), line("M0 3q0 7 9 5", INK, 1.8))
    yield shape("M-5 -1H5L0 5Z", INK)
    yield ellipse(0, 13, 5, 4, INK), jet("M0 15V130")
    yield blob([(-12, 134, 7), (0, 131, 10), (13, 134, 7)], "#ffffff")


@sprite
def ladder() -> Iterator[Drawing]:
    yield tube("M0 90V-10a15 15 0 0 1 30 0V8M44 90V-10a15 15 0 0 1 30 0V8M0 30H44M0 58H44", GOLD, 5)


@sprite
def towels() -> Iterator[Drawing]:
    for x, y, colour in ((-15, -14, "#ffffff"), (15, -14, "#f8a898"), (0, -39, "#ffffff")):
        yield circle(x, y, 14, colour, 2.2)
        yield line(f"M{x} {y}a3 3 0 1 1 4 -3a7 7 0 1 1 -12 -2", darker(colour), 1.5)


def mist() -> Iterator[Drawing]:
    rng = Random(4)
    yield [glow(rng.uniform(-900, 900), rng.uniform(262, 310), 130, 40, "#ffffff", 0.35) for _ in range(22)]
    yield [steam(x, y, scale=1.3) for x, y in ((-170, 306), (150, 310), (-620, 350), (616, 350))]


def room() -> Iterator[Drawing]:
    yield wall(vertical("#14606c", TILE, "#48b8b0")), wall(MOSAIC), glow(0, 110, 340, 200, "#e8ffe0", 0.6)
    yield filled(arch(0, 30, 124, 280), CREAM, 0, fanlight()), voussoirs(0, 22, 128)
    for x in (-212, 212, -820, 820):
        yield filled(arch(x, 88, 60, 280), CREAM, 0, garden_view(x)), voussoirs(x, 82, 66)
    for x, top, half in ((389, 44, 98), (570, 80, 68)):
        yield mirrored(shape(arch(x, top, half, 280), "#14606c", opacity=0.6), voussoirs(x, top, half))
    yield mirrored([column(x, 150) for x in (136, 284, 494, 646, 752, 888)])
    yield pool(), fountain(0, 312), mirrored(lion_spout(570, 176))
    yield towels(208, 268, scale=1.05), palm(-210, 270, scale=0.56), ladder(666, 280)
    yield poolside(), mirrored(palm(866, 500, scale=1.05))
    yield dusk("#10385c", 0.75), mist(), glow(0, 290, 220, 70, "#e8fff0", 0.4)
