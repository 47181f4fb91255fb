"""Having the rest of a round played for one."""

import pygame

from tests.games import played
from tests.ui.positions import GIVEN, NOTHING_LEFT
from thousand.bots.levels import move_for
from thousand.players import PERSON, SOMEONE, seated
from thousand.storage.match import position_seed


def test_it_is_offered_at_the_table_when_nothing_matters_and_is_then_no_help(sit):
    person = sit()
    person.open(played(NOTHING_LEFT))
    assert "finish" in person.controls
    person.press(pygame.K_c)
    person.wait_for(lambda: person.scene == "RoundResult")
    assert (person.app.match.assisted, person.app.match.helped_in) == (False, 0)
    person.open(played(NOTHING_LEFT))
    person.clicks("menu", "finish")
    person.wait_for(lambda: person.scene == "RoundResult")
    assert not person.app.match.assisted


def test_at_other_times_it_is_in_the_menu_and_is_help_and_the_opponents_keep_their_level(sit):
    person, game = sit(), played(GIVEN)
    person.open(game, players=seated(SOMEONE, ("mila", "leo")))
    assert "finish" not in person.controls
    person.clicks("menu", "finish")
    person.wait_for(lambda: person.scene == "RoundResult")
    match = person.app.match
    while game.to_move is not None:
        player, seed = match.players[game.to_move], position_seed(match.seed, game)
        game = game.play(move_for(player.level or "hard", player.style, game.view(game.to_move), seed))
    assert (match.assisted, person.saved_game()) == (True, game)
    person.click("continue")
    person.wait_for_turn()
    assert person.table.driver.turn()


def test_it_makes_no_bid_for_the_person(sit):
    person = sit()
    person.open(played("bid 100, pass", dealer=0))
    person.click("menu")
    assert "finish" not in person.controls


def test_undo_stops_it(sit):
    person = sit()
    person.open(played(GIVEN))
    person.click("card:AS")
    person.thinker.stalled = True
    person.clicks("menu", "finish", "undo")
    person.thinker.stalled = False
    person.thinker.answer()
    person.wait_for_turn()
    assert (person.scene, person.game.to_move) == ("Table", PERSON)
