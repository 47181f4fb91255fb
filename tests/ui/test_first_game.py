import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest

from tests.games import played, random_rules
from tests.storage.matches import faces, levels
from tests.ui.journeys import STOP, play_on, well
from tests.ui.positions import GIVEN
from tests.ui.stops.lessons import study
from tests.ui.test_lesson_scripts import sensibly
from thousand.engine import Game
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.standing import Standing
from thousand.journey.attempt import Attempt
from thousand.players import SOMEONE, seated
from thousand.storage.journey import Journey
from thousand.storage.match import Match
from thousand.storage.picked import picked
from thousand.ui.new_game.dialog import chosen_match
from thousand.ui.play.firsts import firsts
from thousand.ui.shell import to
from thousand.ui.words.firsts import first_texts

RELEASED = Path(__file__).parents[1] / "storage" / "released" / "1"


def assert_gentle(person, preset="classic"):
    match = person.app.match
    assert (levels(match), match.short, match.game.first_dealer) == (
        ("easy", "easy"),
        True,
        0,
    )
    assert match.game.rules == PRESETS[preset] and person.app.preferences.settings.reference


@pytest.mark.parametrize(
    ("language", "preset"), [("ja", "classic"), ("pl", "polish_home"), ("ru", "russian_full")]
)
def test_a_first_play_is_gentle_under_the_rules_of_the_language(sit, language, preset):
    person = sit(tutorial_offered=False, language=language)
    person.clicks("tutorial", "menu", "leave", "new-game", "start")
    assert_gentle(person, preset)


def test_it_waits_after_the_first_chapter_and_a_given_seed_fixes_its_deal(sit):
    person = sit(tutorial_offered=False, seed=7)
    person.click("tutorial")
    for _step in study(person, "basics", learner=sensibly):
        pass
    person.clicks("journey", "leave", "new-game", "start")
    assert_gentle(person)
    usual = Match.new(Rules(), 7, seated(SOMEONE, ("nina", "viktor")), False, person.app.services.now())
    assert person.game.rounds[0].deal == usual.game.rounds[0].deal
    assert not person.app.preferences.settings.first_game


def test_without_a_seed_only_the_first_game_is_picked_and_says_so(sit):
    person = sit(first_game=True, seed=None)
    for is_first in (True, False):
        if is_first:
            person.clicks("new-game", "start")
        else:
            person.app.go(to.PlayMatch(chosen_match(person.app.preferences, 1, person.app.services.now())))
        person.wait_for_turn()
        assert (person.game.rounds[0].deal == picked("first", 0)[0]) == is_first
        assert ("deals are picked" in person.words()) == is_first


def test_a_newcomer_who_chooses_otherwise_gets_that_even_after_a_restart(sit):
    person = sit(tutorial_offered=False)
    person.clicks("tutorial", "menu", "leave", "new-game", "seat:2", "opponent:anton", "short:False", "close")
    person.leave()
    person = sit()
    person.clicks("new-game", "start")
    assert (faces(person.app.match), person.app.match.short) == (("mila", "anton"), False)


@pytest.mark.parametrize("with_settings", [True, False])
def test_a_player_with_games_from_the_first_release_is_no_newcomer(sit, tmp_path, with_settings):
    shutil.copytree(RELEASED, tmp_path / "Папка 遊び")
    if not with_settings:
        (tmp_path / "Папка 遊び" / "settings.json").unlink()
    person = sit(tutorial_offered=False)
    settings = person.app.preferences.settings
    assert not (settings.explaining or settings.first_game or person.scene == "Welcome")


def test_one_who_knows_the_game_picks_rules_and_sits_down_with_no_tips_and_is_asked_once(sit):
    person = sit(tutorial_offered=False, cautious_games=5)
    person.leave()
    person = sit()
    assert person.scene == "Welcome"
    person.clicks("new-game", "preset:polish_home", "start")
    match, settings = person.app.match, person.app.preferences.settings
    assert (match.game.rules.preset, match.short, levels(match)) == (
        "polish_home",
        False,
        ("normal", "normal"),
    )
    assert not (settings.explaining or settings.cautious_games or settings.reference or settings.first_game)
    person.leave()
    assert sit().scene == "Title"


