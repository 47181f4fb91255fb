"""The pictures of the cards, with their shadows, at one window scale."""

from collections.abc import Iterator

import pygame

from thousand.engine.cards import PACK, Card
from thousand.ui.paint.cache import PictureCache, size_in_bytes
from thousand.ui.paint.pack import SIZE, Pack, printed

ASPECT = SIZE[1] / SIZE[0]
CORNER = 1 / 16  # of a card's width
_MARGIN = 0.1  # of a card's width, all round, for the shadow
_DIMMED = (200, 212, 224, 255)  # a cool shade, since a grey one makes cream paper look dirty
_FINER = 1.25  # tilting blurs a picture unless it starts with about this many pixels to each one shown
_STILLS_KEPT = 24  # the cache has room for this many cards at full size


class Deck:
    """Widths here are pixels, and a face of None is the back.

    Each card is loaded once as a large "master" picture, from which every other size and tilt is made.
    """

    def __init__(self, full_width: int, pack: Pack) -> None:
        self._pack = pack
        self._master_width = max(full_width, min(round(full_width * _FINER), SIZE[0]))
        self._masters: dict[Card | None, pygame.Surface] = {}
        self._shadow = _shadow(self._master_width)
        one_still = size_in_bytes(self._shadow) * (full_width / self._master_width) ** 2
        self.still = PictureCache(self._still, round(_STILLS_KEPT * one_still))

    def preload(self) -> Iterator[None]:
        """Read one card at each step. The first deal would otherwise read a whole hand in one frame."""
        for face in (None, *PACK):
            self._master(face)
            yield

    def moving(self, face: Card | None, width: float, angle: float, squeeze: float) -> pygame.Surface:
        """A card in flight, which is not cached. As a card flips, `squeeze` narrows it from 1 to 0."""
        half = self._master_width // 2  # rotozoom() skips pixels if it shrinks a picture by more than half
        picture = self._master(face) if width > half else self.still(face, half, 0, False)
        zoom = self._size(width)[0] / picture.get_width()
        return pygame.transform.rotozoom(_squeezed(picture, squeeze), angle, zoom)

    def flipping(self, face: Card | None, width: int, angle: int, squeeze: float) -> pygame.Surface:
        """A nearly upright card that flips where it lies. This is much quicker than `moving`."""
        return _squeezed(self.still(face, width, angle, False), squeeze)

    def _still(self, face: Card | None, width: int, angle: float, dimmed: bool) -> pygame.Surface:
        if dimmed:
            plain = self.still(face, width, angle, False)
            veil = pygame.Surface(plain.get_size(), pygame.SRCALPHA)
            veil.fill(_DIMMED)
            veil.blit(plain, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            return veil
        if not angle:
            return self._scaled(face, width)
        finer = min(width * _FINER, self._master_width)
        return pygame.transform.rotozoom(self._scaled(face, finer), angle, width / finer)

    def _scaled(self, face: Card | None, width: float) -> pygame.Surface:
        master, size = self._master(face), self._size(width)
        return master if size == master.get_size() else _smoothly(master, size, round(width * _MARGIN))

    def _size(self, width: float) -> tuple[int, int]:
        """The size of the picture, shadow included, for a card of this width."""
        zoom = width / self._master_width
        return round(self._shadow.get_width() * zoom), round(self._shadow.get_height() * zoom)

    def _master(self, face: Card | None) -> pygame.Surface:
        if face not in self._masters:
            size = self._master_width, round(self._master_width * ASPECT)
            card = _smoothly(printed(face, self._pack), size)
            picture = self._shadow.copy()
            picture.blit(card, card.get_rect(center=picture.get_rect().center))
            self._masters[face] = picture
        return self._masters[face]


def _squeezed(picture: pygame.Surface, share: float) -> pygame.Surface:
    if share >= 1:
        return picture
    width, height = picture.get_size()
    return pygame.transform.scale(picture, (max(1, round(width * share)), height))


def _smoothly(picture: pygame.Surface, size: tuple[int, int], margin: int = 0) -> pygame.Surface:
    """Scale a picture. smoothscale() leaves it slightly dark and see-through, so add back what was lost."""
    scaled = pygame.transform.smoothscale(picture, size)
    loss = pygame.Surface((max(0, size[0] - 2 * margin), max(0, size[1] - 2 * margin)), pygame.SRCALPHA)
    loss.fill((2, 2, 2, 3))
    scaled.blit(loss, (margin, margin), special_flags=pygame.BLEND_RGBA_ADD)
    return scaled


def _shadow(width: int) -> pygame.Surface:
    """A card's shadow. It is drawn small and then enlarged, which blurs it."""
    small = pygame.Surface((48, 64), pygame.SRCALPHA)
    card = pygame.Rect(4, 5, 40, 56)
    for spread, alpha in ((2, 8), (1, 26), (0, 58), (-1, 90)):
        pygame.draw.rect(
            small, (0, 0, 0, alpha), card.inflate(2 * spread, 2 * spread), border_radius=4 + spread
        )
    margin = 2 * round(width * _MARGIN)
    return pygame.transform.smoothscale(small, (width + margin, round(width * ASPECT) + margin))
