import pygame
import pytest

from thousand.engine.cards import PACK, Card, Rank, Suit
from thousand.ui.paint.cache import PictureCache
from thousand.ui.paint.deck import Deck
from thousand.ui.paint.pack import (
    COURTS,
    DECKS,
    INDICES,
    SIZE,
    Pack,
    index,
    middle,
    printed,
    rank_letters,
    suit_ink,
)

QUEEN = Card(Suit.CLUBS, Rank.QUEEN)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize(
    ("indices", "letters"), [("latin", "A K Q J"), ("polish", "A K D W"), ("russian", "Т К Д В")]
)
def test_each_tradition_has_its_letters(indices, letters):
    ranks = Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN, Rank.NINE
    assert [rank_letters(indices)[rank] for rank in ranks] == [*letters.split(), "10", "9"]


def test_every_choice_changes_the_queen_of_clubs():
    changes = [{}, {"deck": "satin"}, {"four_colour": True}, {"large": True}]
    changes += [{"indices": "polish"}, {"indices": "russian"}]
    assert len({pixels(printed(QUEEN, Pack(**change))) for change in changes}) == len(changes)


@pytest.mark.parametrize("indices", INDICES)
def test_the_index_alone_tells_every_card_apart_and_larger_text_makes_it_140_percent(indices):
    usual, large = ([index(card, Pack(indices=indices, large=on)) for card in PACK] for on in (False, True))
    assert len(set(map(pixels, usual))) == len(PACK)
    for small, big in zip(usual, large, strict=True):
        assert small.get_width() <= SIZE[0] / 4
        assert big.get_bounding_rect(128).h >= 1.4 * small.get_bounding_rect(128).h


@pytest.mark.parametrize("deck", DECKS)
def test_no_index_touches_its_cards_picture(deck):
    for card in PACK:
        picture = pygame.mask.from_surface(middle(card, Pack(deck)))
        place = picture.get_rect(center=(SIZE[0] // 2, SIZE[1] // 2)).topleft
        for indices in INDICES:
            corner = pygame.mask.from_surface(index(card, Pack(indices=indices)))
            assert (str(card), corner.overlap_area(picture, place)) == (str(card), 0)


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_pips_are_in_the_ink_of_their_index(four_colour, inks):
    assert len({suit_ink(suit, four_colour) for suit in Suit}) == inks
    for suit in Suit:
        nine = middle(Card(suit, Rank.NINE), Pack("satin", four_colour=four_colour))
        assert nine.get_at(nine.get_rect().center)[:3] == pytest.approx(suit_ink(suit, four_colour), abs=6)


@pytest.mark.parametrize(("width", "angle"), [(120, 0), (120, 4), (50, 0), (50, 4)])
def test_a_card_hides_what_lies_under_it(width, angle):
    picture = Deck(120, Pack()).still(QUEEN, width, angle, False)
    assert picture.get_at(picture.get_rect().center).a == 255
    assert picture.get_at((0, 0)).a == 0


def test_a_full_cache_drops_the_picture_longest_unused():
    made = []

    def make(name, height):
        made.append(name)
        return pygame.Surface((10, height), pygame.SRCALPHA)

    cache = PictureCache(make, most_bytes=800)
    for name in "abacab":
        cache(name, 10)
    assert made == ["a", "b", "c", "b"]
    assert cache("larger than the cache", 100).get_height() == 100


@pytest.mark.parametrize("deck", DECKS)
def test_a_courts_frame_is_closed(deck):
    for card in (card for card in PACK if card.rank in COURTS):
        picture = middle(card, Pack(deck))
        width, height = picture.get_size()
        paper = pygame.Mask((width + 2, height + 2), fill=True)
        paper.erase(pygame.mask.from_surface(picture, 40), (1, 1))
        assert paper.connected_component((0, 0)).count() < 0.12 * width * height, card
