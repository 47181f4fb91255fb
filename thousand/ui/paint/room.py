"""The room: a felt table with a wooden rim, seen from the person's chair, under one lamp."""

from itertools import pairwise
from random import Random

import pygame

from thousand.ui.paint.box import Box
from thousand.ui.paint.shapes import opaque
from thousand.ui.paint.theme import FLOOR, WOOD, Colour, shaded

GRAIN = 7  # how much lighter a fibre may be; it also hides the bands of the light
RIM = 18
_TOP = 62
_NARROWEST, _WIDEST = 848, 1400  # the table's width
_GRID = 33  # the lamplight is worked out on a grid of this many points each way, and then enlarged
_TILE = 192  # pixels; the grain is one square, repeated


def table_in(window: Box) -> Box:
    """The table's outer edge. It runs off the bottom of the window, and off the sides of a narrow one."""
    width = max(_NARROWEST, min(window.w * 0.95, _WIDEST))
    top = _TOP + max(0, window.h - window.w * 1.1) * 0.7  # in a tall window the people stay near one another
    return Box(window.centre[0] - width / 2, top, width, window.h - top)


def felt_in(window: Box) -> Box:
    """The part of the felt that is clear of the rim and of the window's sides."""
    felt = table_in(window).inset(RIM + 8, RIM)
    return felt.inset(max(0, 8 - felt.x), 0)._replace(h=window.bottom - felt.y)


def picture(size: tuple[int, int], window: Box, scale: float, felt: Colour) -> pygame.Surface:
    """The whole background. Only the left half is drawn and then mirrored, which shortens the start."""
    room = opaque(size)
    half = room.subsurface(0, 0, (size[0] + 1) // 2, size[1])
    table = table_in(window)
    left, top = round(table.x * scale), round(table.y * scale)
    corner = _corner(max(2, round(min(table.w * 0.24, 250) * scale)), scale, felt)
    side = corner.get_width()
    across, down = max(0, half.get_width() - left - side), max(0, size[1] - top - side)
    half.fill(FLOOR)
    half.fill(felt, (left + side, top + side, across, down))
    half.blit(corner, (left, top))
    # The straight rims are the corner's last column and last row, stretched.
    top_rim = pygame.transform.scale(corner.subsurface(side - 1, 0, 1, side), (across, side))
    left_rim = pygame.transform.scale(corner.subsurface(0, side - 1, side, 1), (side, down))
    half.blit(top_rim, (left + side, top))
    half.blit(left_rim, (left, top + side))
    light = pygame.transform.smoothscale(_lamplight(), half.get_size())
    half.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    room.blit(pygame.transform.flip(half, True, False), (size[0] - half.get_width(), 0))
    grain = _grain().convert(room)
    for x in range(0, size[0], _TILE):
        for y in range(0, size[1], _TILE):
            room.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return room


def _corner(radius: int, scale: float, felt: Colour) -> pygame.Surface:
    """The table's top left corner. It is drawn at twice its size and then shrunk, which smooths it."""
    stitching = (felt[0] + 40, felt[1] + 22, felt[2] + 4)
    # Each ring is its distance from the table's outer edge, and its colour.
    lit_wood = [(0, (92, 56, 30)), (1.5, (178, 122, 72)), (3.5, (156, 102, 58)), (9, WOOD)]
    dark_wood = [(RIM - 4, (122, 76, 42)), (RIM - 1.5, (70, 42, 24))]
    shadow = [(RIM + step * 1.2, shaded(felt, 0.5 + step * 0.085)) for step in range(6)]
    cloth = [(RIM + 7.2, felt), (RIM + 28, stitching), (RIM + 29.5, felt)]
    rings = [*lit_wood, *dark_wood, *shadow, *cloth]
    big = opaque((2 * radius, 2 * radius))
    big.fill(FLOOR)
    centre = big.get_size()
    for (depth, colour), (next_depth, _colour) in pairwise(rings):
        thickness = round(2 * scale * (next_depth - depth)) + 3
        pygame.draw.circle(big, colour, centre, 2 * (radius - depth * scale), thickness)
    pygame.draw.circle(big, felt, centre, 2 * (radius - rings[-1][0] * scale), draw_top_left=True)
    corner = pygame.transform.smoothscale(big, (radius, radius))
    corner.set_at((radius - 1, radius - 1), felt)
    return corner


def _lamplight() -> pygame.Surface:
    """The brightness of the left half of the room, which is greatest in the middle of the window."""
    light = opaque((_GRID, _GRID))
    for x in range(_GRID):
        for y in range(_GRID):
            distance = (1 - x / (_GRID - 1)) ** 2 + (2 * y / (_GRID - 1) - 1.05) ** 2
            light.set_at((x, y), [round(255 / (1 + 0.34 * distance + 0.1 * distance**2))] * 3)
    return light


def _grain() -> pygame.Surface:
    """A square of faint noise, which looks like the fibres of the felt."""
    grain = pygame.image.frombytes(Random(0).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    grain.set_palette([(index % GRAIN,) * 3 for index in range(256)])
    return grain
