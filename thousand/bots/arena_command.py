"""`thousand arena`: its arguments, its progress bar and its report."""

import argparse
import statistics
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from thousand.bots.arena import Contest, SideStats, at_random, estimate
from thousand.bots.bot import Bot
from thousand.bots.config import STYLES, Config
from thousand.bots.levels import LEVELS, configured
from thousand.bots.threads import use_one_thread
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.seats import USUAL_PLAYERS

PLAYERS = ("random", *LEVELS)
BAR_WIDTH = 30
RIVALS = {2: "one", 3: "two", 4: "three"}
PAR = {2: "a half", 3: "a third", 4: "a quarter"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", nargs="?", choices=PLAYERS, default="hard", help="who is measured")
    parser.add_argument("rival", nargs="?", choices=PLAYERS, default="normal", help="who has the other seats")
    parser.add_argument("--preset", choices=PRESETS, default="classic", help="the rules")
    parser.add_argument("--players", type=int, choices=RIVALS, default=USUAL_PLAYERS, help="at the table")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=_count, default=200, help="each is played from every seat")
    length.add_argument("--games", type=_count, help="play whole games instead")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same contest")
    for prefix, whose in (("--", "the measured bot's"), ("--rival-", "the rival's")):
        parser.add_argument(f"{prefix}style", choices=STYLES, default="even", help=f"{whose} way of bidding")
        parser.add_argument(f"{prefix}weights", type=_weights, metavar="FILE", help=f"{whose} network")


def run(args: argparse.Namespace) -> int:
    rng = Random(args.seed)
    rules = replace(PRESETS[args.preset], players=args.players)
    for weights in filter(None, (args.weights, args.rival_weights)):
        if not _suits(weights, rules):
            print(f"{str(weights)!r} holds no network for a table of {rules.players}", file=sys.stderr)
            return 2
    challenger = _player(args.level, Config(args.weights, style=args.style), rng)
    rival = _player(args.rival, Config(args.rival_weights, style=args.rival_style), rng)
    contest = Contest(rules, challenger, rival, rng)
    rivals = f"{RIVALS[rules.players]} {args.rival}"
    print(f"{args.level} against {rivals}, {args.preset} rules, seed {args.seed}")
    if args.games:
        share, margin = estimate([contest.share_of_a_game() for _ in _progress(args.games)])
        par = PAR[rules.players]
        print(f"Won {share:.0%} +/- {margin:.0%} of {args.games} games (95% interval; {par} is par)")
        print(f"Rounds a game: {contest.rounds / args.games:.1f}")
    else:
        lead, margin = estimate([contest.lead_on_a_deal() for _ in _progress(args.deals)])
        print(f"Leads by {lead:+.1f} +/- {margin:.1f} points a round over {args.deals} deals (95% interval)")
    sides = contest.challenger_stats, contest.rival_stats
    conceded = sum(stats.conceded for stats in sides)
    print(f"Rounds conceded: {conceded / max(contest.rounds, 1):.1%}")
    names = args.level, rivals
    for name, seats, stats in zip(names, (1, rules.players - 1), sides, strict=True):
        declared = (len(stats.contracts) + stats.conceded) / seats / max(contest.rounds, 1)
        print(f"{name}: declared {declared:.0%} of rounds a seat, {_contracts(stats)}; {_times(stats)}")
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 2 or more")
    return int(text)


def _weights(text: str) -> Path:
    """Check that the file loads. A bot that could not load it later would silently play as `normal`."""
    use_one_thread()
    from thousand.bots.model.network import trained  # imports numpy

    try:
        trained(Path(text))
    except Exception as error:  # numpy has many ways to refuse a file
        raise argparse.ArgumentTypeError(f"{text!r} holds no network: {error}") from None
    return Path(text)


def _suits(weights: Path, rules: Rules) -> bool:
    from thousand.bots.model.network import trained

    return trained(weights).is_for(len(rules.seating(0).playing))


def _player(name: str, config: Config, rng: Random) -> Bot:
    seed = rng.getrandbits(32)
    return Bot(at_random, Random(seed)) if name == "random" else configured(name, config, seed)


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


def _contracts(stats: SideStats) -> str:
    if not stats.contracts:
        return f"played no contract, conceded {stats.conceded}"
    played = len(stats.contracts)
    mean = statistics.fmean(stats.contracts)
    made = stats.made / played
    return f"made {made:.0%} of {played} contracts (mean {mean:.0f}), conceded {stats.conceded}"


def _times(stats: SideStats) -> str:
    times = [1000 * seconds for seconds in stats.seconds] or [0]
    median, mean = statistics.median(times), statistics.fmean(times)
    return f"ms a move: median {median:.1f}, mean {mean:.1f}, worst {max(times):.0f}"
