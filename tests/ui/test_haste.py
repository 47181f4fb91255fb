"""Input that was meant to hurry the table never makes a move."""

import math
from dataclasses import replace
from random import Random

import pygame
import pytest

from tests.games import played, then
from tests.ui.faults import sit_down_to
from tests.ui.positions import GIVEN, RICH
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing
from thousand.storage.match import Match
from thousand.ui.shell import to


def click_at(person, point):
    person.mouse(pygame.MOUSEBUTTONDOWN, point)
    person.mouse(pygame.MOUSEBUTTONUP, point)


def wait(person, seconds):
    for _ in range(round(seconds * 10)):
        person.tick()


def test_clicking_on_one_spot_once_a_second_throws_no_bomb(sit):
    person = sit(speed="normal")
    sit_down_to(person, "hurrying-clicks-throw-a-bomb")
    for spot in (
        person.table.layout.words.cut_bottom(60)[0].centre,
        person.table.layout.aside("concede").centre,
    ):
        for _ in range(9):
            click_at(person, spot)
            wait(person, 1)
    assert person.moves == ["bid 100", "pass", "pass"]


@pytest.mark.parametrize("later_key", [pygame.K_RETURN, pygame.K_SPACE, pygame.K_h])
def test_tapping_a_key_through_the_deal_calls_nothing(sit, later_key):
    person = sit(speed="normal")
    sit_down_to(person, "hurrying-keys-pass")
    for key in [pygame.K_RETURN] + [later_key] * 14:
        person.press(key, after=0.1)
        wait(person, 0.4)
    assert (len(person.moves), "pass" in person.controls, person.app.match.assisted) == (2, True, False)
    wait(person, 0.4)
    person.press(pygame.K_RETURN)
    assert person.moves[2] == "pass"


def test_a_press_just_as_an_animation_ends_was_meant_for_it(sit):
    person = sit(speed="normal")
    sit_down_to(person, "hurrying-keys-pass")
    while "pass" not in person.controls:
        person.tick()
    person.press(pygame.K_RETURN, after=0.1)
    assert len(person.moves) == 2


def test_holding_enter_in_the_name_field_acts_once_but_backspace_repeats(sit):
    person = sit(name="Anna")
    person.clicks("new-game", "name")
    for key, times in ((pygame.K_BACKSPACE, 3), (pygame.K_RETURN, 60)):
        for _ in range(times):
            person.post(pygame.KEYDOWN, key=key, mod=0)
            person.tick(0.4)
    assert (person.scene, person.app.stack.top.typing) == ("NewGame", False)
    person.click("start")
    assert person.app.match.players[0].name == "A"


@pytest.mark.parametrize("preset", PRESETS)
def test_no_button_takes_the_place_of_one_just_offered(sit, preset):
    person, rng = sit(), Random(1)
    deal = {
        "hands": ["AH TH KH QH AS TS 9D", "KS QS JS KC QC TD JH", "9S TC JC KD QD JD 9H"],
        "talon": "AD AC 9C",
    }
    person.open(played("", deal, dealer=2 if PRESETS[preset].dark else 0, preset=preset))
    before, offered = {}, set()
    while person.scene == "Table":
        buttons = {
            name: pygame.Rect(control.box).inflate(-2, -2)
            for name, control in person.controls.items()
            if not name.startswith("card:")
        }
        assert [(a, b) for a in before for b in buttons if a != b and before[a].colliderect(buttons[b])] == []
        offered |= set(buttons)
        before = {name: box for name, box in buttons.items() if name != "more"}  # which makes no move
        raises = [name for name in buttons if name.startswith("bid:")]
        spare = [name for name in ("card:9D", "card:9C") if name in person.controls and "give" not in buttons]
        picks = [name for name in spare if person.controls[name].box.y > 400]
        person.click([*raises, *picks, person.cautious_choice(rng)][0])
        person.wait_for_turn()
    assert {"give", "claim", "concede" if PRESETS[preset].bolts else "plain-lead"} <= offered


def test_conceding_asks_first_and_enter_keeps_the_round(sit):
    person = sit()
    sit_down_to(person, "concede-in-one-click")
    person.clicks("concede")
    assert "You lose nothing. Each opponent scores +60." in person.words()
    person.press(pygame.K_RETURN)
    assert (person.scene, person.game.results) == ("Table", ())
    person.clicks("concede", "confirm")
    assert person.game.totals == (0, 60, 60)


def test_the_cost_of_conceding_is_the_engines_result(sit):
    person, game = sit(), played(preset="russian", reset_at_555=True)
    game = replace(game, start=(Standing(675, concessions=2), Standing(), Standing()), rounds=()).deal(
        game.rounds[0].deal
    )
    person.app.go(
        to.PlayMatch(replace(Match.from_record(game.to_record()), game=then(game, "bid 100, pass, pass")))
    )
    person.clicks("concede")
    assert "Your total goes from 675 to 0." in person.words()


def test_on_the_barrel_the_winning_contract_is_chosen_and_a_lower_one_says_what_it_costs(sit):
    person = sit()
    sit_down_to(person, "barrel-contract-too-low")
    person.clicks("card:9D", "card:JC", "give")
    person.wait_for_turn()
    assert "Make 120 and you win the game. Less only spends a try." in person.words()
    person.hover("contract:100")
    assert "100 scores nothing" in person.words()
    person.press(pygame.K_RETURN)
    assert person.moves[-1] == "contract 120"


