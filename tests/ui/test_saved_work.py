"""Work that a frame is spared changes nothing in what it shows."""

from random import Random

import pygame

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
