from random import Random

import pytest

from tests.bots.test_sense import EVERY_TABLE, TAKEN, deal
from tests.games import played, random_positions
from thousand.bots.heuristics.certainty import sure_line
from thousand.engine.board import Phase


@pytest.mark.parametrize(("preset", "sure"), [("polish", 100), ("russian", 0)])
def test_a_marriage_is_certain_only_if_it_can_be_declared(preset, sure):
    cards = deal("KH QH 9S JS 9C JC 9D", talon="JD QS QC")
    assert sure_line(played(f"{TAKEN}, give QS QC", cards, preset=preset).view(0)).points == sure


def test_winners_are_cashed_before_the_marriage_and_draw_the_cheapest_cards():
    cards = deal("AS KH QH 9S JS 9C 9D", talon="9H JD JC")
    line = sure_line(played(f"{TAKEN}, give JD JC", cards, preset="russian").view(0))
    assert (line.points, str(line.lead)) == (11 + 3 + 2 + 100, "play AS")


@EVERY_TABLE
def test_following_the_line_brings_at_least_what_it_promised(players):
    rng, followed = Random(0), 0
    for game in (game for seed in range(40) for game in random_positions(seed, players=players)):
        now = game.rounds[-1]
        if now.phase is not Phase.PLAY or now.trick.cards:
            continue
        seat, line = now.turn, sure_line(now.view(now.turn))
        promised, followed = now.count(seat) + line.points, followed + bool(line.lead)
        while now.to_move == seat and (lead := sure_line(now.view(seat)).lead):
            now = now.play(lead)
            while now.trick.cards:
                now = now.play(rng.choice(now.view(now.turn).legal_moves()))
        assert now.count(seat) >= promised
    assert followed > 100
