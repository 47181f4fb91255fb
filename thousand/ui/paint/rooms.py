"""The rooms that a table can stand in: their light, and the pictures that make_rooms.py draws."""

import pygame

from thousand.resources import asset
from thousand.ui.paint.box import Box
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
DARKNESS = (24, 15, 20)  # every picture fades to this at its top and sides

# In the units of the drawings: what a picture covers, how much of it lies across the stage, and the height
# at which the middle of the table's rim hides it.
EXTENT = Box(-1500, -300, 3000, 760)
STAGE_WIDTH = 1500
HORIZON = 290


def backdrop_file(room: str) -> str:
    return f"{room}.jpg"


def thumbnail_file(room: str) -> str:
    return f"{room}-small.jpg"


def backdrop(room: str, staging: Staging, size: tuple[int, int]) -> pygame.Surface:
    """The room as it fills the top of the window. `size` is that part of the window, in pixels."""
    picture = pygame.image.load(asset("rooms", backdrop_file(room)))
    zoom = staging.scale * staging.stage.w / STAGE_WIDTH
    left = size[0] / 2 + EXTENT.x * zoom
    top = staging.horizon * staging.scale + (EXTENT.y - HORIZON) * zoom
    # Enlarging is slow, so only the part that shows is enlarged.
    growth = zoom * EXTENT.w / picture.get_width()
    seen = pygame.Rect(-left / growth, -top / growth, size[0] / growth, size[1] / growth)
    seen = seen.inflate(4, 4).clip(picture.get_rect())
    part = opaque(seen.size)
    part.blit(picture, (0, 0), seen)
    wall = opaque(size)
    wall.fill(DARKNESS)
    enlarged = pygame.transform.smoothscale(part, (round(seen.w * growth), round(seen.h * growth)))
    wall.blit(enlarged, (round(left + seen.x * growth), round(top + seen.y * growth)))
    return wall
