"""The night train: a panelled sleeper, and its own engine crossing a viaduct under the moon."""

from collections.abc import Iterator

from rooms.colours import BRASS, CREAM, GOLD, LAMPLIGHT, RED
from rooms.outdoors import fir, moon, peak, stars
from rooms.svg import (
    Drawing,
    circle,
    darker,
    ellipse,
    filled,
    glow,
    horizontal,
    lighter,
    line,
    mirrored,
    pattern,
    place,
    rect,
    shadowed,
    shape,
    sprite,
    stretched,
    tube,
    vertical,
)
from rooms.things import buttoned, curtain, scallops, tulip
from rooms.walls import boards, dusk, moulding, sheen, wall

NIGHT, TEAK = "#0d173c", "#b9763a"


@sprite
def distant_train() -> Iterator[Drawing]:
    for x in range(-176, 0, 44):
        yield rect(x, -16, 41, 15, NIGHT, radius=3)
        yield [rect(x + 4 + i * 9, -12, 6, 6, LAMPLIGHT) for i in range(4)]
    yield shape("M0 -1V-20H14V-13H30V-22H36V-13H42L46 -1Z", NIGHT)
    yield shape("M42 -9L114 -21V3Z", horizontal("#ffe9a8cc", "#ffe9a800"))
    yield [
        circle(30 - i * 13, -28 - i**0.6 * 6, 4 + i * 1.2, "#bcd4f4", opacity=0.6 - i * 0.06)
        for i in range(8)
    ]


def mountains() -> Iterator[Drawing]:
    yield wall(vertical("#101a52", "#2b4fa0", "#6fa3d6"), 30, 310), stars(-960, 960, 180, 260)
    yield moon(176, 112)
    middle = (-250, 0.8), (250, 0.7), (120, 0.85), (-10, 0.8), (-150, 1.15)
    sides = (-800, 1), (-700, 0.8), (740, 1.05), (860, 0.8)
    for x, size in middle + sides:
        yield peak(x, 236, "#2e4e94", "#22397c", "#d4e4fa", "#8ca8dc", scale=size, flip=True)
    yield wall(vertical("#9cc0ec00", "#9cc0ec", "#5178b8", "#5178b8"), 186, 310)
    arches = "".join(f"H{x + 30}V260a12 13 0 0 0 -24 0V310" for x in range(290, -340, -33))
    yield shape(f"M-330 236H330V310{arches}H-330Z", "#182a5e")
    yield distant_train(-214, 237, flip=True, scale=1.15)
    yield [
        fir(x, 314, NIGHT, scale=0.32 + x * 7 % 13 / 90 + min(x * x / 700000, 0.3))
        for x in range(-960, 960, 17)
    ]


def window(x: float, half: float) -> Iterator[Drawing]:
    glass = (
        f"M{x - half + 30} 42H{x + half - 30}q30 0 30 30V272"
        f"q0 30 -30 30H{x - half + 30}q-30 0 -30 -30V72q0 -30 30 -30Z"
    )
    yield rect(x - half - 16, 26, 2 * half + 32, 292, vertical("#c98a44", "#8a4e26"), 3, 42)
    yield line(glass, GOLD, 10), filled(glass, NIGHT, 3, mountains()), sheen(glass, x - 90)


@sprite
def suitcase(width: float, height: float, colour: str) -> Iterator[Drawing]:
    yield rect(-width / 2, -height, width, height, vertical(lighter(colour, 0.15), colour), 2.6, 6)
    yield mirrored(rect(width * 0.28, -height, 7, height, darker(colour, 0.45), 1.5))
    yield tube(f"M-10 {-height * 0.6}q10 12 20 0", GOLD, 2, 1.5)
    yield circle(-width * 0.4, -height * 0.35, 5, CREAM)


def luggage_rack() -> Iterator[Drawing]:
    net = pattern(12, 12, line("M0 0L12 12M12 0L0 12", "#d8b070", 1.2))
    yield shape("M456 140H680Q670 166 568 166T456 140Z", net, 1.5), tube("M450 140H686", GOLD, 4)


@sprite
def wall_lamp() -> Iterator[Drawing]:
    yield glow(0, 0, 120, 100, "#ff9d3c", 0.5), ellipse(0, 36, 8, 14, BRASS, 2.2), tube("M0 12v22", GOLD)
    yield shape("M-13 -20h26l12 34h-50Z", vertical("#fff3c8", "#ffc873"), 2.5)
    yield glow(0, 4, 44, 36, "#fff0c0", 0.6)


@sprite
def emergency_brake() -> Iterator[Drawing]:
    yield rect(-9, -34, 18, 22, BRASS, 2, 3), tube("M0 -14V0L-12 16H12L0 0", RED, 3.5)


def bench() -> Iterator[Drawing]:
    back = "M356 520V226Q356 188 396 188H660Q700 188 700 226V520Z"
    yield buttoned(back, "#24786a"), tube(back, TEAK, 6)
    yield scallops(470, 590, 185, 20, ["#f0e4cc"], 52, 1.6), rect(471, 186, 118, 48, "#f0e4cc")
    yield tulip(530, 230, RED, scale=1.1)


def room() -> Iterator[Drawing]:
    yield wall(vertical("#4a201a", "#7c3c24", "#4a2018")), wall(boards(32)), moulding(330, 12, TEAK)
    yield mirrored(glow(420, 120, 260, 170, "#ff9d3c", 0.45))
    yield window(0, 310), window(850, 116), window(-850, 116)
    yield mirrored(place(stretched(curtain(0, 0, "#c02c40"), 1, 1.1), -372, -4), bench())
    yield shadowed(suitcase(-540, 138, 150, 56, "#d89440"), suitcase(524, 138, 120, 54, "#3c64a0"))
    yield shadowed(suitcase(630, 138, 80, 40, "#b83c3c")), mirrored(luggage_rack())
    yield emergency_brake(712, 120)
    yield dusk("#30142c", 0.65), mirrored(wall_lamp(412, 110, scale=1.1))
