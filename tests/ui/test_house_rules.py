from dataclasses import replace
from itertools import takewhile

import pygame
import pytest

from tests.ui.person import encloses
from thousand.engine.rules import HOUSE_RULES, PRESETS, SWITCHES, Rules
from thousand.storage.settings import SavedRules
from thousand.ui.words.switches import switch_groups, value_texts

POLISH, FULL = PRESETS["polish_home"], PRESETS["russian_full"]


@pytest.fixture
def at_house_rules(sit):
    def opened(**settings):
        person = sit(**settings)
        person.clicks("new-game", "house-rules")
        return person

    return opened


def settings(person):
    return person.app.preferences.settings


def save_as(person, name):
    person.clicks("save-as")
    person.post(pygame.TEXTINPUT, text=name)
    person.press(pygame.K_RETURN)


def test_every_switch_and_value_has_its_words():
    assert sorted(name for group in switch_groups().values() for name in group) == sorted(HOUSE_RULES)
    for name in ("concede", "concede_limit", "dealer_scores", "barrel"):
        assert tuple(value_texts(name)) == SWITCHES[name]


def test_every_switch_can_be_reached_and_changed_from_the_keyboard(at_house_rules):
    person, changed = at_house_rules(large_text=True, rules=Rules(players=4)), set()

    def tabbing():
        for _ in range(40):
            person.press(pygame.K_TAB)
            yield person.app.stack.top.controls.focus

    # The barrel's own switches show only while the lock is not chosen, so that group is walked twice.
    for group, skipped in [*((group, "barrel:lock") for group in range(6)), (5, "")]:
        next(focus for focus in tabbing() if focus.id == f"tab:{group}")
        person.press(pygame.K_SPACE)
        for focus in takewhile(lambda focus: focus.id != "save-as", tabbing()):
            if focus.scroll and focus.id != skipped:
                assert encloses(focus.scroll.window, focus.box)
                person.press(pygame.K_SPACE)
                changed.update(settings(person).rules.differences(Rules(players=4)))
    assert changed == set(HOUSE_RULES)


def test_a_first_game_in_russian_starts_from_the_full_russian_rules(at_house_rules):
    person = at_house_rules(language="ru")
    person.clicks("bid_step:10")
    assert settings(person).rules == replace(FULL, bid_step=10)


def test_what_differs_from_the_preset_is_marked_and_can_be_reset(at_house_rules):
    person = at_house_rules(rules=POLISH)
    assert "●" not in person.words()
    person.clicks("bid_step:5", "dark")
    assert all(mark in person.words() for mark in ("Polish · 2 changes", "● Polish: 10", "● Polish: Off"))
    person.clicks("reset")
    assert settings(person).rules == POLISH


def test_a_switch_that_cannot_matter_is_dimmed_and_makes_no_house_rules(at_house_rules):
    person = at_house_rules()
    person.clicks("tab:4")
    assert "bolts_in_a_row" not in person.controls and "Only with bolts." in person.words()
    person.clicks("bolts", "bolts_in_a_row", "bolts")
    assert settings(person).rules.preset == "classic"
    person.clicks("bolts")
    assert settings(person).rules == Rules(bolts=True, bolts_in_a_row=True)


@pytest.mark.parametrize(
    ("players", "share", "weak_hand"), [(2, False, False), (3, False, True), (4, True, True)]
)
def test_a_switch_that_does_nothing_at_this_table_is_hidden(at_house_rules, players, share, weak_hand):
    person = at_house_rules(rules=Rules(players=players))
    person.clicks("tab:1")
    assert ("dealer_scores:cards" in person.controls, "●" in person.words()) == (share, False)
    person.clicks("tab:2")
    assert ("Weak hand" in person.words()) == weak_hand
    person.clicks("redeal_four_nines", "reset")
    assert settings(person).rules == Rules(players=players)


def test_the_polish_rules_without_their_limit_are_kurniks(at_house_rules):
    person = at_house_rules(rules=POLISH)
    person.clicks("tab:1", "concede_limit:0")
    assert settings(person).rules.preset == "polish" and "Polish: Once a game" in person.words()


def test_several_tables_are_kept_and_can_be_used_again(at_house_rules, sit):
    person = at_house_rules()
    save_as(person, "Plain {0}")
    person.clicks("tab:0", "dark")
    save_as(person, " Дача ")
    person.leave()
    person = sit()
    assert settings(person).tables == (SavedRules("Plain {0}", Rules()), SavedRules("Дача", Rules(dark=True)))
    person.clicks("new-game", "house-rules", "tab:6", "use:0")
    assert settings(person).rules == Rules()


def test_a_table_needs_a_name(at_house_rules):
    person = at_house_rules()
    save_as(person, "  ")
    assert (settings(person).tables, person.scene) == ((), "HouseRules")


def test_replacing_or_deleting_a_table_asks_first(at_house_rules):
    home, club = SavedRules("Home", POLISH), SavedRules("Club", FULL)
    person = at_house_rules(tables=(home, club))
    save_as(person, "Home")
    assert settings(person).tables == (home, club)
    person.clicks("confirm", "delete:1")
    person.press(pygame.K_RETURN)
    assert settings(person).tables == (SavedRules("Home", Rules()), club)
    person.clicks("delete:1", "confirm")
    assert settings(person).tables == (SavedRules("Home", Rules()),)


def test_the_arrows_go_on_from_the_option_that_was_clicked(at_house_rules):
    person = at_house_rules()
    person.clicks("tab:1", "concede:bomb")
    person.press(pygame.K_LEFT)
    assert person.app.stack.top.controls.lit_id == "concede:off"


def test_the_option_under_the_pointer_is_explained_and_otherwise_the_chosen_one(at_house_rules):
    person, meanings = at_house_rules(), value_texts("concede")
    person.clicks("tab:1", "concede:bomb")
    person.hover("concede:write_off")
    assert meanings["write_off"].meaning in person.words()
    person.hover("close")
    assert [value for value, text in meanings.items() if text.meaning in person.words()] == ["bomb"]
