"""Whole games at thousands of rounds a second, for fitting the chance to win.

The network plays a stock of deals once, with each seat as the declarer. A game then draws its rounds from
that stock, holds a plain auction that minds the standings, and has the engine score the stored counts.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from thousand.bots.model import bidders, masks
from thousand.bots.model.batch import GIFTS, STEPS, Batch
from thousand.bots.model.masks import Array
from thousand.bots.model.network import trained
from thousand.bots.model.places import switches_of
from thousand.bots.model.strength import ceilings
from thousand.engine.board import OPENING_BID
from thousand.engine.marriages import PACK_POINTS
from thousand.engine.rules import Rules
from thousand.engine.scoring import Result, score_concession, score_play
from thousand.engine.seats import USUAL_SEATING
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


class Position(NamedTuple):
    standings: tuple[Standing, ...]
    dealer: int


def stock(rules: Rules, deals: int, rng: np.random.Generator) -> list[list[Hand]]:
    packs = rng.permuted(np.tile(masks.PLACES, (deals, 1)), axis=1)
    hands, talons = masks.gather(packs[:, :21].reshape(deals, 3, 7)), masks.gather(packs[:, 21:])
    by_seat = [_declared(rules, np.roll(hands, -seat, axis=1), talons, rng) for seat in USUAL_SEATING.seats]
    return [list(deal) for deal in zip(*by_seat, strict=True)]


def _declared(rules: Rules, hands: Array, talons: Array, rng: np.random.Generator) -> list[Hand]:
    network, tops, limits = trained(), bidders.tops(hands[:, 0], rng), _limits(hands[:, 0])
    aims = np.clip(ceilings(hands[:, 0]) // 10 * 10, OPENING_BID, limits).astype(int)
    hands[:, 0] |= talons
    batch = Batch.dealt(hands, talons, aims, np.zeros(3), switches_of(rules))
    while batch.step < GIFTS:
        batch.play(network.best(batch))
    chances = np.empty((len(batch), len(CONTRACTS)))
    for column, contract in enumerate(CONTRACTS):
        batch.target = np.full(len(batch), contract)
        chances[:, column] = network.chance(batch) * (contract <= _limits(batch.hands[:, 0]))
    named = CONTRACTS[((2 * chances - 1) * CONTRACTS).argmax(axis=1)]
    batch.target = named if rules.raise_after_talon else np.maximum(aims, BARREL_CONTRACT)
    while batch.step < STEPS:
        batch.play(network.best(batch))
    columns = (tops, limits, named, chances, batch.counts, batch.tricks)
    return list(map(Hand, *(column.tolist() for column in columns)))


def _limits(hands: Array) -> Array:
    return PACK_POINTS + masks.marriage_points(hands, False)


def game(
    rules: Rules, start: Position, deals: list[list[Hand]], rng: Random
) -> tuple[list[Position], Result]:
    """The position before each round, and the result of the last."""
    positions = [start]
    while not (result := _round(rules, positions[-1], rng.choice(deals))).winners:
        positions.append(Position(result.standings, USUAL_SEATING.after(positions[-1].dealer)))
    return positions, result


def _round(rules: Rules, position: Position, deal: list[Hand]) -> Result:
    standings = position.standings
    declarer, bid = _auction(rules, position, deal)
    hand, standing = deal[declarer], standings[declarer]
    contract = _contract(rules, standing, hand, bid) if rules.raise_after_talon else bid
    if not standing.on_barrel(rules) and hand.chance(contract) < CONCEDED_BELOW.get(rules.concede, 0):
        return score_concession(rules, standings, declarer, bid)
    players = [(seat - declarer) % USUAL_SEATING.size for seat in USUAL_SEATING.seats]
    counts, trickless = [hand.counts[each] for each in players], [not hand.tricks[each] for each in players]
    return score_play(rules, standings, declarer, contract, counts, trickless)


def _auction(rules: Rules, position: Position, deal: list[Hand]) -> tuple[int, int]:
    standings, seats = (
        position.standings,
        list(USUAL_SEATING.clockwise_from(USUAL_SEATING.after(position.dealer))),
    )
    if rules.barrel == "declares" and (
        on_barrel := [seat for seat in seats if standings[seat].on_barrel(rules)]
    ):
        return on_barrel[0], BARREL_CONTRACT
    holder, *waiting = seats
    bid = OPENING_BID
    while waiting:
        seat = waiting.pop(0)
        hand, standing = deal[seat], standings[seat]
        must_block = standings[holder].total + max(bid, BARREL_CONTRACT * rules.raise_after_talon) >= GOAL
        top = hand.top + EAGERNESS * (standing.on_barrel(rules) or standing.locked(rules))
        if bid + rules.bid_step <= min(hand.limit, GOAL if must_block else top) and not standing.barred(
            rules
        ):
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
    """Just enough to win, or else as much as the hand is worth and the barrel lets be written."""
    if for_the_game:
        return max(bid, GOAL - standing.total)
    return max(bid, most if rules.barrel == "lock" else min(most, BARREL - standing.total))
