import numpy as np
import pytest

from tests.games import played
from thousand.bots.model import bidders
from thousand.bots.model.places import mask_of
from thousand.bots.search import clues
from thousand.engine.cards import parse_cards

STRONG, WEAK = (mask_of(parse_cards(hand)) for hand in ("AS AC KH QH 9D JD JS", "9S JS 9C JC 9D QD JH"))


@pytest.mark.parametrize("reached", [0, 120, 160])
def test_the_tops_drawn_agree_with_the_chances_stated(reached):
    hands = np.full(20_000, STRONG)
    tops = bidders.tops(hands, 3, np.random.default_rng(0), reached)
    chance = bidders.would_reach(hands, 3, 170) / bidders.would_reach(hands, 3, reached)
    assert tops.min() >= reached
    assert (tops >= 170).mean() == pytest.approx(chance[0], abs=0.01)


def test_a_pass_suggests_a_weak_hand_and_a_bid_above_120_rules_one_out():
    view = played("bid 100, pass, bid 125").view(0)
    passed, bid = (clues.call_likelihood(view, seat, np.array([STRONG, WEAK])) for seat in (1, 2))
    assert bidders.LURKING < passed[0] < passed[1] / 3
    assert bid[1] == clues.IMPOSSIBLE < bid[0]


def test_a_jump_is_a_bid_more_than_one_step_above_the_last():
    view = played("bid 100, bid 105, bid 120").view(0)
    assert [clues.has_jumped(view, seat) for seat in range(3)] == [False, False, True]
