"""Whose game is it, and what is said when a file is busy or bad: through the real scenes."""

import json
import threading
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from tests.games import played, record
from tests.storage.matches import advanced, finished, new_match
from tests.storage.obstacles import hold, refuse
from tests.ui.positions import GIVEN
from thousand.cli import main
from thousand.engine import Game
from thousand.engine.rules import PRESETS, Rules
from thousand.players import SOMEONE, seated
from thousand.storage.settings import SavedRules, Settings
from thousand.storage.statistics import statistics
from thousand.storage.store import Store
from thousand.ui import launch

ONE_CLAIM_FROM_WINNING = {
    "format": 1,
    "start": {"dealer": 2, "totals": [880, 0, 0]},
    "rounds": [
        {
            "hands": ["AH TH KH QH AS TS 9D", "KS QS JS KC QC TD JH", "9S TC JC KD QD JD 9H"],
            "talon": "AD AC 9C",
            "moves": ["give 9D 9C"],
        }
    ],
}


@pytest.fixture
def drop(tmp_path):
    def drop(person, data):
        path = tmp_path / "dropped.json"
        path.write_text(json.dumps(data))
        person.post(pygame.DROPFILE, file=str(path))
        person.tick()

    return drop


def streak(person):
    return statistics(person.app.store.summaries(with_given_up=True)).overall.streak


def test_one_won_position_opened_three_times_changes_no_statistics(sit, drop):
    person = sit()
    for _ in range(3):
        drop(person, ONE_CLAIM_FROM_WINNING)
        person.clicks("claim")
        person.wait_for(lambda: person.game.winners)
    person.app.go("title")
    person.clicks("statistics", "page:figures")
    assert "No game played" in person.words()
    person.click("past-games")
    assert person.words().count("opened record") == 3


def test_a_record_that_is_only_looked_at_is_not_stored(sit, drop):
    person = sit()
    drop(person, record("bid 100"))
    person.wait_for_turn()
    assert len(person.moves) > 1 and person.app.store.unfinished() == []


def test_a_record_that_was_played_on_never_hides_the_persons_own_game(sit, drop):
    person, own = sit(), replace(advanced(new_match(), 70), players=seated(SOMEONE, ("mila", "viktor")))
    person.app.store.save(own)
    drop(person, record(GIVEN))
    person.clicks("card:AS")
    person.leave()
    person = sit()
    assert [face for face, _ in person.app.stack.top.company()] == ["mila", "viktor"]
    assert f"Round {own.game.round_number}" in person.controls["continue"].value
    person.clicks("unfinished", "continue:1")
    assert person.app.match.opened and person.moves[4] == "play AS"
    person.app.go("title")
    person.clicks("continue")
    assert person.app.match.id == own.id


def test_a_game_is_given_up_from_the_list_only_after_a_question(sit):
    person = sit()
    for seed in (1, 2):
        person.app.store.save(new_match(seed))
    person.app.go("title")
    first, _second = person.app.store.unfinished()
    person.clicks("unfinished", "give-up:1")
    person.press(pygame.K_RETURN)
    assert len(person.app.store.unfinished()) == 2
    person.clicks("give-up:1", "abandon")
    assert person.app.store.unfinished() == [first] and "unfinished" not in person.controls


@pytest.mark.parametrize(("steps", "left"), [(2, 1), (40, 0)])
def test_a_new_game_says_when_it_ends_a_streak_and_then_does(sit, steps, left):
    person = sit()
    person.open(Game.from_record(ONE_CLAIM_FROM_WINNING))
    person.clicks("claim")
    person.wait_for(lambda: person.game.winners)
    person.app.store.save(advanced(new_match(), steps))
    assert streak(person) == 1
    person.app.go("title")
    person.clicks("new-game", "start")
    assert ("winning streak" in person.words()) == (left == 0)
    person.click("abandon")
    assert streak(person) == left and len(person.app.store.unfinished()) == 1


def test_twenty_bad_files_make_one_message(sit):
    person = sit()
    (person.folder / "history").mkdir()
    for number in range(20):
        (person.folder / "history" / f"{number}.json").write_text("{")
    person.click("statistics")
    assert "20 files are damaged" in person.words()
    person.click("close")
    assert person.scene == "AlbumDialog"


def test_a_bad_setting_is_named_and_the_others_hold(sit):
    person = sit(felt="wine")
    person.leave()
    path = person.folder / "settings.json"
    path.write_bytes(path.read_bytes().replace(b'"volume": 70', b'"volume": 110'))
    person = sit()
    assert "Volume (volume)" in person.words()
    assert (person.app.preferences.settings.felt, person.app.preferences.settings.volume) == ("wine", 70)


