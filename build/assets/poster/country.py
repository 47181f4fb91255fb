"""The country that the line crosses. The line keeps to x = 0..1280, with 320 of margin at each side."""

from collections.abc import Iterator
from random import Random

from rooms.colours import CREAM, GOLD, RED
from rooms.outdoors import (
    bird,
    cloud,
    cottage,
    fir,
    onion_tower,
    peak,
    ripples,
    skyline,
    stars,
    townhouse,
    tree,
)
from rooms.svg import (
    Drawing,
    circle,
    darker,
    ellipse,
    filled,
    line,
    mirrored,
    place,
    rect,
    shape,
    sprite,
    vertical,
)
from rooms.things import flower, leaf

SUN = (716, 200)
NAVY, PINE = "#22345c", "#1f6050"


def sky() -> Iterator[Drawing]:
    yield rect(-320, -300, 1920, 302, vertical("#10283c", "#14364c"))
    yield place(stars(-320, 1600, 300, 110), 0, -300, opacity=0.7)
    yield rect(
        -320, 0, 1920, 300, vertical((0, "#14364c"), (0.3, "#3c8488"), (0.58, "#f4b878"), (0.72, "#ffdc98"))
    )
    ray = shape("M0 0L-42 -500H42Z", vertical("#fff0c000", "#fff0c020", "#fff0c048"))
    yield [place(ray, *SUN, rotate=bearing) for bearing in range(-81, 90, 18)]
    yield circle(*SUN, 122, "#ffd890", opacity=0.4), circle(*SUN, 90, "#ffe8a8", opacity=0.7)
    yield circle(*SUN, 60, "#fff8dc")
    for x, y, size in ((560, 124, 1.1), (906, 128, 1), (1320, 110, 1.3), (-10, 116, 1)):
        yield cloud(x + 6, y + 5, "#f09878", scale=size), cloud(x, y, "#ffecc8", scale=size)
    yield bird(790, 96, NAVY), bird(824, 76, NAVY, scale=0.7), bird(758, 72, NAVY, scale=0.55)


def sea() -> Iterator[Drawing]:
    yield rect(400, 214, 1200, 260, vertical("#7cc0ac", "#2c7c98", "#184c74"))
    yield ripples(SUN[0], 218, 280, 44, "#fff4c8", 18, 0.95)
    yield ripples(1150, 300, 430, 600, "#b8e8e0", 60, 0.55)
    yield sailing_boat(1010, 376), sailing_boat(1330, 370, scale=1.2), sailing_boat(870, 240, scale=0.5)


@sprite
def sailing_boat() -> Iterator[Drawing]:
    yield shape("M0 -38V-7H-18ZM3 -32L17 -7H3Z", CREAM), shape("M-20 -5H20L13 2H-14Z", RED)


def city() -> Iterator[Drawing]:
    yield skyline(950, 1600, 236, "#b48ca4", 36, 84)
    yield [
        onion_tower(x, 226, "#9470a0", GOLD, scale=size)
        for x, size in ((1176, 1.2), (1216, 0.85), (1420, 1.1))
    ]
    yield skyline(930, 1600, 250, "#6c5490", 20, 52)
    quay = "M906 250H1600V312Q1300 326 1100 318Q980 314 950 292Q900 280 906 250Z"
    yield place(shape(quay, "#8a5c6c"), 0, 8), shape(quay, "#ecc494")
    yield [
        townhouse(x, 282, ("#e89880", "#f4d088", "#8cb8b0")[x % 3], 88, x % 3, scale=0.56)
        for x in range(1190, 1600, 35)
    ]
    yield [tree(x, 304, "#4c8c64", scale=0.4) for x in range(1180, 1600, 48)]


