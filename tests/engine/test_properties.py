import json
from functools import cache
from random import Random

import pytest

from tests.games import random_positions
from thousand.engine import Game
from thousand.engine.board import Doubling, Ending, Phase
from thousand.engine.cards import PACK
from thousand.engine.claim import sure_leads
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Redeal

SEEDS = pytest.mark.parametrize("block", range(6))


@cache
def positions(block, games=20, rounds=3):
    seeds = range(block * games, (block + 1) * games)
    return [game for seed in seeds for game in random_positions(seed, rounds, players=2 + block % 3)]


@SEEDS
def test_24_cards_and_120_points_are_conserved(block):
    for game in positions(block):
        now = game.rounds[-1]
        centre = [*(card for card in now.deal.talon if card not in now.talon), *now.discards]
        assert sorted([*centre, *now.played, *(card for hand in now.hands for card in hand)]) == sorted(PACK)
        assert [now.view(0).hand_size(seat) for seat in game.rules.seats] == [len(hand) for hand in now.hands]
        if now.ending is Ending.PLAYED:
            assert sum(map(now.points_won, game.rules.seats)) == 120


@SEEDS
def test_a_round_in_progress_always_has_a_legal_move(block):
    for game in positions(block):
        assert bool(game.legal_moves()) == (game.to_move is not None)


@SEEDS
def test_every_change_of_a_total_has_its_reason(block):
    for game in positions(block):
        if game.to_move is None:
            before, result = game.rounds[-1].standings, game.results[-1]
            assert [before[seat].total + result.change(seat) for seat in game.rules.seats] == list(
                game.totals
            )


@SEEDS
def test_a_record_replays_to_the_same_game(block):
    for game in positions(block)[::17]:
        assert Game.from_record(json.loads(json.dumps(game.to_record()))) == game


@SEEDS
def test_a_claim_wins_every_trick_and_declares_every_marriage(block):
    rng, claims = Random(block), 0
    for game in positions(block, games=30):
        seat = game.to_move
        if seat is None or not (leads := sure_leads(game.view(seat))):
            continue
        start = game.view(seat)
        claims += len(leads) > 1
        for lead in leads:
            game = game.play(lead)
            for _ in game.rounds[-1].seating.opponents(seat):
                game = game.play(rng.choice([move for move in game.legal_moves() if move != Redeal()]))
        end = game.view(seat)
        assert end.tricks_won(seat) == start.tricks_won(seat) + len(start.hand)
        assert set(end.marriages(seat)) >= set(marriages_in(start.hand, start.rules))
    assert claims > 5


def test_the_random_games_reach_every_phase_and_doubling():
    boards = [game.rounds[-1] for block in range(6) for game in positions(block)]
    assert {board.phase for board in boards} == set(Phase)
    assert {board.doubling for board in boards} == {None, *Doubling}
