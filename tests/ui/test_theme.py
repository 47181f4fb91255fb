from itertools import product

import pytest

from thousand.storage.settings import CHOICES
from thousand.ui.paint import ink, room, theme
from thousand.ui.table.stage import PACES

TEXTS = [theme.CREAM, theme.MUTED, theme.GOLD, theme.BRIGHT_GOLD, theme.GOOD, theme.BAD, theme.SKY]
INKS = [theme.INK, theme.FADED_INK, theme.CRIMSON, theme.PEN, theme.GAIN, theme.LOSS, *theme.SEAT_INKS]
PAIRS = [
    *((text, ground) for text in TEXTS for ground in (theme.PANEL, theme.WELL, theme.GILDED, theme.RAISED)),
    *((theme.INK, ground) for ground in (theme.GOLD, theme.BRIGHT_GOLD, theme.CREAM)),
    *((theme.CREAM, tuple(channel + room.GRAIN for channel in ground)) for ground in theme.FELTS.values()),
    (theme.CREAM, theme.HOVER),
    *product(INKS, (theme.PAPER, theme.LEAF, theme.TINT, theme.HONEY)),
    *product([*TEXTS, *theme.SEAT_COLOURS], [theme.PLAQUE]),
    *product([theme.LEAF], (theme.CRIMSON, theme.LIT_CRIMSON)),
]


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (value / 255 for value in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(("text", "ground"), PAIRS)
def test_text_has_a_contrast_of_at_least_4_5_to_1(text, ground):
    darker, lighter = sorted(map(luminance, (text, ground)))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_every_felt_and_speed_in_the_settings_can_be_shown():
    assert (tuple(theme.FELTS), tuple(PACES)) == (CHOICES["felt"], CHOICES["speed"])


def test_only_the_persons_own_change_is_coloured():
    assert [ink.of_change(change) for change in (60, 0, -60)] == [theme.GAIN, theme.INK, theme.LOSS]
    assert {ink.of_change(change, own=False) for change in (60, 0, -60)} == {theme.INK}
