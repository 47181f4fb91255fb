"""The journey's poster, which make_map.py draws: where its line runs, and how it is fitted to a window.

Places are in the poster's own units.
"""

from functools import cache
from typing import NamedTuple

import pygame

from thousand.resources import asset
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.pictures import part_scaled
from thousand.ui.paint.shapes import opaque

FILE, ENGINE = "poster.webp", "engine"
EXTENT = Box(-320, -300, 1920, 1124)
LANDMARK = Box(-125, -165, 250, 180)  # what a landmark's picture covers, about its foot
NIGHT_SKY = (16, 40, 60)  # at the top of the poster, and beyond its edges
_ALWAYS_SHOWN = Box(80, 60, 1120, 764)
_STEPS = 16  # in one curve of the line
_BEHIND_THE_STATION = 0, -23  # where a landmark stands
# The ferry is out on the water, and the night train leaves room for the person's own.
_OFF_THE_STATION = {"ferry": (112, -26), "train": (26, -23)}

Curve = tuple[Point, Point, Point]  # two control points and the end of a cubic curve

START: Point = (126, 698)
# The curves that lead to each stop from the one before it.
LEGS: dict[str, tuple[Curve, ...]] = {
    "kitchen": (((150, 699), (180, 699), (210, 700)),),
    "dacha": (((310, 702), (350, 726), (450, 732)),),
    "market": (((550, 738), (630, 744), (720, 738)),),
    "wedding": (((810, 732), (880, 712), (970, 706)),),
    "train": (((1100, 698), (1166, 676), (1166, 616)), ((1166, 556), (1120, 538), (1050, 534))),
    "cafe": (((980, 530), (910, 520), (836, 520)),),
    "camp": (((750, 520), (670, 520), (590, 520)), ((540, 520), (520, 538), (470, 536))),
    "fair": (((420, 534), (350, 516), (264, 512)),),
    "hut": (((170, 508), (122, 470), (122, 404)), ((122, 338), (150, 300), (220, 300))),
    "spa": (((290, 300), (360, 332), (456, 336)),),
    "ferry": (((552, 340), (620, 352), (690, 352)),),
    "club": (((820, 366), (900, 352), (926, 318)), ((940, 296), (980, 272), (1060, 272))),
}


def station(stop: str) -> Point:
    return LEGS[stop][-1][-1]


def landmark_foot(stop: str) -> Point:
    x, y = pygame.Vector2(station(stop)) + _OFF_THE_STATION.get(stop, _BEHIND_THE_STATION)
    return x, y


def landmark_file(name: str) -> str:
    return f"{name}.webp"


@cache
def line_to(stop: str) -> tuple[pygame.Vector2, ...]:
    """Points close together along the line, from its start to this stop's station."""
    points = [pygame.Vector2(START)]
    for name, curves in LEGS.items():
        for curve in curves:
            corners = [points[-1], *map(pygame.Vector2, curve)]
            points += [_on_curve(corners, step / _STEPS) for step in range(1, _STEPS + 1)]
        if name == stop:
            break
    return tuple(points)


def _on_curve(corners: list[pygame.Vector2], share: float) -> pygame.Vector2:
    while len(corners) > 1:
        corners = [corners[index].lerp(corners[index + 1], share) for index in range(len(corners) - 1)]
    return corners[0]


class Fitting(NamedTuple):
    """Where the poster lies in the window."""

    origin: Point
    zoom: float

    @classmethod
    def of(cls, window: Box, free: Box) -> "Fitting":
        """The whole line lies in the free part of the window, and the poster stands on the window's foot."""
        zoom = min(free.w / _ALWAYS_SHOWN.w, free.h / _ALWAYS_SHOWN.h)
        x = free.centre[0] - _ALWAYS_SHOWN.centre[0] * zoom
        return cls((x, window.bottom - EXTENT.bottom * zoom), zoom)

    def point(self, place: Point) -> Point:
        return self.origin[0] + place[0] * self.zoom, self.origin[1] + place[1] * self.zoom

    def box(self, box: Box) -> Box:
        return Box(*self.point((box.x, box.y)), box.w * self.zoom, box.h * self.zoom)


def picture(size: tuple[int, int], area: pygame.Rect) -> pygame.Surface:
    """A picture of the window's size, with the poster in this area. Mirror images fill a wider window."""
    window = opaque(size)
    window.fill(NIGHT_SKY)
    part, corner = part_scaled(pygame.image.load(asset("map", FILE)), area, size)
    window.blit(part, corner)
    if area.left > 0 or area.right < size[0]:
        mirrored = pygame.transform.flip(part, True, False)
        for x in (corner[0] - part.get_width(), corner[0] + part.get_width()):
            window.blit(mirrored, (x, corner[1]))
    return window
