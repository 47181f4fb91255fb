"""A tip hides as little as it can, and goes when its button has been used."""

import pygame
import pytest

from tests.games import played
from tests.ui.positions import GIVEN, to_the_end
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.widgets.placing import clearest_place

ROOM, ANCHOR, SIZE = Box(0, 0, 400, 400), Box(180, 180, 40, 40), (60, 20)
ABOVE, BELOW, LEFT = Box(0, 0, 400, 178), Box(0, 222, 400, 178), Box(0, 180, 178, 40)


@pytest.mark.parametrize(
    ("in_sight", "centre"),
    [
        ([], (200, 166)),
        ([ABOVE], (200, 234)),
        ([ABOVE, BELOW], (146, 200)),
        ([ABOVE, BELOW, LEFT], (254, 200)),
    ],
)
def test_it_takes_the_first_side_that_is_clear(in_sight, centre):
    assert clearest_place(SIZE, ANCHOR, ROOM, [], in_sight).centre == centre


def test_it_covers_anything_sooner_than_a_button():
    button = Box.around((200, 166), 30, 10)
    assert not clearest_place(SIZE, ANCHOR, ROOM, [button], [button, BELOW, ROOM.cut_top(178)[1]]).meets(
        button
    )


def test_in_a_corner_it_stays_in_the_window_and_off_its_own_button():
    anchor = Box(358, 2, 40, 40)
    place = clearest_place(SIZE, anchor, ROOM, [], [])
    assert (ROOM.joined(place), place.meets(anchor)) == (ROOM, False)


def test_it_goes_at_the_click_and_is_back_when_the_pointer_is(sit):
    person = sit()
    person.open(played(GIVEN))
    tip = person.controls["menu"].tip()
    person.hover("menu")
    assert tip in person.words()
    person.click("menu")
    person.press(pygame.K_ESCAPE)
    assert tip not in person.words()
    person.hover("values")
    person.hover("menu")
    assert tip in person.words()


def test_it_does_not_stay_over_the_timeline_while_the_keys_step_along_it(sit):
    person, game = sit(), played(GIVEN)
    person.open(game)
    person.app.go(to.Review(to_the_end(game), person.table.driver.players, 0))
    person.tick()
    person.press(pygame.K_RIGHT)
    assert person.table.controls.lit_id == "forward" and "Next move" not in person.words().replace(
        "Next move · ", ""
    )
