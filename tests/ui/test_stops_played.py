"""What the journey's screens show and do for tries whose stars were worked out beforehand."""

from concurrent.futures import Future
from dataclasses import replace

import pytest

from tests.ui.journeys import STOP, before_the_last_card, keep, kept, tied, won
from tests.ui.person import Thinker
from tests.ui.rounds import next_move
from thousand.coach.losses import Slip
from thousand.coach.playing_out import own_choices
from thousand.engine.board import Phase
from thousand.engine.moves import Pass
from thousand.journey.attempt import Attempt
from thousand.players import PERSON
from thousand.storage.journey import Journey, Visit
from thousand.storage.match import position_seed
from thousand.ui.journey.hindsight import costliest
from thousand.ui.journey.ticket import goal_lines
from thousand.ui.shell import to
from thousand.ui.shell.jobs import Jobs
from thousand.ui.table.driver import Coaching
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.journey import rules_text, stop_length_text


def take_up(person, attempt, journey=None):
    keep(person, journey or Journey())
    person.app.go(to.AtStop(attempt, journey or Journey()))
    person.tick()
    person.wait_for_turn()


def finish(person, monkeypatch, attempt, journey=None):
    """From the person's last choice to the stop's result."""
    monkeypatch.setattr("thousand.ui.journey.hindsight.lost_by", lambda *_: 0)
    take_up(person, before_the_last_card(attempt), journey)
    turns = person.table.driver.turns
    while turns.game.to_move is not None:
        turns.play(next_move(person, attempt.game))
    turns.jump_to(turns.game)  # showing these moves would take most of the time
    person.clicks("continue")


def stars_spoken(person):
    """Whether each goal on the screen has its star."""
    person.words()
    lines = [line for line in person.app.stack.top.spoken() if line.startswith(("Star won", "For a star"))]
    return [line.startswith("Star won") for line in lines]


def at_the_map(person, journey, id):
    keep(person, journey)
    person.app.go(to.JourneyMap(STOP[id]))
    person.tick()


def test_a_win_keeps_its_stars_with_the_earlier_ones_and_leads_on(sit, monkeypatch):
    person = sit()
    finish(person, monkeypatch, won("train"), Journey({"train": Visit(frozenset({0, 2}), 2, 1)}))
    assert "You win by 85" in person.words() and stars_spoken(person) == [True, True, False]
    assert "use" not in person.controls  # the prize was won before
    assert kept(person).visit(STOP["train"]) == Visit(frozenset({0, 1, 2}), 2, 1)
    assert kept(person).under_way is None
    person.click("continue")
    assert "Stop 6 of 12" in person.words() and "3 / 36" in person.words()


@pytest.mark.parametrize(
    ("id", "chosen"),
    [
        ("dacha", ("dacha", "dacha", "red")),
        ("wedding", ("wedding", "green", "red")),
        ("train", ("kitchen", "green", "train")),
        ("fair", ("fair", "green", "fair")),
    ],
)
def test_the_first_win_brings_a_prize_that_can_be_used_at_once(sit, monkeypatch, id, chosen):
    person = sit()
    finish(person, monkeypatch, won(id))
    person.click("use")
    settings = person.app.store.load_settings()
    assert (settings.room, settings.felt, settings.back) == chosen and "In use" in person.words()


@pytest.mark.parametrize(("losses", "opens"), [(1, False), (2, True)])
def test_a_tie_is_a_loss_and_the_third_opens_the_next_stop(sit, monkeypatch, losses, opens):
    person = sit()
    finish(person, monkeypatch, tied(), Journey({"kitchen": Visit(tries=3, losses=losses)}))
    assert "Not this time" in person.words() and stars_spoken(person) == [False] * 3
    assert ("The next stop is open" in person.words()) == opens
    assert kept(person).visit(STOP["kitchen"]) == Visit(frozenset(), 3, losses + 1)
    person.click("again")
    assert kept(person).under_way == Attempt.begin(STOP["kitchen"], 3)
    assert kept(person).visit(STOP["kitchen"]).tries == 4


