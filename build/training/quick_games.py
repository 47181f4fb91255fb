"""Whole games at thousands of rounds a second, for fitting the chance to win.

The network plays a stock of deals once, with each seat as the declarer. A game then draws its rounds from
that stock, holds a plain auction that minds the standings, and has the engine score the stored counts.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from thousand.bots.model import bidders, dealing, masks
from thousand.bots.model.batch import GIFTS, Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.network import trained
from thousand.bots.model.places import mask_of, switches_of
from thousand.bots.model.strength import ceilings
from thousand.engine.board import OPENING_BID
from thousand.engine.cards import PACK, Cards
from thousand.engine.marriages import PACK_POINTS
from thousand.engine.rules import Rules
from thousand.engine.scoring import Result, SittingOut, score_concession, score_play
from thousand.engine.seats import Seating
from thousand.engine.standing import BARREL, BARREL_CONTRACT, GOAL, Standing

CONTRACTS = np.arange(OPENING_BID, 301, 10)
EAGERNESS = 22  # how much higher a player bids who gains only by declaring
WORTH_A_TRY = 0.4  # the chance for which a contract is raised to win the game
CONCEDED_BELOW = {"bomb": 0.4, "write_off": 0.22}


class Hand(NamedTuple):
    """One seat's cards in a stored deal, and what came of them as the declarer's."""

    top: float  # how high it would bid in the middle of a game
    limit: int
    contract: int  # what it would name
    chances: list[float]  # of each of CONTRACTS, after the gifts; 0 above its limit
    counts: list[int]  # from the declarer on
    tricks: list[int]

    def chance(self, contract: int) -> float:
        return self.chances[min((contract - OPENING_BID + 5) // 10, len(CONTRACTS) - 1)]


class StoredDeal(NamedTuple):
    hands: list[Hand]  # from the opener on
    talon: Cards


class RoundStart(NamedTuple):
    standings: tuple[Standing, ...]
    dealer: int


def stock(rules: Rules, deals: int, rng: np.random.Generator) -> list[StoredDeal]:
    seating = Seating(len(rules.seating(0).playing))
    hands, talons = dealing.dealt(dealing.shuffled(deals, rng), seating)
    by_seat = [_declared(rules, np.roll(hands, -seat, axis=1), talons, rng) for seat in seating.seats]
    return [
        StoredDeal(deal, tuple(card for card in PACK if talon & mask_of([card])))
        for talon, *deal in zip(talons.tolist(), *by_seat, strict=True)
    ]


def _declared(rules: Rules, hands: Array, talons: Array, rng: np.random.Generator) -> list[Hand]:
    players = hands.shape[1]
    network = trained(players=players)
    tops, limits = bidders.tops(hands[:, 0], players, rng), _limits(hands[:, 0])
    aims = np.clip(ceilings(hands[:, 0], players) // 10 * 10, OPENING_BID, limits).astype(int)
    hands[:, 0] |= talons
    batch = Batch.dealt(hands, talons, aims, np.zeros(players), switches_of(rules))
    while batch.step < GIFTS:
        batch.play(network.best(batch))
    chances = np.empty((len(batch), len(CONTRACTS)))
    for column, contract in enumerate(CONTRACTS):
        batch.target = np.full(len(batch), contract)
        chances[:, column] = network.chance(batch) * (contract <= _limits(batch.hands[:, 0]))
    named = CONTRACTS[((2 * chances - 1) * CONTRACTS).argmax(axis=1)]
    batch.target = named if rules.raise_after_talon else np.maximum(aims, BARREL_CONTRACT)
    while batch.steps_left:
        batch.play(network.best(batch))
    columns = (tops, limits, named, chances, batch.counts, batch.tricks)
    return list(map(Hand, *(column.tolist() for column in columns)))


def _limits(hands: Array) -> Array:
    return PACK_POINTS + masks.marriage_points(hands, False)


def game(
    rules: Rules, start: RoundStart, deals: list[StoredDeal], rng: Random
) -> tuple[list[RoundStart], Result]:
    """The position before each round, and the result of the last."""
    positions = [start]
    while not (result := _round(rules, positions[-1], rng.choice(deals))).winners:
        positions.append(RoundStart(result.standings, rules.seating(positions[-1].dealer).opener))
    return positions, result


def _round(rules: Rules, position: RoundStart, deal: StoredDeal) -> Result:
    standings, seating = position.standings, rules.seating(position.dealer)
    hands = dict(zip(seating.clockwise_from(seating.opener), deal.hands, strict=True))
    declarer, bid = _auction(rules, standings, hands)
    hand, standing, out = hands[declarer], standings[declarer], SittingOut.at(seating, deal.talon)
    contract = _contract(rules, standing, hand, bid) if rules.raise_after_talon else bid
    if not standing.on_barrel(rules) and hand.chance(contract) < CONCEDED_BELOW.get(rules.concede, 0):
        return score_concession(rules, standings, declarer, bid, out)
    counts, trickless = [0] * seating.size, [False] * seating.size
    for player, seat in enumerate(seating.clockwise_from(declarer)):
        counts[seat], trickless[seat] = hand.counts[player], not hand.tricks[player]
    return score_play(rules, standings, declarer, contract, counts, trickless, out=out)


def _auction(rules: Rules, standings: tuple[Standing, ...], hands: dict[int, Hand]) -> tuple[int, int]:
    """The declarer and the winning bid. `hands` starts with the opener's."""
    if rules.barrel == "declares" and (
        on_barrel := [seat for seat in hands if standings[seat].on_barrel(rules)]
    ):
        return on_barrel[0], BARREL_CONTRACT
    holder, *waiting = hands
    bid = OPENING_BID
    while waiting:
        seat = waiting.pop(0)
        hand, standing = hands[seat], standings[seat]
        holders_contract = max(bid, BARREL_CONTRACT) if rules.raise_after_talon else bid
        top = hand.top
        if standings[holder].total + holders_contract >= GOAL:
            top = GOAL  # bid anything to stop the holder from winning
        elif standing.on_barrel(rules) or standing.locked(rules):
            top += EAGERNESS
        if bid + rules.bid_step <= min(hand.limit, top) and not standing.barred(rules):
            waiting.append(holder)
            holder, bid = seat, bid + rules.bid_step
            if not rules.raise_after_talon:
                bid = _jump(rules, standing, hand, bid)
    return holder, bid


def _jump(rules: Rules, standing: Standing, hand: Hand, bid: int) -> int:
    """Where a contract cannot be raised later, the bid says what the hand is worth."""
    most = min(int(hand.top) // rules.bid_step * rules.bid_step, hand.limit)
    return _undertaken(rules, standing, bid, most, for_the_game=standing.total + most >= GOAL)


def _contract(rules: Rules, standing: Standing, hand: Hand, bid: int) -> int:
    for_the_game = hand.chance(max(GOAL - standing.total, bid)) > WORTH_A_TRY or standing.on_barrel(rules)
    return _undertaken(rules, standing, bid, hand.contract, for_the_game)


def _undertaken(rules: Rules, standing: Standing, bid: int, most: int, for_the_game: bool) -> int:
    """The amount to play for: just enough to win, or else the hand's worth, capped at the barrel."""
    if for_the_game:
        return max(bid, GOAL - standing.total)
    return max(bid, most if rules.barrel == "lock" else min(most, BARREL - standing.total))
