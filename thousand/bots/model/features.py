"""What the player to move knows in each deal, as numbers for the network."""

import numpy as np
from numpy.typing import ArrayLike

from thousand.bots.model import masks
from thousand.bots.model.batch import ASIDE, CARDS_ASIDE, GIFTS, Batch
from thousand.bots.model.masks import SUITS, Array

CARD_FEATURES = 160
SHARED_FEATURES = 200
FEATURES = {2: SHARED_FEATURES + 8, 3: SHARED_FEATURES}  # by the number who hold cards

# A suit's byte has two bits to spare above its six cards, and each carries one fact about the suit.
_LOW_FLAG, _HIGH_FLAG = 0x40404040, 0x80808080
_LOW_TO_HIGH_FLAG, _QUEEN_TO_HIGH_FLAG = 1, 5  # shifts
# The suits are reordered for the network, so three flags tell it how each one's marriage ranks.
_ABOVE_SPADES, _ABOVE_CLUBS, _ABOVE_DIAMONDS = 0xFFFFFF00, 0xFFFF0000, 0xFF000000

# The network sees an amount of points as ramps: features that rise from 0 to 1 between two marks.
_MARKS = (
    (0, 12, 25, 45, 70, 110, 200),  # what the declarer needs
    (-140, -80, -55, -35, -15, 0, 10, 22, 40, 80),  # what the declarer can spare
)
_RAMP_AMOUNTS = np.repeat(np.arange(len(_MARKS)), [len(marks) - 1 for marks in _MARKS])
_RAMP_STARTS = np.concatenate([marks[:-1] for marks in _MARKS], dtype=np.float32)[:, None]
_RAMP_SLOPES = 1 / np.concatenate([np.diff(marks) for marks in _MARKS], dtype=np.float32)[:, None]


def observe(batch: Batch) -> tuple[Array, Array]:
    """The features of each row, and the order in which they list the suits.

    The suit led comes first, then trumps, then the longest. Positions that differ only in the names of the
    suits thus look alike, and the network learns them all at once.
    """
    me, left = batch.cells(batch.turn), batch.cells((batch.turn + 1) % batch.players)
    right = batch.cells(ASIDE if batch.has_aside else (batch.turn + 2) % 3)
    features = np.empty((len(batch), FEATURES[batch.players]), np.float32)
    order = _suit_order(batch, batch.hands.take(me))
    planes = _planes(batch, me, left, right)
    ordered = planes.reshape(-1, planes.shape[-1]).take(order + 4 * np.arange(len(batch))[:, None], axis=0)
    features[:, :CARD_FEATURES] = np.unpackbits(ordered).reshape(-1, CARD_FEATURES)
    features[:, CARD_FEATURES:SHARED_FEATURES] = _situation(batch, left, right).T
    if batch.has_aside:
        features[:, SHARED_FEATURES:] = _last_trick(batch, left).T
    return features, order


def _suit_order(batch: Batch, hand: Array) -> Array:
    held = masks.by_suit(hand).astype(int)
    length = sum((held >> rank) & 1 for rank in range(6))
    special = 2 * (masks.by_suit(batch.led) > 0) + (masks.by_suit(SUITS[batch.trump]) > 0)
    # One number sorts by all of these in turn, and carries the suit in its last two bits.
    key = special << 11 | length << 8 | held << 2 | np.arange(4)
    order: Array = np.sort(key, axis=1)[:, ::-1] % 4
    return order