def test_the_stars_at_the_table_are_those_on_course(sit):
    person, attempt = sit(), before_the_last_card(won("fair"))  # 145 : 75 : 105 : 185, and one of each deed
    for helped, stars, signs in ((False, [False, False, True], "☆☆★"), (True, [False] * 3, "☆☆☆")):
        take_up(person, replace(attempt, helped=helped))
        assert "Round 4 of 4" in person.words()
        assert "".join(line[0] for line in person.controls["ticket"].value.splitlines()) == signs
        person.click("ticket")
        assert ("help was used" in person.words()) == helped
        assert stars_spoken(person) == stars
        assert "Finish ahead (40 behind)" in person.words()


@pytest.mark.parametrize("clicks", [("hint",), ("undo",), ("menu", "finish")], ids=" ".join)
def test_each_kind_of_help_is_kept_with_the_try(sit, clicks):
    person = sit()
    take_up(person, before_the_last_card(won("market")))
    assert not kept(person).under_way.helped
    person.thinker.stalled = clicks != ("hint",)
    person.clicks(*clicks)
    person.wait_for(lambda: kept(person).under_way.helped)


def test_the_map_shows_each_stops_own_stars_and_lets_nobody_into_a_locked_one(sit):
    person = sit()
    at_the_map(person, Journey({"kitchen": Visit(frozenset({0, 2}), 1)}), "kitchen")
    assert stars_spoken(person) == [True, False, True] and "2 / 36" in person.words()
    states = [person.controls[f"stop:{id}"].value for id in ("kitchen", "dacha", "market", "train")]
    assert states == ["Stars: 2 of 3", "Stars: 0 of 3", "Not open yet", "Stars: 0 of 3"]
    for id, is_open in (("dacha", True), ("market", False), ("train", True), ("cafe", False)):
        person.click(f"stop:{id}")
        assert ("start" in person.controls, stars_spoken(person)) == (is_open, [False] * 3)
        assert ("You may begin here" in person.words()) == (id == "train")


def test_a_seat_is_taken_with_the_stops_own_hosts_and_its_next_deals(sit):
    person = sit()
    at_the_map(person, Journey({"fair": Visit(tries=2, losses=1)}), "fair")
    assert "At the start: You 0, Boris 120, Mila 160, Nina 120" in person.words()
    person.thinker.stalled = True
    person.click("start")
    assert kept(person).under_way == Attempt.begin(STOP["fair"], 2)
    assert kept(person).visit(STOP["fair"]) == Visit(frozenset(), 3, 1)
    assert person.table.driver.turns.position_seed == position_seed(2, person.game)
    assert [person.table.driver.players.name(seat) for seat in range(4)] == ["You", "Boris", "Mila", "Nina"]


def test_going_on_with_a_try_does_not_count_as_another(sit):
    person, attempt = sit(), before_the_last_card(won("kitchen"))
    at_the_map(person, Journey().begun(attempt), "kitchen")
    person.click("start")
    assert person.game == attempt.game and kept(person).visit(STOP["kitchen"]).tries == 1


def test_going_back_to_a_choice_goes_to_that_very_move(sit):
    person, lost, slip = sit(), tied(), Future()
    position, move = list(lost.game.rounds[1].choices(PERSON))[1]
    slip.set_result(Slip(30, 1, position, move))
    take_up(person, before_the_last_card(lost))
    person.app.go(to.StopResult(lost, Journey(), Journey().kept(lost), slip))
    person.tick()
    assert "Round 2 cost you most" in person.words()
    person.click("retry")
    assert person.game.rounds[1:] == (position,) and kept(person).under_way.helped
    assert person.table.driver.coaching().spot == Spot("hint")  # with the move that was regretted
    person.table.driver.turns.play(move)
    assert person.table.driver.coaching().spot is None


