"""The rooms that a table can stand in: their light, and the pictures that make_rooms.py draws."""

import pygame

from thousand.resources import asset
from thousand.ui.paint.box import Box
from thousand.ui.paint.pictures import part_scaled
from thousand.ui.paint.shapes import opaque
from thousand.ui.paint.staging import Staging
from thousand.ui.paint.theme import Colour

# The colour that white has in each room.
LIGHTS: dict[str, Colour] = {
    "kitchen": (255, 246, 228),
    "dacha": (255, 234, 226),
    "market": (255, 250, 238),
    "wedding": (255, 236, 238),
    "train": (250, 234, 220),
    "cafe": (255, 244, 224),
    "camp": (250, 232, 212),
    "fair": (252, 232, 236),
    "hut": (255, 238, 222),
    "spa": (234, 250, 250),
    "ferry": (234, 240, 255),
    "club": (255, 234, 218),
    "dark": (248, 238, 226),
}
DARKNESS = (24, 15, 20)  # every picture of the near view fades to this at its top and sides

# In the units of the drawings: what a picture covers, how much of it lies across the stage, and the height
# at which the middle of the table's rim hides it.
EXTENT = Box(-1500, -300, 3000, 760)
STAGE_WIDTH = 1500
HORIZON = 290
# The same for the far view, whose picture is sharp, and for the thing that stands on the table there.
FAR_EXTENT = Box(-960, 0, 1920, 480)
FAR_HORIZON = 318
PROP = Box(-100, -184, 200, 200)


def backdrop_file(room: str) -> str:
    return f"{room}.jpg"


def far_file(room: str) -> str:
    return f"{room}-far.webp"


def thumbnail_file(room: str) -> str:
    return f"{room}-small.jpg"


def prop_file(room: str) -> str:
    return f"{room}-prop.webp"


def backdrop(room: str, staging: Staging, size: tuple[int, int]) -> pygame.Surface:
    """The room as it fills the top of the window. `size` is that part of the window, in pixels."""
    if staging.is_far:
        file, extent, horizon = far_file(room), FAR_EXTENT, FAR_HORIZON
        zoom = staging.scale * max(staging.horizon / horizon, staging.window.w / extent.w)
    else:
        file, extent, horizon = backdrop_file(room), EXTENT, HORIZON
        zoom = staging.scale * staging.stage.w / STAGE_WIDTH
    left = size[0] / 2 + extent.x * zoom
    top = staging.horizon * staging.scale + (extent.y - horizon) * zoom
    area = pygame.Rect(left, top, extent.w * zoom, extent.h * zoom).inflate(2, 2)
    wall = opaque(size)
    wall.fill(DARKNESS)
    wall.blit(*part_scaled(pygame.image.load(asset("rooms", file)), area, size))
    return wall
