"""From moves that have been made at imagined tables to verdicts on them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

from thousand.bots.model.places import seats_from_declarer
from thousand.bots.model.tables import STEPS, Tables
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study, Verdict, Verdicts
from thousand.engine.moves import Move

WHIMSY = 3.5  # how many points worse a card may look to the others, and still often be played
TRUST = 0.2  # the network's share in a verdict; it has seen far more deals than one search can

AnyMove = TypeVar("AnyMove", bound=Move)


def ranked(merits: Mapping[AnyMove, float]) -> list[AnyMove]:
    return sorted(merits, key=lambda move: -merits[move])


def judge(
    study: Study, moves: Sequence[AnyMove], tables: Tables, merits: Mapping[AnyMove, float]
) -> Verdicts:
    """Play out the worlds, which are listed move by move, and temper each result with the move's merit."""
    seats = seats_from_declarer(study.view)
    _play_out(study, tables, len(moves), seats.index(study.view.seat))
    values = Stakes.of(study.view).played(seats[0], tables.contract, tables.counts, tables.tricks)
    values = values.reshape(len(moves), -1)
    chances = (tables.counts[:, 0] >= tables.contract).reshape(len(moves), -1).mean(axis=1)
    # The network has no merit for leading a marriage undeclared, and the others' are only relative.
    rated = [index for index, move in enumerate(moves) if move in merits]
    if rated:
        opinions = np.array([merits[moves[index]] for index in rated])[:, None]
        values[rated] += TRUST * (values[rated].mean(axis=0) + opinions - opinions.mean() - values[rated])
    return dict(zip(moves, map(Verdict, values, chances.tolist()), strict=True))


def _play_out(study: Study, tables: Tables, moves: int, player: int) -> None:
    """The others play a little at random, or the search would learn to trap the network and no one else.

    They have the same whims in a world after each of the moves, which keeps the comparison fair.
    """
    worlds = len(tables) // moves
    stock = study.rng.gumbel(0, WHIMSY, (STEPS + worlds, 32)).astype(np.float32)
    while tables.step < STEPS:
        study.check_time()
        whims = np.tile(stock[tables.step :][:worlds], (moves, 1))
        tables.play(study.network.best(tables, whims * (tables.turn != player)[:, None]))
