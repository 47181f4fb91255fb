"""From moves that have been made in imagined deals to verdicts on them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

from thousand.bots.model.batch import MOST_STEPS, Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.places import seats_from_declarer
from thousand.bots.search.decision import Decision, Takings, Verdict, Verdicts
from thousand.bots.search.stakes import PlayedOut, Stakes
from thousand.engine.moves import Move

NOISE = 3.5  # how many points worse a card may look to the others, and still often be played
TRUST = 0.2  # the network's share in a verdict; it has seen far more deals than one search can

AnyMove = TypeVar("AnyMove", bound=Move)


def ranked(merits: Mapping[AnyMove, float]) -> list[AnyMove]:
    return sorted(merits, key=lambda move: -merits[move])


def redealt(worlds: int) -> Verdict:
    """A new deal leaves everything as it was."""
    return Verdict(np.zeros(worlds), 0.0)


def judge(
    decision: Decision,
    moves: Sequence[AnyMove],
    batch: Batch,
    contracts: Array,
    merits: Mapping[AnyMove, float],
) -> Verdicts:
    """Play out the worlds, which are listed move by move, and blend each result with the move's merit."""
    seats = seats_from_declarer(decision.view)
    player = seats.index(decision.view.seat)
    _play_out(decision, batch, len(moves), player)
    played = PlayedOut(Stakes.of(decision.view), seats[0], batch.counts, batch.tricks)
    values = played.worth(contracts).reshape(len(moves), -1)
    chances = played.made(contracts).reshape(len(moves), -1).mean(axis=1)
    won_the_last = batch.winner[:, None] == np.arange(batch.counts.shape[1])
    figures = np.stack([batch.counts, batch.marriages, batch.tricks == 0, won_the_last], axis=-1)
    means = figures.reshape(len(moves), -1, *figures.shape[1:]).mean(axis=1).tolist()
    takings = [{seat: Takings(*row[index]) for index, seat in enumerate(seats)} for row in means]
    named = contracts.reshape(len(moves), -1)[:, 0].tolist()
    # The network does not rate leading a marriage undeclared, and its merits are only relative.
    rated = [index for index, move in enumerate(moves) if move in merits]
    if rated:
        opinions = np.array([merits[moves[index]] for index in rated])[:, None]
        values[rated] += TRUST * (values[rated].mean(axis=0) + opinions - opinions.mean() - values[rated])
    return dict(zip(moves, map(Verdict, values, chances.tolist(), takings, named), strict=True))


def _play_out(decision: Decision, batch: Batch, moves: int, player: int) -> None:
    """The others play a little at random, or the search would find traps that work only on the network.

    They have the same noise in a world after each of the moves, which keeps the comparison fair.
    """
    worlds = len(batch) // moves
    all_noise = decision.rng.gumbel(0, NOISE, (MOST_STEPS + worlds, 32)).astype(np.float32)
    while batch.steps_left:
        decision.check_time()
        noise = np.tile(all_noise[batch.step :][:worlds], (moves, 1))
        batch.play(decision.network.best(batch, noise * (batch.turn != player)[:, None]))
