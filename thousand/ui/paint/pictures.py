"""Pictures made from the assets at one size in pixels: portraits, icons, the logo and a stamp."""

from typing import Literal

import pygame

from thousand.engine.cards import Card
from thousand.resources import asset
from thousand.ui.paint import shapes
from thousand.ui.paint.pack import SIZE, Pack, printed
from thousand.ui.paint.theme import PLAQUE, Colour

Mood = Literal["calm", "happy", "thinking", "worried", "surprised", "proud"]


def fitted(name: str, room: tuple[int, int]) -> pygame.Surface:
    """A picture from the assets, scaled to be as large as fits the room."""
    picture = pygame.image.load(asset(name)).convert_alpha()
    size = picture.get_rect().fit(0, 0, *room).size
    return pygame.transform.smoothscale(picture, (max(1, size[0]), max(1, size[1])))


def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    picture = fitted(f"art/icon-{name}.png", (size, size))
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)  # the file is white
    return picture


def tulip(size: int, angle: float) -> pygame.Surface:
    turned = pygame.transform.rotozoom(fitted("art/tulip.png", (2 * size, 2 * size)), angle, 1)
    return pygame.transform.smoothscale_by(turned, 0.5)


def barrel(room: tuple[int, int], fallen: bool) -> pygame.Surface:
    picture = fitted("barrel.png", room)
    if fallen:
        picture = pygame.transform.rotate(picture, 90)
    return picture


def portrait(face: str, mood: Mood, diameter: int, colour: Colour, flipped: bool) -> pygame.Surface:
    """A face on a pale disc, inside a ring of the colour."""
    size = diameter // 2 * 2
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.fill([(channel + 255) // 2 for channel in colour])
    picture.blit(
        pygame.transform.flip(fitted(f"faces/{face}-{mood}.png", (size, size)), flipped, False), (0, 0)
    )
    shapes.rounded(picture, picture.get_rect(), colour, size // 2, max(2, round(size * 0.035)))
    round_off = shapes.plate((size, size), (255, 255, 255), size // 2, 255)
    picture.blit(round_off, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def specimen(face: Card | None, pack: Pack, width: int) -> pygame.Surface:
    return pygame.transform.smoothscale_by(printed(face, pack), max(1, width) / SIZE[0])


def stamp(words: pygame.Surface, colour: Colour, angle: float, zoom: float) -> pygame.Surface:
    """The words inside a frame, tilted and enlarged."""
    line = max(1, words.get_height() // 14)
    frame = words.get_rect().inflate(16 * line, 7 * line)
    picture = pygame.Surface(frame.inflate(4, 4).size, pygame.SRCALPHA)
    frame.center = picture.get_rect().center
    shapes.rounded(picture, frame, PLAQUE, 5 * line)
    shapes.rounded(picture, frame.inflate(-3 * line, -3 * line), colour, 4 * line, line)
    picture.blit(words, words.get_rect(center=frame.center))
    return pygame.transform.rotozoom(picture, angle, zoom)
