"""Matches to keep."""

from dataclasses import replace
from datetime import datetime
from functools import cache
from random import Random

from thousand.engine.moves import Bid
from thousand.engine.rules import PRESETS
from thousand.players import CAST, Player
from thousand.storage.match import Match, fresh_id

NOW = datetime(2026, 3, 1, 18, 30)


def at_levels(left, right, name=""):
    """Ola and Boris, playing at these levels."""
    return Player("you1", name), replace(CAST["ola"], level=left), replace(CAST["boris"], level=right)


def faces(match):
    return tuple(player.face for player in match.players[1:])


def levels(match):
    return tuple(player.level for player in match.players[1:])


def new_match(seed=1, name="Ola", preset="classic", short=True):
    return Match.new(PRESETS[preset], seed, at_levels("easy", "hard", name=name), short, NOW)


def advanced(match, steps):
    """The match after some random moves and deals. Nobody raises, so that totals rise and the game ends."""
    rng = Random(match.seed)
    for _ in range(steps):
        game = match.game
        if game.winners:
            break
        if game.to_move is None:
            match = match.dealt()
        else:
            moves = [move for move in game.legal_moves() if not isinstance(move, Bid)] or game.legal_moves()
            match = replace(match, game=game.play(rng.choice(moves)))
    return match


@cache
def _played_out():
    return advanced(new_match(), 100_000)


def finished(**changes):
    return replace(_played_out(), id=fresh_id(), **changes)


def before_last_move(match):
    return replace(match, game=match.game.rewound(len(match.game.rounds[-1].moves) - 1))
