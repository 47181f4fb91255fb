"""Pictures made from the assets at one size in pixels: portraits, icons, the logo and a stamp."""

from typing import Literal

import pygame

from thousand.engine.cards import Card
from thousand.resources import asset
from thousand.ui.paint import shapes
from thousand.ui.paint.pack import SIZE, Pack, printed
from thousand.ui.paint.theme import LEAF, OUTLINE, PLAQUE, Colour

Mood = Literal["calm", "happy", "thinking", "worried", "surprised", "proud"]
_KEPT_WHEN_PALE, _MIST = (150, 146, 140), (104, 98, 80)


def fitted(name: str, room: tuple[int, int]) -> pygame.Surface:
    """A picture from the assets, scaled to be as large as fits the room."""
    picture = pygame.image.load(asset(name)).convert_alpha()
    size = picture.get_rect().fit(0, 0, *room).size
    return pygame.transform.smoothscale(picture, (max(1, size[0]), max(1, size[1])))


def part_scaled(
    picture: pygame.Surface, area: pygame.Rect, window: tuple[int, int]
) -> tuple[pygame.Surface, tuple[int, int]]:
    """The part of a picture that shows in a window when it fills this area, and that part's corner.

    Scaling is slow, so the rest is left out.
    """
    growth = area.w / picture.get_width()
    seen = pygame.Rect(-area.x / growth, -area.y / growth, window[0] / growth, window[1] / growth)
    seen = seen.inflate(4, 4).clip(picture.get_rect())
    part = shapes.opaque(seen.size)
    part.blit(picture, (0, 0), seen)
    scaled = pygame.transform.smoothscale(part, (round(seen.w * growth), round(seen.h * growth)))
    return scaled, (round(area.x + seen.x * growth), round(area.y + seen.y * growth))


def varied(name: str, room: tuple[int, int], flipped: bool, pale: bool) -> pygame.Surface:
    picture = pygame.transform.flip(fitted(name, room), flipped, False)
    if pale:  # like an old photograph
        picture = pygame.transform.grayscale(picture)
        picture.fill(_KEPT_WHEN_PALE, special_flags=pygame.BLEND_RGB_MULT)
        picture.fill(_MIST, special_flags=pygame.BLEND_RGB_ADD)
    return picture


def cropped(name: str, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a picture from the assets, scaled to fill this size."""
    picture = pygame.image.load(asset(name)).convert_alpha()
    middle = pygame.Rect(0, 0, *size).fit(picture.get_rect()).clip(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(middle), size)


def postcard(name: str, size: tuple[int, int], angle: float) -> pygame.Surface:
    """A picture from the assets with a white border, turned anticlockwise."""
    border, line = max(2, size[0] // 26), max(1, size[0] // 110)
    card = pygame.Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)
    card.fill((*OUTLINE, 0))
    edge = pygame.Rect(2, 2, *size)
    shapes.rounded(card, edge, OUTLINE, border)
    shapes.rounded(card, edge.inflate(-2 * line, -2 * line), LEAF, border - line)
    view = edge.inflate(-2 * border, -2 * border)
    card.blit(cropped(name, (max(1, view.w), max(1, view.h))), view)
    return pygame.transform.rotozoom(card, angle, 1)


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


def tilted(face: Card, pack: Pack, width: int, angle: float) -> pygame.Surface:
    card = specimen(face, pack, width)
    picture = pygame.Surface(card.get_rect().inflate(6, 6).size, pygame.SRCALPHA)
    picture.fill((*OUTLINE, 0))
    shapes.rounded(picture, picture.get_rect().inflate(-4, -4), OUTLINE, width // 16)
    picture.blit(card, (3, 3))
    return pygame.transform.rotozoom(picture, angle, 1)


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
