"""Imagining the unseen cards, once there is a declarer.

Every deal that the rules allow is listed. Some are drawn by how well they explain the auction, and those are
weighed again by how well they explain the gifts and the cards played. Where two play there are so few that
the cards laid away are weighed in all of them, once for the whole decision.
"""

from functools import lru_cache
from itertools import combinations

import numpy as np

from thousand.bots.model import masks, replay
from thousand.bots.model.batch import ASIDE, Batch
from thousand.bots.model.masks import BITS, Array
from thousand.bots.model.places import mask_of, place_of, seats_from_declarer, with_aside
from thousand.bots.search import clues
from thousand.bots.search.decision import Decision
from thousand.engine.board import Phase
from thousand.engine.marriages import PACK_POINTS
from thousand.engine.view import View

SURPRISE = 3.0  # a card this many points worse than another is e times less likely to be played
SURPRISE_PER_POINT = 0.18  # added for each point at stake, since players differ most in sharp positions
UNEXPLAINED = 0.06  # the share of cards that are played for no reason that the network knows
UNDECLARED_SHARE = 0.01  # the share of marriages that are led and not declared
USUAL_GIFT = np.tile([8, 6, 2, 1.5, 1.5, 0.2, 0, 0], 4)  # by rank; only steers the first draw
SAMPLES_PER_WORLD = 2
LISTED_PER_SAMPLE = 12
SAMPLES_FOR_TWO = 800


def imagine(decision: Decision, count: int) -> Batch:
    """Draw `count` worlds at the position in view. A likely deal may be drawn several times."""
    if decision.view.seating.talons > 1:
        batch, weights = _samples_for_two(decision)
    else:
        batch, weights = _samples(decision, SAMPLES_PER_WORLD * count)
    return batch.take(decision.draw(weights, count))


def _samples(decision: Decision, samples: int) -> tuple[Batch, Array]:
    view = decision.view
    hands, gifts = _possible_deals(decision, LISTED_PER_SAMPLE * samples)
    steering = USUAL_GIFT[gifts].prod(axis=1)
    drawn, times = np.unique(decision.draw(steering * _auction_fit(view, hands), samples), return_counts=True)
    batch = replay.before_gifts(view, hands[drawn])
    weights = times / steering[drawn] * _replay_gifts(decision, batch, gifts[drawn])
    return batch, weights * _replay_tricks(decision, batch)


@lru_cache(maxsize=1)
def _samples_for_two(decision: Decision) -> tuple[Batch, Array]:
    view = decision.view
    hands, discards = _possible_deals_for_two(view)
    batch = replay.before_gifts(view, hands)
    weights = _auction_fit(view, hands) * _replay_gifts(decision, batch, discards)
    if len(batch) > (samples := decision.worlds(SAMPLES_FOR_TWO)):
        drawn, weights = np.unique(decision.draw(weights, samples), return_counts=True)
        batch = batch.take(drawn)
    return batch, weights * _replay_tricks(decision, batch)


def _unplayed(view: View) -> Array:
    """Every way in which the cards can have lain before the first lead. Column 0 is the declarer's hand."""
    holders = with_aside(seats_from_declarer(view))
    hands: Array = _splits(view)[:, holders]
    return hands | np.array([replay.played_by(view, holder) for holder in holders], np.uint32)


def _possible_deals_for_two(view: View) -> tuple[Array, Array]:
    """Both hands before any cards were laid away, and the places of those cards."""
    hands = _unplayed(view)
    if not view.given or view.discards:
        discards = np.tile(np.array([place_of(card) for card in view.discards], int), (len(hands), 1))
    else:
        aside = np.nonzero(masks.spread(hands[:, ASIDE]))[1].reshape(len(hands), -1)
        pairs = list(combinations(range(aside.shape[1]), 2))
        hands, discards = hands.repeat(len(pairs), axis=0), aside[:, pairs].reshape(-1, 2)
    hands[:, 0] |= masks.gather(discards)
    took_the_talon = hands[:, 0] & mask_of(view.talon) == mask_of(view.talon)
    return hands[took_the_talon, :ASIDE], discards[took_the_talon]


