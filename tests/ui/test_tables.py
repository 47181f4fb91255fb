"""A match at a table of two or four, from the new-game screen to its end."""

from dataclasses import replace
from random import Random

import pytest

from tests.games import NINES, random_positions
from tests.ui.positions import GIVEN, LAID_AWAY, at_four, at_two
from thousand.bots.levels import move_for
from thousand.engine import Game
from thousand.engine.board import Phase
from thousand.engine.cards import parse_cards
from thousand.engine.claim import sure_leads
from thousand.engine.rules import Rules
from thousand.engine.standing import Standing
from thousand.players import PERSON
from thousand.storage.match import Match
from thousand.ui.shell import to

at_both = pytest.mark.parametrize("players", [2, 4])


def giving(players):
    return at_two("bid 100, pass, take 1") if players == 2 else at_four("bid 100, pass, pass")


def play_until(person, scene):
    rng = Random(1)
    person.wait_for_turn()
    while person.scene != scene:
        person.click(person.cautious_choice(rng))
        person.wait_for_turn()


@at_both
def test_the_chairs_deal_a_game_that_is_resumed_where_it_was_left(sit, players):
    person = sit(cautious_games=5, explaining=True)
    person.clicks("new-game", f"players:{players}", "preset:polish_home", "start")
    for _ in range(3):
        person.take_turn(Random(0))
    person.wait_for_turn()
    match = person.app.match
    assert (len(match.players), match.game.rules.preset) == (players, "polish_home")
    person.leave()
    person = sit()
    person.clicks("continue")
    assert person.app.match == match


@at_both
def test_the_last_round_leads_to_the_podium_and_a_rematch_at_the_same_table(sit, players):
    person = sit()
    game = giving(players)
    start = (Standing(995),) * players
    game = Game(replace(game.rules, barrel="lock"), game.first_dealer, start).deal(game.rounds[-1].deal)
    while game.to_move is not None:
        game = game.play(move_for("normal", "even", game.view(game.to_move), 1))
    assert game.winners
    person.open(game.rewound(len(game.rounds[-1].moves) - 1))
    play_until(person, "GameOver")
    seated = person.app.match.players
    assert [summary.players for summary in person.app.store.summaries()] == [seated]
    person.click("rematch" if "rematch" in person.controls else "next-pair")
    assert (len(person.app.match.players), person.game.rules, person.game.results) == (
        players,
        game.rules,
        (),
    )


@at_both
def test_a_hint_can_be_followed_and_undone(sit, players):
    person, game = sit(), giving(players)
    person.open(game)
    person.clicks("hint", "give")
    assert person.game.rounds[-1].phase is Phase.PLAY
    person.clicks("undo")
    assert person.game == game and person.app.match.assisted
    person.wait_for_turn()
    person.tick(1)
    person.assert_screen_agrees_with_engine()


@at_both
def test_a_claim_takes_the_rest(sit, players):
    games = (game for seed in range(200) for game in random_positions(seed, rules=Rules(players=players)))
    game = next(game for game in games if len(sure_leads(game.view(PERSON)) or ()) > 1)
    person, view = sit(), game.view(PERSON)
    person.open(game)
    person.click("claim")
    person.wait_for(lambda: person.game.to_move is None)
    assert person.game.view(PERSON).tricks_won(PERSON) == view.tricks_won(PERSON) + len(view.hand)


@at_both
@pytest.mark.slow
def test_a_round_is_reviewed_and_played_again_as_practice(sit, players):
    person = sit()
    person.open(at_two(LAID_AWAY) if players == 2 else at_four(GIVEN))
    person.clicks("menu", "finish", "review")
    review, saved = person.table.driver, person.saved_game()
    person.wait_for(lambda: review.findings.is_ready)
    while review.step < len(review.played.moves):
        person.click("forward")
    person.clicks("again")
    play_until(person, "RoundResult")
    assert person.game.rounds[-1].deal == saved.rounds[-1].deal and person.saved_game() == saved


def test_the_dealer_of_four_may_watch_or_skip_and_the_round_goes_the_same(sit):
    person, results = sit(speed="normal"), []
    for skip in (False, True):
        person.app.go(to.PlayMatch(Match.from_record(at_four(dealer=PERSON).to_record())))
        person.tick()
        assert "skip" in person.controls and not {"hint", "undo"} & set(person.controls)
        if skip:
            person.click("skip")
            for _ in range(60):
                person.tick(0.02)
        else:
            person.wait_for(lambda: person.game.to_move is None)
        results.append(person.game.results)
        person.wait_for(lambda: person.scene == "RoundResult")
    assert results[0] == results[1] != () and not person.app.match.assisted
    person.clicks("review")
    assert "Well played" not in person.words()
    person.clicks("leave", "continue")
    person.wait_for_turn()
    assert person.table.driver.turn()


def test_a_skipped_round_that_is_dealt_again_is_still_skipped(sit):
    person, game = sit(), at_four(dealer=PERSON, redeal_four_nines=True)
    deal = replace(
        game.rounds[-1].deal, hands=((), *map(parse_cards, NINES["hands"])), talon=parse_cards(NINES["talon"])
    )
    person.thinker.stalled = True
    person.app.go(to.PlayMatch(Match.from_record(replace(game, rounds=()).deal(deal).to_record())))
    person.clicks("skip")
    person.thinker.stalled = False
    person.thinker.answer()
    person.wait_for(lambda: len(person.game.rounds) > 1)
    person.tick()
    assert "skip" not in person.controls


@pytest.mark.parametrize("place", ["today", "level", to.Puzzles()])
@pytest.mark.parametrize("players", [2, 3])
def test_what_is_only_for_three_says_so_to_one_who_has_chosen_another_table(sit, place, players):
    person = sit(rules=Rules(players=players))
    person.app.go(place)
    assert ("Three players only" in person.words()) == (players != 3)


def test_a_skipped_round_shows_how_far_it_has_got_while_the_opponents_think(sit):
    person = sit()
    person.thinker.stalled = True
    person.app.go(to.PlayMatch(Match.from_record(at_four(dealer=PERSON).to_record())))
    person.clicks("skip")
    assert "Finishing the round" in person.words()
    for _ in range(40):
        if not person.game.view(PERSON).tricks:
            person.thinker.answer()
            person.tick()
    assert "Trick 2 of 8" in person.words()


@pytest.mark.parametrize("language", ["en", "ja", "pl", "ru"])
def test_no_row_of_the_new_game_moves_with_the_size_of_the_table(sit, language):
    person, places = sit(language=language), set()
    person.app.go("new game")
    for size in (2, 3, 4):
        person.clicks(f"players:{size}")
        places.add(tuple(person.controls[name].box for name in ("players:2", "house-rules", "start")))
    assert len(places) == 1
