"""The club: aubergine damask, mahogany and gold, with the cup in its niche and the city outside."""

from collections.abc import Iterator
from random import Random

from rooms.colours import BRASS, CREAM, GOLD, RED
from rooms.outdoors import moon, onion_tower, skyline, sparkle, stars
from rooms.svg import (
    INK,
    Drawing,
    arch,
    circle,
    ellipse,
    filled,
    glow,
    lighter,
    line,
    mirrored,
    pattern,
    place,
    polar,
    rect,
    rounded,
    shadowed,
    shape,
    sprite,
    stretched,
    tube,
    vertical,
)
from rooms.things import buttoned, candle, curtain, flame, framed, leaf, star, tulip
from rooms.walls import dusk, moulding, panelling, wall

MAHOGANY, VELVET, MARBLE = "#5c2420", "#a81e3c", "#ecdcc4"
SUITS = (
    ("M0 12C-22 -2 -10 -19 0 -7C10 -19 22 -2 0 12Z", RED),
    ("M0 -14C22 2 10 14 2 6L5 14H-5L-2 6C-10 14 -22 2 0 -14Z", INK),
    ("M0 -14L11 0L0 14L-11 0Z", RED),
    ("M-4 -2A7 7 0 1 1 4 -2A7 7 0 1 1 2 6L5 14H-5L-2 6A7 7 0 1 1 -4 -2Z", INK),
)


@sprite
def medallion(suit: int) -> Iterator[Drawing]:
    yield circle(0, 0, 23, BRASS, 2.4), circle(0, 0, 18, CREAM, 1.5), shape(*SUITS[suit])


@sprite
def cup() -> Iterator[Drawing]:
    yield mirrored(tube("M-34 -112C-72 -126 -70 -72 -22 -68", GOLD, 5))
    yield shape("M-24 -20Q-6 -26 -6 -42V-54H6V-42Q6 -26 24 -20Z", BRASS, 2.6)
    yield ellipse(0, -46, 12, 5, BRASS, 2.2)
    yield shape("M-40 -120C-42 -76 -24 -54 0 -54S42 -76 40 -120Z", BRASS, 3)
    yield shape("M-34 -124Q-24 -140 0 -142Q24 -140 34 -124Z", BRASS, 2.5)
    yield star(0, -152, GOLD, 1.6, scale=1.3)
    yield rect(-45, -126, 90, 8, BRASS, 2.5, 4), place(shape(*SUITS[0], 1.5), 0, -90, 1.1)
    yield rect(-34, -21, 68, 21, "#2c1820", 2.6, 3), rect(-18, -15, 36, 9, GOLD, radius=2)


def laurel() -> Iterator[Drawing]:
    for bearing in range(196, 330, 13):
        x, y = polar(80, bearing)
        yield [leaf(x, y + 160, GOLD, 1.3, rotate=bearing + turn, scale=0.72) for turn in (62, 122)]


def niche() -> Iterator[Drawing]:
    hollow = arch(0, 48, 104, 250)
    rays = [
        place(shape("M0 0L-17 -190H17Z", "#ffd98a", opacity=0.2), 0, 160, rotate=a) for a in range(0, 360, 20)
    ]
    yield shadowed(shape(arch(0, 30, 122, 250), BRASS, 3))
    yield line(arch(0, 39, 113, 250), "#8a5218", 4, dash="0.1 9")
    yield filled(
        hollow, "#70142e", 3, glow(0, 160, 150, 160, "#ff9a3c"), rays, glow(0, 155, 80, 80, "#fff0b8")
    )
    yield mirrored(laurel()), shadowed(cup(0, 240, scale=1.02))
    yield shape("M-24 46L-30 16L-14 28L0 8L14 28L30 16L24 46Z", BRASS, 2.5), circle(0, 35, 4.5, RED, 1.6)
    yield sparkle(-30, 122, scale=1.4), sparkle(38, 166), sparkle(22, 84, scale=0.7)


def fireplace() -> Iterator[Drawing]:
    yield rect(-132, 250, 264, 276, vertical("#c8ac94", MARBLE), 3)
    yield filled(
        "M-84 340V298Q-84 274 0 274T84 298V340Z",
        "#3a1010",
        3,
        glow(0, 330, 110, 60, "#ff7a2c"),
        flame(-38, 330, scale=0.56),
        flame(38, 330, scale=0.6, flip=True),
        flame(0, 330, scale=0.74),
    )
    yield mirrored(line("M-120 274V500M-110 274V500M-100 274V500", "#9a7c68", 2.5))
    yield line("M-124 265H124", "#c88c3c", 5, dash="1 9"), shadowed(rect(-146, 240, 292, 15, MARBLE, 3, 4))


@sprite
def tall_window(landmark: Drawing) -> Iterator[Drawing]:
    panes = arch(0, 62, 56, 300)
    city = skyline(-70, 70, 270, "#2c3a84", 40, 70), landmark, skyline(-64, 70, 304, "#141a48", 36, 60)
    yield shape(arch(0, 54, 64, 308), BRASS, 3)
    yield filled(
        panes, vertical("#10164a", "#2c54b8", "#7ca0e0", "#f8b8b0"), 2.5, stars(-56, 56, 190, 26), city
    )
    yield tube("M0 64V298M-55 124H55M-55 200H55", "#d9a04c", 2, 1.3)
    yield mirrored(place(stretched(curtain(0, 0, VELVET), 0.34, 0.95), -76, 24))


