"""The dacha: a carved veranda with sunflowers, and the sun going down over the lake."""

from collections.abc import Iterator
from random import Random

from rooms.colours import LAMPLIGHT, RED
from rooms.outdoors import bird, cottage, forest, onion_tower, ripples
from rooms.svg import (
    Drawing,
    blob,
    circle,
    darker,
    ellipse,
    glow,
    line,
    mirrored,
    multiplied,
    place,
    polar,
    rect,
    rounded,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import apple, flower, fringed_lamp, jar, jug, leaf, scallops, tulip
from rooms.walls import boards, dusk, moulding, wall

PAINT, LACE = "#2f7a74", "#fff0dc"


@sprite
def birch(seed: int) -> Iterator[Drawing]:
    rng = Random(seed)
    yield shape("M0 330Q8 150 -2 0H12Q22 150 18 330Z", "#f0d0c0")
    yield [rect(rng.uniform(3, 10), y, 8, 3, "#4a3340", radius=1) for y in range(70, 320, 23)]
    for _ in range(22):
        x, length = rng.gauss(6, 44), rng.randint(4, 10)
        green = rng.choice(("#35514a", "#50704a", "#2b4044"))
        yield [ellipse(x + rng.uniform(-5, 5), 20 + i * 14, 5.5, 9, green) for i in range(length)]


@sprite
def rowing_boat() -> Iterator[Drawing]:
    yield shape("M-30 -10Q0 -4 34 -13Q26 2 16 2H-24Z", "#5c3458"), line("M-4 -12L-22 9", "#5c3458", 2)
    yield line("M-22 6H18M-12 11H8", "#a0607c", 2)


def lake() -> Iterator[Drawing]:
    yield wall(vertical("#4c4c96", "#d2749a", "#ffb26b", "#ffe6a4"), 0, 240)
    yield glow(96, 200, 380, 170, "#fff2bd", 0.9), circle(96, 192, 32, "#fffbe4")
    for x, y, width in (
        (-170, 122, 130),
        (-120, 136, 120),
        (50, 108, 110),
        (-70, 76, 120),
        (-620, 130, 150),
        (500, 138, 140),
    ):
        yield rect(x, y, width, 8, "#ffd9b8", radius=4, opacity=0.5)
    yield shape("M-960 190Q-600 170 -220 206T200 214T960 186V260H-960Z", "#c4788e")
    yield onion_tower(-92, 226, "#8e577c", "#8e577c", scale=0.72)
    yield cottage(-62, 230, "#8e577c", "#8e577c", LAMPLIGHT, scale=0.6)
    yield forest(-960, -100, 234, 22, 48, "#7a4f76", 11), forest(160, 960, 234, 22, 48, "#7a4f76", 11)
    yield wall(vertical("#ffd79a", "#e08c84", "#8a5a8c"), 230, 330)
    yield ripples(96, 234, 284, 26, "#fffbe4", 12, 0.95)
    yield rowing_boat(-36, 258), bird(-20, 140, "#6a4070", scale=0.6), bird(6, 128, "#6a4070", scale=0.45)
    yield [birch(x, 0, x) for x in (-880, -740, 730, 890)]
    rng = Random(1)
    bushes = [(x, 284 - min((x - 130) / 7, 26), rng.uniform(18, 30)) for x in range(170, 980, 26)]
    yield mirrored(blob(bushes, "#44584c"), multiplied(rect(250, 0, 710, 300, "#b468d0", opacity=0.72)))


@sprite
def sunflower(height: float) -> Iterator[Drawing]:
    yield tube(f"M0 0Q-8 {height / 2} 0 {height}", "#4c7a38", 4, 1.8)
    yield leaf(-3, 70, "#4c8040", rotate=-62, scale=1.6), leaf(-3, 92, "#5c9444", rotate=64, scale=1.6)
    for turn, colour in ((15, "#ee9a24"), (0, "#ffcc38")):
        petal = shape("M0 -12Q-10 -24 0 -35Q10 -24 0 -12Z", colour, 1.6)
        yield [place(petal, rotate=bearing + turn) for bearing in range(0, 360, 30)]
    yield circle(0, 0, 16, "#6a3418", 2)
    yield [circle(*polar(i**0.5 * 2.5, i * 137.5), 1.2, "#d08a38") for i in range(28)]


def coloured_panes() -> Iterator[Drawing]:
    colours = ("#ffb83c", "#e8485c", "#4cb4b0")
    for i, x in enumerate(range(-940, 960, 40)):
        if abs(x) > 250:
            yield shape(f"M{x} 34l20 24l-20 24l-20 -24Z", colours[i % 3], opacity=0.4)
            yield line(f"M{x} 34l20 24l-20 24l-20 -24Z", "#1d4a4e", 4)
    yield mirrored(tube("M250 84H960", PAINT, 5))


def post(x: float) -> Iterator[Drawing]:
    yield rect(x - 15, 0, 30, 300, rounded(PAINT), 3), line(f"M{x} 110V270", darker(PAINT), 7, dash="0.1 16")


def fretwork() -> Iterator[Drawing]:
    """The pierced bracket in the top corner of the middle bay."""
    yield shape("M-236 30H-130q2 18 -20 18q2 22 -22 20q2 24 -22 24q2 26 -22 26q0 24 -20 30Z", LACE, 2.4)
    yield flower(-208, 60, PAINT, LACE, ink=0, scale=1.35), circle(-174, 47, 5, PAINT)
    yield circle(-221, 96, 5, PAINT)


def room() -> Iterator[Drawing]:
    yield lake(), sunflower(-196, 200, 120, rotate=8, scale=0.92)
    yield sunflower(-146, 246, 80, rotate=16, scale=0.66)
    yield sunflower(192, 178, 140, rotate=-9, scale=0.92), sunflower(-520, 168, 150, scale=1.1, rotate=-6)
    yield sunflower(-596, 222, 120, rotate=5), sunflower(526, 196, 150, scale=1.1, rotate=7)
    yield sunflower(606, 158, 150)
    yield sunflower(-800, 214, 120), sunflower(830, 220, 120)
    yield coloured_panes()
    yield mirrored(post(250), post(676), fretwork(), line("M236 150V280", "#ffd08a", 3, 0.7))
    yield scallops(-240, 240, 26, 24, [LACE], 5, 1.8)
    yield [circle(x, 33, 2.6, PAINT) for x in range(-228, 240, 24)]
    yield moulding(-4, 30, PAINT), wall(vertical(PAINT, "#1d4a4e"), 292), wall(boards(36), 292)
    yield [tulip(x, 372, "#173a40", scale=1.2) for x in range(-918, 960, 72)], moulding(282, 15, "#f0cc9c")
    yield jar(-566, 283, RED), jar(-532, 283, "#6a2c6c", scale=0.85), jug(566, 283, RED)
    yield jar(-740, 283, "#f0a030")
    yield [
        apple(x, 272, colour) for x, colour in ((608, RED), (632, "#b4c444"), (-122, RED), (-98, "#e8a830"))
    ]
    yield dusk("#3c2460", 0.75)
    yield mirrored(line("M812 0V84"), fringed_lamp(812, 84, "#ffb45c", "#c8502c", scale=0.7))
