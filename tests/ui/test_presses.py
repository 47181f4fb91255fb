"""Nearly every press is a decision: what is no choice makes itself, and a veteran is not taught."""

from dataclasses import replace

import pygame
import pytest

from tests.games import played
from tests.ui.faults import sit_down_to
from tests.ui.positions import GIVEN, MASTERS, at_two, showing
from tests.ui.rounds import SAFE, whole_round
from thousand.album.feats import FEATS
from thousand.engine.cards import parse_card
from thousand.engine.moves import Contract
from thousand.engine.rules import Rules
from thousand.storage.match import Match
from thousand.storage.settings import Settings
from thousand.ui.play.automatic import automatic_move
from thousand.ui.shell import to
from thousand.ui.words.firsts import first_texts
from thousand.ui.words.wording import shown

ONE_DIAMOND = f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"


def begin(person, game):
    person.app.go(to.PlayMatch(Match.from_record(game.to_record())))
    person.tick(0)


def test_a_new_player_has_forced_moves_made():
    assert Settings().auto_play


def test_the_only_card_rises_and_is_seen_before_it_goes(sit):
    person = sit(auto_play=True, speed="normal")
    begin(person, played(ONE_DIAMOND))
    frames = 0
    while "play AD" not in person.moves:
        frames += person.table.cards.pointed_out == (parse_card("AD"),)
        person.tick(0.05)
        assert "Your only legal card" in person.words() or not person.table.driver.stage.beat.raised
    assert 0.3 <= frames * 0.05 <= 1
    assert not person.app.match.assisted


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (played("bid 100, bid 180", dealer=0), "Your cards allow no bid above 180."),
        (played("bid 100, pass", dealer=0, totals=(-125, 0, 0)), "below −120"),
    ],
    ids=["outbid", "in debt"],
)
def test_a_pass_that_is_the_only_call_makes_itself_and_says_why(sit, game, why):
    person = sit(auto_play=True, speed="normal")
    begin(person, game)
    showing(person, "NoChoice")
    assert person.moves[2] == "pass" and why in person.words()


def test_on_the_barrel_a_contract_names_itself_only_if_the_bid_already_wins(sit):
    winning = played("give 9H JD", totals=(880, 0, 0), raise_after_talon=True).view(0)
    assert automatic_move(winning, auto_play=True) == Contract(120)
    assert automatic_move(winning, auto_play=False) is None
    person = sit(auto_play=True)
    sit_down_to(person, "barrel-contract-too-low")
    person.clicks("card:9D", "card:JC", "give")
    person.wait_for_turn()
    assert "contract:120" in person.controls


def test_an_undo_goes_back_past_the_contract_that_named_itself(sit):
    person = sit(auto_play=True)
    person.open(played("give 9H JD", totals=(880, 0, 0), raise_after_talon=True))
    assert person.moves[-1] == "contract 120"
    person.click("undo")
    person.wait_for_turn()
    assert person.moves == []


def test_a_lesson_leaves_every_card_to_the_person(sit):
    person = sit(auto_play=True)
    person.app.go(to.Lesson("basics"))
    person.tick()
    assert not person.table.driver.turns.is_automatic(played(ONE_DIAMOND).view(0))


def test_the_first_forced_opening_that_stands_says_why_there_was_no_bid(sit):
    person = sit(explaining=True)
    person.open(played("bid 100, pass, pass"))
    assert shown(first_texts(Rules())["forced"]) in person.words()


def test_a_safe_contract_shows_what_the_others_can_be_denied(sit):
    person = sit()
    person.open(SAFE)
    assert "You have made 100 36 at stake" in person.words()


def test_a_contract_that_wins_the_game_leaves_nothing_to_deny(sit):
    person = sit()
    person.open(whole_round(3, 0, totals=(900, 0, 0), barrel="lock").rewound(22))
    assert "You play for 100 Made" in person.words()


def test_a_settled_round_is_played_out_with_one_press_and_is_no_help(sit):
    person = sit()
    person.open(SAFE)
    person.click("finish")
    person.wait_for(lambda: person.scene == "RoundResult")
    assert (person.game.totals[0], person.app.match.assisted) == (100, False)


def test_playing_out_waits_while_a_feat_is_open(sit, monkeypatch):
    game = played("bid 100, pass, pass, give 9D 9C, marry KH, play JH, play 9H", MASTERS)
    monkeypatch.setattr("thousand.ui.play.turns.sure_leads", lambda view: None)
    person = sit()
    person.open(game)
    assert "finish" not in person.controls  # every trick may still be taken
    monkeypatch.setattr("thousand.ui.play.collecting.FEATS", FEATS[:2])
    person.open(game)
    assert "finish" in person.controls


def test_a_stop_deals_itself_once_its_greeting_has_been_read(sit):
    person = sit()
    person.clicks("journey", "start")
    person.wait_for(lambda: person.scene == "Greeting")
    seconds = 0
    while person.scene == "Greeting":
        person.tick(0.1)
        seconds += 0.1
    assert 10 < seconds < 30


def test_a_veteran_gets_no_word_on_the_limit(sit):
    for explaining in (True, False):
        person = sit(explaining=explaining)
        person.resize((1280, 800))
        person.open(played("bid 100, pass", dealer=0))
        assert ("You may go up to" in person.words()) == explaining


@pytest.mark.parametrize("explaining", [True, False])
def test_a_veteran_gets_no_key_on_the_pad(sit, explaining):
    person = sit(explaining=explaining)
    person.open(whole_round(3, 0).rewound(25))
    person.click("card:QH")
    person.wait_for(lambda: person.scene == "RoundResult")
    assert ("missed" in person.words()) == explaining


def test_a_beginner_meets_the_plain_lead_together_with_its_tip(sit):
    person = sit(explaining=True)
    person.open(played(GIVEN))
    assert "plain-lead" not in person.controls
    person.app.preferences.change(explained=("plain_lead",))
    person.open(played(GIVEN))
    assert "plain-lead" in person.controls


def test_a_game_at_another_table_keeps_the_one_in_progress(sit):
    person = sit(rules=Rules(players=2))
    for players, scene in ((2, "Table"), (4, "Table"), (2, "GiveUp")):
        person.app.go("title")
        person.app.preferences.change(rules=replace(Rules(), players=players))
        person.clicks("new-game", "start")
        person.tick()
        assert person.scene == scene
    assert sorted(len(game.totals) for game in person.app.store.unfinished()) == [2, 4]


def test_enter_alone_goes_from_a_result_to_the_next_deal(sit):
    person = sit()
    person.open(at_two("bid 100, pass, take 1, discard 9S JD"))
    person.clicks("menu", "finish")
    person.wait_for(lambda: person.scene == "RoundResult")
    person.tick(1)
    person.press(pygame.K_RETURN)
    assert (person.scene, len(person.game.rounds)) == ("Table", 2)
