from functools import cache
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from thousand.ui.paint import foreign
from thousand.ui.paint.pack import BLACK, BLUE, GREEN, PAPER, RED
from thousand.ui.paint.theme import CREAM, INK
from thousand.ui.paint.typeface import FONT_FILES, Typeface
from thousand.ui.paint.wrap import BREAK

# pygame's own font stands in for a system's. It has the Abkhaz Ҩ, which the game's lacks.
STAND_IN = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
MATCH_FONT = pygame.font.match_font  # the real one, which `system_fonts` replaces


@pytest.fixture
def system_fonts(monkeypatch):
    """What the system answers when asked for a font. At first it has none."""
    search = Mock(return_value=None)
    monkeypatch.setattr(pygame.font, "match_font", search)
    for remembered in ("_system_files", "_file_with"):
        monkeypatch.setattr(foreign, remembered, cache(getattr(foreign, remembered).__wrapped__))
    return search


def pixels(text, colour=CREAM, four_colour=False, face="plain"):
    picture = Typeface(four_colour).render(text, 30, face, colour)
    return [
        tuple(picture.get_at((x, y))) for x in range(picture.get_width()) for y in range(picture.get_height())
    ]


@pytest.mark.parametrize("colour", [CREAM, INK])
@pytest.mark.parametrize(
    ("text", "four_colour", "ink"),
    [("♠", False, BLACK), ("K♣", False, BLACK), ("10♦", False, RED), ("Д♣", True, GREEN), ("♦", True, BLUE)],
)
def test_a_suit_is_in_its_own_ink_on_a_light_chip_whatever_the_texts_colour(text, four_colour, ink, colour):
    found = set(pixels(text, colour, four_colour))
    assert (*PAPER, 255) in found
    assert any(pixel == pytest.approx((*ink, 255), abs=4) for pixel in found)
    assert pixels(text, colour, four_colour) == pixels(text, (1, 2, 3), four_colour)


@pytest.mark.parametrize(
    "text", ["Give 9♦ and 10♠.", "♥ 100", "最強の A♣ を", "민준 😀", "a\0b\ud800", "So…", ""]
)
@pytest.mark.parametrize("size", [13, 22])
@pytest.mark.parametrize("face", FONT_FILES)
def test_text_is_as_wide_as_it_was_measured(system_fonts, text, size, face):
    typeface = Typeface(False)
    assert typeface.render(text, size, face, CREAM).get_width() == typeface.width(text, size, face)


@pytest.mark.parametrize("face", ["display", "hand"])
def test_headings_and_the_pad_have_their_own_letters_in_every_language(face):
    for letter in "Qżё結あ":
        assert _ink(letter, face) != _ink(letter, "bold")


@pytest.mark.parametrize("face", ["display", "hand"])
def test_a_rare_letter_of_a_name_is_taken_from_the_text_font(system_fonts, face):
    assert _ink("凜", face) == _ink("凜", "bold") != _ink("\U000f0000", "bold")


def _ink(letter, face):
    return [pixel for pixel in pixels(letter, face=face) if pixel[3]]


def test_a_mark_between_phrases_changes_no_pixel():
    assert pixels(f"切り札を{BREAK}出す") == pixels("切り札を出す")


@pytest.mark.parametrize("letter", "민们😀ก")
def test_a_letter_that_no_font_has_is_a_visible_box(system_fonts, letter):
    assert (*CREAM, 255) in pixels(letter)
    assert pixels(letter) == pixels("\U000f0000")


def test_a_letter_that_the_game_lacks_comes_from_a_system_font(system_fonts):
    system_fonts.return_value = STAND_IN
    assert (*CREAM, 255) in pixels("Ҩ")
    assert pixels("Ҩ") not in (pixels("ҩ"), pixels("\U000f0000"))


def test_an_unreadable_system_font_is_passed_over(system_fonts, tmp_path):
    (tmp_path / "broken.ttf").write_text("not a font")
    system_fonts.return_value = str(tmp_path / "broken.ttf")
    assert (*CREAM, 255) in pixels("민")


def test_system_fonts_are_not_sought_for_the_games_own_languages(system_fonts):
    pixels("Zażółć ёж 結婚 K♥ −5\u00a0×…")
    system_fonts.assert_not_called()


def test_a_hebrew_name_is_drawn_from_right_to_left():
    shin, resh, he = "\u05e9", "\u05e8", "\u05d4"
    assert pixels(f"{shin}{resh}{he}")[: len(pixels(he)) // 2] == pixels(he)[: len(pixels(he)) // 2]


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("\u05d0\u05d1 \u05d2\u05d3 plays for 120", "\u05d3\u05d2 \u05d1\u05d0 plays for 120"),
        ("You: \u0639\u0644\u064a, 105", "You: \u064a\u0644\u0639, 105"),
        ("\u05e9\u05b8\u05e8\u05b8\u05d4", "\u05d4\u05e8\u05e9"),  # with vowel marks
        ("\u0661\u0662\u0660", "\u0661\u0662\u0660"),  # Arabic digits run from the left
    ],
)
def test_only_the_hebrew_or_arabic_words_of_a_line_are_turned_round(typed, drawn):
    assert foreign.left_to_right(typed) == drawn


def test_the_letters_of_an_arabic_name_are_joined(system_fonts):
    file = MATCH_FONT("dejavusans")
    if file is None:
        pytest.skip("DejaVu Sans, which has Arabic letters, is not installed")
    system_fonts.return_value = file
    muhammad, joined_forms_from_the_left = "\u0645\u062d\u0645\u062f", "\ufeaa\ufee4\ufea4\ufee3"
    drawn = Typeface(False).render(muhammad, 30, "plain", CREAM)
    expected = pygame.font.Font(file, 30).render(joined_forms_from_the_left, True, CREAM)
    assert drawn.get_bounding_rect().size == expected.get_bounding_rect().size
    assert pygame.mask.from_surface(drawn).count() == pygame.mask.from_surface(expected).count()
