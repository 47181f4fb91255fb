"""Habits from other card games: typing a bid, sorting the hand, and going to a card by its key."""

import pygame
import pytest

from tests.games import played
from tests.ui.listener import with_speech
from tests.ui.positions import GIVEN, RICH
from thousand.engine.cards import parse_cards
from thousand.ui.table.cards.own_order import rearranged

SHIFT = pygame.KMOD_LSHIFT


def type_in(person, digits):
    for digit in digits:
        person.press(ord(digit), after=0.1)


def hand(person):
    return " ".join(map(str, person.table.cards.hand))


def focus(person):
    return person.table.controls.focus.id


@pytest.mark.parametrize(("digits", "amount"), [("105", 105), ("215", 215), ("2140", 140)])
def test_a_typed_amount_takes_the_focus_and_enter_bids_it(sit, digits, amount):
    person = sit()
    person.open(played("bid 100, pass", RICH, dealer=0))
    type_in(person, digits)
    assert (focus(person), len(person.moves)) == (f"bid:{amount}", 2)
    person.press(pygame.K_RETURN)
    assert person.moves[2] == f"bid {amount}"


@pytest.mark.parametrize("digits", ["400", "107", "100"])
def test_an_amount_that_cannot_be_bid_is_answered_with_those_that_can(sit, digits):
    person = sit()
    person.open(played("bid 100, pass", dealer=0))
    type_in(person, digits)
    assert "From 105 to 180, in steps of 5" in person.words()


@pytest.mark.parametrize("digits", ["400", "12", "133"])
def test_enter_after_a_slip_in_typing_does_not_pass(sit, digits):
    person = sit()
    person.open(played("bid 100, pass", dealer=0))
    type_in(person, digits)
    person.press(pygame.K_RETURN)
    assert len(person.moves) == 2
    type_in(person, "110")
    person.press(pygame.K_RETURN)
    assert person.moves[2] == "bid 110"


def test_a_card_that_is_dragged_along_the_hand_stays_there_and_is_not_played(sit):
    person = sit()
    person.open(played(GIVEN))
    first, *_, last = hand(person).split()
    person.drag(f"card:{first}", person.controls[f"card:{last}"].box.centre)
    arranged = hand(person).split()
    assert (arranged[-2:], person.moves[-1]) == ([last, first], "give 9H JD")
    person.click("card:AD")
    assert hand(person).split() == [card for card in arranged if card != "AD"]


def test_shift_and_an_arrow_move_the_card_with_the_focus(sit):
    person = sit()
    person.open(played(GIVEN))
    first, second, *rest = hand(person).split()
    person.press(pygame.K_HOME)
    person.press(pygame.K_RIGHT, SHIFT)
    assert (hand(person).split(), focus(person)) == ([second, first, *rest], f"card:{first}")


def test_a_card_that_comes_later_goes_behind_its_neighbour():
    assert rearranged(parse_cards("AS TS 9S AH"), parse_cards("AH 9S AS")) == parse_cards("AH 9S AS TS")


@pytest.mark.parametrize("letter", ["a", "т"])
def test_shift_and_a_rank_go_round_the_cards_of_that_rank(sit, letter):
    person = sit()
    person.open(played(GIVEN))
    visited = []
    for _ in range(3):
        person.press(ord(letter), SHIFT)
        visited.append(focus(person))
    assert set(visited) == {"card:AS", "card:AD"} and visited[0] == visited[2]


def test_by_ear_no_arrow_leaves_the_hand(sit):
    person, _voice = with_speech(sit())
    person.open(played(GIVEN))
    for key in (pygame.K_LEFT, pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN):
        for _ in range(9):
            person.press(key, after=0)
            assert focus(person).startswith("card:")


def test_the_undo_key_first_puts_back_the_cards_that_were_picked_to_give(sit):
    person = sit()
    person.open(played("bid 100, bid 105, pass, bid 110, pass"))
    person.clicks("card:9H", "card:JD")
    for left in (["9H"], []):
        person.press(pygame.K_z, pygame.KMOD_LCTRL)
        assert [str(card) for card in person.table.draft.offered if card] == left
    assert (len(person.moves), person.app.match.assisted) == (5, False)


@pytest.mark.parametrize("button", ["last-trick", "scores", "menu"])
def test_a_click_beside_a_glance_closes_it_and_a_double_click_does_no_more(sit, button):
    person = sit()
    person.resize((1280, 800))
    person.open(played(GIVEN))
    place = person.controls[button].box.centre

    def click(pause):
        person.mouse(pygame.MOUSEBUTTONDOWN, place)
        person.mouse(pygame.MOUSEBUTTONUP, place)
        person.tick(pause)  # time passes before the frame's events
        return person.scene != "Table"

    assert [click(1), click(0.1), click(1), click(0.1)] == [True, True, False, False]


def test_a_click_beside_a_new_game_keeps_what_was_chosen(sit):
    person = sit()
    person.click("new-game")
    scene = person.scene
    person.tick(1)
    person.mouse(pygame.MOUSEBUTTONDOWN, (2, 2))
    person.tick(1)
    assert person.scene == scene
