"""The cloth of the table: lit in the middle, darker towards the edges, with a fine grain."""

from random import Random

import pygame

from thousand.ui.paint.theme import Colour

GRAIN = 7  # how much lighter a fibre may be; it also hides the bands of the gradient
_GRID = 33
_TILE = 192


def weave(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    light = pygame.Surface((_GRID, _GRID), depth=32)
    for x in range(_GRID):
        for y in range(_GRID):
            distance = (2 * x / (_GRID - 1) - 1) ** 2 + (2 * y / (_GRID - 1) - 0.9) ** 2
            shade = 1 / (1 + 0.36 * distance + 0.14 * distance**2)
            light.set_at((x, y), [round(channel * shade) for channel in colour])
    felt = pygame.transform.smoothscale(light, size).convert()
    grain = _grain().convert()
    for x in range(0, size[0], _TILE):
        for y in range(0, size[1], _TILE):
            felt.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return felt


def _grain() -> pygame.Surface:
    grain = pygame.image.frombytes(Random(0).randbytes(_TILE * _TILE), (_TILE, _TILE), "P")
    grain.set_palette([(index % GRAIN,) * 3 for index in range(256)])
    return grain
