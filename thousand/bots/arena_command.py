"""`thousand arena`: its arguments, its progress bar and its report."""

import argparse
import statistics
import sys
from collections.abc import Iterator
from random import Random

from thousand import bots
from thousand.bots.arena import Match, Tally, at_random, estimate
from thousand.bots.bot import Bot
from thousand.engine.rules import PRESETS

PLAYERS = ("random", *bots.LEVELS)
BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", nargs="?", choices=PLAYERS, default="hard", help="who is measured")
    parser.add_argument("rival", nargs="?", choices=PLAYERS, default="normal", help="who has the other seats")
    parser.add_argument("--preset", choices=PRESETS, default="classic", help="the rules")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=_count, default=200, help="each is played from all three seats")
    length.add_argument("--games", type=_count, help="play whole games instead")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same match")


def run(args: argparse.Namespace) -> int:
    rng = Random(args.seed)
    match = Match(PRESETS[args.preset], _player(args.level, rng), _player(args.rival, rng), rng)
    print(f"{args.level} against two {args.rival}, {args.preset} rules, seed {args.seed}")
    if args.games:
        share, margin = estimate([match.share_of_a_game() for _ in _progress(args.games)])
        print(f"Won {share:.0%} +/- {margin:.0%} of {args.games} games (95% interval; a third is par)")
        print(f"Rounds a game: {match.rounds / args.games:.1f}")
    else:
        lead, margin = estimate([match.lead_on_a_deal() for _ in _progress(args.deals)])
        print(f"Leads by {lead:+.1f} +/- {margin:.1f} points a round over {args.deals} deals (95% interval)")
    print(f"Rounds conceded: {sum(tally.conceded for tally in match.tallies) / max(match.rounds, 1):.1%}")
    for name, tally in zip((args.level, f"two {args.rival}"), match.tallies, strict=True):
        print(f"{name}: {_contracts(tally)}; {_times(tally)}")
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 2 or more")
    return int(text)


def _player(name: str, rng: Random) -> Bot:
    seed = rng.getrandbits(32)
    return Bot(at_random, Random(seed)) if name == "random" else bots.create(name, seed)


def _progress(total: int) -> Iterator[int]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield from range(total)
        return
    bar = ""
    for done in range(total):
        bar = f"[{'#' * (BAR_WIDTH * done // total):{BAR_WIDTH}}] {done}/{total}"
        print(bar, end="\r", file=sys.stderr, flush=True)
        yield done
    print(" " * len(bar), end="\r", file=sys.stderr, flush=True)


def _contracts(tally: Tally) -> str:
    if not tally.contracts:
        return f"played no contract, conceded {tally.conceded}"
    played, mean = len(tally.contracts), statistics.fmean(tally.contracts)
    return (
        f"made {tally.made / played:.0%} of {played} contracts (mean {mean:.0f}), conceded {tally.conceded}"
    )


def _times(tally: Tally) -> str:
    times = [1000 * seconds for seconds in tally.seconds] or [0]
    median, mean = statistics.median(times), statistics.fmean(times)
    return f"ms a move: median {median:.1f}, mean {mean:.1f}, worst {max(times):.0f}"