def mountains() -> Iterator[Drawing]:
    for x, size in ((-250, 1.6), (20, 1.7), (440, 1.45), (540, 0.85)):
        yield peak(x, 276, "#c498ac", "#9c80a8", "#ffe0c0", "#d8b8cc", scale=size, flip=True)
    for x, size in ((-130, 2.1), (350, 1.9), (140, 2.5)):
        yield peak(x, 316, "#8878a8", "#484c88", "#fff4dc", "#b4b4dc", scale=size, flip=True)
    coast = "Q480 250 600 272Q690 280 700 310Q730 350 740 372Q840 410 1100 420T1600 410V800H-320Z"
    shore = "M-320 290Q0 270 300 284" + coast
    yield place(shape(shore, "#f4dca0"), 18, 0), shape(shore, vertical("#80a868", "#4c8858", "#4c8858"))
    snow = "M-320 270Q-200 246 -60 276Q90 236 250 262Q330 266 372 286L330 292L356 312L290 322L300 346L220 344"
    yield shape(snow + "L190 376L110 358L20 384L-90 362L-200 386L-320 366Z", vertical("#ffffff", "#d4e0fc"))
    yield shape("M-320 318Q-160 290 -60 276Q-110 320 -20 336Q-160 322 -320 350Z", "#c0c0e0")
    yield shape("M420 296Q520 262 640 290Q560 290 520 312Z", "#a4bc6c")


def woods(x: float, y: float, count: int, spread: float) -> Drawing:
    rng = Random(x + y)
    trees = sorted((y + rng.uniform(-14, 14), x + rng.uniform(-spread, spread)) for _ in range(count))
    return [fir(at, foot, rng.choice((PINE, "#2c7858")), scale=rng.uniform(0.34, 0.54)) for foot, at in trees]


def uplands() -> Iterator[Drawing]:
    yield woods(-150, 384, 46, 170), woods(574, 296, 7, 24), woods(346, 296, 4, 14), woods(40, 336, 10, 46)
    yield shape(
        "M-320 440Q-140 386 60 424Q240 372 420 418T800 424Q1000 440 1200 452T1600 440V800H-320Z", "#b4bc60"
    )
    yield shape(
        "M60 424Q240 372 420 418Q260 404 170 456ZM-320 440Q-140 386 60 424Q-140 420 -220 470Z", "#d4d078"
    )
    yield shape(
        "M-320 520Q-60 440 200 486Q380 440 560 470T960 468Q1250 440 1600 500V800H-320Z",
        vertical("#7ca454", "#3c7848"),
    )
    yield woods(596, 432, 16, 70), woods(-90, 486, 30, 150), woods(1400, 480, 34, 170)
    yield woods(1220, 476, 6, 30)


def lake() -> Iterator[Drawing]:
    water = (
        "M570 460Q600 438 680 442Q770 440 752 462Q724 474 748 492Q760 530 790 556"
        "Q850 566 838 586Q800 600 760 598"
        "Q700 622 620 610Q560 622 510 606Q470 590 530 576Q560 560 566 530Q560 500 590 486Q548 476 570 460Z"
    )
    yield line(water, "#ecd898", 7), shape(water, vertical("#a4dcc4", "#3c94a4", "#246c94"))
    yield ripples(660, 452, 604, 100, "#e0f8e8", 20), sailing_boat(668, 488, scale=0.8)


def viaduct() -> Iterator[Drawing]:
    arches = "".join(f"H{x + 27}V550a11 12 0 0 0 -22 0V578" for x in range(740, 560, -32))
    yield [rect(x - 5, 580, 10, 12, "#1c4c6c", opacity=0.4) for x in range(580, 780, 32)]
    yield shape(f"M574 522H778V578{arches}H574Z", "#d8784c", 2), rect(570, 524, 212, 7, "#f0b884", 1.6)


def field(outline: str, colour: str, slant: float) -> Drawing:
    furrows = [line(f"M{x} 540l{slant} 280", darker(colour, 0.14), 5) for x in range(-900, 2200, 26)]
    return filled(outline, colour, 0, furrows), line(outline, "#4c8450", 3)


