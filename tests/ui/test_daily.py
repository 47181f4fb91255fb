"""The day's deals, through the real scenes and by a clock that the tests set."""

import re
import subprocess
import sys
from concurrent.futures import Future
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

import pygame
import pytest

from tests.storage.days import keep, played_day
from tests.storage.obstacles import hold
from tests.ui.person import BrokenThinker
from thousand.engine.rules import PRESETS, Rules
from thousand.storage.day_deals import Deals, dealt
from thousand.storage.days import day_file
from thousand.storage.picked import picked
from thousand.ui.daily.expert import expert_turn
from thousand.ui.system import pasted_text
from thousand.ui.words.names import signed

TODAY = date(2027, 3, 14)


def open_day(person, today=TODAY):
    set_clock(person, today)
    person.app.go("title")
    person.tick()
    person.click("daily")
    return person


def set_clock(person, today):
    person.today = today
    person.app.services.now = lambda: datetime.combine(person.today, time(23, 59))


def kept(person, when=TODAY, extra=0):
    return person.app.store.read(day_file(Deals(when, extra), Rules(), replayed=True))


def play_a_deal(person):
    rng = Random(0)
    person.wait_for_turn()
    while person.scene == "Table":
        assert not {"hint", "undo"} & set(person.controls)
        person.take_turn(rng)
        person.wait_for_turn()


@pytest.mark.slow
def test_a_whole_day_that_runs_past_midnight(sit):
    person = open_day(sit())
    person.click("start")
    set_clock(person, date(2027, 3, 15))
    for index in range(3):
        assert person.game.totals == (0, 0, 0)
        play_a_deal(person)
        day = kept(person)
        assert day.own[index].points == person.game.totals[0]
        assert signed(day.expert[index].points) in person.words()
        person.click("continue")
    assert (person.scene, "start" in person.controls) == ("Overview", False)
    assert day.total_lead == sum(
        own.points - its.points for own, its in zip(day.own, day.expert, strict=True)
    )
    assert (person.app.store.unfinished(), person.app.store.summaries()) == ([], [])
    assert not kept(person, date(2027, 3, 15)).begun


def test_the_expert_holds_up_no_one_and_its_round_can_be_stepped_through(sit):
    person = sit()
    keep(
        person.app.store,
        played_day(Deals(TODAY), own=0, expert=3).with_expert(0, dealt(Deals(TODAY).cards, 0, Rules())),
    )
    person.thinker.stalled = True
    open_day(person).click("start")
    play_a_deal(person)
    assert "still playing" in person.words() and "expert" not in person.controls
    person.thinker.stalled = False
    person.thinker.answer()
    person.clicks("expert", "forward", "forward")
    assert person.game.rounds[-1].moves == kept(person).expert[0].moves[:2]
    assert person.game.rounds[-1].deal == dealt(Deals(TODAY).cards, 0, Rules()).rounds[-1].deal


def test_playing_as_the_expert_did_meets_the_same_replies(sit):
    deals = Deals(TODAY)
    experts = dealt(deals.cards, 0, Rules())
    while not experts.results:
        experts = expert_turn(experts, deals.seed(0))
    person = sit()
    person.thinker.stalled = True
    open_day(person).click("start")
    person.wait_for_turn()
    while person.scene == "Table":
        person.table.driver.turn().make(experts.rounds[-1].moves[len(person.moves)])
        person.tick()
        person.wait_for_turn()
    assert person.game == experts


def test_the_experts_move_does_not_depend_on_the_machines_speed(monkeypatch):
    game = dealt(Deals(TODAY).cards, 0, Rules())
    for _ in range(4):
        usual = expert_turn(game, 1)
        with monkeypatch.context() as slow:
            slow.setattr("time.thread_time", iter(range(0, 10**9, 1000)).__next__)
            assert expert_turn(game, 1) == usual
        game = usual


def test_the_expert_thinks_only_when_the_worker_is_idle_and_gives_way(sit):
    person, chores, passed = sit(), [], []
    person.thinker.when_idle = lambda chore: chores.append(chore) or Future()
    keep(person.app.store, played_day(Deals(TODAY), own=1, expert=1))
    open_day(person).tick()
    chores[0](lambda: passed.append(True))
    assert passed


def test_a_slow_machine_is_waited_for(sit):
    person = sit()
    person.thinker.stalled = True
    open_day(person).click("start")
    (question,) = person.thinker.pending
    person.thinker.seconds += 60
    person.tick()
    assert person.thinker.pending == [question]


def test_the_worker_can_play_the_expert_without_pygame():
    code = "import sys, thousand.ui.daily.expert; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_day_is_resumed_where_it_was_left_under_its_own_rules(sit):
    person = sit(rules=PRESETS["polish"], rules_chosen=True)
    person.thinker.stalled = True
    open_day(person).click("start")
    for _ in range(3):
        person.take_turn(Random(0))
    person.wait_for_turn()
    game = person.game
    person.leave()
    person = sit(rules=PRESETS["russian"])
    person.thinker.stalled = True
    open_day(person).press(pygame.K_RETURN)
    assert person.game == game and game.rules == PRESETS["polish"]


def test_a_result_is_copied_without_a_card_or_a_rounds_score(sit):
    person, day = sit(), played_day(Deals(TODAY))
    keep(person.app.store, replace(day, expert=day.own))
    open_day(person).click("copy")
    stars = " ".join("☆★"[attempt.points > 0] for attempt in day.own)
    assert pasted_text() == f"Thousand 14 March 2027 · Classic · {stars}"


