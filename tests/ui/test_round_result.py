"""A round's result: the pad comes on to the table and is written on."""

from itertools import combinations

import pygame
import pytest

from tests.ui.rounds import whole_round
from tests.ui.stops.endings import after_some_rounds
from tests.ui.stops.results import show_result
from tests.ui.tour import tour
from thousand.storage.match import Match
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.page import Page
from thousand.ui.words.scores import sum_lines


def result_of(person, game):
    return show_result(person, Match.from_record(game.to_record()))


def barrels_drawn(person, monkeypatch):
    """For each barrel on the pad, whether it has fallen."""
    drawn = []
    pad = person.app.stack.top.controls.description.claimed["pad"]

    def note(box, *, fallen=False, **_more):
        if pad.holds(box.centre):
            drawn.append(fallen)

    monkeypatch.setattr(person.app.loop.canvas, "barrel", note)
    person.words()
    return drawn


def test_the_room_is_as_bright_behind_the_result_as_it_was_in_play(sit):
    person, game = sit(), whole_round(3, 0)
    person.open(game.rewound(0))
    spot = (2, 300)
    in_play = person.app.window.surface.get_at(spot)
    result_of(person, game)
    assert person.app.window.surface.get_at(spot) == in_play
    person.click("menu")
    assert person.app.window.surface.get_at(spot) != in_play


@pytest.mark.parametrize(("window", "large_text"), [((800, 600), True), ((1280, 800), False)])
def test_the_result_keeps_clear_of_the_people_and_their_plates(sit, window, large_text):
    person = sit(large_text=large_text, language="ru")
    person.resize(window)
    for stop in tour(person, ["results"]):
        if person.scene == "RoundResult":
            table = Page(person.app.loop.canvas, Controls(person.app.stack.pointer))
            person.table.draw_as_backdrop(table)
            own = person.app.stack.top.controls.description.claimed | {
                name: person.controls[name].box for name in ("menu", "review", "continue")
            }
            chair = person.table.layout.chairs[0]
            table.claim("plate 0", chair.plate.joined(chair.face))  # the pad may cover the pile of tricks
            pairs = combinations((own | table.claimed).items(), 2)
            assert [(stop, a, b) for (a, one), (b, other) in pairs if a in own and one.meets(other)] == []


def test_the_menu_stays_where_it_was_in_play(sit):
    person, game = sit(), whole_round(3, 0)
    person.resize((1920, 800))
    person.open(game.rewound(0))
    in_play = person.controls["menu"].box
    result_of(person, game)
    assert person.controls["menu"].box == in_play


def test_the_line_is_written_within_a_second_and_only_then_do_the_buttons_come(sit):
    person = sit(speed="normal")
    result_of(person, whole_round(3, 0))
    assert "hurry" in person.controls and "continue" not in person.controls
    for _ in range(8):
        person.tick(0.1)
    assert {"continue", "review", "menu", "sums"} <= set(person.controls) and "hurry" not in person.controls
    assert not person.app.stack.top.update(0.1)


def test_with_reduced_motion_the_pad_is_there_at_once(sit):
    person = sit(speed="instant")
    assert not result_of(person, whole_round(3, 0)).update(0.01)
    assert "continue" in person.controls


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_s, pygame.K_LEFT])
def test_any_key_hurries_the_pad_and_tapping_on_starts_no_round(sit, key):
    person = sit(speed="normal")
    result_of(person, whole_round(3, 0))
    person.press(key, after=0.01)
    assert "continue" in person.controls
    for _ in range(6):
        person.press(pygame.K_RETURN, after=0.3)
    assert (person.scene, len(person.game.rounds)) == ("RoundResult", 1)
    person.press(pygame.K_RETURN)
    assert (person.scene, len(person.game.rounds)) == ("Table", 2)


def test_clicking_on_where_the_button_comes_starts_no_round(sit):
    person = sit(speed="normal")
    result_of(person, whole_round(3, 0))
    spot = (720, 560)
    for _ in range(6):
        person.mouse(pygame.MOUSEBUTTONDOWN, spot)
        person.mouse(pygame.MOUSEBUTTONUP, spot)
        person.tick(0.5)
        assert person.controls["continue"].box.holds(spot)
    assert len(person.game.rounds) == 1


def test_the_new_line_gives_each_change_its_reason_and_the_total(sit):
    person = sit()
    result_of(person, whole_round(3, 0, totals=(10, 20, 30)))
    assert "10 20 30 1 +100 132 covers 100 110 +65 64, rounded 85 +25 24, rounded 55" in person.words()


@pytest.mark.parametrize(
    ("totals", "barrels"), [((700, 0, 0), []), ((800, 0, 0), [False]), ((800, 0, 880), [False, True])]
)
def test_the_pad_marks_the_barrel_and_a_fall_from_it(sit, monkeypatch, totals, barrels):
    person = sit()
    result_of(person, whole_round(3, 0, totals=totals, barrel="bids", barrel_knock_off=True))
    assert barrels_drawn(person, monkeypatch) == barrels


def test_the_pad_strikes_out_555(sit):
    person = sit()
    result_of(person, whole_round(3, 0, totals=(0, 490, 0), reset_at_555=True))
    assert "−490 Exactly 555: back to 0 555 0" in person.words()


def test_at_two_the_sums_show_the_four_cards_that_went_with_the_last_trick():
    game = whole_round(2, 0)
    declarer, other = (
        [(line.text, line.figure) for line in sum_lines(game.rounds[0], game.results[0], seat)]
        for seat in (0, 1)
    )
    assert other[:2] == [("Cards", "60"), ("With the last trick: 9♠\u00a0J♦\u00a09♣\u00a09♥", "2")]
    assert declarer[:2] == [("Cards", "58"), ("Marriage ♣", "60")]


def test_the_pad_scrolls_back_to_the_first_round(sit):
    person = sit()
    show_result(person, after_some_rounds(3))
    assert "score:0:0" not in person.controls
    for _ in range(2):
        person.press(pygame.K_PAGEUP)
    first = person.controls["score:0:0"]
    assert first.scroll.window.holds(first.box.centre)


def test_the_arrow_keys_reach_every_button(sit):
    person = sit()
    controls = show_result(person, after_some_rounds(3)).controls
    reached = [controls.focus.id]
    for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_UP):
        person.press(key)
        reached.append(controls.focus.id)
    assert reached == ["continue", "sums", "continue", "review", "menu"]
