"""Faults that other card games have shipped."""

import gc
import json
import multiprocessing
import subprocess
import sys
import time
import weakref

import pygame
import pytest

from tests.games import NINES, played
from tests.ui.positions import GIVEN
from thousand.engine import Game
from thousand.storage.match import Match
from thousand.ui import launch
from thousand.ui.shell import to
from thousand.ui.table.scene import Table
from thousand.ui.worker import Worker


def double_click(person, name, pause=0.15, between=lambda: None, point=None):
    point = point or person.controls[name].box.centre
    for _ in range(2):
        person.mouse(pygame.MOUSEBUTTONDOWN, point)
        person.mouse(pygame.MOUSEBUTTONUP, point)
        person.tick(pause)
        between()


def test_a_double_click_plays_one_card(sit):
    person = sit()
    person.open(played(GIVEN))

    def finish_the_trick_in_no_time():
        while not person.table.driver.turns.awaits_person:
            person.table.update(1)
        person.words()

    double_click(person, "card:AS", between=finish_the_trick_in_no_time)
    assert len(person.game.view(0).hand) == 7


def test_a_double_click_does_not_land_on_the_dialog_that_opens(sit):
    person = sit()
    icon = person.controls["settings"].box
    person.click("settings")
    spots = (part.centre for row in icon.rows(5) for part in row.columns(5))
    over_close = next(filter(person.controls["close"].box.holds, spots))
    person.click("close")
    double_click(person, "settings", point=over_close)
    assert person.scene == "SettingsDialog"
    assert person.app.stack.top.controls.hovered, "the second click should have been over a control"


def test_a_stepper_counts_both_clicks_of_a_double_click(sit):
    person = sit()
    person.click("settings")
    double_click(person, "volume:more")
    assert person.app.preferences.settings.volume == 90


def test_clicks_during_an_animation_hurry_it_and_never_play(sit):
    person = sit(speed="slow")
    person.open(played(GIVEN))
    point = person.controls["card:TS"].box.centre
    person.click("card:AS")
    frames = 0
    while not person.table.driver.turns.awaits_person:
        person.mouse(pygame.MOUSEBUTTONDOWN, point)
        person.mouse(pygame.MOUSEBUTTONUP, point)
        person.tick()
        frames += 1
    assert frames < 12  # unhurried, the trick takes over 25
    assert len(person.game.view(0).hand) == 7


def test_a_press_that_began_during_an_animation_plays_nothing(sit):
    person = sit()
    person.open(played(GIVEN))
    point = person.controls["card:TS"].box.centre
    person.click("card:AS")
    person.mouse(pygame.MOUSEBUTTONDOWN, point)
    while not person.table.driver.turns.awaits_person:
        person.tick(1)
    person.mouse(pygame.MOUSEBUTTONUP, point)
    person.tick()
    assert len(person.game.view(0).hand) == 7


@pytest.mark.parametrize("change", ["undo", "new game"])
def test_a_late_answer_from_a_bot_is_dropped(sit, change):
    person = sit()
    person.open(played(GIVEN))
    person.thinker.stalled = True
    person.click("card:AS")
    assert person.thinker.pending
    person.click("undo") if change == "undo" else person.open(played(GIVEN))
    person.thinker.answer()
    for _ in range(20):
        person.tick()
    assert person.game == played(GIVEN)


def test_a_late_hint_is_not_shown_for_the_next_position(sit):
    person = sit()
    person.open(played("bid 100, pass, pass"))
    person.thinker.stalled = True
    person.clicks("hint", "card:9H", "card:JD", "give")
    person.thinker.answer()
    person.wait_for_turn()
    assert "Hint:" not in person.words()


def test_closing_the_worker_does_not_wait_for_its_thought(tmp_path):
    worker = Worker(tmp_path)
    worker.ask(int).result(60)
    worker.ask(time.sleep, 600)
    worker.close()
    assert multiprocessing.active_children() == []


def test_the_worker_dies_when_the_window_is_killed(tmp_path):
    program = (
        "import os, pathlib, sys, time; from thousand.ui.worker import Worker\n"
        "worker = Worker(pathlib.Path(sys.argv[1])); worker.ask(int).result()\n"
        "worker.ask(time.sleep, 600); os._exit(7)"
    )
    # The worker shares the output pipe, so this returns only once it has gone too.
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path], capture_output=True, timeout=60, check=False
    )
    assert done.returncode == 7


def test_a_concession_leads_to_the_result_and_on_to_the_next_round(sit):
    person = sit()
    person.open(played("bid 100, pass, pass", preset="polish"))
    person.clicks("concede", "confirm", "continue")
    assert len(person.game.rounds) == 2


def test_a_redeal_deals_again_by_itself(sit):
    person = sit()
    person.open(played("", NINES, preset="russian"))
    person.click("redeal")
    person.wait_for_turn()
    assert (person.scene, len(person.game.rounds)) == ("Table", 2)


def test_a_long_stall_does_not_skip_the_deal(sit):
    person = sit(speed="normal")
    person.app.go(to.PlayMatch(Match.from_record(played().to_record())))
    person.tick()
    person.tick(3600)
    assert person.table.driver.stage.beat.arrangement.deck == 24


def test_overlapping_animations_and_a_resize_strand_no_card(sit):
    person = sit(speed="normal")
    person.app.go(to.PlayMatch(Match.from_record(played().to_record())))
    for frame in range(70):
        person.tick(0.05)
        assert len(set(map(id, person.table.cards.sprites.all))) == 24
        if frame == 30:
            person.resize((900, 640))
    person.wait_for_turn()
    for _ in range(4):
        person.tick()
    person.assert_screen_agrees_with_engine()


@pytest.mark.parametrize("when", ["at the start", "in play"])
def test_the_game_goes_on_without_a_sound_device(sit, monkeypatch, when):
    person = sit()
    if when == "at the start":
        monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    person.app.sounds.connect()
    assert bool(pygame.mixer.get_init()) == (when == "in play")
    pygame.mixer.quit()
    person.open(played(GIVEN))
    person.click("card:AS")
    person.wait_for_turn()
    assert len(person.game.view(0).tricks) == 1


def test_an_unexpected_error_writes_a_report_and_says_where(sit, monkeypatch):
    person = sit()
    person.open(played(GIVEN))
    with monkeypatch.context() as patch:
        patch.setattr(Table, "update", lambda *_: 1 / 0)
        launch.guarded_frame(person.app, 0.1)
    (report,) = person.folder.glob("crash-*.log")
    text = report.read_text(encoding="utf-8")
    assert "ZeroDivisionError" in text
    assert Game.from_record(json.loads(text.splitlines()[-1])) == played(GIVEN)
    assert str(report) in person.app.stack.top.text
    person.clicks("close", "continue")
    assert person.game == played(GIVEN)


def test_a_resize_frees_the_pictures_of_the_old_size(sit):
    person = sit()
    gc.collect()  # into the oldest generation, where a long game leaves them
    old = weakref.ref(person.app.loop.canvas.deck)
    person.resize((900, 700))
    assert old() is None
