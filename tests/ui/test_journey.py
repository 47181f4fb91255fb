"""The journey through the real scenes."""

import pygame
import pytest

from tests.games import played
from tests.ui.journeys import STOP, badly, before_the_last_card, come_to, keep, kept, play_on, well, won
from tests.ui.person import BrokenThinker
from thousand.journey.attempt import Attempt
from thousand.journey.stops import STOPS
from thousand.players import CAST
from thousand.storage.journey import Journey
from thousand.ui.robot import clicks_for
from thousand.ui.shell import to
from thousand.ui.widgets.page import Page


@pytest.fixture(autouse=True)
def quick_hindsight(monkeypatch):
    monkeypatch.setattr("thousand.coach.losses.EFFORT", 0.02)


def seated(person):
    person.clicks("journey", "start")
    person.wait_for(lambda: person.scene == "Greeting")
    person.press(pygame.K_ESCAPE)
    return person


def test_a_stop_is_won_beside_a_game_in_progress_and_counts_in_no_statistics(sit):
    person = sit()
    person.open(played("bid 100, pass, pass"))
    person.app.go("title")
    play_on(seated(person), well)
    assert "You win by" in person.words()
    assert person.app.loop.canvas.appearance.felt == "kitchen"
    person.clicks("continue")
    assert "Stop 2 of 12" in person.words() and "start" in person.controls
    assert person.app.loop.canvas.appearance.felt == "green"
    assert person.app.store.summaries(with_given_up=True) == []


@pytest.mark.slow
def test_after_a_loss_the_host_offers_the_costliest_choice_again(sit):
    person = seated(sit())
    play_on(person, badly)
    lost = person.game
    person.wait_for(lambda: "retry" in person.controls)
    assert "cost you most" in person.words()
    assert kept(person).visit(STOP["kitchen"]).losses == 1
    person.click("retry")
    person.wait_for_turn()
    now = person.game.rounds
    assert now[-1].moves == lost.rounds[len(now) - 1].moves[: len(now[-1].moves)]
    assert person.table.draft and kept(person).under_way.helped
    assert "Last time it went wrong" in person.words()
    view = person.table.draft.view
    person.clicks(*clicks_for(well(view), view))
    person.wait_for_turn()
    assert "Last time it went wrong" not in person.words()


@pytest.mark.slow
def test_a_host_who_cannot_look_back_does_not_say_that_nothing_was_wrong(sit):
    person = seated(sit())
    person.app.jobs._thinker = BrokenThinker()
    play_on(person, badly)
    person.wait_for(lambda: "Let me think" not in person.words())
    assert "could not look back" in person.words() and "retry" not in person.controls


def test_a_stop_resumes_after_a_kill_and_remembers_a_hint(sit):
    person = seated(sit())
    play_on(person, well, until=lambda: person.game.rounds_scored == 1 and person.scene == "Table")
    person.clicks("hint")
    person.wait_for(lambda: kept(person).under_way.helped)
    game, again = person.game, sit()
    again.clicks("journey", "start")
    again.wait_for_turn()
    assert again.game == game
    assert "help was used" in again.controls["ticket"].value


def test_leaving_a_try_for_another_stop_is_asked_first(sit):
    person = seated(sit())
    person.clicks("menu", "map", "stop:train", "start", "close")
    assert kept(person).under_way.stop is STOP["kitchen"]
    person.clicks("start", "confirm")
    assert kept(person).under_way.stop is STOP["train"]


def test_a_prize_is_on_offer_only_once_it_is_won(sit):
    person = sit()
    for journey, offered in ((Journey(), False), (come_to("wedding"), True)):
        keep(person, journey)
        person.app.go("title")
        person.clicks("settings", "part:cards")
        assert [name in person.controls for name in ("back:market", "felt:dacha")] == [offered] * 2
        assert "back:blue" in person.controls and "back:club" not in person.controls
    person.clicks("back:market")
    assert person.app.store.load_settings().back == "market"


@pytest.mark.slow
def test_the_whole_journey_leads_to_the_ending(sit, monkeypatch):
    """Each stop is taken up at the last choice of a try that was won."""
    monkeypatch.setattr("thousand.ui.play.turns.move_for", lambda level, style, view, seed: scripted(view))
    person = sit()
    for stop in STOPS:
        victory = won(stop.id)

        def scripted(view, moves=victory.game.rounds[-1].moves):
            return moves[len(person.game.rounds[-1].moves)]

        assert kept(person).current is stop
        person.app.go(to.AtStop(before_the_last_card(victory), kept(person)))
        person.tick()
        play_on(person, scripted)
        person.click("continue")
    assert person.scene == "JourneyEnd" and kept(person).finished


@pytest.mark.parametrize("size", [(800, 600), (900, 600), (1280, 800)])
def test_the_maps_pictures_all_fit_the_cache_so_that_drawing_it_again_paints_nothing(sit, size):
    person = sit(window=size)
    keep(person, come_to("cafe"))
    person.app.go(to.JourneyMap())
    person.tick()
    canvas, scene = person.app.loop.canvas, person.app.stack.top
    for _ in range(2):
        scene.draw(Page(canvas, scene.controls))
        painted = canvas.paint()
    assert painted == []


def test_the_pad_opens_with_a_head_start_and_the_result_says_what_was_taken(sit):
    person, stop = sit(), STOP["market"]
    person.app.go(to.AtStop(Attempt.begin(stop, 0), Journey()))
    play_on(person, well, until=lambda: person.scene == "RoundResult")
    assert " ".join(map(str, stop.totals)) in person.words()
    played_out = person.game.rounds[-1]
    assert f"{played_out.points_won(played_out.declarer)} in tricks" in person.words()


@pytest.mark.parametrize(("speed", "scene"), [("normal", "LeaningIn"), ("instant", "Table")])
def test_the_view_leans_in_by_a_fade_unless_motion_is_reduced(sit, speed, scene):
    person = sit(speed=speed)
    person.clicks("journey", "start")
    person.press(pygame.K_RETURN, after=0.1)
    assert person.scene == scene
    person.press(pygame.K_RETURN, after=0.01)
    assert person.scene == "Table" and not person.game.rounds[-1].played


def test_the_train_runs_only_to_a_stop_that_has_just_opened(sit):
    person, victory = sit(speed="normal"), won("kitchen")
    for before, runs in ((Journey(), True), (come_to("cafe"), False)):
        keep(person, after := before.kept(victory))
        person.app.go(to.StopResult(victory, before, after, None))
        person.wait_for(lambda: "continue" in person.controls)
        person.controls["continue"].run()
        assert (person.scene, person.app.stack.top.update(0.1)) == ("JourneyOverview", runs)


def test_the_ending_can_be_seen_again_with_the_whole_cast(sit):
    person = sit()
    keep(person, come_to("club").kept(won("club")))
    person.clicks("journey", "ending")
    assert {face for face, _ in person.app.stack.top.company()} == CAST.keys()
    assert "the old pack is whole" in person.words()
