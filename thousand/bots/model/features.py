"""What the player to move knows at each table, as numbers for the network."""

import numpy as np

from thousand.bots.model import masks
from thousand.bots.model.masks import SUITS, Array
from thousand.bots.model.tables import GIFTS, Tables

CARD_FEATURES = 160
FEATURES = 200
_LOW_FLAG, _HIGH_FLAG = 0x40404040, 0x80808080

# Each amount of points is shown as ramps, which rise from 0 to 1 between one mark and the next.
_MARKS = (
    (0, 12, 25, 45, 70, 110, 200),  # what the declarer needs
    (-140, -80, -55, -35, -15, 0, 10, 22, 40, 80),  # what the declarer can spare
)
_RAMP_AMOUNTS = np.repeat(np.arange(len(_MARKS)), [len(marks) - 1 for marks in _MARKS])
_RAMP_FEET = np.concatenate([marks[:-1] for marks in _MARKS], dtype=np.float32)[:, None]
_RAMP_SLOPES = 1 / np.concatenate([np.diff(marks) for marks in _MARKS], dtype=np.float32)[:, None]


def observe(tables: Tables) -> tuple[Array, Array]:
    """The features of each row, and the order in which they list the suits.

    The suit led comes first, then trumps, then the longest. Positions that differ only in the names of the
    suits thus look alike, and the network learns them all at once.
    """
    me, left, right = (tables.cells((tables.turn + offset) % 3) for offset in range(3))
    features = np.empty((len(tables), FEATURES), np.float32)
    order = _suit_order(tables, tables.hands.take(me))
    planes = _planes(tables, me, left, right)
    ordered = planes.reshape(-1, planes.shape[-1]).take(order + 4 * np.arange(len(tables))[:, None], axis=0)
    features[:, :CARD_FEATURES] = np.unpackbits(ordered).reshape(-1, CARD_FEATURES)
    features[:, CARD_FEATURES:] = _situation(tables, left, right).T
    return features, order


def _suit_order(tables: Tables, hand: Array) -> Array:
    held = masks.by_suit(hand)
    length = sum((held >> rank) & 1 for rank in range(6))
    special = 2 * (masks.by_suit(tables.led) > 0) + (masks.by_suit(SUITS[tables.trump]) > 0)
    key = ((special * 8 + length) * 64 + held) * 4 + np.arange(4)
    order: Array = np.sort(key, axis=1)[:, ::-1] & 3
    return order


def _planes(tables: Tables, me: Array, left: Array, right: Array) -> Array:
    """Five bytes for each suit: six bits for its cards, and two for facts about the suit."""
    hand = tables.hands.take(me)
    unseen = tables.hands.take(left) | tables.hands.take(right)
    declaring = tables.turn == 0
    on_left = unseen & ~(tables.lacks.take(left) | tables.gifts[:, 2] * declaring)
    on_right = unseen & ~(tables.lacks.take(right) | tables.gifts[:, 1] * declaring)
    winning = tables.beating & (hand | unseen) if tables.cards_in_trick else masks.masters(hand, unseen)
    threats = masks.married_queens(on_left) | masks.married_queens(on_right)
    planes = (
        hand | _any(SUITS[tables.trump]) | _any(tables.led) << 1,
        on_left | _any(on_left) | masks.married_queens(hand) << 5,
        on_right | _any(on_right) | threats << 5,
        tables.talon & unseen | _any(tables.gifts.take(me)) | _HIGH_FLAG & 0xFF000000,
        # With the flag above, these two count the suit's marriage up from ♠.
        winning | _LOW_FLAG & 0xFFFFFF00 | _HIGH_FLAG & 0xFFFF0000,
    )
    return np.stack([masks.by_suit(plane) for plane in planes], axis=2)


def _any(cards: Array) -> Array:
    """The low flag of each suit in which there is a card."""
    flags: Array = (cards + masks.PACK) & _LOW_FLAG
    return flags


def _situation(tables: Tables, left: Array, right: Array) -> Array:
    need = (tables.contract - tables.counts[:, 0]).astype(np.float32)
    spare = tables.points_left.astype(np.float32) - need
    in_trick = tables.cards_in_trick
    facts = (
        *(tables.turn == player for player in range(3)),
        *(in_trick == cards for cards in range(3)),
        *(tables.step == gift for gift in range(GIFTS)),
        tables.step == GIFTS,
        tables.step / 12 - 1,
        *tables.switches.T,
        tables.contract / 60 - 2,
        tables.pot / 10,
        (tables.winner == 0) & (in_trick > 0),
        (tables.winner == (tables.turn + 2) % 3) & (in_trick > 0),
        *(tables.bids.take(other) > 100 for other in (left, right)),
        *((tables.bids.take(other) > 120) & ~tables.married.take(other) for other in (left, right)),
        tables.talon == 0,
        need > 0,
        spare >= 0,
    )
    situation = np.empty((FEATURES - CARD_FEATURES, len(tables)), np.float32)
    flat, ramps = np.split(situation, [len(facts)])
    for row, fact in zip(flat, facts, strict=True):
        row[:] = fact
    amounts = np.stack([need, spare])
    np.clip((amounts[_RAMP_AMOUNTS] - _RAMP_FEET) * _RAMP_SLOPES, 0, 1, out=ramps)
    return situation
