from random import Random

import pytest

from tests.games import played, then
from thousand.engine import Game
from thousand.engine.deal import Deal
from thousand.engine.outlook import contract_gain, contract_outcome, winning_contract
from thousand.engine.rules import Rules
from thousand.engine.seats import USUAL_SEATING


@pytest.mark.parametrize(
    ("preset", "total", "wins"),
    [
        ("russian", 880, 120),
        ("classic", 880, 120),
        ("classic", 845, 155),
        ("polish", 820, 180),
        ("polish", 825, 180),
        ("polish", 950, 100),
        ("classic", 600, 400),
        ("classic", 595, None),
    ],
)
def test_the_smallest_contract_that_wins_the_game(preset, total, wins):
    assert winning_contract(played(totals=(total, 0, 0), preset=preset).view(0)) == wins


@pytest.mark.parametrize(
    ("total", "contract", "gain"),
    [(0, 140, 140), (850, 100, 30), (880, 100, 0), (880, 120, 120), (455, 100, -455)],
)
def test_what_a_made_contract_really_adds(total, contract, gain):
    view = played(totals=(total, 0, 0), preset="russian", reset_at_555=True).view(0)
    assert contract_gain(view, contract) == gain


def test_only_the_declarer_knows_that_the_marriage_was_broken_up():
    game = played("bid 100, bid 105, pass, bid 150, pass, give KC 9H")
    assert [contract_outcome(game.view(seat)) for seat in USUAL_SEATING.seats] == [False, None, None]


def test_a_contract_is_made_as_soon_as_the_count_reaches_it():
    game = played("bid 100, pass, pass, give 9H JD, play AS, play QS, play JS, play AD, play 9D, play JD")
    game = then(game, "marry QC")
    assert (game.view(0).count(0), contract_outcome(game.view(1))) == (89, None)
    game = played(
        "bid 100, pass, pass, give 9H JD, play AS, play KS, play JS, play AD, play TD, play KD, marry QC"
    )
    assert (game.view(0).count(0), contract_outcome(game.view(1))) == (102, True)


def test_an_outcome_once_told_is_never_wrong():
    early = set()
    for seed in range(60):
        rng = Random(seed)
        game = then(Game(Rules(ace_marriage=True), 2).deal(Deal.shuffled(rng)), "bid 100, pass, pass")
        told = set()
        while game.to_move is not None:
            told |= {contract_outcome(game.view(seat)) for seat in USUAL_SEATING.seats}
            game = game.play(rng.choice(game.legal_moves()))
        assert told <= {None, game.view(0).contract_made}
        assert contract_outcome(game.view(1)) is game.view(0).contract_made
        early |= told
    assert early == {None, True, False}
