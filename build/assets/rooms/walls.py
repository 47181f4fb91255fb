"""Walls, and the shade that falls on them."""

from collections.abc import Iterator

from rooms.colours import CREAM
from rooms.svg import (
    INK,
    Drawing,
    clip,
    darker,
    ellipse,
    lighter,
    multiplied,
    pattern,
    radial,
    rect,
    shape,
    vertical,
)


def wall(fill: str, top: float = 0, bottom: float = 520) -> str:
    return rect(-960, top, 1920, bottom - top, fill)


def boards(width: float, opacity: float = 0.28) -> str:
    return pattern(width, 20, rect(0, 0, 2, 20, INK, opacity=opacity), rect(2, 0, 2, 20, CREAM, opacity=0.06))


def moulding(y: float, height: float, colour: str) -> Iterator[Drawing]:
    yield rect(-970, y + height, 1940, 7, INK, opacity=0.22)
    yield rect(-970, y, 1940, height, vertical(lighter(colour, 0.25), colour, darker(colour, 0.2)), 3)


def panelling(top: float, colour: str, width: int = 120) -> Iterator[Drawing]:
    yield wall(vertical(colour, darker(colour, 0.4)), top)
    for x in range(-960, 960, width):
        yield rect(x + 12, top + 30, width - 24, 150, darker(colour, 0.25), 2, 4)
        yield rect(x + 20, top + 38, width - 40, 134, colour, radius=3, opacity=0.6)
    yield moulding(top, 14, lighter(colour, 0.15))


def dusk(colour: str, strength: float = 1) -> str:
    """Shades a room away from its middle."""
    falloff = radial((0.2, colour + "00"), (0.56, colour + "60"), (0.9, colour + "b4"))
    return multiplied(ellipse(0, 190, 1300, 900, falloff, opacity=strength))


def sheen(outline: str, x: float) -> str:
    """Two streaks of reflection on a window."""
    return clip(outline, shape(f"M{x} 0h46l-130 330h-46Zm66 0h14l-130 330h-14Z", "#ffffff", opacity=0.07))
