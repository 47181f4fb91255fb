"""`normal` loses by not looking far enough, and never by a move that any player sees is absurd."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.bots.test_sense import TAKEN, choice, deal
from tests.games import played, then
from thousand import bots
from thousand.engine import Game
from thousand.engine.board import Phase
from thousand.engine.cards import Rank, parse_cards
from thousand.engine.moves import Bid, Concede, Pass, Take
from thousand.engine.rules import PRESETS
from thousand.engine.talon import parted_with

TWO_AND_THREE = pytest.mark.parametrize("players", [2, 3])


def declarers_views(preset, players):
    """The opener is left with 100, and holds the talon."""
    rng = Random(1)
    while True:
        game = Game(replace(PRESETS[preset], players=players), players - 1).deal_shuffled(rng).play(Bid(100))
        while game.view(0).phase is not Phase.GIVING:
            game = game.play(Pass() if game.view(0).phase is Phase.AUCTION else Take(1))
        yield game.view(0)


def has_ace(cards):
    return any(card.rank is Rank.ACE for card in cards)


@TWO_AND_THREE
def test_it_parts_with_no_ace_and_no_tens_last_guard(players):
    for view in islice(declarers_views("classic", players), 150):
        gift = bots.create("normal", 0).choose(view)
        assert not has_ace(parted_with(gift))
        kept = view.after_gift(gift).hand
        for gone in parted_with(gift):
            assert [card.rank for card in kept if card.suit is gone.suit] != [Rank.TEN]


@TWO_AND_THREE
def test_with_no_ace_to_win_the_first_trick_it_takes_a_free_write_off(players):
    aceless = (view for view in declarers_views("russian", players) if not has_ace(view.hand))
    for view in islice(aceless, 12):
        assert bots.create("normal", 0).choose(view) == Concede()


def test_with_no_ace_it_plays_a_marriage_that_may_be_declared_at_once():
    cards = deal("TH KH QH JH 9H KD QD", talon="TD 9S 9C")
    assert choice("normal", played(TAKEN, cards, preset="polish")).startswith("give")


def test_it_does_not_lead_a_tens_guard():
    cards = deal("AH TH KH JH 9H TS 9S", "AS KS QS AD TD QD QH", "JS AC TC KC QC JD 9D", "KD JC 9C")
    game = played(f"{TAKEN}, give JC 9C", cards)
    while len(game.view(0).tricks) < 5:
        game = then(game, choice("normal", game))
    assert set(game.view(0).hand) == set(parse_cards("TS 9S KD"))
    assert choice("normal", game) == "play KD"


def test_it_throws_a_kings_four_points_before_a_tens_guard():
    cards = deal("AH TH KH QH AS JS QS", "TS 9S AC TC KC TD 9D", talon="JH 9H JD")
    game = played(f"{TAKEN}, give JD JS, play AH, play JD, play 9C, play TH", cards)
    assert choice("normal", game) == "play KC"
