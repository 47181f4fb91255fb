"""Bots of one level: how long their games are, how lively, and whether the chance to win is right.

Usage: python build/measuring/measure_games.py LEVEL GAMES [--seed 1] [--rounds N] [--preset P] [--players N]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Literal

from thousand import bots
from thousand.bots.arena import LONGEST_GAME, estimate
from thousand.bots.bot import Bot
from thousand.bots.winning import chances_to_win
from thousand.engine.board import Ending
from thousand.engine.game import Game
from thousand.engine.rules import PRESETS, SWITCHES, Rules
from thousand.engine.seats import USUAL_PLAYERS


def play(rules: Rules, bot: Bot, rounds: int, rng: Random) -> Game:
    game = Game(rules, rng.choice(rules.seats))
    while not game.winners and len(game.rounds) < rounds:
        game = game.deal_shuffled(rng)
        while (seat := game.to_move) is not None:
            game = game.play(bot.choose(game.view(seat)))
    return game


def forecasts(game: Game) -> Iterator[tuple[float, float]]:
    """Before each round, each seat's stated chance and its share of the win."""
    for played in game.rounds:
        for seat, chance in enumerate(chances_to_win(game.rules, played.standings, played.dealer)):
            yield chance, (seat in game.winners) / len(game.winners)


def report_games(preset: str, games: list[Game]) -> None:
    rounds = [played for game in games for played in game.rounds if played.scored]
    auctions = [played for played in rounds if played.calls]
    contested = fmean(sum(call.amount is not None for call in played.calls) > 1 for played in auctions)
    conceded = fmean(played.ending is Ending.CONCEDED for played in rounds)
    length, margin = estimate([game.rounds_scored for game in games])
    print(
        f"{preset}: {sum(bool(game.winners) for game in games)} of {len(games)} games finished, "
        f"{length:.1f} ± {margin:.1f} rounds each; {contested:.0%} of {len(auctions)} auctions contested, "
        f"{conceded:.0%} conceded, {fmean(played.went_dark for played in rounds):.1%} dark",
        flush=True,
    )


def report_forecasts(games: list[Game]) -> None:
    tenths = defaultdict(list)
    for game in games:
        for chance, share in forecasts(game):
            tenths[min(int(10 * chance), 9)].append((chance, share))
    for _, found in sorted(tenths.items()):
        stated, won = map(fmean, zip(*found, strict=True))
        print(f"stated {stated:5.1%}, won {won:5.1%} of {len(found)}")


def measure(
    level: str, games: int, seed: int, rounds: int, preset: list[str] | None, players: Literal[2, 3, 4]
) -> None:
    rng, bot, finished = Random(seed), bots.create(level, seed, effort=1), []
    for name in preset or PRESETS:
        played = [play(replace(PRESETS[name], players=players), bot, rounds, rng) for _ in range(games)]
        report_games(name, played)
        finished += [game for game in played if game.winners]
    if rounds == LONGEST_GAME:
        report_forecasts(finished)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=bots.LEVELS)
    parser.add_argument("games", type=int, help="under each preset")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=LONGEST_GAME, help="stop each game after so many")
    parser.add_argument("--preset", choices=PRESETS, action="append", help="only under this one")
    parser.add_argument("--players", type=int, choices=SWITCHES["players"], default=USUAL_PLAYERS)
    measure(**vars(parser.parse_args()))
