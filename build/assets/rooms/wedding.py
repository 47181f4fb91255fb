"""The wedding: a blush marquee at dusk, with a rose arch, the cake, and the band's instruments."""

from collections.abc import Iterable, Iterator
from random import Random

from rooms.colours import CREAM, GOLD, LAMPLIGHT, PARTY, RED, WOOD
from rooms.outdoors import cottage, forest, onion_tower, sparkle, stars
from rooms.svg import (
    INK,
    Drawing,
    Point,
    arch,
    circle,
    filled,
    glow,
    horizontal,
    line,
    mirrored,
    pattern,
    place,
    polar,
    rect,
    ring,
    rounded,
    shadowed,
    shape,
    sprite,
    tube,
    vertical,
)
from rooms.things import fairy_lights, leaf, rose, scallops
from rooms.walls import dusk, wall

SILK, PLUM, BLUSH = "#f8d8d4", "#a4467c", "#f48ca4"


def chapel_view() -> Iterator[Drawing]:
    yield rect(-140, 40, 280, 300, vertical("#4c48a0", "#a878c4", "#ffc0b0", "#ffe0b8"))
    yield stars(-130, 130, 150, 30)
    yield shape("M-140 262Q-40 226 140 254V340H-140Z", "#8660a4")
    yield forest(-130, 140, 274, 24, 44, "#644890", 12)
    yield cottage(24, 272, "#ffeee0", "#5c3c7c", LAMPLIGHT, scale=0.95)
    yield onion_tower(-14, 272, "#ffeee0", GOLD, "#f4a030", scale=0.95), rect(-140, 270, 280, 260, "#54447c")
    yield shape("M-20 270h12Q0 296 50 330L130 420V530H-130V410L-60 330Q-16 296 -20 270Z", "#f4c4b8")
    yield [
        (glow(x, y, 12, 12, LAMPLIGHT), circle(x, y, 2.2, CREAM))
        for x, y in ((-32, 284), (12, 284), (-56, 306), (44, 306))
    ]


def roses(points: Iterable[Point], seed: int) -> Iterator[Drawing]:
    rng = Random(seed)
    points = list(points)
    for x, y in points:
        yield [leaf(x, y, rng.choice(("#4c8a5c", "#78ac68")), rotate=rng.uniform(0, 360)) for _ in range(3)]
    for i, (x, y) in enumerate(points):
        colour = (BLUSH, CREAM, "#dc3c5c", "#ffc4c4")[i % 4]
        yield rose(x + rng.uniform(-5, 5), y + rng.uniform(-5, 5), colour, scale=rng.uniform(0.95, 1.25))


@sprite
def dove() -> Iterator[Drawing]:
    yield shape("M-2 -2Q-4 -24 12 -32Q14 -14 8 0Z", "#e4dcf0", 1.8)
    yield shape("M-36 12L-30 0Q-10 2 6 -6Q16 -16 23 -6L30 -3L22 0Q14 18 -14 10L-28 20Z", "#ffffff", 1.9)
    yield shape("M2 2Q-2 -24 -28 -28q2 8 7 10q-3 5 5 9q-2 6 6 12Z", "#ffffff", 1.8), circle(17, -6, 1.4, INK)


def rose_arch() -> Iterator[Drawing]:
    course = [(x, y + 172) for x, y in (polar(124, bearing) for bearing in range(-90, 91, 10))]
    legs = [(x, y) for x in (-124, 124) for y in range(194, 520, 22)]
    yield filled(arch(0, 48, 124, 530), SILK, 3, chapel_view()), shadowed(roses([*course, *legs], 3))
    yield line("M-10 60V97M10 60V97", CREAM, 1.4), tube(ring(-10, 112, 15), GOLD, 4, 1.8)
    yield tube(ring(10, 112, 15), "#ffe49a", 4, 1.8), sparkle(24, 98)
    yield dove(-62, 132, scale=0.85, rotate=-14), dove(62, 132, scale=0.85, rotate=-14, flip=True)


@sprite
def cake() -> Iterator[Drawing]:
    yield rect(-62, 0, 124, 280, vertical("#ffffff", SILK, BLUSH), 2.6, 4)
    yield scallops(-60, 60, 1, 20, [BLUSH], 4, 1.6)
    for width, top in ((100, -40), (74, -74), (48, -104)):
        yield rect(-width / 2, top, width, 38, horizontal("#ffe0c8", "#fffdf4", "#fff4e4", "#f4c0b0"), 2.4, 5)
        yield scallops(
            -width // 2 + 1, width // 2 - 6, top + 1, (width - 2) // (width // 16), [BLUSH], 6, 1.3
        )
        yield line(f"M{6 - width / 2} {top + 27}h{width - 10}", "#e0a040", 3.5, dash="0.1 8")
    yield rect(-58, -5, 116, 6, GOLD, 2, 3), rose(-38, -42, "#dc3c5c", scale=0.7)
    yield rose(28, -76, "#dc3c5c", scale=0.65)
    yield shape("M0 -104C-28 -122 -12 -142 0 -127C12 -142 28 -122 0 -104Z", "#dc3c5c", 2.2)


@sprite
def coupe() -> Iterator[Drawing]:
    yield tube("M0 -14V-1M-8 -1H8", "#f8f0f0", 1.6, 1.4)
    yield shape("M-14 -29H14Q14 -14 0 -14T-14 -29Z", vertical("#fffaf0", "#ffd45c", "#f4b030"), 1.8)


