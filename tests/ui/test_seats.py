"""The tables for two and for four, and what the table shows at any of them."""

from random import Random

import pygame
import pytest

from tests.games import played
from tests.ui.positions import GIVEN, LAID_AWAY, at_four, at_two, showing, to_the_end, watch
from tests.ui.tour import overlaps, tour
from thousand.engine import events, parse_move
from thousand.engine.cards import parse_cards
from thousand.ui.paint import theme
from thousand.ui.robot import clicks_for
from thousand.ui.table.animation.celebration import counts_shown
from thousand.ui.table.panels.contract import verdict_colour


def faces(person):
    return {sprite.face for sprite in person.table.cards.sprites.all} - {None}


def test_a_talon_is_chosen_and_two_cards_are_laid_away_by_mouse(sit):
    person = sit()
    person.open(at_two("bid 100, pass"))
    for move in ("take 2", "discard 9C JH"):
        person.wait_for_turn()
        person.clicks(*clicks_for(parse_move(move), person.game.view(0)))
    assert person.moves[2:] == ["take 2", "discard 9C JH"]


def test_and_by_keys_alone(sit):
    person = sit()
    person.open(at_two("bid 100, pass"))
    person.press(pygame.K_RIGHT)
    for _press in range(4):
        person.wait_for_turn()
        person.press(pygame.K_RETURN)
    assert person.moves[2:] == ["take 2", "discard 9C 9H"]


def test_the_other_talon_and_the_opponents_discards_show_only_when_the_last_trick_has_won_them(sit):
    person, hidden = sit(), set(parse_cards("9S JD QH JH"))
    game = to_the_end(at_two("bid 100, pass, take 1, discard 9S JD", dealer=0))
    watch(person, game, 2, "TrickWon")
    assert not faces(person) & hidden
    showing(person, "SpareWon")
    assert faces(person) >= hidden
    person.wait_for(lambda: person.scene != "Table")
    person.assert_screen_agrees_with_engine()


@pytest.mark.parametrize(
    "game", [at_two(LAID_AWAY), at_four(GIVEN), at_four(dealer=2)], ids=["two", "four", "across"]
)
def test_a_round_is_played_to_its_result_with_every_card_in_its_place_and_nothing_covered(sit, game):
    person, rng = sit(), Random(2)
    person.open(game)
    while person.scene == "Table":
        person.assert_screen_agrees_with_engine()
        assert overlaps(person) == []
        person.take_turn(rng)
        person.wait_for_turn()
    assert person.game.rounds[0].ending


def test_the_dealer_of_four_is_seen_to_sit_out_and_to_score_from_the_talon(sit):
    person = sit()
    game = to_the_end(at_four("bid 100, pass, pass", dealer_scores="cards"))
    watch(person, game, 1, "TalonScored")
    assert "Sits out" in person.words()
    assert "scores +5 from the talon" in person.words()


def test_a_marriage_is_counted_when_its_points_arrive_and_at_once_with_reduced_motion(sit):
    person = sit()
    person.open(played(GIVEN))
    person.click("card:KC")
    showing(person, events.Declared.__name__)
    beat = person.table.driver.stage.beat
    assert [counts_shown(beat, progress)[0] for progress in (0.5, 1)] == [0, 60]
    assert "60 / 100" in person.words()


def test_only_the_persons_own_fortunes_are_green_or_red():
    colours = {seat: {verdict_colour(seat, succeeded=made) for made in (True, False)} for seat in range(4)}
    assert colours.pop(0) == {theme.GOOD, theme.BAD}
    assert not {theme.GOOD, theme.BAD} & set().union(*colours.values(), theme.SEAT_COLOURS)


def test_the_check_for_overlaps_finds_words_on_the_trick(sit):
    person = sit()
    person.open(played(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"))
    person.table.layout.words = person.table.layout.trick.cut_top(80)[0].inset(-100, 0)
    person.words()
    assert ("trick", "words") in overlaps(person)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(800, 600), (800, 1200), (1280, 800), (2560, 1080)])
def test_nothing_is_covered_at_the_tables_for_two_and_four_in_a_window_of_any_shape(sit, size):
    person = sit(window=size)
    assert [(stop, covered) for stop in tour(person, ["seats"]) if (covered := overlaps(person))] == []
