"""The camp: a clearing by a lake under the Milky Way, lit by the fire."""

from collections.abc import Iterator
from random import Random

from rooms.colours import CREAM, GOLD, LAMPLIGHT, RED, WOOD
from rooms.outdoors import fir, forest, ripples, sparkle, stars
from rooms.svg import (
    INK,
    Drawing,
    circle,
    ellipse,
    glow,
    horizontal,
    line,
    mirrored,
    pattern,
    place,
    rect,
    rounded,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import flame, lantern, steam
from rooms.walls import dusk, wall

BARK, NEEDLES = "#6a3c2c", "#0e3436"


def sky() -> Iterator[Drawing]:
    rng = Random(5)
    yield wall(vertical("#0a1c3c", "#14506c", "#58b4a4"), 0, 240), stars(-960, 960, 200, 320)
    dust = [circle(rng.gauss(0, 170), rng.gauss(0, 15), rng.uniform(0.4, 1.2), "#ffffff") for _ in range(260)]
    yield place([glow(0, 0, 420, 62, "#b4e4f0", 0.5), dust], 20, 86, rotate=-20)
    yield glow(-120, 72, 70, 70, "#d8f4e8", 0.5)
    yield shape("M-116 50a23 23 0 1 0 19 32a19 19 0 0 1 -19 -32Z", "#fff8dc")
    yield sparkle(150, 100, scale=0.6), sparkle(-10, 40, scale=0.5)


def lake() -> Iterator[Drawing]:
    yield shape("M-960 200Q-500 150 -200 186T160 190T960 170V260H-960Z", "#236470")
    yield forest(-960, -30, 226, 30, 62, "#164a58", 12), forest(70, 960, 226, 30, 62, "#164a58", 12)
    yield wall(vertical("#6cc0ac", "#1c6474"), 222, 290), ripples(10, 226, 268, 130, "#e0fce8", 12, 0.5)
    yield mirrored([fir(x, 296, "#18505a", scale=1.3 + x % 7 / 14) for x in range(300, 1000, 46)])
    yield mirrored(
        [fir(x, 300, NEEDLES, scale=size) for x, size in ((350, 2.5), (430, 2.9), (700, 2.3), (790, 2.8))]
    )
    ground = "M-970 290Q-300 250 -100 272T300 266T970 290V530H-970Z"
    yield shape(ground, vertical("#3c6038", "#1c3428"), 3)


@sprite
def tent() -> Iterator[Drawing]:
    yield glow(0, -40, 170, 120, "#ffb04a", 0.45), line("M20 -128L118 6M-76 -118L-150 0", CREAM, 1.4, 0.7)
    yield shape("M20 -128L-76 -118L-128 -6L-48 4Z", vertical("#d8642c", "#f49838"), 3)
    yield line("M-28 -122L-88 -2", INK, 1.5, 0.4)
    yield shape("M20 -128L-48 4H94Z", vertical("#f49838", "#ffc858"), 3)
    yield shape("M20 -112Q14 -40 -16 4H60Q28 -40 20 -112Z", vertical("#ffd878", "#fffbe0"), 2.4)
    yield shape(
        "M20 -112Q14 -40 -16 4L-22 -30Q6 -56 20 -112ZM20 -112Q28 -40 60 4L66 -30Q36 -56 20 -112Z",
        "#d8642c",
        2,
    )
    yield rect(2, -11, 42, 14, "#3c8c94", 2, 7), tube("M20 -126V-156", WOOD, 2)
    yield shape("M22 -156l26 7l-26 8Z", RED, 2)


@sprite
def campfire() -> Iterator[Drawing]:
    rng = Random(2)
    yield glow(0, -30, 300, 200, "#ff8c2c", 0.6), tube("M-62 4L8 -168M62 4L-8 -168", "#9a5c34", 5)
    yield flame(-20, -4, scale=0.8, flip=True), flame(22, -4, scale=0.85), flame(0, -2, scale=1.25)
    yield line("M0 -148V-124M-22 -100Q0 -146 22 -100", INK, 2.4), steam(-4, -108, scale=0.8)
    yield shape("M-24 -102H24C34 -62 -34 -62 -24 -102Z", vertical("#3c3444", "#3c3444", "#b85c2c"), 2.6)
    yield tube("M-26 -102H26", "#5c5468", 3), tube("M-38 4L26 -8M38 4L-26 -8", "#7a4024", 9)
    yield [
        ellipse(x, 11 - abs(x) / 9, 13, 9, vertical("#f0b078", "#5c5060"), 2.2)
        for x in (-56, 56, -34, 34, -11, 11)
    ]
    yield [
        circle(rng.gauss(0, 30), rng.uniform(-200, -70), rng.uniform(1, 2.2), LAMPLIGHT) for _ in range(18)
    ]


def pine_trunk(x: float, width: float) -> Iterator[Drawing]:
    half = width / 2
    outline = (
        f"M{x - half} -9Q{x - half + 8} 250 {x - half - 2} 380l-22 70"
        f"H{x + half + 24}l-20 -70Q{x + half - 6} 200 {x + half} -9Z"
    )
    bark = pattern(26, 90, line("M5 4v34M18 48v30", INK, 2, 0.45))
    yield shape(outline, horizontal("#d88440", BARK, "#3c2428")), shape(outline, bark, 3)


@sprite
def canoe() -> Iterator[Drawing]:
    yield shape("M-44 -13Q0 -3 44 -13Q40 3 26 3H-26Q-40 3 -44 -13Z", "#b84838", 1.8)
    yield line("M-30 8H22M-14 13H10", "#1c6474")


@sprite
def owl() -> Iterator[Drawing]:
    yield shape("M-20 -58L-10 -50Q0 -54 10 -50L20 -58C30 -20 22 0 0 0S-30 -20 -20 -58Z", "#b47c4c", 2.4)
    yield ellipse(0, -14, 12, 12, "#f4dcb0"), line("M-7 -16l3 3l3 -3M2 -10l3 3l3 -3", BARK, 1.4)
    yield mirrored(circle(9, -37, 9, CREAM, 1.6), circle(8, -37, 4, INK), line("M6 -2v5M10 -2v5", GOLD, 2.5))
    yield shape("M-3 -32H3L0 -24Z", GOLD, 1.3)


@sprite
def guitar() -> Iterator[Drawing]:
    half = "M0 -108C-34 -108 -32 -82 -24 -68C-52 -44 -44 0 0 0"
    yield mirrored(shape(half, "#eca04c", 2.8)), rect(-5, -176, 10, 100, "#4a2c24", 2)
    yield rect(-9, -200, 18, 28, WOOD, 2.2, 4)
    yield circle(0, -68, 11, INK), rect(-15, -34, 30, 7, "#4a2c24")
    yield line("M-2 -190V-30M2 -190V-30", CREAM, 0.9)


@sprite
def rucksack() -> Iterator[Drawing]:
    yield rect(-38, -84, 76, 84, rounded("#c8482f"), 2.8, 18), rect(-24, -36, 48, 28, "#a03428", 2.2, 6)
    yield shape("M-38 -70Q-38 -88 0 -88T38 -70V-54Q0 -40 -38 -54Z", "#dc6840", 2.4)
    yield rect(-48, -110, 96, 26, "#4c9c9c", 2.6, 13), mirrored(tube("M19 -109V-44", "#e8c088", 4, 1.6))


@sprite
def toadstool() -> Iterator[Drawing]:
    yield rect(-5, -20, 10, 20, CREAM, 2, 4), shape("M-19 -16C-16 -40 16 -40 19 -16Z", RED, 2.2)
    yield circle(-8, -23, 2.6, CREAM), circle(2, -28, 2.4, CREAM), circle(9, -21, 2, CREAM)


def room() -> Iterator[Drawing]:
    rng = Random(9)
    yield sky(), lake()
    yield [
        line(f"M{x} {y}l-5 -9M{x} {y}l1 -12M{x} {y}l7 -8", "#6c9448", 2)
        for x, y in ((rng.uniform(-960, 960), rng.uniform(300, 480)) for _ in range(110))
    ]
    yield canoe(24, 252), glow(176, 296, 260, 44, "#ffb04a", 0.7)
    yield mirrored(tube("M600 176Q540 176 490 160", BARK, 9), pine_trunk(616, 76), pine_trunk(880, 96))
    yield owl(524, 166), guitar(566, 420, rotate=8), rucksack(-566, 420)
    yield mirrored(toadstool(740, 440, scale=1.5))
    yield toadstool(772, 452), dusk("#14284c", 0.55), tent(-168, 296, scale=1.02), campfire(176, 284)
    yield lantern(-524, 246, "#3c8c6c", scale=0.82)
    for x, y in ((-480, 110), (-700, 250), (-760, 330), (500, 240), (720, 220), (770, 310)):
        yield glow(x, y, 14, 14, "#e4ff8c", 0.9), circle(x, y, 2, "#fcffd8")
