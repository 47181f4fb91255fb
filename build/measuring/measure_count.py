"""Fit the count of a hand to played results, and hold its rule for bidding against the expert.

Usage: python build/measuring/measure_count.py {fit,rule} COUNT [--players 2] [--seed 1]
docs/develop/measurements.md has the figures. Set OPENBLAS_NUM_THREADS=1, as the game does.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np

from thousand import bots
from thousand.bots.model.batch import GIFTS, Batch
from thousand.bots.model.network import trained
from thousand.bots.model.places import mask_of, switches_of
from thousand.coach.count import Count, call_by_count, count_hand
from thousand.coach.figures import Comparison
from thousand.coach.review import unhurried
from thousand.engine import Game
from thousand.engine.board import OPENING_BID, Phase
from thousand.engine.cards import PACK
from thousand.engine.deal import Deal
from thousand.engine.moves import Bid, Pass
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.view import View

TABLES = [PRESETS[name] for name in ("classic", "polish", "russian")]
TERMS = ("a marriage point", "an ace", "a ten with its ace", "a further trump", "the rest")
WORK = 0.5  # of an appraisal's usual, for each hand


class Played(NamedTuple):
    dealt: Count
    kept: Count  # after the gifts
    taken: int


def played(rng: Random, rules: Rules, deals: int) -> list[Played]:
    """The bots' network plays every seat, and the declarer plays for the count."""
    seating = rules.seating(0)
    players, network = len(seating.playing), trained(players=len(seating.playing))
    shuffles = [Deal.shuffled(rng, seating) for _ in range(deals)]
    dealt = [count_hand(deal.hands[0], rules) for deal in shuffles]
    talons = np.array([mask_of(deal.talon[: seating.talon_size]) for deal in shuffles])
    held = np.array([[mask_of(hand) for hand in deal.hands] for deal in shuffles])
    held[:, 0] |= talons
    batch = Batch.dealt(
        held,
        talons,
        np.array([max(OPENING_BID, count.total) for count in dealt]),
        np.array([OPENING_BID] + [0] * (players - 1)),
        switches_of(rules),
    )
    while batch.step < GIFTS:
        batch.play(network.best(batch))
    hands = [tuple(card for card in PACK if mask & mask_of([card])) for mask in batch.hands[:, 0].tolist()]
    while batch.steps_left:
        batch.play(network.best(batch))
    kept = [count_hand(hand, rules, before_talon=False) for hand in hands]
    return list(map(Played, dealt, kept, batch.counts[:, 0].tolist()))


def report_fit(stage: str, counts: list[Count], results: list[int]) -> None:
    terms = np.array(
        [[sum(m.points for m in c.marriages), *map(len, (c.aces, c.tens, c.trumps)), 1] for c in counts]
    )
    totals, taken = np.array([count.total for count in counts]), np.array(results)
    fitted = np.linalg.lstsq(terms, taken, rcond=None)[0]
    print(f"{stage}, by least squares:", ", ".join(map("{} {:.1f}".format, TERMS, fitted)))
    for name, errors in {
        "that fit": taken - terms @ fitted,
        "the count": taken - totals,
        "the count, where 100 or more": (taken - totals)[totals >= OPENING_BID],
    }.items():
        print(
            f"  {name}: reached by {np.mean(errors >= 0):.0%}, median excess {np.median(errors):+.0f}, "
            f"median error {np.median(abs(errors)):.0f}, mean error {np.mean(abs(errors)):.0f}"
        )


def free_calls(rng: Random, tables: list[Rules]) -> Iterator[View]:
    """From each of `normal`'s auctions, one turn at which both a bid and a pass are allowed."""
    for rules in cycle(tables):
        now, views = Game(rules, 0).deal_shuffled(rng).rounds[0], []
        bot = bots.create("normal", rng.getrandbits(32))
        while now.phase is Phase.AUCTION:
            view = now.view(now.turn)
            if {Pass(), Bid(view.bid + rules.bid_step)} <= set(view.legal_moves()):
                views.append(view)
            now = now.play(bot.choose(view))
        yield from rng.sample(views, min(len(views), 1))


def expert_bids(view: View, seed: int) -> bool | None:
    """None unless the best bid and the pass are further apart than the noise."""
    lowest = Bid(view.bid + view.rules.bid_step)
    comparison = Comparison.of(view, [], seed, unhurried(WORK), [lowest])
    bids = [move for move in comparison.appraisal.moves if isinstance(move, Bid)]
    best = max(bids, key=lambda bid: comparison.gap(bid, Pass()).points)
    if comparison.gap(best, Pass()).is_clear:
        return True
    return False if comparison.gap(Pass(), best).is_clear else None


def report_rule(rng: Random, tables: list[Rules], hands: int) -> None:
    agreed: dict[bool, list[bool]] = {True: [], False: []}
    verdicts = ((view, expert_bids(view, rng.getrandbits(32))) for view in free_calls(rng, tables))
    clear = ((tried, view, bids) for tried, (view, bids) in enumerate(verdicts, 1) if bids is not None)
    tried = 0
    for tried, view, bids in islice(clear, hands):  # noqa: B007 (the last is reported)
        agreed[bids].append(isinstance(call_by_count(view), Bid) == bids)
    print(f"{hands} of {tried} hands were clear")
    for name, group in {
        "bids": agreed[True],
        "passes": agreed[False],
        "all": agreed[True] + agreed[False],
    }.items():
        print(f"{name}: {sum(group)} of {len(group)} ({sum(group) / max(len(group), 1):.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("fit", "rule"))
    parser.add_argument("count", type=int, help="deals, or clear hands")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, choices=(2, 3), default=3)
    arguments = parser.parse_args()
    tables = [replace(rules, players=arguments.players) for rules in TABLES]
    rng = Random(arguments.seed)
    if arguments.measure == "rule":
        report_rule(rng, tables, arguments.count)
        return
    rounds = [each for rules in tables for each in played(rng, rules, arguments.count // len(TABLES))]
    results = [each.taken for each in rounds]
    report_fit("Before the talon", [each.dealt for each in rounds], results)
    report_fit("After the gifts", [each.kept for each in rounds], results)


if __name__ == "__main__":
    main()
