"""Many deals at once."""

from collections.abc import Sequence

import numpy as np

from thousand.bots.model import masks
from thousand.bots.model.masks import Array
from thousand.engine.seats import Seat, Seating


def shuffled(count: int, rng: np.random.Generator, places: Array = masks.PLACES) -> Array:
    return rng.permuted(np.tile(places, (count, 1)), axis=1)


def dealt(packs: Array, seating: Seating, to: Sequence[Seat] = ()) -> tuple[Array, Array]:
    """The hands by seat, and the talon that will be taken. If `to` is given, only those seats get cards."""
    hands = np.zeros((len(packs), seating.size), np.uint32)
    size = seating.hand_size
    for seat in to or seating.playing:
        hands[:, seat] = masks.gather(packs[:, :size])
        packs = packs[:, size:]
    return hands, masks.gather(packs[:, : seating.talon_size])
