"""The expert in the person's seat. The worker imports this file, so nothing here may import pygame."""

import math
from collections.abc import Callable
from dataclasses import replace

from thousand.bots.config import Config
from thousand.bots.levels import configured
from thousand.engine import Game
from thousand.players import CAST, PERSON, Player
from thousand.storage.day_deals import OPPONENTS
from thousand.storage.match import position_seed

EXPERT = replace(CAST["vera"], style="even")
EXPERTS_COLOUR = 3  # she takes the fourth seat's colour, which nobody at a table of three has


def table_with(player: Player) -> tuple[Player, ...]:
    return player, *(CAST[face] for face in OPPONENTS)


def expert_turn(game: Game, seed: int, give_way: Callable[[], None] | None = None) -> Game:
    """The game up to the expert's next move and through it."""
    while (seat := game.to_move) is not None:
        player = table_with(EXPERT)[seat]
        fixed_work = Config(style=player.style, time_limit=math.inf, give_way=give_way)
        bot = configured(str(player.level), fixed_work, position_seed(seed, game))
        game = game.play(bot.choose(game.view(seat)))
        if seat == PERSON:
            break
    return game
