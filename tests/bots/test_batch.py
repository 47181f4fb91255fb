"""The fast model must agree with the engine, card for card."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.games import random_rules
from thousand.bots.model import masks
from thousand.bots.model.batch import ASIDE, Batch
from thousand.bots.model.features import observe
from thousand.bots.model.places import mask_of, place_of, switches_of
from thousand.engine import Game
from thousand.engine.board import Phase
from thousand.engine.cards import PACK
from thousand.engine.deal import Deal
from thousand.engine.marriages import limit
from thousand.engine.moves import Discard, Give, Marry, Take
from thousand.engine.rules import Rules
from thousand.engine.seats import USUAL_SEATING
from thousand.engine.standing import Standing
from thousand.engine.talon import parted_with

FOUR_ACES = tuple(sorted(PACK, key=lambda card: -card.rank))


def on_the_barrel(rules, deal):
    """Seat 0 declares at once, so that seats and the model's players are the same numbers."""
    rules = Rules(**{**vars(rules), "barrel": "declares", "raise_after_talon": False})
    others = (Standing() for _ in rules.seats[1:])
    game = Game(rules, rules.seats[-1], (Standing(880), *others)).deal(deal)
    return game.play(Take(2)) if Take(2) in game.legal_moves() else game


def batch_of(game):
    now = game.rounds[-1]
    hands = np.array([[mask_of(hand) for hand in now.hands]])
    talon = np.array([mask_of(now.talon)])
    return Batch.dealt(hands, talon, np.array([now.contract]), np.zeros(hands.shape), switches_of(now.rules))


def in_step(seed, players):
    """A random round, in the engine and in the model, at every card."""
    rng = Random(seed)
    rules = replace(random_rules(rng), players=players)
    game = on_the_barrel(rules, Deal.of(rng.sample(PACK, 24) if seed % 8 else FOUR_ACES, rules.seating(0)))
    batch = batch_of(game)
    gift = rng.choice([move for move in game.legal_moves() if isinstance(move, Give | Discard)])
    game = game.play(gift)
    for card in parted_with(gift):
        batch.play(np.array([place_of(card)]))
    while game.to_move is not None:
        yield game, batch
        move = rng.choice(game.legal_moves())
        game = game.play(move)
        batch.play(np.array([place_of(move.card)]), declare=isinstance(move, Marry))
    yield game, batch


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("seed", range(120))
def test_the_model_follows_the_engine(seed, players):
    for game, batch in in_step(seed, players):
        now = game.rounds[-1]
        assert batch.hands[0, :players].tolist() == [mask_of(hand) for hand in now.hands]
        assert not (batch.hands & batch.lacks).any()
        if now.phase is Phase.PLAY:
            assert batch.turn[0] == game.to_move
            assert batch.legal()[0] == mask_of({move.card for move in game.legal_moves()})
    assert batch.counts[0, :players].tolist() == [now.count(seat) for seat in range(players)]
    assert batch.tricks[0, :players].tolist() == [now.tricks_won(seat) for seat in range(players)]


@pytest.mark.parametrize("seed", range(5))
def test_the_network_is_not_shown_who_holds_the_unseen_cards(seed):
    for _, batch in in_step(seed, 3):
        _, left, right = USUAL_SEATING.clockwise_from(batch.turn[0])
        swapped = batch.take(np.array([0]))
        swapped.hands[0, [left, right]] = batch.hands[0, [right, left]]
        assert (observe(swapped)[0] == observe(batch)[0]).all()


@pytest.mark.parametrize("seed", range(10))
def test_the_network_is_not_shown_which_cards_lie_aside(seed):
    for _, batch in in_step(seed, 2):
        other, merged = 1 - batch.turn[0], batch.take(np.array([0]))
        merged.hands[0, other] |= merged.hands[0, ASIDE]
        merged.hands[0, ASIDE] = 0
        merged.gifts *= batch.turn[0] == 0
        assert (observe(merged)[0] == observe(batch)[0]).all()


@pytest.mark.parametrize("ace_marriage", [False, True])
def test_marriage_points_are_the_engines(ace_marriage):
    rng = Random(0)
    hands = [rng.sample(PACK, 10) for _ in range(300)]
    points = masks.marriage_points(np.array([mask_of(hand) for hand in hands]), ace_marriage)
    assert (120 + points).tolist() == [limit(hand, Rules(ace_marriage=ace_marriage)) for hand in hands]
