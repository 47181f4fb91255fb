import json
from dataclasses import replace
from random import Random

import pygame
import pytest

from tests.games import played, record
from tests.storage.matches import levels
from tests.ui.positions import GIVEN, finished_match
from thousand.engine.rules import PRESETS


def drop(person, path):
    person.post(pygame.DROPFILE, file=str(path))
    person.tick()


def test_choices_are_remembered_and_a_game_in_progress_keeps_its_own_rules(sit):
    person = sit()
    person.clicks("new-game", "preset:polish", "seat:2", "opponent:leo", "short:True", "start")
    assert (person.game.rules, person.game.totals) == (PRESETS["polish"], (500, 500, 500))
    person.clicks("menu", "new-game", "preset:russian", "house-rules", "bid_step:10", "close", "close")
    person.leave()
    person = sit()
    assert person.app.preferences.settings.rules == replace(PRESETS["russian"], bid_step=10)
    person.click("continue")
    assert (person.game.rules, levels(person.app.match)) == (PRESETS["polish"], ("normal", "easy"))


def test_a_new_game_over_an_unfinished_one_asks_first(sit):
    person = sit()
    person.open(played(GIVEN))
    person.clicks("menu", "new-game", "start")
    person.press(pygame.K_RETURN)
    assert person.saved_game() == played(GIVEN)
    person.clicks("start", "abandon")
    assert person.saved_game() == person.game != played(GIVEN)


def test_a_name_is_composed_through_an_input_method_and_stays_text(sit):
    person = sit()
    person.clicks("new-game", "name")
    person.post(pygame.TEXTEDITING, text="はなこ", start=0, length=3)
    person.press(pygame.K_RETURN)
    assert "はなこ" in person.words()
    person.post(pygame.TEXTINPUT, text="花子{0}%s/x")
    person.press(pygame.K_m)
    person.press(pygame.K_BACKSPACE)
    person.click("start")
    assert (person.app.match.players[0].name, person.app.preferences.settings.muted) == ("花子{0}%s/", False)
    assert "花子{0}%s/" in person.words()


def test_a_language_applies_at_once_and_is_kept(sit):
    person = sit()
    person.open(played(GIVEN))
    person.clicks("menu", "settings", "language:pl", "close", "close")
    assert "Twoje wyjście" in person.words()
    person.leave()
    assert "Nowa gra" in sit().words()


def test_the_first_start_follows_the_language_of_the_system(sit, monkeypatch):
    monkeypatch.setattr("thousand.ui.shell.preferences.preferred_locales", lambda: ["de_DE", "ja_JP.UTF-8"])
    assert "対戦する" in sit(language=None).words()


def test_the_size_of_the_window_is_remembered(sit):
    person = sit()
    person.resize((900, 700))
    person.click("quit")
    person.leave()
    assert sit().app.window.size == (900, 700)


def test_a_dropped_record_is_played_on_and_its_file_is_not_changed(sit, tmp_path):
    path = tmp_path / "dropped.json"
    path.write_text(text := json.dumps(record(GIVEN)))
    person = sit()
    drop(person, path)
    person.clicks("card:AS")
    assert (person.moves[4], path.read_text()) == ("play AS", text)


def test_a_bad_dropped_file_says_why_and_the_game_goes_on(sit, tmp_path):
    path = tmp_path / "dropped.json"
    path.write_text(json.dumps(record("pass")))
    person = sit()
    person.open(played(GIVEN))
    drop(person, path)
    assert "round 1, move 1" in person.words()
    person.click("close")
    assert person.game == played(GIVEN)


def test_an_opened_finished_record_joins_no_statistics(sit):
    person = sit()
    person.open(finished_match(0).game)
    assert (person.scene, person.app.store.summaries()) == ("GameOver", [])


def test_the_record_can_be_saved_for_a_bug_report(sit):
    person = sit()
    person.open(played(GIVEN))
    person.clicks("menu", "other", "export")
    (path,) = (person.folder / "exports").iterdir()
    assert json.loads(path.read_text(encoding="utf-8"))["rounds"] == record(GIVEN)["rounds"]


def test_a_damaged_save_is_set_aside_and_the_player_is_told(sit):
    person = sit()
    person.open(played(GIVEN))
    person.leave()
    (path,) = (person.folder / "saves").glob("*.json")
    path.write_text("{")
    person = sit()
    assert "A saved game could not be read" in person.words()
    assert [kept.read_text() for kept in (person.folder / "set-aside").iterdir()] == ["{"]


def test_a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on(sit):
    person = sit()
    (person.folder / "saves").write_text("a file where the folder should be")
    person.open(played(GIVEN))
    assert "The game cannot be saved" in person.words()
    person.clicks("close", "card:AS")
    person.wait_for_turn()
    assert (person.scene, len(person.game.view(0).tricks)) == ("Table", 1)


def test_a_past_round_is_reviewed_face_up_and_practice_changes_no_score(sit):
    person = sit()
    match = finished_match(1, PRESETS["classic"])
    person.app.store.save(match)
    last = len(match.game.rounds) - 1
    person.clicks("statistics", "past-games", "game:0", f"score:{last}:0")
    assert None not in {sprite.face for sprite in person.table.cards.sprites.all}
    person.clicks("forward", "forward", "forward", "back", "try")
    assert person.game.rounds[-1].moves[:1] == match.game.rounds[last].moves[:1]
    rng = Random(0)
    while person.scene != "RoundResult":
        person.take_turn(rng)
        person.wait_for_turn()
    person.clicks("continue", "leave")
    assert person.scene == "ScoreSheet"
    assert [person.app.store.open(kept).game for kept in person.app.store.summaries()] == [match.game]
    assert not person.app.store.unfinished()


@pytest.mark.slow
def test_the_review_marks_a_blunder_with_the_better_move(sit):
    person = sit()
    person.open(played("bid 100, bid 105, pass, bid 160, pass, give KC AS"))
    rng = Random(0)
    while person.scene != "RoundResult":
        person.take_turn(rng)
        person.wait_for_turn()
    person.clicks("review")
    person.wait_for(lambda: 5 in person.table.driver.findings.mistakes)
    while person.table.driver.step != 5:
        person.click("mistake")
    assert "than with A♠. Keep A♠" in person.words()


def test_the_volume_follows_a_drag_of_its_slider(sit):
    person = sit()
    person.click("settings")
    bar = person.controls["volume"].box
    person.drag("volume", (bar.x + 0.15 * bar.w, bar.y))
    assert person.app.store.load_settings().volume == 20


def test_the_colours_and_letters_of_the_cards_are_chosen_by_their_pictures(sit):
    person = sit()
    person.clicks("settings", "part:cards", "four_colour:True", "indices:russian")
    chosen = person.app.store.load_settings()
    assert (chosen.four_colour, chosen.indices) == (True, "russian")
    person.click("four_colour:False")
    assert person.app.store.load_settings().four_colour is False
