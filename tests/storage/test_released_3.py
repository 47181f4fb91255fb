"""A player's folder as version 1.2 wrote it. Never edit its files: add the next beside it."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tests.storage.matches import faces
from thousand.engine.rules import PRESETS, Rules
from thousand.storage.day_deals import Deals
from thousand.storage.journey import JOURNEY, Visit
from thousand.storage.level import LEDGER
from thousand.storage.picked import picked
from thousand.storage.puzzles import PROGRESS
from thousand.storage.settings import SavedRules, Settings
from thousand.storage.spare_sets import SPARES_DEALT, day_to_play
from thousand.storage.statistics import statistics

BABCIA = replace(PRESETS["polish_home"], bolts=True, concede_only_at_100=True)


@pytest.fixture
def released(start, home):
    shutil.copytree(Path(__file__).parent / "released" / "3", home)
    store = start()
    yield store
    assert store.take_notices() == []


def test_the_settings_open_whole(released):
    assert released.load_settings() == Settings(
        language="pl", back="market", felt="dacha", running_points=False, music_at_table=True,
        tutorial_offered=True, chapters_done=("basics", "auction", "counting", "polish"),
        tables=(SavedRules("U babci", BABCIA),), name="Żaneta", face="you2",
        opponents=("mila", "leo", "ola"), rules=replace(BABCIA, players=4), rules_chosen=True, short=True,
        auto_play=False,
    )  # fmt: skip


def test_the_journey_opens_whole_with_its_try_under_way(released):
    journey = released.read(JOURNEY)
    assert journey.visits == {
        "kitchen": Visit(frozenset({0, 1}), 1),
        "dacha": Visit(frozenset({0, 1}), 1),
        "market": Visit(frozenset({0, 1, 2}), 1),
        "wedding": Visit(frozenset(), 3, 3),
        "train": Visit(frozenset(), 1),
    }
    attempt = journey.under_way
    assert (attempt.stop.id, attempt.helped, attempt.game.totals) == ("train", True, (100, 175))
    assert str(attempt.game.rounds[-1].moves[-1]) == "play TC"


def test_a_game_for_four_opens_with_the_help_in_its_round_under_way(released):
    saved = released.load_unfinished()
    assert (faces(saved), saved.game.totals) == (("mila", "leo", "ola"), (500, 540, 500, 600))
    assert saved.assisted_rounds == {3}


def test_the_history_opens_whole_and_a_record_that_was_set_with_help_stands(released):
    at_three, at_two = summaries = released.summaries(whole=True)
    assert [released.open(game).game.totals for game in summaries] == [at_three.totals, at_two.totals]
    assert at_three.assisted and statistics(summaries).overall.bests == {
        "contract": 210, "round": 210, "run": 4, "quickest_short": 9, "comeback": 240,
    }  # fmt: skip
    assert statistics(summaries, 2).overall.bests == {"contract": 160, "round": 160, "run": 2}


def test_a_day_and_its_three_more_open_whole(released):
    day, more = (day_to_play(released, Deals(date(2026, 12, 20), extra), Rules()) for extra in (0, 1))
    assert [attempt.points for attempt in (*day.own, *day.expert)] == [140, 200, 60, -120, 160, 50]
    assert (day.rules, more.due, more.cards) == (BABCIA, 1, picked("spare", 0))
    assert released.read(SPARES_DEALT) == 1


def test_the_puzzles_and_the_level_open_whole(released):
    progress = released.read(PROGRESS)
    assert (len(progress.solved), len(progress.missed), len(released.read(LEDGER).judged)) == (125, 1, 42)
