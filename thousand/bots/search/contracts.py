"""Judging the contracts that the declarer may name."""

import numpy as np

from thousand.bots.search.plans import name_contracts
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study, Verdict, Verdicts
from thousand.bots.search.worlds import imagine
from thousand.engine.moves import Contract, Move

WORLDS = 400


def candidates(study: Study) -> list[Move]:
    return study.view.legal_moves()


def verdicts(study: Study, moves: list[Move]) -> Verdicts:
    """Each world is played once, for the likeliest contract, and its count is held against them all."""
    seat, stakes = study.view.seat, Stakes.of(study.view)
    tables = imagine(study, study.worlds(WORLDS))
    named = tables.take(np.array([0]))
    name_contracts(study, named, seat)
    tables.contract[:] = named.contract
    study.play_on(tables)
    counts, defence = tables.counts[:, 0], stakes.defended(seat, tables.counts, tables.tricks)
    judged: Verdicts = {}
    for move in moves:
        if isinstance(move, Contract):
            made = counts >= move.amount
            values = stakes.declared(seat, np.full(len(tables), move.amount), made) + defence
            judged[move] = Verdict(values, float(made.mean()))
    return judged
