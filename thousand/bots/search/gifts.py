"""Judging the gifts, and the ways out that the rules allow in their place."""

import numpy as np

from thousand.bots.model import instinct
from thousand.bots.model.places import place_of
from thousand.bots.search.outcomes import finalists, judge, ranked
from thousand.bots.search.plans import RELUCTANCE, name_contracts
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study, Verdict, Verdicts
from thousand.bots.search.worlds import imagine
from thousand.engine.moves import Concede, Give, Move, Redeal

ENTRANTS = 24  # ways to give, by the network's opinion
HEAT_WORLDS = 50
FINALISTS = 6
WORLDS = 250


def candidates(study: Study) -> list[Move]:
    ways_out = [move for move in study.view.legal_moves() if not isinstance(move, Give)]
    entrants: list[Move] = [*ranked(_merits(study))[:ENTRANTS]]
    return finalists(verdicts(study, entrants, HEAT_WORLDS), FINALISTS) + ways_out


def verdicts(study: Study, moves: list[Move], count: int = WORLDS) -> Verdicts:
    view, gifts = study.view, [move for move in moves if isinstance(move, Give)]
    worlds = imagine(study, study.worlds(count))
    tables, size = worlds.repeated(len(gifts)), len(worlds)
    tables.play(np.repeat([place_of(gift.left) for gift in gifts], size))
    tables.play(np.repeat([place_of(gift.right) for gift in gifts], size))
    # The declarer sees the same in every world, so one table for each gift is enough to name its contract.
    named = tables.take(size * np.arange(len(gifts)))
    name_contracts(study, named, view.seat)
    tables.contract = np.repeat(named.contract, size)

    judged = judge(study, gifts, tables, _merits(study))
    conceded = Stakes.of(view).conceded(view.seat) - RELUCTANCE[view.rules.concede]
    for move, value in ((Concede(), conceded), (Redeal(), 0.0)):
        if move in moves:
            judged[move] = Verdict(np.full(size, value), 0.0)
    return judged


def _merits(study: Study) -> dict[Give, float]:
    planned = instinct.position(study.view)
    name_contracts(study, planned, study.view.seat)
    return instinct.gift_merits(study.view, study.network, int(planned.contract[0]))