@pytest.mark.parametrize(
    ("costs", "found"), [({2: 6, 4: 40, 10: 7}, 4), ({3: 5}, 3), ({3: 4}, None)], ids=["most", "5", "4"]
)
def test_hindsight_finds_the_costliest_choice_if_it_cost_five_points(monkeypatch, costs, found):
    monkeypatch.setattr(
        "thousand.ui.journey.hindsight.lost_by", lambda _view, _move, nth, _pause: costs.get(nth, 0)
    )
    game, jobs = tied().game, Jobs(Thinker())
    choices = [(index, *made) for index, each in enumerate(game.rounds) for made in own_choices(each, PERSON)]
    slip = costliest(game, jobs)
    while not slip.done():
        jobs.update()
    assert slip.result() == (found and Slip(costs[found], *choices[found]))


def test_hindsight_never_goes_back_to_the_choice_of_the_dark(monkeypatch):
    monkeypatch.setattr(
        "thousand.ui.journey.hindsight.lost_by", lambda view, *_: 99 if view.phase is Phase.DARK_CHOICE else 0
    )
    jobs = Jobs(Thinker())
    slip = costliest(won("spa").game, jobs)
    while not slip.done():
        jobs.update()
    assert slip.result() is None


def test_the_stars_at_the_table_wait_until_the_last_card_has_been_shown(sit):
    person, victory = sit(), won("kitchen")
    take_up(person, before_the_last_card(victory))
    driver = person.table.driver
    while not driver.attempt.over:
        driver.turns.play(next_move(person, victory.game))
    driver.update()
    assert driver.tools()[0].sign == "☆☆☆"
    person.wait_for(lambda: person.scene == "RoundResult")
    assert driver.tools()[0].sign == "★★☆"


def test_the_barrel_is_shown_only_where_somebody_has_500(sit):
    person = sit()
    person.thinker.stalled = True
    for id, untaught in (("hut", {"barrel"}), ("club", set())):
        person.app.go(to.AtStop(Attempt.begin(STOP[id], 0), Journey()))
        assert person.table.driver.untaught == untaught


def test_the_map_and_the_ending_draw_the_very_stars_that_were_won(sit, monkeypatch):
    person, drawn = sit(), []
    journey = Journey({"kitchen": Visit(frozenset({0, 2}), 1), "dacha": Visit(frozenset({0, 1}), 1)})
    monkeypatch.setattr("thousand.ui.journey.railway.star", lambda *_, earned, **__: drawn.append(earned))
    at_the_map(person, journey, "kitchen")
    assert drawn[-6:] == [True, False, True, True, True, False]
    person.app.go(to.JourneyEnd(journey))
    person.tick()
    assert "Stars: 4 of 36" in person.words()


@pytest.mark.parametrize(
    ("id", "length", "rules"),
    [
        ("kitchen", "3 rounds · about 5 minutes", 0),
        ("train", "4 rounds · about 7 minutes", 1),
        ("camp", "3 rounds · about 5 minutes", 4),
    ],
)
def test_a_ticket_gives_the_stops_length_and_each_rule_that_is_not_classic(id, length, rules):
    assert stop_length_text(STOP[id]) == length
    first, *others = rules_text(STOP[id].rules).split(" + ")
    assert (first, len(set(others))) == ("Classic", rules)


@pytest.mark.parametrize("id", ["kitchen", "market"])
def test_only_the_third_goal_speaks_of_help_and_says_whether_it_was_used(id):
    for helped, words in ((False, "with no hint or undo"), (True, "help was used")):
        lines = goal_lines(STOP[id], replace(won(id), helped=helped))
        assert [words in line for line in lines] == [False, False, True]


@pytest.mark.parametrize(("stop", "is_told"), [("market", True), ("wedding", False)])
def test_a_hint_to_pass_says_so_when_a_star_needs_a_contract(sit, monkeypatch, stop, is_told):
    person = sit()
    take_up(person, Attempt.begin(STOP[stop], 0))
    monkeypatch.setattr(person.table.driver.help, "coaching", lambda: Coaching(suggestion=Pass()))
    assert ("For a star" in (person.table.driver.coaching().prompt or Prompt()).remark) == is_told


def test_the_hint_button_names_its_price_until_the_third_star_is_gone(sit):
    person = sit()
    for helped in (False, True):
        take_up(person, replace(Attempt.begin(STOP["kitchen"], 0), helped=helped))
        assert ("third star" in person.controls["hint"].tip()) != helped
