"""The market: a bright morning under a striped awning, with the old town square beyond."""

from collections.abc import Iterator
from random import Random

from rooms.colours import BRASS, CREAM, GOLD, LEAF, RED, WOOD
from rooms.outdoors import cloud, onion_tower, townhouse
from rooms.svg import (
    INK,
    Drawing,
    arch,
    circle,
    ellipse,
    glow,
    line,
    mirrored,
    mix,
    multiplied,
    pattern,
    place,
    rect,
    ring,
    rounded,
    shadowed,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import apple, barrel, garlic_string, scallops
from rooms.walls import dusk, wall

AWNING, BRICK = "#d8402f", "#c4684c"


@sprite
def town_hall() -> Iterator[Drawing]:
    yield rect(-24, -150, 48, 150, BRICK), rect(12, -150, 12, 150, INK, opacity=0.14)
    yield [rect(-26, y, 52, 4, CREAM) for y in (-152, -104, -58)], circle(0, -127, 15, CREAM)
    yield line("M0 -137V-127H7", "#4a3a50"), shape(arch(0, -94, 7, -68), "#5a3848")
    yield shape(arch(0, -36, 12, 0), "#5a3848")
    yield shape("M-24 -152C-34 -172 -10 -172 -8 -184H8C10 -172 34 -172 24 -152Z", "#48a490")
    yield onion_tower(0, -178, CREAM, "#48a490", "#5a3848", scale=0.4)


@sprite
def far_stall(colour: str) -> Iterator[Drawing]:
    yield line("M-27 0V-34M27 0V-34", "#7a4a34", 2.5), rect(-29, -13, 58, 14, "#b87c4c")
    yield [circle(x, -15, 4, ("#e8483c", "#f4b83c", "#7cb84c")[x % 3]) for x in range(-23, 27, 7)]
    for i in range(6):
        outline = f"M{-24 + i * 8} -48h8L{-22 + i * 11} -33a5.5 5 0 0 1 -11 0Z"
        yield shape(outline, CREAM if i % 2 else colour)


def square() -> Iterator[Drawing]:
    yield wall(vertical("#48b0d8", "#a8e0e4", "#fff2c8"), 0, 300), glow(-130, 96, 240, 150, "#fffad8")
    yield cloud(40, 122, scale=0.7), cloud(-96, 130, scale=0.5)
    colours = ("#f4b84c", "#ec8c78", "#7cc0a8", "#f8e0b0", "#8cacdc", "#e8a0a8", "#f0c878")
    rng = Random(2)
    for i, x in enumerate(range(-960, 1000, 60)):
        if x != 120:
            yield townhouse(x, 284, colours[i % 7], rng.choice((88, 96, 112)), i % 3, "#5c7096")
    yield town_hall(120, 284, scale=0.96), wall(vertical("#f0d4a4", "#c09468"), 282)
    yield wall(pattern(36, 20, line("M3 5h12M21 15h12", "#a87c58", 5, 0.4)), 288)
    yield [
        far_stall(x, 312, colour)
        for x, colour in ((-96, "#3c8cc0"), (-20, AWNING), (60, "#4c9c5c"), (136, "#e8a030"))
    ]


@sprite
def cabbage() -> Iterator[Drawing]:
    yield circle(0, 0, 19, "#5c9c48", 2.2), circle(0, -3, 13, "#b4dc84", 1.4)
    yield shape("M-18 -4Q0 -2 4 18Q-16 18 -18 -4ZM18 -4Q4 0 0 18Q16 18 18 -4Z", "#7cb858", 1.6)


@sprite
def pumpkin() -> Iterator[Drawing]:
    yield tube("M0 -18q0 -9 7 -11", LEAF, 3), ellipse(0, 0, 29, 21, "#e8741c", 2.4)
    yield ellipse(0, 0, 18, 21, "#f88c28", 1.6), ellipse(0, 0, 7, 21, "#ffa43c", 1.4)


def heap(colour: str) -> Drawing:
    return [
        apple(x, -4 - row * 17, colour) for row in (2, 1, 0) for x in range(-55 + row * 11, 56 - row * 11, 22)
    ]


@sprite
def crate(goods: Drawing) -> Iterator[Drawing]:
    """(0, 0) is the middle of its rim."""
    yield goods, rect(-70, 0, 140, 50, "#6a3c20", 2.6)
    yield [rect(-70, y, 140, 20, "#e0a860", 2.2) for y in (0, 28)]
    yield mirrored(rect(58, -2, 13, 52, "#c48848", 2.2), circle(64, 10, 1.6, INK), circle(64, 38, 1.6, INK))


def produce(top: Drawing, middle: Drawing, bottom: Drawing) -> Iterator[Drawing]:
    yield crate(0, 232, top), crate(-14, 322, middle), crate(0, 412, bottom)
    yield rect(-70, 462, 140, 60, "#6a3c20", 2.6)


@sprite
def bagels() -> Iterator[Drawing]:
    yield line("M0 0V130", INK, 2)
    for i in range(5):
        loop = ring(5 if i % 2 else -5, 128 - i * 21, 12)
        yield tube(loop, "#e0963c", 8, 2), line(loop, "#fff0c8", 1.8, dash="0.1 7")


@sprite
def sausage(links: int) -> Iterator[Drawing]:
    yield line(f"M0 0V{links * 34 + 36}")
    for i in range(links):
        link = tube("M0 0q5 10 0 20", "#b83c2c", 12), line("M-2 2q3 7 1 12", "#f8b090", 2.2)
        yield place(link, 0, 40 + i * 34, flip=i % 2 == 1)


@sprite
def scales() -> Iterator[Drawing]:
    yield line("M0 0V62"), tube("M-34 68L34 58", GOLD, 3), circle(0, 63, 5, GOLD, 2)
    for x, y in ((-34, 68), (34, 58)):
        yield apple(x, y + 41, RED if x < 0 else "#b4c444")
        yield line(f"M{x - 20} {y + 48}L{x} {y}L{x + 20} {y + 48}", INK, 1.4)
        yield shape(f"M{x - 23} {y + 48}h46q-23 20 -46 0Z", BRASS, 2.2)


def awning() -> Iterator[Drawing]:
    for i, x in enumerate(range(-990, 990, 60)):
        colour = CREAM if i % 2 else AWNING
        yield shape(f"M{x * 1.2} -4h72L{x + 60} 40H{x}Z", mix(colour, "#a83c1c", 0.3), 2)
    yield shadowed(scallops(-990, 990, 38, 60, [AWNING, CREAM], 6, 2.6))


def back_cloth() -> Iterator[Drawing]:
    """A plain sheet of canvas, to keep it calm behind a head."""
    yield rect(286, 30, 440, 490, vertical("#2c5c50", "#4c8c70", "#3a705c"), 3)
    yield rect(286, 30, 440, 490, pattern(44, 10, rect(0, 0, 22, 10, CREAM, opacity=0.07)))
    yield rect(276, 30, 17, 490, rounded(WOOD), 3), rect(716, 30, 17, 490, rounded(WOOD), 3)


def room() -> Iterator[Drawing]:
    cabbages = [cabbage(x, y) for x, y in ((-22, -32), (22, -32), (-44, -8), (0, -8), (44, -8))]
    pumpkins = pumpkin(0, -38), pumpkin(-32, -10), pumpkin(32, -10)
    yield square(), mirrored(back_cloth())
    yield bagels(-246, 40), sausage(-206, 40, 2), scales(216, 40, scale=0.88)
    yield shadowed(garlic_string(-492, 44, 6), sausage(-552, 40, 3), sausage(-592, 40, 3), bagels(-660, 40))
    yield shadowed(garlic_string(496, 44, 6, "#e8a040"), garlic_string(570, 44, 4), sausage(660, 40, 4))
    yield shadowed(place(produce(heap("#f0b030"), cabbages, heap(RED)), -562, 10))
    yield shadowed(place(produce(pumpkins, heap("#8a48a0"), heap("#b4c444")), 562, 10, flip=True))
    yield crate(-200, 296, heap(RED), scale=0.85), crate(206, 296, cabbages, scale=0.85)
    yield mirrored(
        far_stall(860, 350, "#3c8cc0", scale=1.9), barrel(790, 510, scale=1.2), pumpkin(790, 366, scale=1.2)
    )
    yield awning(), multiplied(mirrored(glow(560, 20, 330, 110, "#4c1828", 0.8))), dusk("#5c2c38", 0.8)