def _possible_deals(decision: Decision, most: int) -> tuple[Array, Array]:
    """The hands before the gifts, the declarer's first, and the places of any gifts made since."""
    view, seats = decision.view, seats_from_declarer(decision.view)
    hands = _unplayed(view)
    gifts = np.zeros((len(hands), 0), int)
    for player in () if view.phase is Phase.GIVING else (1, 2):
        known = view.gifts[seats[player]]
        options = np.full(len(hands), mask_of([known])) if known else _possible_gifts(view, hands[:, player])
        if len(hands) > most:
            kept = decision.rng.permutation(np.flatnonzero(options))[:most]
            hands, gifts, options = hands[kept], gifts[kept], options[kept]
        rows, places = np.nonzero(masks.spread(options))
        hands, gifts = hands[rows], np.column_stack([gifts[rows], places])
        hands[:, player] ^= BITS[places]
        hands[:, 0] |= BITS[places]
    kept = decision.rng.permutation(len(hands))[:most]
    return hands[kept], gifts[kept]


def _splits(view: View) -> Array:
    """Every way in which the unseen cards can be shared by the two other hands, by seat."""
    _, left, right = with_aside(view.seating.clockwise_from(view.seat))
    unseen = mask_of(view.unseen)
    lacks = clues.ruled_out(view)
    on_left = np.array([unseen & lacks[right]], np.uint32)
    sizes = np.array([(unseen & lacks[right]).bit_count()], np.int8)
    for card in BITS[BITS & (unseen & ~lacks[left] & ~lacks[right]) != 0]:
        on_left, sizes = np.concatenate([on_left, on_left | card]), np.concatenate([sizes, sizes + 1])
    on_left = on_left[sizes == view.hand_size(left)]
    hands = np.zeros((len(on_left), len(lacks)), np.uint32)
    hands[:, view.seat], hands[:, left], hands[:, right] = mask_of(view.hand), on_left, unseen ^ on_left
    return hands


def _possible_gifts(view: View, hands: Array) -> Array:
    """The cards that the other defender may have been given. A talon card can have come no other way."""
    from_talon = hands & mask_of(view.talon)
    return np.where(from_talon == 0, hands, from_talon * ~masks.several(from_talon))


def _auction_fit(view: View, hands: Array) -> Array:
    fit = np.ones(len(hands))
    for player, seat in enumerate(seats_from_declarer(view)):
        # A hidden talon hides which seven cards the declarer bid on, but that bid was forced anyway.
        if seat != view.seat:
            fit *= clues.call_likelihood(view, seat, hands[:, player] & (masks.PACK ^ mask_of(view.talon)))
    return fit


def _replay_gifts(decision: Decision, batch: Batch, gifts: Array) -> Array:
    """Bring the batch to the first lead. Returns how likely the declarer's choices were in each row."""
    view = decision.view
    likelihood = np.ones(len(batch))
    for places in gifts.T:
        if view.seat != view.declarer:
            likelihood *= _choice_likelihood(decision, batch, places)
        batch.play(places)
    if view.contract > max(view.bid, PACK_POINTS):
        likelihood *= np.where(clues.limits(view, batch.hands[:, 0]) >= view.contract, 1, clues.IMPOSSIBLE)
    return likelihood


def _replay_tricks(decision: Decision, batch: Batch) -> Array:
    """Play the batch up to the position in view. Returns how likely the others' cards were in each row."""
    view = decision.view
    likelihood = np.ones(len(batch))
    for seat, card, declares in replay.history(view):
        places = np.full(len(batch), place_of(card))
        if seat != view.seat:
            likelihood *= _choice_likelihood(decision, batch, places)
            if not declares:
                likelihood[batch.declarable(places) != 0] *= UNDECLARED_SHARE
        batch.play(places, declares)
    return likelihood


def _choice_likelihood(decision: Decision, batch: Batch, places: Array) -> Array:
    decision.check_time()
    likelihood = np.ones(len(batch))
    legal = batch.legal()
    rows = np.flatnonzero(masks.several(legal))
    if len(rows):
        merits = decision.network.merits(batch.take(rows))
        losses = merits.max(axis=1, keepdims=True) - merits
        choices = np.isfinite(merits).sum(axis=1)
        at_stake = losses.sum(axis=1, where=np.isfinite(losses)) / (choices - 1)
        odds = np.exp(-losses / (SURPRISE + SURPRISE_PER_POINT * at_stake)[:, None])
        reasoned = odds[np.arange(len(rows)), places[rows]] / odds.sum(axis=1)
        likelihood[rows] = (1 - UNEXPLAINED) * reasoned + UNEXPLAINED / choices
    return likelihood
