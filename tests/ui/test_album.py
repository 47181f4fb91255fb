"""Feats are won at the table, staged, and found again in the album."""

from dataclasses import replace
from datetime import datetime

import pygame
import pytest

from tests.album.rounds import winning
from tests.storage.matches import advanced, new_match
from tests.ui.journeys import before_the_last_card, won
from tests.ui.rounds import next_move
from thousand.engine.scoring import Reason
from thousand.storage.album import ALBUM
from thousand.storage.journey import Journey
from thousand.ui.shell import to


def play_out(person, game, until="RoundResult"):
    turns = person.table.driver.turns
    while turns.game.to_move is not None:
        turns.play(next_move(person, game))
    turns.jump_to(turns.game)
    person.wait_for(lambda: person.scene == until)


def near_the_end(person, id, **match):
    game = winning(id)
    person.open(game.rewound(game.rounds[0].decisions(0)[-1]), **match)
    return game


def stored(person):
    return person.app.store.read(ALBUM).won


def test_a_feat_is_told_once_and_its_page_has_the_date_and_the_review(sit):
    person = sit()
    person.app.services.now = lambda: datetime(2027, 3, 9)
    play_out(person, game := near_the_end(person, "exact"))
    assert "New in the album" in person.words() and "To the point" in person.words()
    play_out(person, near_the_end(person, "exact"))
    assert "New in the album" not in person.words()
    person.leave()
    person = sit()
    person.thinker.stalled = True
    person.clicks("statistics", "feat:exact")
    assert person.scene == "FeatPage" and person.app.store.read(ALBUM).won["exact"].game == game
    assert "To the point" in person.words() and "Not won yet" not in person.words()
    person.click("review")
    assert person.game.rounds[-1].deal == game.rounds[0].deal


def test_a_feat_that_is_not_won_says_what_to_do(sit):
    person = sit()
    person.click("statistics")
    assert "Take all the tricks of a round." in person.controls["feat:slam"].value
    person.click("feat:slam")
    assert "Not won yet" in person.words() and "review" not in person.controls


@pytest.mark.parametrize("is_hurried", [False, True])
def test_the_moment_passes_by_itself_and_a_key_only_hurries_it(sit, is_hurried):
    person = sit(speed="normal")
    play_out(person, near_the_end(person, "exact"), until="FeatsWon")
    if is_hurried:
        person.press(pygame.K_RETURN, after=0.1)
    else:
        for _frame in range(40):
            person.tick(0.1)
    assert person.scene == "RoundResult"


@pytest.mark.parametrize("clicks", [("hint",), ("menu", "finish")], ids=" ".join)
def test_a_helped_round_wins_none(sit, clicks):
    person = sit()
    game = winning("contract")
    person.open(game.rewound(game.rounds[0].decisions(0)[1]))
    person.clicks(*clicks)
    if clicks == ("hint",):
        person.wait_for(lambda: person.app.match.assisted)
        play_out(person, game)
    person.wait_for(lambda: person.scene == "RoundResult")
    assert person.game.totals[0] > 0 and stored(person) == {}


def test_an_opened_record_wins_none_and_help_in_an_earlier_round_does_no_harm(sit):
    person = sit()
    play_out(person, near_the_end(person, "slam", opened=True))
    assert stored(person) == {}
    play_out(person, near_the_end(person, "slam", assisted=True))
    assert "slam" in stored(person)


@pytest.mark.parametrize("helped", [False, True])
def test_a_stop_wins_feats_but_is_no_game(sit, helped):
    person, victory = sit(), won("spa")
    person.app.go(to.AtStop(replace(before_the_last_card(victory), helped=helped), Journey()))
    play_out(person, victory.game)
    assert ("dark" in stored(person), "game" in stored(person)) == (not helped, False)


def test_the_statistics_count_a_game_in_progress_with_its_bolts(sit):
    person = sit()
    match = advanced(new_match(preset="russian", short=False), 400)
    reasons = [entry.reason for result in match.game.results for entry in result.entries[0]]
    assert Reason.BOLT in reasons and not match.game.winners
    person.app.store.save(match)
    person.clicks("statistics", "page:figures")
    person.wait_for(lambda: "Rounds played" in person.words())
    assert f"Rounds played {match.game.rounds_scored}" in person.words()
    assert f"Bolts {reasons.count(Reason.BOLT)}" in person.words()