def test_under_the_lock_the_winning_contract_is_chosen(sit):
    person = sit()
    person.open(played(GIVEN, preset="polish", totals=(820, 0, 0)))
    person.hover("contract:100")
    assert "only takes you to 920" in person.words()
    person.press(pygame.K_RETURN)
    assert person.moves[-1] == "contract 180"


def test_a_hint_moves_no_button_and_gilds_its_own(sit):
    person = sit()
    person.open(played("bid 100, pass", RICH, dealer=0))
    before = {name: control.box for name, control in person.controls.items()}
    person.press(pygame.K_h)
    assert all(
        control.box == pytest.approx(before[name])
        for name, control in person.controls.items()
        if name in before
    )
    keypad = person.table.draft.prompt().keypad
    gold = [key.id.replace(":", " ") for key in (keypad.passing, *keypad.amounts) if key.primary]
    assert gold == [str(person.table.driver.coaching().suggestion)]


def test_a_hint_that_is_asked_for_while_the_last_move_is_shown_comes_with_the_turn(sit):
    person = sit(speed="normal")
    person.open(played("bid 100, pass, pass"))
    person.clicks("card:9H", "card:JD")
    person.press_and_release("give")
    person.tick(0.02)
    assert "hurry" in person.controls
    person.press(pygame.K_h, after=0.02)
    assert person.table.driver.coaching().suggestion is None
    person.wait_for(lambda: "Hint:" in person.words())
    advised = str(person.table.driver.coaching().suggestion)
    person.tick(1)
    person.press(pygame.K_RETURN)
    assert person.moves[4] == advised


def test_a_hint_that_is_asked_for_while_an_opponent_thinks_comes_with_the_turn(sit):
    person = sit()
    person.open(played(GIVEN))
    person.thinker.stalled = True
    person.click("card:9C")
    person.tick(1)
    person.press(pygame.K_h)
    assert person.game.to_move != 0 and not person.app.match.assisted
    person.thinker.stalled = False
    person.thinker.answer()
    person.wait_for(lambda: "Hint:" in person.words())
    assert person.game.to_move == 0 and person.app.match.assisted


def test_a_name_can_be_pasted(sit, monkeypatch):
    monkeypatch.setattr("thousand.ui.intents.pasted_text", lambda: "Zofia\n")
    person = sit()
    person.clicks("new-game", "name")
    person.press(pygame.K_v, pygame.KMOD_CTRL)
    person.click("start")
    assert person.app.match.players[0].name == "Zofia"


def test_an_enter_meant_for_a_hint_does_not_pass_before_the_hint_has_come(sit):
    person = sit()
    person.open(played("bid 100, pass", RICH, dealer=0))
    person.thinker.stalled = True
    person.press(pygame.K_h)
    person.press(pygame.K_RETURN)
    assert person.moves == ["bid 100", "pass"]
    person.thinker.answer()
    person.tick()
    advised = str(person.table.driver.coaching().suggestion)
    person.press(pygame.K_RETURN)
    assert person.moves[2] == advised


def test_steady_clicking_is_told_that_the_table_waits_and_a_moved_mouse_then_counts(sit):
    person = sit(speed="normal")
    sit_down_to(person, "hurrying-keys-pass")
    spot = person.table.layout.centre
    for _ in range(30):
        click_at(person, spot)
        wait(person, 0.3)
    assert len(person.moves) == 2 and "Nothing left to hurry." in person.words()
    person.mouse(pygame.MOUSEMOTION, person.controls["pass"].box.centre)
    wait(person, 0.4)
    person.press_and_release("pass")
    person.tick()
    assert person.moves[2] == "pass"


def test_steady_enter_makes_no_move_until_an_arrow_has_aimed_it(sit):
    person = sit(speed="normal")
    sit_down_to(person, "hurrying-keys-pass")
    for _ in range(30):
        person.press(pygame.K_RETURN, after=0.1)
        wait(person, 0.2)
    assert len(person.moves) == 2 and "Nothing left to hurry." in person.words()
    for key in (pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RETURN):
        person.press(key, after=0.1)
    assert person.moves[2] == "pass"


@pytest.mark.parametrize("seed", range(4))
def test_impatient_input_makes_only_the_moves_that_are_no_choice(sit, seed):
    """Enter, Space and clicks all over the controls, with no pause and never twice on the same control."""
    person, rng = sit(speed="normal", auto_play=True), Random(seed)
    game = played("bid 100, pass, pass" if seed % 2 else "", dealer=1 if seed % 2 else 0)
    person.app.go(to.PlayMatch(Match.from_record(game.to_record())))
    while "hurry" not in person.controls:
        person.tick()
    last = person.table.layout.centre
    click_at(person, last)
    for _ in range(60):
        wait(person, rng.choice([0.1, 0.2, 0.4]))
        if rng.random() < 0.5:
            person.press(rng.choice([pygame.K_RETURN, pygame.K_SPACE]), after=0)
        else:
            spots = (control.box.centre for name, control in person.controls.items() if name != "menu")
            last = rng.choice([spot for spot in spots if math.dist(spot, last) > 30] or [last])
            click_at(person, last)
    assert person.table.draft and person.game.rounds[-1].decisions(0) == game.rounds[-1].decisions(0)


def test_slow_but_steady_clicking_on_one_spot_plays_only_the_first_card(sit):
    person = sit(speed="normal")
    person.open(played(GIVEN))
    spot = person.controls["card:AS"].box.centre
    for _ in range(20):
        click_at(person, spot)
        wait(person, 0.7)
    assert len(person.moves) == 7
