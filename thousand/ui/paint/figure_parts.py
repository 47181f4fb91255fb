"""The pictures that a figure is stacked from, at one size in pixels and in one light."""

from typing import get_args

import pygame
from pygame import Surface, Vector2

from thousand.resources import asset
from thousand.ui.paint import shapes
from thousand.ui.paint.cast import GLANCES, Glance
from thousand.ui.paint.deck import ASPECT, CORNER
from thousand.ui.paint.pack import PAPER, Pack, printed
from thousand.ui.paint.pictures import Mood
from thousand.ui.paint.theme import OUTLINE, Colour

MOODS: tuple[Mood, ...] = get_args(Mood)
FAN_TURN = 20  # degrees from upright, the way that the figure faces
FAN_RADIUS = 0.56  # from the fingers to the middle of a card, in card widths
_WIDEST_STEP, _WIDEST_FAN = 14, 88  # degrees
_FINER = 1.25  # tilting blurs a picture unless it starts with about this many pixels to each one shown


def layer(file: str, size: tuple[int, int], facing: int, light: Colour) -> Surface:
    picture = pygame.image.load(asset("cast", file)).convert_alpha()
    return _lit(pygame.transform.flip(pygame.transform.smoothscale(picture, size), facing < 0, False), light)


def sheet_size(face_size: tuple[int, int]) -> tuple[int, int]:
    return face_size[0] * len(GLANCES), face_size[1] * len(MOODS)


def face(sheet: Surface, mood: Mood, glance: Glance, facing: int) -> Surface:
    """One face from a sheet that faces right."""
    width, height = sheet.get_width() // len(GLANCES), sheet.get_height() // len(MOODS)
    cell = sheet.subsurface(GLANCES.index(glance) * width, MOODS.index(mood) * height, width, height)
    return pygame.transform.flip(cell, facing < 0, False)


def card_back(back: str, width: int, light: Colour) -> Surface:
    """Outlined like the figures, which also parts each card of a fan from the next."""
    large = 4 * round(width * _FINER)
    line = max(5, round(large * 0.03))
    picture = Surface((large + 2 * line, round(large * ASPECT) + 2 * line), pygame.SRCALPHA)
    picture.fill((*OUTLINE, 0))
    outline = picture.get_rect().inflate(-2 * line, -2 * line)
    shapes.rounded(picture, outline, OUTLINE, round(large * CORNER) + line)
    paper = outline.inflate(-2 * line, -2 * line)
    # A wider margin than a real card's keeps a small fan countable.
    shapes.rounded(picture, paper, PAPER, round(large * CORNER))
    pattern = paper.inflate(-8, -8)
    picture.blit(pygame.transform.smoothscale(printed(None, Pack(back=back)), pattern.size), pattern)
    return _lit(pygame.transform.smoothscale_by(picture, 0.25), light)


def fan(back: Surface, cards: int, facing: int) -> Surface:
    """The middle of the picture is that of a card in the middle of the fan."""
    width = back.get_width() / _FINER
    side = 2 * round(width * 1.25)
    picture = Surface((side, side), pygame.SRCALPHA)
    upwards = Vector2(0, -FAN_RADIUS * width)
    fingers = Vector2(side, side) / 2 - upwards.rotate(facing * FAN_TURN)
    step = min(_WIDEST_STEP, _WIDEST_FAN / max(cards - 1, 1))
    for index in range(cards):
        clockwise = facing * (FAN_TURN + step * (index - (cards - 1) / 2))
        card = pygame.transform.rotozoom(back, -clockwise, 1 / _FINER)
        x, y = fingers + upwards.rotate(clockwise)
        picture.blit(card, (round(x - card.get_width() / 2), round(y - card.get_height() / 2)))
    return picture


def _lit(picture: Surface, light: Colour) -> Surface:
    """Tints a picture that has just been scaled, and makes good the little opacity that scaling lost."""
    veil = Surface(picture.get_size(), pygame.SRCALPHA)
    veil.fill(light)
    picture.blit(veil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    veil.fill((3, 3, 3, 5))
    veil.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(veil, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return picture
