"""A player's folder in format 2. Never edit its files: add the next beside it."""

import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tests.storage.days import finished, keep
from tests.storage.matches import faces, levels
from thousand.engine.rules import PRESETS
from thousand.storage.day_deals import Deals
from thousand.storage.days import day_file
from thousand.storage.level import LEDGER
from thousand.storage.puzzles import PROGRESS, shipped
from thousand.storage.settings import SavedRules, Settings
from thousand.storage.summary import Summary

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
        opponents=("vera", "leo"), rules=FULL, rules_chosen=True, auto_play=False,
    )  # fmt: skip


def test_a_game_saved_in_the_dark_opens_in_the_dark(released):
    saved = released.load_unfinished()
    game = saved.game
    assert (saved.players[0].face, faces(saved), levels(saved)) == (
        "you3",
        ("vera", "leo"),
        ("expert", "easy"),
    )
    assert (game.rules, game.totals, game.round_number) == (FULL, (460, 395, 425), 4)
    assert (game.view(0).doubled, game.view(0).hand) == (True, ())
    before = replace(saved, game=replace(game, rounds=game.rounds[:-1]))
    assert before.dealt().game.rounds[-1].deal == game.rounds[-1].deal


def test_the_history_opens_whole(released):
    given_up, finished, _copied_in = released.summaries(with_given_up=True)
    assert (given_up.preset, given_up.totals) == ("russian_full", (400, 425, 545))
    assert given_up.given_up == "2026-12-02T20:00:00"
    assert (finished.made, finished.as_declarer) == ((140,), (280,))
    game = released.open(finished).game
    assert (game.rules, game.totals, game.winners) == (DACHA, (840, 430, 1030), (2,))


def test_the_summary_file_beside_a_record_is_left_alone_and_the_figures_are_the_same(released, home):
    copied_in = released.summaries()[-1]
    noted = json.loads((home / "history" / "from a friend.summary").read_bytes())["summary"]
    figures = json.loads(json.dumps(copied_in.to_json()))
    assert copied_in.id == "from a friend" and {key: figures[key] for key in noted} == noted


def test_the_old_games_count_for_the_records(released):
    for summary in released.summaries(whole=True):
        assert summary == Summary.of(released.open(summary)) and summary.outcomes


def test_a_day_opens_whole(released):
    day = released.read(day_file(Deals(date(2026, 12, 25)), FULL, replayed=True))
    assert (day.rules, day.due, day.lead(0)) == (POLISH, 1, -160)
    assert [str(move) for move in day.own[1].moves] == ["bid 100", "pass", "pass", "give 9D JD"]
    assert [attempt.points for attempt in day.expert] == [0, 0, 110]


def test_a_day_keeps_its_old_cards_when_it_is_written_again(released):
    file = day_file(Deals(date(2026, 12, 25)), FULL, replayed=True)
    day = released.read(file)
    keep(released, day.with_own(1, finished(day.game(1, day.own), seed=0)))
    again = released.read(file)
    assert (again.due, again.own[0], again.cards) == (2, day.own[0], day.deals.shuffles)
    assert again.cards != day.deals.cards


def test_the_puzzles_open_whole_and_still_name_shipped_ones(released):
    progress = released.read(PROGRESS)
    assert (progress.solved, progress.missed) == ({"072b28ee", "d3f86d02"}, ("257d2b4f",))
    assert {*progress.solved, *progress.missed} <= {puzzle.id for puzzle in shipped()}
    (own,) = progress.own
    assert (own.id, [str(move) for move in own.answers]) == ("c1f01f2e", ["play AC", "play AD"])


def test_the_level_opens_whole(released):
    ledger = released.read(LEDGER)
    ((name, waiting),) = ledger.waiting
    assert ledger.judged == ((125, 0, -3, 40), (0, 0, 0, 310))
    assert (name, waiting.rules, waiting.contract, len(waiting.moves)) == (
        "4444444444444444 3",
        POLISH,
        160,
        29,
    )
