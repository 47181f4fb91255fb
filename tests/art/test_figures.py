from itertools import product
from typing import get_args

import numpy as np
import pygame
import pytest

from thousand.characters import CHARACTERS
from thousand.engine.cards import PACK
from thousand.ui.paint import cast
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Appearance, Canvas
from thousand.ui.paint.deck import Deck
from thousand.ui.paint.figures import Figure, Posture, draw_coach, draw_figure, fan_of, head_of, preload
from thousand.ui.paint.pack import Pack
from thousand.ui.paint.pictures import Mood

OLA = Figure("ola", (300, 200), 160, 1)
POSES = [Posture(), Posture(cards=12, looking_up=True), Posture(with_tea=True, looking_up=True)]
HEAD = head_of(OLA.seat, OLA.height)
CORNER = Box(650, 435, 150, 165)
WALL = (40, 90, 60)


def blank(pixels=(800, 600), room="kitchen", back="red", flags=0):
    surface = pygame.Surface(pixels, flags, 32)
    return Canvas(surface, Appearance(pixels, room, "green", Pack(back=back)))


@pytest.fixture
def canvas():
    return blank()


def frame(canvas, figure, posture, wall=WALL):
    """Paints the figure before a plain wall, and returns the areas that changed."""
    canvas.fill(canvas.box, wall)
    draw_figure(canvas, figure, posture)
    return canvas.paint()


def seen(canvas, figure, posture, wall=WALL):
    frame(canvas, figure, posture, wall)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def drawn_area(canvas):
    """The pixels that the strokes so far would visibly cover."""
    areas = [stroke.surface.get_bounding_rect(8).move(stroke.corner) for stroke in canvas.strokes]
    canvas.strokes.clear()
    return areas[0].unionall(areas)


@pytest.mark.parametrize("facing", [1, -1])
def test_the_fan_shows_as_many_backs_as_there_are_cards(canvas, monkeypatch, facing):
    """The backs are made plain green, and counted as stripes along an arc near their tops."""
    green = pygame.Surface((48, 67), pygame.SRCALPHA)
    green.fill((0, 255, 0))
    monkeypatch.setattr("thousand.ui.paint.figure_parts.printed", lambda face, pack: green)
    figure = Figure("nina", (400, 500), 480, facing)
    middle, width, angle = fan_of(figure)
    upwards = pygame.Vector2(0, -width).rotate(-angle)
    fingers = middle - upwards * 0.56
    arc = [fingers + upwards.rotate(half_degrees / 2) * 1.15 for half_degrees in range(-180, 180)]
    for cards in range(13):
        picture = seen(canvas, figure, Posture(cards=cards))
        on_card = [picture[round(x), round(y)] @ (-1, 1, -1) > 150 for x, y in arc]
        assert np.count_nonzero(np.diff(on_card)) == 2 * cards


@pytest.mark.parametrize("facing", [1, -1])
def test_a_flying_card_lands_exactly_on_a_fan_of_one(canvas, facing):
    figure = Figure("leo", (400, 500), 480, facing)
    draw_figure(canvas, figure, Posture(cards=1))
    canvas.card(None, *fan_of(figure))
    *_, fan, _hand, card = canvas.strokes
    held, flown = (pygame.mask.from_surface(stroke.surface, 200) for stroke in (fan, card))
    offset = pygame.Vector2(card.corner) - fan.corner
    assert held.overlap_area(flown, offset) > 0.93 * max(held.count(), flown.count())


def test_the_fan_has_the_chosen_back():
    red, blue = (seen(blank(back=back), OLA, Posture(cards=7)) for back in ("red", "blue"))
    assert (red - blue)[..., 0].sum() > 0 > (red - blue)[..., 2].sum()


def test_a_figure_takes_the_light_of_the_room():
    warm, cold = (seen(blank(room=room), OLA, Posture()) for room in ("club", "ferry"))
    assert (warm - cold)[..., 0].sum() > 0 > (warm - cold)[..., 2].sum()


@pytest.mark.parametrize("face", CHARACTERS)
def test_everyone_keeps_within_the_same_bounds(canvas, face):
    for posture, facing in product(POSES, (1, -1)):
        figure = OLA._replace(face=face, facing=facing)
        draw_figure(canvas, figure, posture)
        _body, head, *_ = canvas.strokes
        if not posture.with_tea:
            assert canvas.pixels(HEAD).contains(head.surface.get_bounding_rect(8).move(head.corner))
        bounds = Box(*(share * figure.height for share in (-0.52, -1, 1.04, 1.2))).moved(*figure.seat)
        assert canvas.pixels(bounds).contains(drawn_area(canvas))