def test_a_day_that_ends_behind_the_expert_is_marked_by_what_went_well(sit):
    dates = (TODAY - timedelta(back) for back in range(60))
    days = (played_day(Deals(when), seed=seed) for when in dates for seed in range(2))
    person = sit()
    day = next(day for day in days if day.total_lead < 0 and day.stars and day.own[0].points >= 100)
    keep(person.app.store, day)
    words = open_day(person, day.deals.day).words()
    assert re.search(r"A contract of \d+, made", words) and "behind" not in words
    assert "★" * day.stars in words


def test_three_more_are_fresh_and_leave_the_day_as_it_was(sit):
    person, day = sit(), played_day(Deals(TODAY))
    person.thinker.stalled = True
    keep(person.app.store, day)
    keep(person.app.store, played_day(Deals(TODAY, 1)))
    open_day(person).click("more")
    assert person.game.rounds[-1].deal == picked("spare", 0)[0]
    person.wait_for_turn()
    assert (kept(person), kept(person, extra=2).begun) == (day, True)


def test_past_days_can_be_played_and_days_to_come_cannot(sit):
    person = open_day(sit())
    person.thinker.stalled = True
    assert "day:2027-03-14" in person.controls and "day:2027-03-15" not in person.controls
    person.press(pygame.K_PAGEUP)
    person.clicks("day:2027-02-28", "start")
    assert person.game.rounds[-1].deal == dealt(Deals(date(2027, 2, 28)).cards, 0, Rules()).rounds[-1].deal


def test_a_clock_set_back_keeps_every_result_and_gives_no_second_attempt(sit):
    person, day = sit(), played_day(Deals(TODAY))
    keep(person.app.store, day)
    open_day(person, date(2027, 2, 2)).clicks("month:more", "day:2027-03-14")
    assert "start" not in person.controls and signed(day.own[0].points) in person.words()
    assert kept(person) == day


def test_looking_at_a_day_shows_no_score_of_the_experts_and_keeps_nothing(sit):
    person = sit()
    keep(person.app.store, played_day(Deals(TODAY), own=1))
    open_day(person)
    assert [name for name in person.controls if name.startswith("expert")] == ["expert:0"]
    person.click("day:2027-03-13")
    assert [path.name for path in (person.folder / "days").iterdir()] == ["2027-03-14.json"]


def test_an_expert_that_fails_is_said_to_and_plays_when_the_day_is_next_opened(sit):
    person = sit(thinker=BrokenThinker())
    keep(person.app.store, played_day(Deals(TODAY), expert=2))
    open_day(person).wait_for(lambda: "could not play" in person.words())
    assert (kept(person).total_lead, "copy" in person.controls) == (None, False)
    person.leave()
    person = open_day(sit())
    person.wait_for(lambda: "copy" in person.controls)
    assert kept(person).total_lead is not None


def test_a_day_that_cannot_be_read_is_not_offered_afresh(sit, monkeypatch):
    monkeypatch.setattr("thousand.storage.reading.PAUSE", 0.001)
    person = sit()
    keep(person.app.store, played_day(Deals(TODAY)))
    set_clock(person, TODAY)
    person.app.go("title")
    person.tick()
    hold(monkeypatch, person.folder / "days" / "2027-03-14.json")
    person.click("daily")
    person.wait_for(lambda: person.scene == "Message")
    person.click("close")
    assert person.scene == "Title"


def test_left_open_past_midnight_the_screen_turns_to_the_new_day(sit):
    person = open_day(sit())
    person.thinker.stalled = True
    set_clock(person, date(2027, 3, 15))
    person.tick()
    assert "Today's deals" in person.words() and "day:2027-03-15" in person.controls
    person.click("start")
    assert (
        person.game.rounds[-1].deal
        == kept(person, date(2027, 3, 15)).game(0, kept(person).own).rounds[-1].deal
    )


def test_a_day_that_is_begun_stays_on_the_screen_at_midnight_but_is_not_called_today(sit):
    person = sit()
    keep(person.app.store, played_day(Deals(TODAY), own=1))
    open_day(person)
    set_clock(person, date(2027, 3, 15))
    person.tick()
    assert "Another day's deals" in person.words() and "review:0" in person.controls
    set_clock(person, TODAY)  # a flight to the west
    person.tick()
    assert "Today's deals" in person.words() and "day:2027-03-15" not in person.controls


@pytest.mark.parametrize(("today", "dead_end"), [(date.max, "month:more"), (date(1, 1, 2), "month:less")])
def test_the_calendar_opens_in_the_last_month_and_the_first_and_turns_no_further(sit, today, dead_end):
    person = open_day(sit(), today)
    assert f"day:{today}" in person.controls
    assert {"month:less", "month:more"} - set(person.controls) == {dead_end}


@pytest.mark.parametrize("today", [date.max, date.min])
def test_a_game_is_begun_and_given_up_whatever_the_clock_says(sit, today):
    person = sit()
    set_clock(person, today)
    person.clicks("new-game", "start", "menu", "new-game", "start", "abandon")
    person.wait_for_turn()
    assert person.scene == "Table" and len(person.app.store.summaries(with_given_up=True)) == 1
