"""One small landmark for each stop on the map, standing on (0, 0) and about 110 tall."""

from collections.abc import Iterator

from rooms import cafe as cafe_room
from rooms import camp as camp_room
from rooms import club as club_room
from rooms import dacha as dacha_room
from rooms import fair as fair_room
from rooms import market as market_room
from rooms import spa as spa_room
from rooms.colours import BRASS, COBALT, CREAM, GOLD, LAMPLIGHT, RED
from rooms.outdoors import fir, onion_tower, townhouse, tree
from rooms.svg import (
    INK,
    Drawing,
    arch,
    blob,
    circle,
    ellipse,
    filled,
    line,
    mirrored,
    place,
    polar,
    rect,
    shape,
    sprite,
)
from rooms.things import flame, scallops

TEAL, NAVY, THATCH = "#2f8a84", "#22345c", "#dca444"


@sprite
def pane(frame: str = CREAM) -> Iterator[Drawing]:
    yield rect(-8, -9, 16, 18, frame), rect(-6, -7, 12, 14, LAMPLIGHT), line("M0 -7V7M-6 0H6", frame, 1.5)


def kitchen() -> Iterator[Drawing]:
    yield tree(-66, 0, "#5c9c48", RED, scale=1.05), rect(16, -100, 14, 30, "#c4583c")
    yield rect(-48, -46, 96, 46, CREAM), rect(-48, -8, 96, 8, "#7ca4dc")
    yield rect(-48, -46, 96, 9, INK, opacity=0.2)
    yield shape("M-60 -42L-36 -86H36L60 -42Z", THATCH)
    yield [line(f"M{x * 0.62} -80L{x} -46", "#b47828", 1.6) for x in range(-48, 49, 12)]
    yield pane(-28, -24, COBALT), pane(28, -24, COBALT), rect(-9, -33, 18, 33, RED, radius=3)
    yield [rect(x, -20, 5, 20, CREAM, radius=2) for x in range(52, 84, 8)], rect(48, -14, 34, 3, CREAM)


def dacha() -> Iterator[Drawing]:
    yield rect(8, -40, 58, 40, CREAM), [pane(x, -22) for x in (24, 40, 56)]
    yield shape("M8 -38V-58H54L72 -38Z", "#c4483c")
    yield shape("M-46 0V-52L-14 -94L18 -52V0Z", TEAL), pane(-28, -26), pane(0, -26)
    yield pane(-14, -60, scale=0.9)
    yield line("M-54 -46L-14 -98L26 -46", CREAM, 7), line("M-14 -98v-10", CREAM, 3)
    yield dacha_room.sunflower(-66, -48, 110, scale=0.44), dacha_room.sunflower(82, -34, 90, scale=0.38)


def market() -> Iterator[Drawing]:
    yield townhouse(-44, -6, "#f4b84c", 70, 1, scale=0.8), townhouse(44, -6, "#ec8c78", 70, 0, scale=0.8)
    yield market_room.town_hall(0, -4, scale=0.52)
    yield market_room.far_stall(-52, 0, RED, scale=0.95), market_room.far_stall(52, 0, TEAL, scale=0.95)


def wedding() -> Iterator[Drawing]:
    yield rect(-48, -42, 96, 42, CREAM), shape("M-56 -40L-40 -62H40L56 -40Z", "#b8486c")
    yield onion_tower(0, -8, "#ffffff", GOLD, COBALT, scale=1.08), rect(-13, -10, 26, 10, "#ffffff")
    yield mirrored(shape(arch(34, -32, 5, -12), COBALT), tree(68, 0, "#f8a8b8", CREAM, scale=0.8))
    yield shape(arch(0, -34, 17, 0), "#8a2c54")
    yield [circle(x, y - 16, 4.5, "#f47c9c") for x, y in (polar(19, at) for at in range(-130, 131, 26))]


def train() -> Iterator[Drawing]:
    yield rect(-92, -4, 206, 4, NAVY), rect(34, -48, 78, 36, "#2c6c8c", radius=5)
    yield rect(31, -53, 84, 8, NAVY, radius=4)
    yield [rect(x, -40, 13, 14, LAMPLIGHT, radius=2) for x in range(40, 100, 18)], rect(24, -20, 12, 4, NAVY)
    yield shape("M-66 -46L-70 -72H-50L-54 -46Z", NAVY), rect(-38, -58, 15, 16, GOLD, radius=7)
    yield rect(-78, -48, 76, 30, NAVY, radius=12), line("M-52 -46V-20M-18 -46V-20", GOLD, 2.5)
    yield circle(-80, -36, 5, LAMPLIGHT)
    yield rect(-8, -62, 34, 46, RED), rect(-13, -67, 44, 7, NAVY, radius=3)
    yield rect(1, -54, 16, 15, LAMPLIGHT, radius=2)
    yield shape("M-90 -5L-76 -22H26V-14H-70V-5Z", RED)
    for x, radius in ((-58, 8), (-32, 13), (0, 13), (50, 7), (96, 7)):
        yield circle(x, -3 - radius, radius, RED if x < 40 else NAVY, 2), circle(x, -3 - radius, 3, GOLD)
    yield line("M-32 -12H0", CREAM, 3)
    yield blob([(-56, -82, 8), (-42, -93, 12), (-20, -100, 15), (4, -100, 12), (22, -102, 8)], CREAM)


