"""What is printed on a card. The corner index is added to the picture here, since the player chooses it."""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from thousand.engine.cards import RANK_LETTERS, Card, Rank, Suit
from thousand.resources import asset
from thousand.ui.paint.theme import Colour

SIZE = 480, 672  # of a card's files. Every length in this module is in their pixels.
PAPER = (252, 249, 241)
BLACK, RED, GREEN, BLUE = (29, 31, 39), (195, 32, 47), (20, 117, 60), (24, 89, 194)
COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)
DECKS = ("standard", "satin")
INDICES = {"latin": "9 J Q K 10 A", "polish": "9 W D K 10 A", "russian": "9 В Д К 10 Т"}
LARGE_INDEX = 1.45

_INDEX_CORNER = 12, 12
_INDEX_WIDTH = 104
_SIGN_HEIGHT, _SIGN_MIDDLE = 82, 164
_BESIDE_LARGE_INDEX = pygame.Rect(164, 50, 298, 572)


class Pack(NamedTuple):
    deck: str = "standard"
    back: str = "red"
    four_colour: bool = False
    indices: str = "latin"
    large: bool = False


def rank_letters(indices: str) -> dict[Rank, str]:
    return dict(zip(Rank, INDICES[indices].split(), strict=True))


def suit_ink(suit: Suit, four_colour: bool) -> Colour:
    return ((BLACK, GREEN, BLUE, RED) if four_colour else (BLACK, BLACK, RED, RED))[suit]


def suit_sign(suit: Suit, height: int, ink: Colour) -> pygame.Surface:
    """A square picture of the sign as the cards have it."""
    return _stencilled(sign_file(suit), height, ink)


def picture_file(card: Card, pack: Pack) -> str:
    """The decks differ only in their courts, and the satin ones keep their own colours."""
    if pack.deck == "satin" and card.rank in COURTS:
        return f"satin/{card}.png"
    recoloured = suit_ink(card.suit, pack.four_colour) != suit_ink(card.suit, False)
    return f"{'four-colour' if recoloured else 'standard'}/{card}.png"


def sign_file(suit: Suit) -> str:
    return f"indices/{suit.name.lower()}.png"


def letter_file(rank: Rank, indices: str) -> str:
    return f"indices/{indices}-{RANK_LETTERS[rank]}.png"


def printed(face: Card | None, pack: Pack) -> pygame.Surface:
    """A whole card, or its back."""
    if face is None:
        return _load(f"back-{pack.back}.png")
    card, picture, corner = _blank().copy(), middle(face, pack), index(face, pack)
    card.blit(
        picture, picture.get_rect(center=(_BESIDE_LARGE_INDEX if pack.large else card.get_rect()).center)
    )
    card.blit(corner, (0, 0))
    # A large index leaves no room for a second one. It is not missed, as no card is shown upside down.
    if not pack.large:
        card.blit(pygame.transform.flip(corner, True, True), corner.get_rect(bottomright=SIZE))
    return card


def middle(card: Card, pack: Pack) -> pygame.Surface:
    """The middle of a card: the court figure or the pips."""
    picture = _load(picture_file(card, pack))
    if pack.large and picture.get_width() > _BESIDE_LARGE_INDEX.w:
        return pygame.transform.smoothscale(picture, picture.get_rect().fit(_BESIDE_LARGE_INDEX).size)
    return picture


def index(card: Card, pack: Pack) -> pygame.Surface:
    """The card's top left corner: its letter over its sign."""
    zoom = LARGE_INDEX if pack.large else 1
    ink = suit_ink(card.suit, pack.four_colour)
    left, top = _INDEX_CORNER
    letter = _stencilled(letter_file(card.rank, pack.indices), round(_INDEX_WIDTH * zoom), ink)
    sign = suit_sign(card.suit, round(_SIGN_HEIGHT * zoom), ink)
    below = sign.get_rect(center=(left + letter.get_width() // 2, top + round(_SIGN_MIDDLE * zoom)))
    corner = pygame.Surface((left + letter.get_width(), below.bottom), pygame.SRCALPHA)
    corner.blit(letter, (left, top))
    corner.blit(sign, below)
    return corner


@cache
def _blank() -> pygame.Surface:
    return _load("blank.png")


@lru_cache(maxsize=16)
def _stencilled(file: str, width: int, ink: Colour) -> pygame.Surface:
    stencil = _load(file)
    size = width, round(stencil.get_height() * width / stencil.get_width())
    picture = pygame.transform.smoothscale(stencil, size)
    picture.fill((*ink, 0), special_flags=pygame.BLEND_RGBA_ADD)  # a stencil is black
    return picture


def _load(file: str) -> pygame.Surface:
    return pygame.image.load(asset("cards", file)).convert_alpha()