def test_a_preloaded_deck_reads_no_file_at_the_deal(canvas, monkeypatch):
    deck = Deck(100, canvas.appearance.pack)
    list(deck.preload())
    read, load = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: read.append(path) or load(path))
    for face in (None, *PACK):
        deck.flipping(face, 100, 3, 0.5)
    assert not read


def test_a_preloaded_figure_reads_no_file_at_the_deal(canvas, monkeypatch):
    figure = OLA._replace(height=OLA.height + 7)
    list(preload(canvas, figure))
    read, load = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: read.append(path) or load(path))
    for posture in (Posture(looking_up=True), Posture("thinking", cards=3)):
        draw_figure(canvas, figure, posture)
    assert not [path for path in read if "cast" in str(path)]
    draw_figure(canvas, figure, Posture(with_tea=True))
    assert "tea" in str(read[-1])


@pytest.mark.parametrize("face", CHARACTERS)
def test_nothing_shows_through_a_figure_where_it_meets_the_table(canvas, face):
    figure = OLA._replace(face=face)
    x, y = figure.seat
    for posture in POSES:
        on_black, on_white = (seen(canvas, figure, posture, (grey, grey, grey)) for grey in (0, 255))
        assert np.abs(on_white - on_black)[x - 40 : x + 40, y - 8 : y].max() <= 1


@pytest.mark.parametrize("face", CHARACTERS)
def test_every_mood_and_glance_looks_different(canvas, face):
    postures = {Posture(mood, looking_up=up) for mood, up in product(get_args(Mood), (False, True))}
    postures |= {Posture(looking_up=up, blinking=True) for up in (False, True)}
    pictures = set()
    for posture in postures:
        frame(canvas, OLA._replace(face=face), posture)
        pictures.add(pygame.image.tobytes(canvas.surface.subsurface(canvas.pixels(HEAD)), "RGB"))
    assert len(pictures) == len(postures)


def test_a_still_figure_is_not_painted_again_and_a_blink_paints_only_the_face(canvas):
    frame(canvas, OLA, Posture(cards=7))
    assert frame(canvas, OLA, Posture(cards=7)) == []
    [area] = frame(canvas, OLA, Posture(cards=7, blinking=True))
    assert canvas.pixels(HEAD).contains(area)


@pytest.mark.parametrize("pixels", [(800, 600), (1091, 682), (1920, 1080)])
def test_a_full_table_reads_each_file_only_once(monkeypatch, pixels):
    canvas, load, loaded = blank(pixels), pygame.image.load, []
    monkeypatch.setattr(pygame.image, "load", lambda path: loaded.append(path) or load(path))
    height = 122 if canvas.staging.is_compact else 160
    table = [OLA._replace(face=face, height=height) for face in ("anton", "boris", "leo")]
    a_round = [Posture(mood, cards, cards % 2 == 0) for cards in range(9) for mood in get_args(Mood)]
    for posture in [*a_round, Posture(with_tea=True), *a_round]:
        for figure in table:
            draw_figure(canvas, figure, posture)
        draw_coach(canvas, CORNER, pointing=posture.looking_up, arrived=1)
    assert len(loaded) == len(set(loaded))


def test_the_coach_slides_into_her_corner(canvas):
    covered = []
    for arrived in (0, 0.5, 1):
        canvas.fill(canvas.box, WALL)
        draw_coach(canvas, CORNER, pointing=True, arrived=arrived)
        canvas.paint()
        changed = (pygame.surfarray.array3d(canvas.surface) != WALL).any(axis=2)
        covered.append(changed.sum())
        assert changed[CORNER.x :, CORNER.y :].sum() == covered[-1]
    assert 0 == covered[0] < covered[1] < covered[2]


def test_figures_look_the_same_in_a_window_with_alpha():
    usual, on_mac = blank(), blank(flags=pygame.SRCALPHA)
    for posture in POSES:
        assert np.abs(seen(usual, OLA, posture) - seen(on_mac, OLA, posture)).max() <= 4
        assert pygame.surfarray.array_alpha(on_mac.surface).min() == 255


def test_an_index_of_another_format_is_refused(monkeypatch):
    monkeypatch.setattr(cast, "FORMAT", cast.FORMAT + 1)
    with pytest.raises(ValueError, match="format"):
        cast.measures.__wrapped__()


def test_a_figure_is_drawn_even_in_a_tiny_window():
    canvas = blank((40, 30))
    assert (seen(canvas, OLA, Posture(cards=12)) != WALL).any()