def cafe() -> Iterator[Drawing]:
    yield townhouse(-56, 0, "#e8a890", 70, 2, scale=0.75), townhouse(56, 0, "#f0cc80", 70, 1, scale=0.75)
    yield rect(-38, -66, 76, 66, "#7cb890"), rect(-42, -70, 84, 7, CREAM), rect(-31, -34, 38, 26, LAMPLIGHT)
    yield rect(13, -34, 18, 34, "#6c3c24"), scallops(-42, 42, -52, 12, [RED, CREAM], 14, 0)
    yield cafe_room.cup(0, -70, scale=1.8), line("M-6 -112q-5 -5 0 -10t0 -9M7 -112q-5 -5 0 -10", CREAM, 3)


def camp() -> Iterator[Drawing]:
    yield fir(-58, -2, "#1f6050", scale=0.95), fir(-24, -8, "#2c7858", scale=1.1)
    yield fir(34, -8, "#1f6050", scale=0.8)
    yield camp_room.tent(-6, -2, scale=0.5), flame(62, -4, scale=0.5)
    yield line("M50 0L74 -5M74 0L50 -5", "#7a4024", 5)


def fair() -> Iterator[Drawing]:
    yield fair_room.big_wheel(-28, -76, scale=0.44), fair_room.big_top(42, 0, scale=0.5)


def hut() -> Iterator[Drawing]:
    yield fir(-60, 0, "#1f5060", "#ffffff", scale=0.72), fir(62, 0, "#1f5060", "#ffffff", scale=0.56)
    yield rect(18, -84, 11, 34, "#8c8490"), shape("M-40 0V-32L0 -84L40 -32V0Z", "#a85c2c")
    yield line("M-38 -10H38M-38 -20H38M-38 -30H38M-30 -42H30", "#6c3420", 1.6), pane(-19, -20, RED)
    yield pane(19, -20, RED)
    yield pane(0, -50, RED, scale=0.85), line("M-50 -24L0 -86L50 -24", "#6c3420", 7)
    yield line("M-51 -29L0 -92L51 -29", "#ffffff", 8)


def spa() -> Iterator[Drawing]:
    yield mirrored(ellipse(74, -30, 8, 30, "#2c7858")), shape("M-30 -62a30 32 0 0 1 60 0Z", "#48c0b8")
    yield line("M0 -94v-10M-14 -62Q-14 -84 0 -94Q14 -84 14 -62", GOLD, 2.4), rect(-62, -50, 124, 50, CREAM)
    yield rect(-34, -64, 68, 14, CREAM), rect(-66, -53, 132, 6, "#e8b878")
    yield [shape(arch(x, -40, 8, -6), "#1c7c8c") for x in range(-48, 49, 24)]
    yield ellipse(0, -2, 46, 8, "#58dcd4"), spa_room.fountain(0, 0, scale=0.3)


@sprite
def harbour_light() -> Iterator[Drawing]:
    yield filled("M-13 0L-8 -58H8L13 0Z", CREAM, 0, rect(-14, -46, 28, 12, RED), rect(-14, -22, 28, 12, RED))
    yield rect(-6, -71, 12, 13, LAMPLIGHT), shape("M-10 -70L0 -81L10 -70Z", RED), rect(-11, -60, 22, 4, NAVY)


def ferry() -> Iterator[Drawing]:
    yield blob([(-20, -96, 7), (-34, -102, 10), (-52, -102, 8)], CREAM), line("M38 -40V-78", NAVY, 2.5)
    yield shape("M38 -78h-16l16 9Z", RED), shape("M-22 -56L-24 -86H-4L0 -56Z", RED)
    yield rect(-24, -86, 20, 7, NAVY)
    yield rect(-34, -58, 58, 18, CREAM, radius=4), rect(-54, -42, 100, 20, "#ffffff", radius=4)
    yield [circle(x, -33, 3.4, COBALT) for x in range(-44, 42, 13)], rect(4, -54, 16, 8, COBALT)
    yield shape("M-68 -24H44L74 -32L56 0H-58Z", NAVY), shape("M-60 -7H60L56 0H-58Z", RED)


def club() -> Iterator[Drawing]:
    yield rect(-84, -58, 168, 58, "#f0c890"), shape("M-88 -56L-78 -72H78L88 -56Z", "#6c3478")
    yield mirrored([shape(arch(x, -46, 5.5, -16), "#8a2c54") for x in (54, 72)])
    yield rect(-28, -98, 56, 30, CREAM), shape("M-32 -96C-34 -138 34 -138 32 -96Z", BRASS)
    yield club_room.cup(0, -124, scale=0.24)
    yield rect(-40, -62, 80, 62, "#8a2c54"), shape(arch(0, -42, 9, 0), LAMPLIGHT)
    yield [rect(x - 4, -62, 8, 60, "#ffffff") for x in (-36, -18, 18, 36)], rect(-48, -6, 96, 6, CREAM)
    yield shape("M-48 -60L0 -88L48 -60Z", CREAM, 1.5), place(shape(*club_room.SUITS[0]), 0, -71, 0.55)


def engine() -> Iterator[Drawing]:
    """The person's own, heading right."""
    yield shape("M18 -36L14 -58H34L30 -36Z", NAVY), rect(12, -62, 24, 6, GOLD, radius=2)
    yield rect(-6, -46, 13, 12, GOLD, radius=6), rect(-18, -38, 58, 26, RED, radius=11)
    yield line("M8 -37V-13M26 -37V-13", GOLD, 2.5), circle(42, -27, 4.5, LAMPLIGHT)
    yield rect(-44, -52, 30, 42, RED), rect(-49, -57, 40, 7, NAVY, radius=3)
    yield rect(-37, -45, 16, 14, LAMPLIGHT, radius=2), shape("M-46 -14H42L52 -2H34V-8H-46Z", NAVY)
    for x, radius in ((-28, 12), (0, 9), (22, 9)):
        yield circle(x, -radius, radius, GOLD, 2), circle(x, -radius, 3, NAVY)