@sprite
def chandelier() -> Iterator[Drawing]:
    yield glow(0, 70, 150, 100, "#ffb85c", 0.3), tube("M0 -10V92", GOLD, 3)
    for x, y in ((-62, 72), (62, 72), (-30, 78), (30, 78)):
        yield line(f"M0 14Q{x * 0.2} {y - 10} {x} {y}", "#fff0d0", 3, 0.85, "0.1 6")
        yield line(f"M0 112Q{x * 0.8} 116 {x} {y}", "#fff0d0", 3.4, 0.9, "0.1 6")
        yield tube(f"M0 84C{x * 0.4} 106 {x} 104 {x} {y}", GOLD, 3, 1.8), candle(x, y, 20)
        yield ellipse(x, y, 9, 3, GOLD, 1.8), shape(f"M{x} {y + 20}l4 9l-4 8l-4 -8Z", "#e8f4ff", 1.2)
    yield ellipse(0, 86, 11, 14, BRASS, 2.2), ellipse(0, 50, 6, 10, BRASS, 2)
    yield shape("M0 106l6 13l-6 12l-6 -12Z", "#e8f4ff", 1.4), sparkle(46, 110, scale=0.7)


@sprite
def wing_chair() -> Iterator[Drawing]:
    back = "M-118 530V250Q-140 190 -112 168Q-104 118 -52 120Q0 92 52 120Q104 118 112 168Q140 190 118 250V530Z"
    yield buttoned(back, "#1f7460"), tube(back, "#d9a04c", 6)


@sprite
def bookcase() -> Iterator[Drawing]:
    rng = Random(12)
    yield rect(-92, 84, 184, 440, MAHOGANY, 3), rect(-80, 98, 160, 420, "#1e0c12", 2)
    for y in range(166, 520, 72):
        x = -78
        while x < 66:
            width, height = rng.randint(10, 15), rng.randint(44, 60)
            spine = rng.choice(("#a82c38", "#2a7a62", "#34508c", "#c08a40", "#7a3a6c", "#a82c38"))
            yield rect(x, y - height, width, height, spine, 1.6, 2)
            yield line(f"M{x + 3} {y - height + 8}h{width - 6}M{x + 3} {y - 9}h{width - 6}", GOLD, 2)
            x += width
        yield rect(-84, y, 168, 8, lighter(MAHOGANY, 0.12), 2.2), line(f"M-80 {y + 3}H80", GOLD, 1.2)
    yield rect(-100, 74, 200, 15, BRASS, 2.6, 3)


@sprite
def pilaster() -> Iterator[Drawing]:
    yield rect(-17, 20, 34, 500, rounded(MAHOGANY), 2.6)
    yield line("M-8 70V500M0 70V500M8 70V500", GOLD, 1.4, 0.6)
    yield shape("M-25 26H25L17 56H-17Z", BRASS, 2.4), mirrored(circle(21, 33, 7, GOLD, 2))


@sprite
def sconce() -> Iterator[Drawing]:
    yield ellipse(0, 16, 8, 20, BRASS, 2.2)
    yield mirrored(
        tube("M0 20C10 36 24 26 22 2", GOLD, 3, 1.8), candle(22, 2), ellipse(22, 2, 8, 3, GOLD, 1.8)
    )


def room() -> Iterator[Drawing]:
    damask = pattern(64, 88, tulip(16, 38, "#6c3a78", scale=1.05), tulip(48, 82, "#6c3a78", scale=1.05))
    yield wall(vertical("#34184a", "#54286a", "#3c1c4c")), wall(damask)
    yield glow(0, 130, 420, 260, "#ff9c5c", 0.5)
    yield panelling(296, MAHOGANY)
    yield tall_window(-216, 0, onion_tower(12, 270, "#232c6c", GOLD, scale=1.0))
    yield tall_window(216, 0, [moon(16, 164, scale=0.6), onion_tower(-20, 284, "#232c6c", GOLD, scale=0.85)])
    yield mirrored(bookcase(616, 0), pilaster(506, 0), pilaster(726, 0))
    for x, suit in ((-846, 0), (846, 1)):
        yield shadowed(
            framed(x, 180, 110, 140, rect(-60, -80, 120, 160, "#1e4a44"), medallion(0, 0, suit, scale=1.8))
        )
    yield moulding(-4, 28, MAHOGANY), line("M-960 12H960", GOLD, 6, dash="0.1 14")
    yield line("M-960 25H960", GOLD, 3)
    yield niche(), fireplace(), mirrored(shadowed(wing_chair(450, 0)))
    yield [medallion(x, 249, suit, scale=0.68) for suit, x in enumerate((-116, -72, 72, 116))]
    yield dusk("#2c1440", 0.85)
    yield mirrored(chandelier(216, 0), sconce(510, 116, scale=0.9), sconce(726, 116, scale=0.9))
