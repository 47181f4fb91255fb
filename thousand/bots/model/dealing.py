"""Many deals at once."""

from collections.abc import Sequence

import numpy as np

from thousand.bots.model import masks
from thousand.bots.model.masks import Array
from thousand.engine.seats import Seat, Seating


def shuffled(count: int, rng: np.random.Generator, places: Array = masks.PLACES) -> Array:
    return rng.permuted(np.tile(places, (count, 1)), axis=1)


def dealt(packs: Array, seating: Seating, to: Sequence[Seat] = ()) -> tuple[Array, Array]:
    """The hands by seat, of those dealt `to` or else of all who play, and the talon that will be taken."""
    hands, size = np.zeros((len(packs), seating.size), np.uint32), seating.hand_size
    for seat in to or seating.playing:
        hands[:, seat], packs = masks.gather(packs[:, :size]), packs[:, size:]
    return hands, masks.gather(packs[:, : seating.talon_size])
