"""Sky, trees, mountains and buildings. Whatever stands has its foot at (0, 0)."""

from collections.abc import Iterator
from random import Random

from rooms.colours import COBALT, CREAM, LAMPLIGHT, LEAF, RED
from rooms.svg import INK, Drawing, blob, circle, darker, glow, lighter, line, place, rect, shape, sprite


def stars(left: float, right: float, bottom: float, count: int) -> Iterator[Drawing]:
    rng = Random(count)
    for _ in range(count):
        x, y = rng.uniform(left, right), rng.uniform(0, bottom)
        yield circle(x, y, rng.uniform(0.6, 1.6), "#ffffff", opacity=rng.uniform(0.35, 1))


@sprite
def sparkle(colour: str = "#fff6d0") -> Iterator[Drawing]:
    yield shape("M0 -10Q0 0 10 0Q0 0 0 10Q0 0 -10 0Q0 0 0 -10", colour)


@sprite
def moon() -> Iterator[Drawing]:
    yield glow(0, 0, 90, 90, "#cfe4ff", 0.6)
    yield circle(0, 0, 23, "#fff8dc"), circle(-7, -5, 5, "#e6dcb8"), circle(8, 8, 3.5, "#e6dcb8")


@sprite
def cloud(colour: str = "#ffffff") -> Iterator[Drawing]:
    yield shape("M-52 0a13 13 0 0 1 16 -15a21 21 0 0 1 39 -10a16 16 0 0 1 28 9a15 15 0 0 1 23 16Z", colour)


@sprite
def bird(colour: str = INK) -> Iterator[Drawing]:
    yield shape("M-14 -3Q-6 -9 0 0Q6 -9 14 -3Q6 -4 0 4Q-6 -4 -14 -3Z", colour)


@sprite
def fir(colour: str, snow: str | None = None) -> Iterator[Drawing]:
    """100 tall."""
    yield shape("M0 -100l13 32h-6l14 31h-7l15 37h-58l15 -37h-7l14 -31h-6Z", colour)
    if snow:
        yield shape(
            "M0 -100l10 25l-9 -5l-13 9ZM-7 -66l20 10l5 13l-16 -8l-21 9ZM-14 -34l33 9l6 16l-22 -9l-29 12Z",
            snow,
        )


def forest(
    left: int, right: int, foot: float, low: float, high: float, colour: str, step: int = 14
) -> Drawing:
    rng = Random(left + foot)
    return [fir(x, foot, colour, scale=rng.uniform(low, high) / 100) for x in range(left, right, step)]


@sprite
def tree(colour: str = LEAF, fruit: str | None = None) -> Iterator[Drawing]:
    yield shape("M-4 0L-2 -40H3L5 0Z", "#6b4030")
    yield blob([(-17, -38, 17), (17, -38, 17), (0, -56, 21), (0, -36, 16)], darker(colour, 0.18))
    yield blob([(-18, -43, 13), (-3, -59, 16), (6, -46, 12)], colour)
    if fruit:
        yield [circle(x, y, 2.8, fruit) for x, y in ((-19, -38), (-6, -60), (10, -52), (20, -36), (-1, -38))]


@sprite
def peak(light: str, shade: str, snow: str = "#ffffff", snow_shade: str = "#b9cdf0") -> Iterator[Drawing]:
    """A mountain, 100 tall and 220 wide, lit from the left."""
    yield shape("M-110 0L-62 -48L-48 -44L0 -100L30 -66L42 -70L110 0Z", light)
    yield shape("M0 -100L30 -66L42 -70L110 0H8L20 -24L-2 -48L8 -68Z", shade)
    yield shape("M0 -100L-42 -51L-24 -58L-22 -42L-8 -58L-2 -48L8 -68Z", snow)
    yield shape("M0 -100L30 -66L42 -70L62 -49L42 -54L38 -40L24 -52L14 -38L-2 -48L8 -68Z", snow_shade)


@sprite
def cottage(walls: str = CREAM, roof: str = RED, panes: str = COBALT) -> Iterator[Drawing]:
    yield rect(12, -56, 8, 18, darker(walls, 0.3)), rect(-30, -26, 60, 26, walls)
    yield rect(-30, -26, 60, 5, INK, opacity=0.18), shape("M-37 -24L-23 -48H23L37 -24Z", roof)
    yield rect(-23, -18, 10, 10, panes), rect(13, -18, 10, 10, panes), rect(-5, -18, 10, 18, darker(roof))


@sprite
def onion_tower(walls: str, dome: str, panes: str = LAMPLIGHT) -> Iterator[Drawing]:
    yield rect(-12, -60, 24, 60, walls), rect(4, -60, 8, 60, INK, opacity=0.14), rect(-15, -63, 30, 4, dome)
    yield shape("M-9 -62C-26 -76 -6 -86 0 -100C6 -86 26 -76 9 -62Z", dome), line("M0 -98v-10", dome)
    yield rect(-4, -52, 8, 14, panes, radius=4), rect(-4, -28, 8, 14, panes, radius=4)


@sprite
def townhouse(
    colour: str, height: int, gable: int = 0, panes: str = "#4a5a8a", roof: str = "#b8503c"
) -> Iterator[Drawing]:
    """60 wide; the gable is 0 stepped, 1 curved or 2 a tiled roof."""
    tops = (
        "M-30 1v-9h8v-10h8v-10h8v-9h12v9h8v10h8v10h8v9Z",
        "M-30 1q0 -12 12 -13q6 -2 5 -14a13 13 0 0 1 26 0q-1 12 5 14q12 1 12 13Z",
        "M-33 1L-19 -26H19L33 1Z",
    )
    yield place(shape(tops[gable], roof if gable == 2 else colour), 0, -height)
    yield rect(-30, -height, 60, height, colour), rect(24, -height, 6, height, INK, opacity=0.12)
    yield rect(-31, -height, 62, 3, lighter(colour, 0.5)), circle(0, -height - 14, 4.5, panes)
    for y in range(-height + 12, -36, 24):
        for x in (-21, -4.5, 12):
            yield rect(x - 1.5, y - 2, 12, 18, lighter(colour, 0.45)), rect(x, y, 9, 14, panes)
    yield shape("M-23 0v-14a9 9 0 0 1 18 0V0ZM5 0v-14a9 9 0 0 1 18 0V0Z", darker(colour, 0.45))


def skyline(
    left: int, right: int, foot: int, colour: str, low: int = 30, high: int = 70
) -> Iterator[Drawing]:
    rng = Random(left + foot)
    x = left
    while x < right:
        width, height = rng.randint(18, 32), rng.randint(low, high)
        rise = rng.choice((6, 10, 16, 26))
        yield shape(f"M{x} {foot}v{-height}l{width / 2} {-rise}l{width / 2 + 1} {rise}V{foot}Z", colour)
        for y in range(foot - height + 4, foot - 5, 10):
            yield [
                rect(at, y, 3, 5, LAMPLIGHT) for at in range(x + 4, x + width - 4, 7) if rng.random() < 0.45
            ]
        x += width


def ripples(
    x: float, top: float, bottom: float, spread: float, colour: str, count: int, opacity: float = 0.7
) -> Iterator[Drawing]:
    rng = Random(count + top)
    for i in range(count):
        depth = i / count
        middle, length = (
            x + rng.uniform(-spread, spread) * (0.5 + depth / 2),
            rng.uniform(10, 24 + 26 * depth),
        )
        yield line(
            f"M{middle - length / 2} {top + (bottom - top) * depth}h{length}", colour, 1.4 + depth, opacity
        )