def test_every_setting_can_be_named_as_bad(sit):
    person = sit()
    person.leave()
    keys = [*vars(Settings()), "levels"]
    (person.folder / "settings.json").write_text(json.dumps({"format": 1} | dict.fromkeys(keys, 0.5)))
    told = sit().app.stack.top.text
    assert [key for key in keys if key not in told] == []


def test_an_unreadable_save_is_not_called_damaged_and_is_there_afterwards(sit, monkeypatch):
    monkeypatch.setattr("thousand.storage.reading.PAUSE", 0.001)
    person = sit()
    person.app.store.save(new_match())
    obstacle = hold(monkeypatch, *person.folder.glob("saves/*.json"))
    person.app.go("title")
    person.wait_for(lambda: person.scene == "Message")
    assert "Another program is using it" in person.words() and "damaged" not in person.words()
    obstacle.lift()
    person.app.go("title")
    person.tick()
    assert "continue" in person.controls


def test_the_window_draws_on_while_a_file_is_held(sit, monkeypatch):
    person, freed = sit(store=Store), threading.Event()
    person.app.store.save(finished())
    person.tick()
    hold(monkeypatch, *person.folder.glob("history/*.json"), times=1)
    with monkeypatch.context() as patch:
        patch.setattr("time.sleep", lambda seconds: freed.wait(10))
        person.app.go("statistics")
        person.app.loop.frame([], 0.1)
        person.controls["page:records"].run()
        assert "Counting your games" in person.words()
        freed.set()
    person.wait_for(lambda: "past-games" in person.controls)
    assert "Games won" in person.words()


def test_a_save_held_for_a_moment_gives_no_warning_and_loses_no_move(sit, monkeypatch):
    person = sit()
    person.open(played(GIVEN))
    refuse(monkeypatch, Path, "replace", times=2)
    person.clicks("card:AS")
    person.wait_for_turn()
    assert person.scene == "Table" and person.saved_game() == person.game


def test_a_bad_record_is_explained_in_the_players_language(sit, drop):
    person = sit(language="pl")
    drop(person, record("pass"))
    assert "ruch 1" in person.words() and "niezgodny z zasadami" in person.words()
    assert "illegal" not in person.words()


def test_a_start_on_a_bad_record_explains_it_in_the_window(sit, tmp_path, monkeypatch):
    told = []
    monkeypatch.setenv("THOUSAND_HOME", str(tmp_path))
    monkeypatch.setattr("thousand.ui.system.Window.seen", True)
    monkeypatch.setattr(launch, "log_to", lambda folder: None)
    monkeypatch.setattr(launch, "run", lambda app: told.append(app.stack.top.text))
    assert main(["--lang", "en", str(tmp_path / "gone.json")]) == 1
    assert told == ["gone.json\n\nThere is no such file."]


def test_two_faces_clicked_in_a_row_are_the_opponents(sit):
    person = sit()
    person.clicks("new-game", "opponent:vera", "opponent:leo", "face:you5", "start")
    players = [(player.face, player.level) for player in person.app.match.players]
    assert players == [("you5", None), ("vera", "expert"), ("leo", "easy")]


def test_someone_already_seated_keeps_the_seat(sit):
    person = sit()
    person.clicks("new-game", "opponent:boris", "opponent:nina")
    assert person.app.preferences.settings.opponents == ("nina", "boris")


@pytest.mark.parametrize(
    ("language", "preset"), [("ja", "classic"), ("pl", "polish_home"), ("ru", "russian_full")]
)
def test_a_first_game_takes_the_rules_of_the_language_and_keeps_them(sit, language, preset):
    person = sit(tutorial_offered=False)
    person.clicks(f"language:{language}", "new-game", "start")
    assert person.game.rules == PRESETS[preset]
    person.app.preferences.change(language="en")
    assert person.app.preferences.settings.rules_in("en") == PRESETS[preset]


def test_a_saved_table_is_one_click_away(sit):
    person = sit(tables=(SavedRules("{0} %s", Rules(bolts=True)),))
    person.clicks("new-game", "table:0")
    assert "{0} %s" in person.words() and person.controls["table:0"].on
    person.click("start")
    assert person.game.rules == Rules(bolts=True)


def test_the_deck_follows_the_language_until_it_is_chosen(sit):
    person = sit(language="ru")
    person.clicks("settings", "part:cards")
    assert (person.app.loop.canvas.appearance.pack.deck, person.app.loop.canvas.appearance.pack.indices) == (
        "satin",
        "russian",
    )
    person.clicks("deck:standard", "part:general", "language:pl", "part:play", "remarks")
    pack = person.app.loop.canvas.appearance.pack
    assert (pack.deck, pack.indices, person.app.store.load_settings().remarks) == (
        "standard",
        "polish",
        False,
    )
