"""How many of a level's gifts, discards and concessions lose 40 points or more, as the coach judges them.

Usage: python build/measuring/measure_gifts.py POSITIONS [--level normal] [--players N] [--seed 1]
The positions follow auctions between `normal` bots, at random totals and under each rule set in turn.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import Literal

from thousand.bots.arena import estimate
from thousand.bots.config import STYLES
from thousand.bots.levels import LEVELS, move_for
from thousand.coach.losses import points_lost
from thousand.coach.review import unhurried
from thousand.engine.board import Phase
from thousand.engine.deal import Deal
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS, SWITCHES
from thousand.engine.seats import USUAL_PLAYERS
from thousand.engine.standing import Standing
from thousand.engine.view import View

BLUNDER = 40  # points
HIGHEST_TOTAL = 600

Players = Literal[2, 3, 4]


def declarers_views(rng: Random, players: Players) -> Iterator[View]:
    """The declarer's view, with the talon in hand."""
    for preset in cycle(PRESETS.values()):
        rules = replace(preset, players=players)
        standings = tuple(Standing(rng.randrange(0, HIGHEST_TOTAL, 10)) for _ in rules.seats)
        styles = [rng.choice(STYLES) for _ in rules.seats]
        dealer = rng.choice(rules.seats)
        now = Round.start(rules, standings, dealer, Deal.shuffled(rng, rules.seating(dealer)))
        while (seat := now.to_move) is not None:
            if now.phase is Phase.GIVING:
                yield now.view(seat)
                break
            now = now.play(move_for("normal", styles[seat], now.view(seat), rng.getrandbits(32)))


def measure(positions: int, level: str, players: Players, seed: int, effort: float) -> None:
    losses = []
    for number, view in enumerate(islice(declarers_views(Random(seed), players), positions)):
        move = move_for(level, "even", view, number)
        lost = points_lost(view, move, number, unhurried(effort))
        losses.append(lost)
        if lost >= BLUNDER:
            hand = " ".join(map(str, view.hand))
            print(f"{number}: '{move}' from {hand} at {view.bid} loses {lost:.0f}", flush=True)
    blunders = sum(lost >= BLUNDER for lost in losses)
    mean, margin = estimate(losses)
    print(f"{blunders} of {positions} lose {BLUNDER} or more; the mean loss is {mean:.1f} ± {margin:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=int)
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--players", type=int, choices=SWITCHES["players"], default=USUAL_PLAYERS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="scales the coach's search")
    measure(**vars(parser.parse_args()))
