"""The pictures of the cards, with their shadows, at one window scale."""

from functools import lru_cache

import pygame

from thousand.engine.cards import PACK, Card, Suit
from thousand.resources import asset

ASPECT = 1.4
CORNER = 1 / 16  # of a card's width
_MARGIN = 0.1  # of a card's width, all round, for the shadow
_DIMMED = (166, 172, 176, 255)


class Deck:
    """Widths here are pixels, and a face of None is the back."""

    def __init__(self, full_width: int, back: str, four_colour: bool) -> None:
        self._full_width = full_width
        self._back = back
        self._four_colour = four_colour
        self._full: dict[Card | None, pygame.Surface] = {}
        self._shadow = _shadow(full_width)
        self.still = lru_cache(maxsize=96)(self._still)

    def load_one(self) -> bool:
        """Load a face ahead of need, so that no deal has to wait. Returns whether there was one to load."""
        missing = [face for face in (None, *PACK) if face not in self._full]
        if missing:
            self._picture(missing[0])
        return bool(missing)

    def moving(self, face: Card | None, width: float, angle: float, turned: float) -> pygame.Surface:
        """Rough but quick, for a card in flight. `turned` narrows it from 1 to 0 as it flips."""
        picture = self._picture(face)
        zoom = width / self._full_width
        size = max(1, round(picture.get_width() * zoom * turned)), round(picture.get_height() * zoom)
        if size != picture.get_size():
            picture = pygame.transform.scale(picture, size)
        return pygame.transform.rotate(picture, angle) if abs(angle) > 0.5 else picture

    def _still(self, face: Card | None, width: int, angle: int, dimmed: bool) -> pygame.Surface:
        picture = self._picture(face)
        if width != self._full_width:
            zoom = width / self._full_width
            size = round(picture.get_width() * zoom), round(picture.get_height() * zoom)
            picture = pygame.transform.smoothscale(picture, size)
        if angle:
            picture = pygame.transform.rotozoom(picture, angle, 1)
        if dimmed:
            veil = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
            veil.fill(_DIMMED)
            veil.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            picture = veil
        return picture

    def _picture(self, face: Card | None) -> pygame.Surface:
        if face not in self._full:
            source = pygame.image.load(asset("cards", self._file(face))).convert_alpha()
            card = pygame.transform.smoothscale(source, (self._full_width, round(self._full_width * ASPECT)))
            card.fill((0, 0, 0, 3), special_flags=pygame.BLEND_RGBA_ADD)  # scaling leaves it see-through
            picture = self._shadow.copy()
            picture.blit(card, card.get_rect(center=picture.get_rect().center))
            self._full[face] = picture
        return self._full[face]

    def _file(self, face: Card | None) -> str:
        if face is None:
            return f"back-{self._back}.png"
        recoloured = self._four_colour and face.suit in (Suit.CLUBS, Suit.DIAMONDS)
        return f"four-colour/{face}.png" if recoloured else f"{face}.png"


def _shadow(width: int) -> pygame.Surface:
    """Drawn small and enlarged, which blurs it."""
    small = pygame.Surface((48, 64), pygame.SRCALPHA)
    card = pygame.Rect(4, 5, 40, 56)
    for spread, alpha in ((2, 8), (1, 26), (0, 58), (-1, 90)):
        pygame.draw.rect(
            small, (0, 0, 0, alpha), card.inflate(2 * spread, 2 * spread), border_radius=4 + spread
        )
    margin = 2 * round(width * _MARGIN)
    return pygame.transform.smoothscale(small, (width + margin, round(width * ASPECT) + margin))
