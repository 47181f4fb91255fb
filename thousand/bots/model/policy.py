"""The network's policy: how it rates the moves in a view, with no look ahead."""

from functools import reduce
from operator import or_

import numpy as np

from thousand.bots.heuristics.gifts import givable_cards
from thousand.bots.model import replay
from thousand.bots.model.batch import ASIDE, GIFTS, Batch
from thousand.bots.model.masks import PACK
from thousand.bots.model.network import Network
from thousand.bots.model.places import mask_of, place_of, seats_from_declarer
from thousand.engine.counts import count_needed
from thousand.engine.moves import Discard, Give, Marry, Play
from thousand.engine.talon import parting
from thousand.engine.view import View


def gift_merits(view: View, network: Network, aim: int) -> dict[Give | Discard, float]:
    """The merit of each sensible way to part with two cards, in points relative to the best.

    `aim` is the contract to be made.
    """
    batch = position(view)
    givable = givable_cards(view)
    batch.target[:] = count_needed(aim, view.rules)
    places = np.array([place_of(card) for card in givable])
    first = network.merits(batch)[0, places]
    batch = batch.take(np.zeros(len(places), int))
    batch.play(places)
    second = network.merits(batch)[:, places]
    merits = (first - first.max())[:, None] + second - second.max(axis=1, keepdims=True)
    if batch.has_aside:
        merits = (merits + merits.T) / 2  # the order in which they are laid away does not matter
    return {
        parting(left, right, view.seating): merit
        for left, row in zip(givable, merits.tolist(), strict=True)
        for right, merit in zip(givable, row, strict=True)
        if left != right
    }


def card_merits(view: View, network: Network) -> dict[Play | Marry, float]:
    """The merit of each legal card, in points relative to the best. A card declares wherever it can."""
    merits = network.merits(position(view))[0]
    legal = view.legal_moves()
    return {
        Marry(card) if Marry(card) in legal else Play(card): float(merits[place_of(card)] - merits.max())
        for card in (move.card for move in legal if isinstance(move, Play))
    }


def position(view: View) -> Batch:
    """The view as a batch of one row. Unseen cards go in any hand, as the network never sees who has them."""
    seats = seats_from_declarer(view)
    hands = [replay.played_by(view, seat) for seat in seats]
    hands[seats.index(view.seat)] |= mask_of(view.hand)
    for seat, marriage in view.declarations:
        hands[seats.index(seat)] |= mask_of(marriage.cards)
    hands[seats.index(view.seat) - 1] |= PACK & ~reduce(or_, hands)
    batch = replay.before_gifts(view, np.array([hands]))
    if view.given:
        for player, seat in enumerate(seats):
            batch.gifts[0, player] = mask_of(filter(None, [view.gifts[seat]]))
        batch.gifts[0, ASIDE] |= mask_of(view.discards)
        batch.step = GIFTS
    for _, card, declares in replay.history(view):
        batch.play(np.array([place_of(card)]), declares)
    return batch
