"""From moves that have been made at imagined tables to verdicts on them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from thousand.bots.model.places import seats_from_declarer
from thousand.bots.model.tables import Tables
from thousand.bots.search.stakes import Stakes
from thousand.bots.search.study import Study, Verdict, Verdicts
from thousand.bots.search.worlds import Worlds
from thousand.engine.moves import Move

PLAUSIBLE = 10  # points below the network's favourite
TRUST = 0.35  # the network's share in a verdict; it has seen far more deals than one search can

AnyMove = TypeVar("AnyMove", bound=Move)


def shortlist(merits: Mapping[AnyMove, float], most: int) -> list[Move]:
    """The network's favourites, best first."""
    ranked = sorted(merits, key=lambda move: -merits[move])
    return [move for move in ranked[:most] if merits[move] > -PLAUSIBLE]


def judge(
    study: Study, moves: Sequence[AnyMove], worlds: Worlds, tables: Tables, merits: Mapping[AnyMove, float]
) -> Verdicts:
    """Play the tables out. The first move is the network's favourite, from which the merits are counted."""
    study.play_on(tables)
    declarer = seats_from_declarer(study.view)[0]
    values = worlds.by_move(
        Stakes.of(study.view).played(declarer, tables.contract, tables.counts, tables.tricks)
    )
    chances = worlds.by_move(tables.counts[:, 0] >= tables.contract).mean(axis=1)
    return {
        move: Verdict(
            row + TRUST * (values[0] + merits[move] - row) if move in merits else row, float(chance)
        )
        for move, row, chance in zip(moves, values, chances, strict=True)
    }
