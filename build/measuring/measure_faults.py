"""How often a level commits each fault that a card player would laugh at, in random positions.

Usage: python build/measuring/measure_faults.py POSITIONS [--seed 1] [--level normal] [--fault WORD]
The level "hint" stands for the coach's advice.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from thousand import bots
from thousand.bots.heuristics.certainty import sure_line
from thousand.coach.hints import hint
from thousand.engine.board import OPENING_BID, Phase
from thousand.engine.cards import Rank
from thousand.engine.deal import Deal
from thousand.engine.marriages import PACK_POINTS, marriages_in, married_cards
from thousand.engine.moves import Bid, Concede, Contract, Move, Pass, Play
from thousand.engine.outlook import contract_gain, winning_contract
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.standing import BARREL, Standing
from thousand.engine.view import View

LEVELS = (*bots.LEVELS[1:], "hint")
TAKEN = (Bid(OPENING_BID), Pass(), Pass())
TRIALS = 12  # other deals of the unseen cards, played out to tell what a hand can do
HOPELESS = 2  # the most of them in which a hopeless contract is made
FAIR = range(5, 9)  # and those in which one with a fair chance is


class Position(NamedTuple):
    view: View
    is_fault: Callable[[Move], bool]


def dealt(rules: Rules, totals: list[int], deal: Deal, moves: tuple[Move, ...]) -> Round:
    """Seat 0 opens."""
    now = Round.start(rules, tuple(map(Standing, totals)), 2, deal)
    for move in moves:
        now = now.play(move)
    return now


def middling(rng: Random) -> list[int]:
    return [rng.randrange(0, 600, 10) for _ in range(3)]


def played_on(now: Round, until: Phase) -> Round:
    """By `normal`, with no way out."""
    no_way_out, bot = replace(now.rules, concede="off", redeal_four_nines=False), bots.create("normal", 0)
    while now.phase is not until:
        now = now.play(bot.choose(replace(now.view(now.turn), rules=no_way_out)))
    return now


def redealt(deal: Deal, seat: int, with_talon: bool, rng: Random) -> Deal:
    """Another deal that looks the same to this seat."""
    hidden = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
    hidden += () if with_talon else deal.talon
    rng.shuffle(hidden)
    hands = [tuple(hidden[:7]), tuple(hidden[7:14])]
    hands.insert(seat, deal.hands[seat])
    return Deal(tuple(hands), deal.talon if with_talon else tuple(hidden[14:]))


def bare_hundreds(
    rng: Random, preset: str, totals_of: Callable[[Random], list[int]]
) -> Iterator[tuple[View, int]]:
    """A forced 100 with no marriage and a bomb in hand, and in how many of the trials it is made."""
    rules = PRESETS[preset]
    while True:
        deal, totals = Deal.shuffled(rng), totals_of(rng)
        view = dealt(rules, totals, deal, TAKEN).view(0)
        if not marriages_in(view.hand, rules):
            trials = (dealt(rules, totals, redealt(deal, 0, True, rng), TAKEN) for _ in range(TRIALS))
            yield view, sum(played_on(trial, Phase.OVER).contract_made for trial in map(at_the_bid, trials))


def hopeless_hundreds(rng: Random) -> Iterator[Position]:
    for view, made in bare_hundreds(rng, "polish", middling):
        if made <= HOPELESS:
            yield Position(view, lambda move: move != Concede())


def fair_hundreds(rng: Random) -> Iterator[Position]:
    """With the whole game still to come."""
    for view, made in bare_hundreds(rng, "polish_home", lambda _: [0, 0, 0]):
        if made in FAIR:
            yield Position(view, lambda move: move == Concede())


def late_hundreds(rng: Random) -> Iterator[Position]:
    """With a rival one contract from home."""
    for view, made in bare_hundreds(rng, "polish_home", lambda rng: [rng.randrange(600, 900, 10), 900, 700]):
        if made <= HOPELESS:
            yield Position(view, lambda move: move != Concede())


def at_the_bid(now: Round) -> Round:
    return played_on(now, Phase.NAMING).play(Contract(now.bid))


def certain_contracts(rng: Random) -> Iterator[Position]:
    """A hand that is sure of 110 or more, with the contract to name."""
    while True:
        rules = PRESETS[rng.choice(["polish", "russian"])]
        view = played_on(dealt(rules, middling(rng), Deal.shuffled(rng), TAKEN), Phase.NAMING).view(0)
        sure = sure_line(view).points
        safe = [move for move in view.legal_moves() if isinstance(move, Contract) and move.amount <= sure]
        # A contract that would reach the barrel is the next fault's business.
        if sure >= 110 and view.standings[0].total + sure < BARREL:
            yield Position(view, safe[:-1].__contains__)


def unwritten_points(rng: Random) -> Iterator[Position]:
    """A marriage in hand, and a total from which many amounts come to the same: bidding, or naming."""
    while True:
        preset, total = rng.choice([("classic", 790), ("russian", 790), ("russian", BARREL), ("polish", 900)])
        total += rng.randrange(-20, 60, 10) * (total != BARREL)
        rules, deal, (first, second, _) = PRESETS[preset], Deal.shuffled(rng), middling(rng)
        if rules.raise_after_talon:
            view = played_on(dealt(rules, [total, first, second], deal, TAKEN), Phase.NAMING).view(0)
        else:
            view = dealt(rules, [first, second, total], deal, TAKEN[:2]).view(2)
        if marriages_in(view.hand, rules):
            yield Position(view, _needless(view).__contains__)


def _needless(view: View) -> list[Move]:
    """The amounts for which one step less would have been written the same, or have won already."""
    offered = [move for move in view.legal_moves() if isinstance(move, Bid | Contract)]
    enough, step = winning_contract(view), view.rules.bid_step
    return [
        move
        for move in offered[1:]
        if (enough and move.amount > enough)
        or contract_gain(view, move.amount) == contract_gain(view, move.amount - step)
    ]


def unopposed_wins(rng: Random) -> Iterator[Position]:
    """The last call over a rival who needs only the 100 just bid, and makes it at least half the time."""
    rules = PRESETS["polish"]
    while True:
        deal, totals = Deal.shuffled(rng), [rng.randrange(900, 1000, 10), *middling(rng)[1:]]
        view = dealt(rules, totals, deal, TAKEN[:2]).view(2)
        trials = (dealt(rules, totals, redealt(deal, 2, False, rng), TAKEN) for _ in range(TRIALS))
        if sum(played_on(trial, Phase.OVER).contract_made for trial in trials) >= TRIALS / 2:
            yield Position(view, lambda move: move == Pass())


def last_chances(rng: Random) -> Iterator[Position]:
    """The first lead, too soon to declare, with no ace and a contract that needs the only marriage."""
    rules, contract = PRESETS["russian"], PACK_POINTS + 5
    while True:
        now = played_on(dealt(rules, middling(rng), Deal.shuffled(rng), TAKEN), Phase.NAMING)
        hand = now.view(0).hand
        if len(marriages_in(hand, rules)) == 1 and all(card.rank is not Rank.ACE for card in hand):
            breaking = [Play(card) for card in married_cards(hand, rules)]
            yield Position(now.play(Contract(contract)).view(0), breaking.__contains__)


FAULTS = {
    "plays a hopeless 100 with a free bomb": hopeless_hundreds,
    "spends its only bomb on a fair chance": fair_hundreds,
    "keeps its only bomb to the end": late_hundreds,
    "names less than is certain": certain_contracts,
    "risks points that cannot be written": unwritten_points,
    "lets a rival win unopposed": unopposed_wins,
    "leads away the marriage that the contract needs": last_chances,
}


def move_of(level: str, view: View, seed: int, effort: float) -> Move:
    return (
        hint(view, seed, effort).move
        if level == "hint"
        else bots.create(level, seed, effort=effort).choose(view)
    )


def measure(positions: int, seed: int, level: list[str] | None, effort: float, fault: str) -> None:
    for name, source in FAULTS.items():
        if fault not in name:
            continue
        found = list(islice(source(Random(seed)), positions))
        for each in level or LEVELS:
            faults = sum(
                is_fault(move_of(each, view, seed + n, effort)) for n, (view, is_fault) in enumerate(found)
            )
            print(f"{each} {name}: {faults} of {positions}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=int, help="for each fault")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", choices=LEVELS, action="append", help="only this one")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--fault", default="", help="only those with this word in their names")
    measure(**vars(parser.parse_args()))
