"""A rough forecast of thousands of three-handed deals at once, which is far quicker than playing them.

The good player is the network. The others imitate `normal` and `easy` on masks of cards. A poor imitation
only slows the picking, since every deal that passes is then played by the real bots.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from thousand.bots.heuristics.hands import TALON_HOPE, worth, worth_before_talon
from thousand.bots.model import masks
from thousand.bots.model.batch import FIRST_TRICK_MARRIAGE, GIFTS, Batch
from thousand.bots.model.masks import BITS, POINTS, SUITS, Array, spread
from thousand.bots.model.network import trained
from thousand.bots.model.places import place_of, switches_of
from thousand.engine.board import OPENING_BID
from thousand.engine.cards import PACK, Cards, Rank
from thousand.engine.deal import Deal
from thousand.engine.marriages import PACK_POINTS
from thousand.engine.rules import Rules
from thousand.players import PERSON

SHUFFLES = 6000
EARLY = 5  # tricks
CLEAR_LEAD = 15  # in worth, of the hand that is taken to win the auction
NINES, TENS = 0x01010101, 0x10101010
RANKS, SUIT_OF = np.arange(32) & 7, np.arange(32) >> 3
CARD_AT = {place_of(card): card for card in PACK}


class Outcomes(NamedTuple):
    own_count: Array
    marriages: Array  # that the person declared
    declarers_count: Array
    early_tricks: Array  # the person's, of the first few


class Forecast(NamedTuple):
    """The forecast for each deal at one table. The declarer is the same with a good and a poor person."""

    contract: Array
    good: Outcomes
    poor: Outcomes


def sieved(
    tables: Sequence[Rules],
    declares: bool,
    holds: Callable[[Forecast], Array],
    shows: Callable[[Forecast], Array],
    rng: Random,
) -> Iterator[Deal]:
    """Random deals whose forecast satisfies `holds` at every table, and `shows` at the first."""
    generator = np.random.default_rng(rng.getrandbits(64))
    while True:
        packs = generator.permuted(np.tile(masks.PLACES, (SHUFFLES, 1)), axis=1)
        hands, talons = masks.gather(packs[:, :21].reshape(-1, 3, 7)), masks.gather(packs[:, 21:])
        worths = _by_holding(worth_before_talon, hands) - 3 * TALON_HOPE
        _, second, first = np.sort(worths).T
        declarers = worths.argmax(axis=1)
        few_nines = (_size(hands & NINES) < 3).all(axis=1) & (_size(talons & NINES) < 2)
        is_settled = (first >= second + CLEAR_LEAD) & (first > OPENING_BID)
        rows = np.flatnonzero(few_nines & is_settled & ((declarers == PERSON) == declares))
        for number, rules in enumerate(tables):
            if len(rows):
                forecast = _forecast(rules, hands[rows], talons[rows], declarers[rows], first[rows])
                rows = rows[holds(forecast) & (number > 0 or shows(forecast))]
        for pack in packs[rows].tolist():
            yield Deal.of(tuple(CARD_AT[place] for place in pack))


def _forecast(rules: Rules, hands: Array, talons: Array, declarers: Array, worths: Array) -> Forecast:
    """Forecast the deals under these rules. The model counts its players from the declarer."""
    hands = np.take_along_axis(hands, (declarers[:, None] + np.arange(3)) % 3, 1)
    limits = PACK_POINTS + masks.marriage_points(hands[:, 0], False)
    bids = np.where(rules.raise_after_talon, OPENING_BID, np.clip(worths - 10, OPENING_BID, limits)).astype(
        int
    )
    hands[:, 0] |= talons
    contract = bids
    if rules.raise_after_talon:
        limits = PACK_POINTS + masks.marriage_points(hands[:, 0], False)
        contract = np.clip(_by_holding(worth, hands[:, 0]) - 20, OPENING_BID, limits).astype(int)
    dealt = Batch.dealt(hands, talons, contract, bids[:, None] * [1, 0, 0], switches_of(rules))
    person = (PERSON - declarers) % 3
    if person.all():
        for places in _normal_gifts(hands[:, 0]).T:
            dealt.play(places)
    return Forecast(contract, *(_played(dealt.repeated(1), person, is_good) for is_good in (True, False)))


def _played(batch: Batch, person: Array, is_good: bool) -> Outcomes:
    own_cells = batch.cells(person)
    marriages = np.zeros(len(batch), int)
    held = []  # the others' cards at the start of each trick
    while batch.steps_left:
        if not batch.giving and not batch.cards_in_trick:
            held.append(np.bitwise_or.reduce(batch.hands, axis=1) & ~batch.hands.take(own_cells))
        places = masks.highest_place(batch.legal())
        is_own, has_choice = batch.turn == person, masks.several(batch.legal())
        if len(rows := np.flatnonzero(has_choice & ~is_own)):
            places[rows] = _normal(batch.take(rows))
        if len(rows := np.flatnonzero(has_choice & is_own)):
            forgotten = (held[0] & ~held[-3:][0])[rows] if held else 0
            places[rows] = trained().best(batch.take(rows)) if is_good else _easy(batch.take(rows), forgotten)
        marriages += is_own & (not batch.giving) & (batch.declarable(places) != 0)
        batch.play(places)
        if batch.step == GIFTS + 3 * EARLY:
            early = batch.tricks.take(own_cells)
    return Outcomes(batch.counts.take(own_cells), marriages, batch.counts[:, 0], early)


def _easy(batch: Batch, forgotten: Array | int) -> Array:
    hand, unseen, married = _seen(batch)
    masters, allowed = masks.masters(hand, unseen | forgotten), batch.legal()
    cheapness = -(POINTS + 3 * spread(SUITS[batch.trump]) + 100 * spread(married))
    if batch.giving:
        return _best(allowed, cheapness)
    if batch.cards_in_trick:
        sure = allowed if batch.cards_in_trick == 2 else masters | ~batch.led
        return _first((allowed & batch.beating & sure & ~married, cheapness), (allowed, cheapness))
    return _first((_queens(batch, married), SUIT_OF), (masters & ~married, RANKS), (hand, cheapness))


def _normal(batch: Batch) -> Array:
    hand, unseen, married = _seen(batch)
    masters, trumps = masks.masters(hand, unseen), SUITS[batch.trump]
    length = spread(hand).reshape(-1, 4, 8).sum(axis=2, dtype=np.int8).repeat(8, axis=1)
    weak_tens, entries = hand & TENS & ~masters, masters & ~married
    hopeful = (entries != 0) | (batch.step < GIFTS + 12)
    keep = (
        POINTS.astype(np.float32)
        + 5 * (spread((weak_tens >> 4) * 0x0F) & (length == 2)).view(np.int8)
        + 5 * spread(trumps).view(np.int8)
        + 4 * spread(masters).view(np.int8)
        + 8 * spread(entries * (~masks.several(entries) & (married != 0))).view(np.int8)
        + spread(married) * (4 + hopeful[:, None] * masks.MARRIAGES[SUIT_OF] / 8)
    )
    if batch.cards_in_trick:
        allowed, last = batch.legal(), batch.cards_in_trick == 2
        sure = allowed & batch.beating & np.where(last | (allowed & batch.led == 0), allowed, masters)
        cheapest = sure & BITS[_best(sure, (100 if last else 0) * spread(weak_tens) - keep)]
        bare_tens = allowed & weak_tens * (last & (batch.turn != 0) & (batch.winner != 0))
        bare_tens &= (spread(bare_tens) & (length == 1)) @ BITS
        taking = cheapest & ~(married * (batch.pot < 20))
        return _first((taking, RANKS), (bare_tens, RANKS), (allowed, -keep))
    trumps_out, queens = unseen & trumps != 0, _queens(batch, married)
    safe = np.where(trumps_out, masters & trumps, masters)
    best_suit = masks.highest_place(queens | 1) >> 3
    first_cashed = safe * ((queens != 0) & (_size(safe) >= _size(queens)))
    strength = 100 * (spread(trumps) == trumps_out[:, None]) + 10 * length + RANKS
    return _first(
        (safe & queens * 3, RANKS),
        (first_cashed, 10 * (best_suit[:, None] != SUIT_OF) + RANKS),
        (queens, SUIT_OF),
        (safe, strength),
        (masters, strength),
        (hand, 2 * length - keep),
    )


def _normal_gifts(hands: Array) -> Array:
    pairs = np.nonzero(spread(hands))[1].reshape(-1, 10)[:, list(combinations(range(10), 2))]
    harm = np.where(RANKS == 4, -2, POINTS / 3) + (RANKS >> 1 == 1) * masks.MARRIAGES[SUIT_OF] / 50
    merits = _by_holding(_worth_kept, hands[:, None] ^ masks.gather(pairs)) - harm[pairs].sum(axis=2)
    best: Array = pairs[np.arange(len(hands)), merits.argmax(axis=1)]
    return best


def _worth_kept(suit: Cards, rules: Rules) -> float:
    """A suit's worth, and a bonus if it is so short that it can soon be trumped."""
    if not suit:
        return 6
    is_short = len(suit) == 1 and suit[0].rank < Rank.ACE
    return worth(suit, rules) + (4 if is_short else 0)


