"""From moves that have been made at imagined tables to verdicts on them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

from thousand.bots.model.places import seats_from_declarer
from thousand.bots.model.tables import Tables
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study, Verdict, Verdicts
from thousand.bots.search.worlds import Worlds
from thousand.engine.moves import Move

TRUST = 0.2  # the network's share in a verdict; it has seen far more deals than one search can

AnyMove = TypeVar("AnyMove", bound=Move)


def ranked(merits: Mapping[AnyMove, float]) -> list[AnyMove]:
    return sorted(merits, key=lambda move: -merits[move])


def finalists(heat: Verdicts, most: int) -> list[Move]:
    """The moves that did best in a few worlds, and so have earned a trial in many."""
    return ranked({move: float(verdict.values.mean()) for move, verdict in heat.items()})[:most]


def judge(
    study: Study, moves: Sequence[AnyMove], worlds: Worlds, tables: Tables, merits: Mapping[AnyMove, float]
) -> Verdicts:
    """Play the tables out, and temper what comes of each move with the network's own opinion of it."""
    study.play_on(tables)
    declarer = seats_from_declarer(study.view)[0]
    values = worlds.by_move(
        Stakes.of(study.view).played(declarer, tables.contract, tables.counts, tables.tricks)
    )
    chances = worlds.by_move(tables.counts[:, 0] >= tables.contract).mean(axis=1)
    # The network has no merit for leading a marriage undeclared, and the others' are only relative.
    rated = [index for index, move in enumerate(moves) if move in merits]
    if rated:
        opinions = np.array([merits[moves[index]] for index in rated])[:, None]
        values[rated] += TRUST * (values[rated].mean(axis=0) + opinions - opinions.mean() - values[rated])
    return dict(zip(moves, map(Verdict, values, chances.tolist()), strict=True))
