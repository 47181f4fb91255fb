"""What was earned stays earned: the screens show a release's folder the totals that the player had.

These figures may never fall. A change to the stops, the stars, the lessons or the puzzles must keep them.
"""

import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.ui.test_daily import open_day
from thousand.engine.rules import PRESETS
from thousand.storage.album import ALBUM
from thousand.storage.puzzles import THEMES
from thousand.ui.shell import to


@pytest.fixture
def person(sit, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "storage" / "released" / "3", tmp_path / "Папка 遊び")
    return sit(language="en")


def test_the_stars_and_prizes_of_the_journey_and_the_try_under_way(person):
    person.click("journey")
    assert "7 / 36" in person.words()
    person.click("start")
    person.wait_for_turn()
    assert (person.game.totals, person.moves[8]) == ((100, 175), "play TC")
    person.app.go("title")
    person.clicks("settings", "part:cards")
    assert person.controls["back:market"].on and person.controls["felt:dacha"].on


@pytest.mark.parametrize("preset", ["classic", "polish"])
def test_all_125_puzzles_of_version_1_1_are_shown_as_solved(person, preset):
    person.app.preferences.change(rules=PRESETS[preset])
    solved = 0
    for theme in THEMES:
        person.app.go(to.Puzzles(theme))
        person.tick()
        solved += sum(control.on for name, control in person.controls.items() if name.startswith("puzzle:"))
        person.app.go("back")
    assert solved == 125


def test_the_lessons_the_day_the_games_and_the_level(person):
    assert person.controls["tutorial"].value == "Lessons: 3 of 8"
    assert open_day(person, date(2026, 12, 31)).controls["day:2026-12-20"].value == "★★★"
    person.clicks("close", "statistics", "page:records")
    assert "210 Highest contract" in person.words() and "Quickest short win: 9 rounds" in person.words()
    person.click("past-games")
    assert [person.controls[f"game:{index}"].value for index in range(2)] == ["Won", "Lost"]
    person.clicks("close", "page:level")
    assert "Between “Normal” and “Hard”" in person.words()


def test_its_games_and_its_day_have_filled_the_album(person):
    person.wait_for(lambda: person.app.services.collection.album.has_looked_back)
    assert {"contract", "hearts", "two-hundred"} <= person.app.store.read(ALBUM).won.keys()