def _seen(batch: Batch) -> tuple[Array, Array, Array]:
    """The hand of the player to move, the others' cards, and the married ones of the hand."""
    hand = batch.hands.take(batch.cells(batch.turn))
    return hand, np.bitwise_or.reduce(batch.hands, axis=1) & ~hand, masks.married_queens(hand) * 3


def _queens(batch: Batch, married: Array) -> Array:
    """The queens whose marriages may be declared now."""
    return (married & masks.QUEENS) * (batch.switches[:, FIRST_TRICK_MARRIAGE] | (batch.step > GIFTS))


def _first(*preferences: tuple[Array, Array]) -> Array:
    """The place of the best card of the first mask that has any."""
    return np.select([cards != 0 for cards, _ in preferences], [_best(*each) for each in preferences])


def _best(cards: Array, merits: Array) -> Array:
    places: Array = np.where(spread(cards), merits, -1000).argmax(axis=1)
    return places


def _size(cards: Array) -> Array:
    sizes: Array = spread(cards).sum(axis=-1)
    return sizes


def _by_holding(measure: Callable[[Cards, Rules], float], hands: Array) -> Array:
    """The sum of a measure over the four suits."""
    total: Array = _holdings(measure).take(masks.by_suit(hands) + 64 * np.arange(4)).sum(axis=-1)
    return total


@cache
def _holdings(measure: Callable[[Cards, Rules], float]) -> Array:
    holdings = (
        tuple(CARD_AT[8 * suit + rank] for rank in range(6) if held >> rank & 1)
        for suit in range(4)
        for held in range(64)
    )
    return np.array([measure(holding, Rules()) for holding in holdings])