@sprite
def champagne_tower() -> Iterator[Drawing]:
    yield rect(-62, 0, 124, 280, vertical("#ffffff", SILK, BLUSH), 2.6, 4)
    yield scallops(-60, 60, 1, 20, [BLUSH], 4, 1.6)
    yield [coupe(x * 15, -row * 30) for row in range(4) for x in range(row - 3, 4 - row, 2)]
    yield sparkle(18, -126), sparkle(-26, -100, scale=0.6)


@sprite
def double_bass() -> Iterator[Drawing]:
    half = "M0 -196Q-22 -194 -40 -168Q-52 -146 -44 -128Q-26 -118 -34 -96Q-40 -88 -52 -88C-78 -40 -56 0 0 0"
    yield mirrored(
        shape(half, horizontal("#8a3c18", "#dc8434"), 3), line("M-22 -100c-10 0 2 36 -10 40", INK, 3)
    )
    yield shape("M-5 -290H5L9 -104H-9Z", "#34202c", 2), circle(0, -298, 10, "#b8642c", 2.4)
    yield line("M-12 -282H12M-12 -272H12", INK, 4), shape("M-10 -56H10L4 -12H-4Z", "#34202c", 2)
    yield rect(-14, -80, 28, 5, "#f4d8a0", 1.5), line("M-2 -286L-6 -56M2 -286L6 -56", CREAM, 1)
    yield tube("M0 0V110", "#cccccc", 2)
    yield rose(0, -250, BLUSH)


@sprite
def accordion() -> Iterator[Drawing]:
    yield tube("M-44 40V200M44 40V200M-44 130H44", WOOD, 7), rect(-58, 40, 116, 12, WOOD, 2.6, 4)
    for i in range(-4, 4):
        yield place(
            rect(0, -172, 10, 84, CREAM if i % 2 else "#34202c", 1.8, 3), i * 4, 128, rotate=i * 2.4 + 1
        )
    yield place(
        [rect(-18, -46, 36, 88, RED, 2.6, 7), rect(-18, -38, 18, 72, "#ffffff", 1.8)], -50, 0, rotate=-10
    )
    yield place([line(f"M-8 {y}h8", INK, 4) for y in (-30, -20, -4, 6, 16, 28)], -50, 0, rotate=-10)
    buttons = [circle(x, y, 2.4, CREAM) for x in (-5, 5) for y in range(-28, 30, 11)]
    yield place([rect(-15, -46, 30, 88, RED, 2.6, 7), buttons], 48, 0, rotate=10)


@sprite
def ribbon_wreath() -> Iterator[Drawing]:
    for i, x in enumerate(range(-30, 31, 10)):
        yield tube(f"M{x} 50q6 24 0 {44 + i % 3 * 9}t0 30", PARTY[i % 5], 4, 1.4)
    yield line("M0 0L-32 48M0 0L32 48", INK, 1.5), roses([(x, 52) for x in (-28, -10, 10, 28)], 5)


def swags() -> Iterator[Drawing]:
    for x in range(-960, 960, 240):
        yield shape(f"M{x} -4h240v14q-120 80 -240 0Z", vertical("#c8789c", "#fff0ea"), 2.4)
        yield line(f"M{x} 4q120 56 240 0M{x + 10} -2q110 32 220 0", PLUM, 1.6, 0.4)


def garden_door(x: int) -> Iterator[Drawing]:
    """A flap of the marquee, open on the evening."""
    opening = f"M{x} 110Q{x - 14} 270 {x - 92} 340L{x - 80} 520H{x + 80}L{x + 92} 340Q{x + 14} 270 {x} 110Z"
    trees = forest(x - 100, x + 100, 400, 50, 90, "#443478", 18), rect(x - 100, 398, 200, 130, "#382c64")
    yield filled(opening, vertical("#4c48a0", "#a878c4", "#ffc0b0", "#ffe0b8"), 0, trees)
    yield tube(opening, SILK, 9)
    yield roses([(x - 90, 340), (x + 90, 340), (x, 150)], 4)


def room() -> Iterator[Drawing]:
    pleats = pattern(
        64, 10, rect(0, 0, 64, 10, horizontal("#7c2c6438", "#ffffff28", "#7c2c6410", "#7c2c6438"))
    )
    yield wall(vertical("#b8588c", "#f0a8b4", "#c86c94")), wall(pleats)
    yield glow(0, 200, 420, 240, "#ffe8c8", 0.7)
    yield swags(), rose_arch(), shadowed(cake(-212, 254))
    yield shadowed(champagne_tower(212, 254))
    yield shadowed(double_bass(-562, 400, rotate=4)), shadowed(accordion(572, 290))
    yield shadowed(ribbon_wreath(556, 52), line("M556 30V52", INK, 1.5))
    yield mirrored(garden_door(850))
    yield mirrored(
        rect(696, 20, 18, 500, rounded(CREAM), 2.6), roses([(705, y) for y in range(90, 500, 40)], 8)
    )
    yield dusk("#5c1c58", 0.75)
    yield mirrored(fairy_lights((84, 70), (240, 12), 34, 6), fairy_lights((240, 12), (340, -6), 18, 3))
    yield mirrored(fairy_lights((706, 84), (970, 80), 40, 9))
