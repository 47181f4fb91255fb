"""How often a bot in the person's seat wins each feat of the album.

Usage: python build/measuring/measure_feats.py LEVEL [--games 200] [--against ola boris] [--rules classic]
It prints the share of games in which each feat was won, and the feats that two games in a row bring.
"""

import argparse
import math
import statistics
from collections import Counter
from dataclasses import replace
from datetime import datetime

from thousand.album.feats import FEATS, feats_of
from thousand.album.occasion import Occasion
from thousand.bots import LEVELS
from thousand.bots.config import Config
from thousand.bots.levels import configured
from thousand.engine.rules import PRESETS, Rules
from thousand.players import SOMEONE, USUAL_OPPONENTS, Player, seated
from thousand.storage.match import Match

MOST_ROUNDS = 200


def feats_in_a_game(
    level: str, players: tuple[Player, ...], rules: Rules, short: bool, seed: int
) -> set[str]:
    match = Match.new(rules, seed, players, short, datetime.now())
    bots = [
        configured(player.level or level, Config(effort=0.15, time_limit=math.inf, style=player.style), seed)
        for player in players
    ]
    game, won = match.game, set[str]()
    while True:
        while (seat := game.to_move) is not None:
            game = game.play(bots[seat].choose(game.view(seat)))
        occasion = Occasion.of(game, len(game.rounds) - 1, players, is_whole_game=True)
        won |= {feat.id for feat in feats_of(occasion)}
        if game.winners or len(game.rounds) == MOST_ROUNDS:
            return won
        game = replace(match, game=game).dealt().game


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--against", nargs=2, default=USUAL_OPPONENTS)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--short", action="store_true")
    given = parser.parse_args()
    table = seated(SOMEONE, given.against)
    games = [
        feats_in_a_game(given.level, table, PRESETS[given.rules], given.short, seed)
        for seed in range(given.games)
    ]
    counts = Counter(id for won in games for id in won)
    print(", ".join(f"{feat.id} {counts[feat.id] / len(games):.1%}" for feat in FEATS))
    evenings = [len(first | second) for first, second in zip(games[::2], games[1::2], strict=False)]
    enough = sum(count >= 3 for count in evenings) / len(evenings)
    print(f"Two games bring a median of {statistics.median(evenings)}, and three or more in {enough:.0%}")
