"""Stops at the day's deals, the story of a game and the rivals."""

from dataclasses import replace
from datetime import date, datetime
from unittest.mock import patch

import pytest

from tests.storage.days import keep, played_day
from tests.storage.obstacles import hold
from tests.storage.test_first_rounds import first_game, played_out
from tests.ui.positions import LONG_NAME, finished_match
from thousand.coach.highlights import Highlight, Kind
from thousand.engine.rules import PRESETS
from thousand.players import CAST, Player, seated
from thousand.storage.day_deals import Deals
from thousand.storage.days import PlayedDeal
from thousand.storage.match import PICKED_ROUNDS
from thousand.storage.statistics import Tally
from thousand.ui.shell import to
from thousand.ui.words.days import praise

TODAY = date(2027, 12, 22)


def _open_today(person):
    person.app.services.now = lambda: datetime(TODAY.year, TODAY.month, TODAY.day)
    person.thinker.stalled = True
    person.click("daily")


def _done(person):
    person.thinker.close()
    person.thinker.stalled = False


def _calendar(person):
    days = [
        played_day(Deals(TODAY.replace(day=day)), rules=PRESETS["russian_full"], seed=day)
        for day in (2, 3, 6, 7, 13, 14, 20)
    ]
    days += [
        played_day(Deals(TODAY.replace(day=15)), own=1),
        played_day(Deals(TODAY.replace(day=16)), expert=2),
    ]
    for day in days:
        keep(person.app.store, day)
    _open_today(person)
    yield "today"
    for day in days:
        person.click(f"day:{day.deals.day}")
        yield f"day-{day.deals.day.day}"
    person.app.go.daily.open_day.failed = True
    yield "expert-failed"
    person.click("day:2027-12-20")
    for works in (True, False):
        with patch("thousand.ui.daily.overview.copy_text", return_value=works):
            person.click("copy")
        yield "copied"
        person.click("close")
    person.clicks("expert:1", "forward", "forward")
    yield "expert"
    person.clicks("leave", "more", "menu")
    yield "daily-menu"
    person.click("calendar")
    yield "three-more"
    for _month in range(11):
        person.click("month:less")
        yield "month"
    _done(person)


def _day_endings(person):
    first, busy = (Deals(TODAY.replace(day=day)) for day in (1, 4))
    for deals in (first, busy):
        keep(person.app.store, played_day(deals))
    before = person.app.preferences.settings
    person.app.preferences.change(rules=replace(before.rules, players=2))
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr("thousand.storage.reading.PAUSE", 0.001)
        hold(patches, person.folder / "days" / f"{busy.day}.json")
        _open_today(person)
        person.clicks("close")
        yield "unreadable-day"
    person.clicks(f"day:{first.day}")
    for highlight in (None, *(Highlight(kind, 100) for kind in Kind)):
        with patch("thousand.ui.words.days.praise", return_value=praise(-10, highlight)):
            yield "day-behind"
    person.app.preferences.change(rules=before.rules, rules_chosen=before.rules_chosen)
    _done(person)


def _comparisons(person):
    _open_today(person)
    for number, (own, expert) in enumerate(((0, 1), (1, 0), (0, 0), (0, None)), 8):
        deals = Deals(TODAY.replace(day=number))
        worse_first = sorted(
            (played_day(deals, seed=seed).own for seed in range(4)), key=lambda a: a[2].points
        )
        ends = worse_first[0], worse_first[-1]
        index = 1 if expert is None else 2
        nearly = PlayedDeal(ends[own][index].moves[:-1])
        day = played_day(deals, 0, 0)
        mine = (*ends[own][:index], nearly, *day.own[index + 1 :])
        keep(person.app.store, replace(day, own=mine, expert=day.expert if expert is None else ends[expert]))
        person.clicks(f"day:{deals.day}", "start")
        if not person.game.results:
            person.table.driver.turns.play(ends[own][index].moves[-1])
        person.wait_for(lambda: person.scene == "BesideTheExpert")
        yield "comparison"
        person.clicks("menu", "calendar")
    _done(person)


def _rivals(person):
    won = next(match for match in map(finished_match, range(20)) if 0 in match.game.winners)
    for pair in (("mila", "leo"), ("ola", "boris"), ("nina", "viktor")):
        match = replace(won, players=seated(Player("you1", LONG_NAME), pair))
        person.app.go(to.GameOver(match))
        yield "next-pair"
        person.app.go("back")
    person.app.go(
        to.GameOver(next(match for match in map(finished_match, range(20)) if 0 not in match.game.winners))
    )
    yield "lost"
    with patch(
        "thousand.ui.new_game.routes.tallies_by_rival", return_value=dict.fromkeys(CAST, Tally(333, 1000))
    ):
        person.click("new-game")
    yield "records"


def _picked_rounds(person):
    tips = person.app.preferences.settings.explaining
    match = first_game()
    for _ in range(PICKED_ROUNDS):
        for explaining in (True, False):  # in larger text the note gives way to a tip
            person.app.preferences.change(explaining=explaining)
            person.app.go(to.PlayMatch(match))
            person.wait_for_turn()
            yield "picked-round"
        match = played_out(match).dealt()
    person.app.preferences.change(explaining=tips)


PARTS = (_calendar, _day_endings, _comparisons, _picked_rounds, _rivals)
