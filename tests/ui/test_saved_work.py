"""Work that a frame is spared changes nothing in what it shows."""

from random import Random

import pygame

from thousand.ui.paint import pictures
from thousand.ui.paint.cache import PictureCache
from thousand.ui.widgets.page import Page


def test_an_expected_picture_is_made_once_and_before_it_is_asked_for():
    made = []
    cache = PictureCache(lambda side: made.append(side) or pygame.Surface((side, side)), 10_000)
    cache(2)
    for side in (2, 3, 3):
        cache.expect(side)
    assert made == [2]
    assert (cache.make_one(), cache.make_one(), made) == (True, False, [2, 3])
    assert (cache(3).get_width(), made) == (3, [2, 3])


def test_a_picture_that_is_still_on_the_screen_is_not_made_again_when_the_cache_has_let_it_go():
    made = []
    cache = PictureCache(lambda name: made.append(name) or pygame.Surface((10, 10), depth=32), 400)
    shown = cache("shown")
    cache("gone"), cache("last")
    assert cache("shown") is shown
    cache("gone")
    assert made == ["shown", "gone", "last", "gone"]


def test_what_is_rehearsed_between_frames_is_not_shown_and_spares_the_round_every_face(sit, monkeypatch):
    person, rng, loaded = sit(), Random(0), []
    person.clicks("new-game", "start")
    person.wait_for_turn()
    canvas = person.app.loop.canvas
    shown = person.words(), canvas.surface.get_buffer().raw
    while canvas.make_ahead():
        pass
    assert (person.words(), canvas.surface.get_buffer().raw) == shown
    monkeypatch.setattr(
        pictures, "fitted", lambda name, room: loaded.append((name, room)) or pygame.Surface(room)
    )
    while len(person.table.driver.stage.beat.view.tricks) < 7:
        person.take_turn(rng)
    seated = round(person.table.layout.chairs[1].portrait.w * canvas.scale) // 2 * 2
    assert loaded
    assert [name for name, room in loaded if name.startswith("faces/") and room[0] == seated] == []


def test_the_table_with_its_repeated_parts_is_the_table_drawn_afresh(sit):
    person, rng = sit(), Random(0)
    person.clicks("new-game", "start")
    table, canvas = person.table, person.app.loop.canvas
    while len(table.driver.stage.beat.view.tricks) < 2:
        person.tick()
        person.tick(0)
        shown = canvas.surface.get_buffer().raw
        table.draw(page := Page(canvas, table.controls))
        page.finish()
        canvas.paint()
        assert canvas.surface.get_buffer().raw == shown
        if "hurry" not in person.controls:
            person.click(person.cautious_choice(rng))
