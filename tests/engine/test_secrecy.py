"""A view is the same whatever the cards that its seat may not know. Planted leaks prove the test."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.games import random_positions, reshuffled

LEAKS = {
    "the other defender's gift": (3, lambda played, view: {"gifts": played.gifts}),
    "a talon hidden at 100": (3, lambda played, view: {"talon": played.talon}),
    "a dark hand": (3, lambda played, view: {"hand": played.hands[view.seat]}),
    "a gift out of the shown talon": (
        3,
        lambda played, view: {"discards": tuple(card for card in played.gifts if card in view.talon)},
    ),
    "the discards": (2, lambda played, view: {"discards": played.discards}),
    "the other talon": (2, lambda played, view: {"talon": view.talon and tuple(sorted(played.deal.talon))}),
    "a dark hand before the choice of talon": (
        2,
        lambda played, view: {"hand": view.hand if view.declarer is None else played.hands[view.seat]},
    ),
    "the gifts, to the dealer of four": (
        4,
        lambda played, view: {"gifts": played.gifts if view.seat == played.dealer else view.gifts},
    ),
}


@cache
def lookalikes(players):
    """Pairs of rounds that one seat must not be able to tell apart, from early on, when most is secret."""
    rng, pairs = Random(players), []
    for seed in range(60):
        for game in random_positions(seed, players=players):
            latest = game.rounds[-1]
            if rng.random() < (0.05 if latest.played else 0.6):
                seat = rng.choice(game.rules.seats)
                pairs.append((seat, latest, reshuffled(game, seat, rng, attempts=6).rounds[-1]))
    return pairs


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_view_is_equal_whenever_only_secrets_differ(players):
    assert sum(one != other for _, one, other in lookalikes(players)) > 100
    for seat, one, other in lookalikes(players):
        assert one.view(seat) == other.view(seat)


@pytest.mark.parametrize("name", LEAKS)
def test_a_leak_would_be_noticed(name):
    players, leak = LEAKS[name]

    def leaky(played, seat):
        return replace(played.view(seat), **leak(played, played.view(seat)))

    assert any(leaky(one, seat) != leaky(other, seat) for seat, one, other in lookalikes(players))
