"""When the rest of a round may be played out, and which cards are then left unjudged."""

from random import Random

import pytest

from tests.games import random_positions
from tests.ui.rounds import whole_round
from thousand.bots.levels import move_for
from thousand.coach.playing_out import LEVEL, SEED, is_settled, own_choices
from thousand.engine.outlook import contract_outcome


def test_a_declarer_is_settled_once_the_contract_is_made():
    game = whole_round(3, 0)
    views = (game.rewound(step).view(0) for step in (4, 22))
    assert [is_settled(view) for view in views] == [False, True]


def test_a_defender_who_may_still_take_a_trick_is_not():
    view = whole_round(3, 2).rewound(21).view(0)
    assert view.to_move == 0 and contract_outcome(view) and not is_settled(view)


def test_no_play_from_a_settled_position_changes_ones_score():
    rng, settled = Random(1), 0
    for seed in range(100):
        for game in random_positions(seed):
            seat = game.to_move
            if seat is None or not (game.view(seat).has_choice and is_settled(game.view(seat))):
                continue
            settled += 1
            scores = set()
            for _ in range(4):
                rest = game
                while rest.to_move is not None:
                    rest = rest.play(rng.choice(rest.legal_moves()))
                scores.add(rest.totals[seat])
            assert len(scores) == 1, game.to_record()
    assert settled > 60


@pytest.mark.parametrize("by_hand", [False, True])
def test_cards_that_were_played_out_are_not_the_persons_choices(by_hand):
    game = whole_round(3, 0).rewound(22)
    before = len(list(game.rounds[0].choices(0)))
    played_out = move_for(LEVEL, "even", game.view(0), SEED)
    game = game.play(next(move for move in game.legal_moves() if (move != played_out) == by_hand))
    while game.to_move is not None:
        game = game.play(game.legal_moves()[0])
    assert (len(own_choices(game.rounds[0], 0)) > before) == by_hand