def fields() -> Iterator[Drawing]:
    yield field("M-330 590Q-100 548 120 590L40 810H-330Z", "#e8b848", -300)
    yield field("M120 590Q260 570 400 604L330 810H40Z", "#b8c860", 220)
    yield field("M400 604Q520 640 640 634L600 810H330Z", "#f4cc58", -260)
    yield field("M640 634Q760 636 860 600L900 810H600Z", "#e8a048", 280)
    yield field("M860 600Q1050 560 1240 580L1200 810H900Z", "#c4d070", -240)
    yield field("M1240 580Q1420 560 1610 596V810H1200Z", "#f0c050", 300)
    yield shape("M-320 720Q-100 670 110 688Q420 706 720 700T1200 690T1600 720V800H-320Z", "#5c9050")
    yield field("M-320 742Q0 716 300 770Q600 800 900 772T1600 736V810H-330Z", "#4c8448", 400)
    yield shape("M-320 770Q0 744 260 802H1000Q1300 750 1600 764V810H-320Z", "#2c6448")


@sprite
def haystack() -> Iterator[Drawing]:
    yield line("M0 -26v-10", "#7a4a24"), shape("M-15 0C-16 -38 16 -38 15 0Z", "#fce08c")
    yield shape("M0 -28C12 -28 16 -12 15 0H4Q8 -16 0 -28Z", "#c88830")


@sprite
def windmill() -> Iterator[Drawing]:
    yield shape("M-20 0L-12 -56H12L20 0Z", "#a85c3c"), shape("M-16 -54L0 -72L16 -54Z", NAVY)
    yield rect(-5, -16, 10, 16, NAVY)
    yield [
        place([line("M0 0V-46", NAVY), rect(1, -46, 11, 34, CREAM)], 0, -54, rotate=at)
        for at in range(35, 360, 90)
    ]


def countryside() -> Iterator[Drawing]:
    yield [
        haystack(x, y) for x, y in ((322, 640), (348, 654), (590, 676), (852, 656), (1330, 660), (1372, 676))
    ]
    yield windmill(1226, 660, scale=1.1), windmill(-170, 640, scale=1.2)
    yield [
        cottage(x, y, roof=roof, scale=0.8)
        for x, y, roof in ((56, 636, RED), (-30, 660, "#b8683c"), (40, 700, "#b8683c"), (-96, 706, RED))
    ]
    for x, y in ((-40, 712), (366, 596), (900, 600), (1090, 660), (1260, 560), (1460, 690), (20, 560)):
        yield tree(x, y, "#4c9050", scale=0.62)


@sprite
def wheat() -> Iterator[Drawing]:
    yield line("M0 0V-70", "#d8a040", 2)
    yield [mirrored(place(ellipse(0, -5, 3, 7, "#f8cc60"), 1, y, rotate=28)) for y in range(-60, -96, -8)]


@sprite
def poppy() -> Iterator[Drawing]:
    yield line("M0 0Q-6 -26 0 -50", "#184434", 2.5), flower(0, -54, "#e8402f", NAVY, 4, 0, scale=1.5)


def foreground() -> Iterator[Drawing]:
    """Wheat and poppies frame the two bottom corners."""
    rng = Random(7)
    for x in [*range(-320, 130, 11), *range(1080, 1600, 11)]:
        size = min(1.1, 0.4 + (abs(x - 605) - 475) / 240) * rng.uniform(0.7, 1.05)
        plant = rng.choice((wheat, wheat, poppy))
        yield leaf(x + 5, 806, "#184434", 0, scale=size * 2, rotate=rng.uniform(-30, 30))
        yield plant(x, 804, scale=size, rotate=rng.uniform(-14, 14))


def land() -> Iterator[Drawing]:
    yield sky(), sea(), city(), mountains(), uplands(), fields(), lake(), countryside()
    yield rect(-320, 796, 1920, 30, "#2c6448"), place(foreground(), 0, 22)
    yield viaduct()
