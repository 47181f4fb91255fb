import pygame
import pytest

from tests.games import played
from tests.ui.positions import GIVEN
from tests.ui.tour import assert_described
from thousand.ui.shell import to
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.page import Page


def described(person):
    return person.app.stack.top.controls.description


def test_a_dialog_gives_its_title_its_text_and_its_controls_apart(sit):
    person = sit()
    person.app.go(to.Message("A title", "Some words that are long enough to be wrapped. " * 4))
    person.tick()
    said = described(person)
    assert (said.title, said.text) == ("A title", ["Some words that are long enough to be wrapped. " * 4])
    assert [(control.label, control.role) for control in said.controls.values()] == [("Close", "button")]


def test_an_option_says_whether_it_is_chosen_and_a_disabled_button_is_named_but_does_nothing(sit):
    person = sit()
    person.open(played(GIVEN))
    person.clicks("menu", "settings")
    english, polish = (described(person).controls[f"language:{code}"] for code in ("en", "pl"))
    assert (english.role, english.group, english.on, polish.on) == ("option", "Language", True, False)
    person.open(played("bid 100, pass, pass"))
    tracker = described(person).controls["cards-played"]
    assert (tracker.label, tracker.enabled) == ("Cards played", False)


def test_the_hand_takes_the_focus_during_the_auction_and_no_card_is_played(sit):
    person = sit()
    person.open(played("bid 100, bid 105, pass"))
    before, reached = person.game, set()
    for _press in described(person).controls:
        person.press(pygame.K_TAB)
        if (focus := person.table.controls.focus).role == "card":
            reached.add(focus.id)
            person.press(pygame.K_RETURN)
    assert (len(reached), person.game) == (7, before)


def test_drawing_the_table_follows_nothing(sit):
    person = sit()
    person.open(played(GIVEN))
    table, draft = person.table, person.table.draft
    draft.make(draft.moves[0])
    table.draw(Page(person.app.loop.canvas, Controls(person.app.stack.pointer)))
    assert table.draft is draft


def test_the_tour_fails_on_a_control_with_no_label(sit):
    person = sit()
    person.app.go(to.Message("A title", "Words", [Action("sign", "…", print)]))
    person.tick()
    with pytest.raises(AssertionError, match="no label"):
        assert_described("message", person)
