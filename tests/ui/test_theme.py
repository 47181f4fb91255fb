from itertools import product

import pygame
import pytest

from tests.ui.tour import tour
from thousand.storage.settings import CHOICES
from thousand.ui.paint import ink, strokes, theme
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.animation.stage import PACES

TEXTS = [theme.CREAM, theme.MUTED, theme.GOLD, theme.BRIGHT_GOLD, theme.GOOD, theme.BAD, theme.SKY]
INKS = [theme.INK, theme.FADED_INK, theme.CRIMSON, theme.PEN, theme.GAIN, theme.LOSS, *theme.SEAT_INKS]
PAIRS = [
    *((theme.INK, ground) for ground in (theme.GOLD, theme.BRIGHT_GOLD, theme.CREAM)),
    *product([theme.CREAM], theme.FELTS.values()),
    *product(INKS, (theme.PAPER, theme.LEAF, theme.TINT, theme.HONEY)),
    *product([*TEXTS, *theme.SEAT_COLOURS], [theme.PLAQUE]),
    *product([theme.LEAF], (theme.CRIMSON, theme.LIT_CRIMSON)),
]


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (value / 255 for value in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(text, ground):
    darker, lighter = sorted(map(luminance, (text, ground)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("text", "ground"), PAIRS)
def test_text_has_a_contrast_of_at_least_4_5_to_1(text, ground):
    assert contrast(text, ground) >= 4.5


@pytest.mark.slow
def test_the_text_of_the_screens_stands_out_from_what_is_painted_under_it(sit, monkeypatch):
    faint, label = set(), Canvas.label

    def spy(canvas, text, box, style, *args, **options):
        before = len(canvas.strokes)
        label(canvas, text, box, style, *args, **options)
        for stroke in canvas.strokes[before:] if text.strip() else ():
            spot = pygame.Rect(pygame.Rect(stroke.area).center, (1, 1))
            strokes.paint(scratch, canvas.strokes[:before], [spot])
            if contrast(style.colour, scratch.get_at(spot.topleft)[:3]) < 4.5:
                faint.add((person.scene, text))

    person = sit()
    scratch = person.app.window.surface.copy()
    monkeypatch.setattr(Canvas, "label", spy)
    for _stop in tour(person, ["menus", "endings", "results", "daily", "skill"]):
        person.tick()
    assert faint == set()


def test_every_felt_and_speed_in_the_settings_can_be_shown():
    assert theme.FELTS.keys() >= set(CHOICES["felt"]) and tuple(PACES) == CHOICES["speed"]


def test_only_the_persons_own_change_is_coloured():
    assert [ink.of_change(change) for change in (60, 0, -60)] == [theme.GAIN, theme.INK, theme.LOSS]
    assert {ink.of_change(change, own=False) for change in (60, 0, -60)} == {theme.INK}