def test_tips_can_be_turned_on_and_off_in_the_settings(sit):
    person = sit(cautious_games=5)
    person.clicks("settings", "part:play", "explaining")
    person.open(played(GIVEN))
    assert "marks the declarer" in person.words()
    person.clicks("menu", "settings", "part:play", "explaining", "close", "close")
    assert "marks the declarer" not in person.words() and not person.app.preferences.settings.cautious_games


def test_a_newcomer_at_a_table_of_four_is_not_made_to_sit_out(sit):
    person = sit(first_game=True, rules=Rules(players=4))
    dealers = set()
    for seed in range(8):
        person.app.preferences.change(first_game=True)
        dealers.add(chosen_match(person.app.preferences, seed, person.app.services.now()).game.first_dealer)
    assert dealers != {0}


def test_a_name_typed_on_the_new_game_screen_outlives_cancel(sit):
    person = sit()
    person.clicks("new-game", "name")
    person.post(pygame.TEXTINPUT, text="Żaneta ")
    person.click("close")
    person.leave()
    assert sit().app.preferences.settings.name == "Żaneta"


def test_a_badge_explains_itself_once_and_leaves_the_question_and_the_buttons_alone(sit):
    person = sit()
    person.open(played(GIVEN))
    usual = {name: control.box for name, control in person.controls.items()}
    assert "This badge" not in person.words()
    person.app.preferences.change(explaining=True, explained=("plain_lead",))
    person.open(played(GIVEN))
    assert "marks the declarer" in person.words() and "Your lead" in person.words()
    assert {name: control.box for name, control in person.controls.items()} == usual
    person.take_turn(Random(0))
    assert not person.app.match.assisted
    person.leave()
    person = sit()
    person.open(played(GIVEN))
    assert "marks the declarer" not in person.words() and "Two rings" in person.words()


def test_an_explanation_gives_way_to_a_hint(sit):
    person = sit(explaining=True)
    person.open(played(GIVEN))
    person.click("hint")
    person.tick()
    assert "marks the declarer" not in person.words()


def test_everything_that_can_be_met_has_words_and_all_the_words_can_be_met():
    rng, met = Random(1), set()
    for _round in range(250):
        rules = replace(random_rules(rng), players=rng.choice([2, 3, 3, 4]))
        standings = [Standing(rng.choice([-200, 0, 0, 0, 880]), bolts=rng.randrange(2)) for _ in rules.seats]
        game = Game(rules, 0, tuple(standings)).deal_shuffled(rng)
        while game.to_move is not None and len(game.rounds[-1].tricks) < 4:
            view = game.view(game.to_move)
            met |= {first.name for first in firsts(view)}
            game = game.play(rng.choice(view.legal_moves()))
    assert met == first_texts(Rules()).keys()


def test_a_first_game_under_the_reset_at_555_starts_above_it(sit):
    person = sit(tutorial_offered=False)
    person.clicks("language:ru", "tutorial", "menu", "leave", "new-game", "start")
    assert (person.game.rules.reset_at_555, person.game.totals) == (True, (600, 600, 600))


@pytest.mark.parametrize(("stop", "racing"), [("kitchen", False), ("spa", True)])
def test_the_barrel_is_shown_and_explained_only_at_a_stop_that_comes_near_it(sit, stop, racing):
    others = tuple(name for name in first_texts(Rules()) if not name.startswith("race"))
    person = sit(explaining=True, explained=others)
    person.app.go(to.AtStop(Attempt.begin(STOP[stop], 0), Journey()))
    play_on(person, well, until=lambda: person.game.rounds[-1].tricks and person.table.driver.turn())
    person.wait_for_turn()
    assert ("race to 1000" in person.words()) == racing
    assert ("barrel" not in person.table.driver.untaught) == racing


@pytest.mark.parametrize("way", ["change", "seat:1"])
def test_the_choices_of_a_first_game_wait_until_they_are_asked_for(sit, way):
    person = sit(first_game=True)
    person.app.go("new game")
    person.tick()
    choices = {"players:2", "opponent:vera", "preset:russian", "house-rules"}
    assert "start" in person.controls and not choices & set(person.controls)
    person.click(way)
    assert choices <= set(person.controls)