def _planes(batch: Batch, me: Array, left: Array, right: Array) -> Array:
    """Five bytes for each suit: six bits for its cards, and two for facts about the suit."""
    hand = batch.hands.take(me)
    unseen = batch.hands.take(left) | batch.hands.take(right)
    declaring = batch.turn == 0
    on_left = unseen & ~(batch.lacks.take(left) | batch.gifts[:, 2] * declaring)
    if batch.has_aside:
        unseen = on_left  # a card that is known to lie aside beats nothing
    on_right = unseen & ~(batch.lacks.take(right) | batch.gifts[:, 1] * declaring)
    winning = batch.beating & (hand | unseen) if batch.cards_in_trick else masks.masters(hand, unseen)
    threats = _married(on_left) | _married(on_right)
    trump, led = _any(SUITS[batch.trump]), _any(batch.led) << _LOW_TO_HIGH_FLAG
    planes = (
        hand | trump | led,
        on_left | _any(on_left) | _married(hand),
        on_right | _any(on_right) | threats,
        batch.talon & unseen | _any(batch.gifts.take(me)) | _HIGH_FLAG & _ABOVE_DIAMONDS,
        winning | _LOW_FLAG & _ABOVE_SPADES | _HIGH_FLAG & _ABOVE_CLUBS,
    )
    return np.stack([masks.by_suit(plane) for plane in planes], axis=2)


def _any(cards: Array) -> Array:
    """The low flag of each suit in which there is a card: adding a full suit to it carries into that bit."""
    flags: Array = (cards + masks.PACK) & _LOW_FLAG
    return flags


def _married(cards: Array) -> Array:
    """The high flag of each suit in which there is a marriage."""
    return masks.married_queens(cards) << _QUEEN_TO_HIGH_FLAG


def _situation(batch: Batch, left: Array, right: Array) -> Array:
    need = (batch.target - batch.counts[:, 0]).astype(np.float32)
    spare = batch.points_left.astype(np.float32) - need
    in_trick = batch.cards_in_trick
    facts: tuple[ArrayLike, ...] = (
        *(batch.turn == player for player in range(3)),
        *(in_trick == cards for cards in range(3)),
        *(batch.step == gift for gift in range(GIFTS)),
        batch.step == GIFTS,
        batch.step / 12 - 1,
        *batch.switches.T,
        batch.target / 60 - 2,
        batch.pot / 10,
        (batch.winner == 0) & (in_trick > 0),
        (batch.winner == (batch.turn - 1) % batch.players) & (in_trick > 0),
        *(batch.bids.take(other) > 100 for other in (left, right)),
        *((batch.bids.take(other) > 120) & (batch.marriages.take(other) == 0) for other in (left, right)),
        batch.talon == 0,
        need > 0,
        spare >= 0,
    )
    situation = np.empty((SHARED_FEATURES - CARD_FEATURES, len(batch)), np.float32)
    flat, ramps = np.split(situation, [len(facts)])
    for row, fact in zip(flat, facts, strict=True):
        row[:] = fact
    amounts = np.stack([need, spare])
    np.clip((amounts[_RAMP_AMOUNTS] - _RAMP_STARTS) * _RAMP_SLOPES, 0, 1, out=ramps)
    return situation


def _last_trick(batch: Batch, other: Array) -> Array:
    """What is known of the cards aside, whether the contract hangs on them, and how the other player bid."""
    unseen = batch.hands.take(other) | batch.hands[:, ASIDE]
    known = unseen & (batch.lacks.take(other) | batch.gifts[:, ASIDE] * (batch.turn == 0))
    doubtful = unseen & ~known & ~batch.lacks[:, ASIDE]
    unknown = CARDS_ASIDE - max(GIFTS - batch.step, 0) - masks.sizes(known)
    sure = masks.card_points(known)
    likely = sure + unknown * masks.card_points(doubtful) / np.maximum(masks.sizes(doubtful), 1)
    spare = batch.points_left - likely - (batch.target - batch.counts[:, 0])
    bid = batch.bids.take(other)
    facts = (
        sure / 15,
        likely / 15 - 1,
        unknown / 2,
        unknown == 0,
        np.clip(spare / 10, -1, 1),
        np.clip(spare / 40, -1, 1),
        bid > 0,
        np.maximum(bid - 100, 0) / 60,
    )
    return np.array(facts, np.float32)
