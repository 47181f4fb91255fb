"""A player's folder in format 2. Never edit its files: add the next beside it."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from thousand.engine.rules import PRESETS
from thousand.storage.settings import SavedRules, Settings

FULL, POLISH = PRESETS["russian_full"], PRESETS["polish"]
DACHA = replace(
    POLISH, concede="write_off_half", golden_rounds=True, lock_at=900, declarer_rounds=True, bolts=True,
    bolts_in_a_row=True,
)  # fmt: skip


@pytest.fixture
def released(start, home):
    shutil.copytree(Path(__file__).parent / "released" / "2", home)
    store = start()
    yield store
    assert store.take_notices() == []


def test_the_settings_open_whole(released):
    assert released.load_settings() == Settings(
        language="ru", deck="satin", indices="polish", remarks=False, tutorial_offered=True,
        tables=(SavedRules("Дача", DACHA), SavedRules("Dom", POLISH)), name="Зоя", face="you3",
        opponents=("vera", "leo"), rules=FULL, rules_chosen=True,
    )  # fmt: skip


def test_a_game_saved_in_the_dark_opens_in_the_dark(released):
    saved = released.load_unfinished()
    game = saved.game
    assert (saved.face, saved.opponents, saved.levels) == ("you3", ("vera", "leo"), ("expert", "easy"))
    assert (game.rules, game.totals, game.round_number) == (FULL, (460, 395, 425), 4)
    assert (game.view(0).doubled, game.view(0).hand) == (True, ())
    before = replace(saved, game=replace(game, rounds=game.rounds[:-1]))
    assert before.dealt().game.rounds[-1].deal == game.rounds[-1].deal


def test_the_history_opens_whole(released):
    given_up, finished = released.summaries(with_given_up=True)
    assert (given_up.preset, given_up.totals) == ("russian_full", (400, 425, 545))
    assert given_up.given_up == "2026-12-02T20:00:00"
    assert (finished.made, finished.as_declarer) == ((140,), (280,))
    game = released.open(finished).game
    assert (game.rules, game.totals, game.winners) == (DACHA, (840, 430, 1030), (2,))
