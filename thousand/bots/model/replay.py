"""A view's round, set up again in the fast model on imagined hands."""

from collections.abc import Iterator

import numpy as np

from thousand.bots.model.batch import Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.places import highest_bids, mask_of, seats_from_declarer, switches_of
from thousand.engine.cards import Card
from thousand.engine.counts import count_needed
from thousand.engine.view import View


def before_gifts(view: View, hands: Array) -> Batch:
    """The deals in which the declarer, in the first column, has taken the talon."""
    return Batch.dealt(
        hands,
        talon=np.full(len(hands), mask_of(view.talon)),
        target=np.full(len(hands), count_needed(view.contract, view.rules)),
        bids=highest_bids(view)[list(seats_from_declarer(view))],
        switches=switches_of(view.rules),
    )


def history(view: View) -> Iterator[tuple[int, Card, bool]]:
    """Each card played so far: by which seat, and whether it declared a marriage."""
    undeclared = [marriage.cards for _, marriage in view.declarations]
    for trick in (*view.tricks, view.trick):
        for seat, card in trick.plays:
            # The first card of a marriage to be played is the one that declared it.
            declares = bool(undeclared) and card in undeclared[0]
            if declares:
                undeclared.pop(0)
            yield seat, card, declares


def played_by(view: View, seat: int) -> int:
    return mask_of(card for player, card, _ in history(view) if player == seat)
