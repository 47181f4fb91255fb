"""The screens say truly how far the person has come, and lead everywhere that they have earned."""

import gc
import weakref
from dataclasses import replace
from datetime import date

from tests.games import played
from tests.storage.matches import finished
from tests.ui.journeys import STOP, come_to, keep, won
from tests.ui.positions import GIVEN, finished_match
from thousand.engine.rules import Rules
from thousand.journey.attempt import Attempt
from thousand.journey.goals import Ahead, Do
from thousand.storage.day_deals import Deals
from thousand.storage.journey import Journey
from thousand.storage.puzzles import PuzzleProgress, retired, shipped
from thousand.storage.settings import SavedRules
from thousand.ui.journey.ticket import goal_lines
from thousand.ui.launch import _get_ready
from thousand.ui.shell import to
from thousand.ui.words.cast import Players


def test_a_locked_stop_says_that_it_is_losses_that_open_it(sit):
    person = sit()
    person.clicks("journey", "stop:dacha")
    assert "and so do 3 losses there" in person.words()


def test_a_goal_that_is_met_without_the_win_says_that_it_needs_one():
    victory = won("kitchen")
    met, unmet = Do("marriage", 1), Ahead(5000)
    lost = replace(victory, stop=replace(victory.stop, stars=(unmet, met, unmet)))
    assert lost.stars == set()
    assert [line.endswith(": counts only with a win") for line in goal_lines(lost.stop, lost)] == [
        False, True, False,
    ]  # fmt: skip
    assert not any("only with a win" in line for line in goal_lines(victory.stop, victory))


def test_the_ending_is_on_the_clubs_ticket_once_the_club_is_won(sit):
    person = sit()
    keep(person, come_to("club"))
    person.click("journey")
    assert "ending" not in person.controls
    keep(person, come_to("club").kept(won("club")))
    person.clicks("leave", "journey", "ending")
    assert person.scene == "JourneyEnd"


def test_a_retired_puzzle_is_offered_only_to_whoever_solved_it():
    puzzle, polish = retired()[0], Rules(bid_step=10)
    assert puzzle not in PuzzleProgress(missed=(puzzle.id,)).offered(puzzle.theme, polish)
    assert puzzle in PuzzleProgress(frozenset({puzzle.id})).offered(puzzle.theme, polish)


def every_table():
    match = finished_match(0)
    players = Players(match.players)
    return {
        "a game": to.PlayMatch(replace(match, game=played(GIVEN))),
        "a stop": to.AtStop(Attempt.begin(STOP["kitchen"], 0), Journey()),
        "a day's deal": to.NextDeal(Deals(date(2027, 1, 1))),
        "a lesson": to.Lesson("basics"),
        "a puzzle": to.PlayPuzzle(shipped()[0], PuzzleProgress()),
        "a practice": to.Practice(played(GIVEN), players),
        "a review": to.Review(match.game, players, 0),
        "the expert's play": to.ExpertPlay(match.game),
    }


def test_every_menu_leads_home_and_says_that_quitting_ends_the_program(sit):
    person = sit()
    for name, table in every_table().items():
        person.app.go(table)
        person.tick()
        person.wait_for(lambda: not person.table.driver.stage.busy)
        person.click("menu")
        labels = person.controls["leave"].label, person.controls["quit"].label
        assert labels == ("Title screen", "Quit the program"), name
        person.click("leave")
        assert [type(scene).__name__ for scene in person.app.stack.scenes] == ["Title"], name


def test_a_saved_table_keeps_its_name_wherever_its_rules_are_named(sit):
    rules = Rules(bolts=True)
    person = sit(tables=(SavedRules("U {babci}", rules),), rules=replace(rules, players=2))
    person.app.store.save(replace(match := finished(), game=replace(match.game, rules=rules)))
    for way in (
        ["new-game", "start", "menu", "rules"],
        ["new-game", "start"],  # the question before giving up
        ["daily"],
        ["statistics", "past-games"],
    ):
        person.clicks(*way)
        assert "U {babci}" in person.words(), way
        person.app.go("title")
        person.tick()


def test_the_first_canvas_is_freed_after_a_resize(sit):
    person = sit()
    for _step in _get_ready(person.app):
        pass
    first = weakref.ref(person.app.loop.canvas)
    person.resize((900, 700))
    gc.collect()
    assert first() is None


def test_the_start_clears_away_the_draft_that_a_kill_left(sit):
    person = sit()
    (draft := person.folder / "journey.json.77.tmp").touch()
    for _step in _get_ready(person.app):
        person.tick()
    person.tick()
    assert not draft.exists()
