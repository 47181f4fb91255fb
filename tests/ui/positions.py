"""Deals and games that many tests of the screen sit down to."""

from dataclasses import replace
from datetime import datetime

from tests.games import FOUR, TWO, record
from tests.storage.matches import at_levels
from thousand import bots
from thousand.engine import Game
from thousand.engine.rules import PRESETS
from thousand.storage.match import Match
from thousand.ui.shell import to

LONG_NAME = "WWWWWWWWWWWWWW"
GIVEN = "bid 100, pass, pass, give 9H JD"
# The person's last cards are worth the same, and can win no trick.
NOTHING_LEFT = (
    f"{GIVEN}, play TS, play KS, play JS, play QC, play AC, play TC, play 9D, play KD, play AD, play KC, "
    "play JC, play TH, play AS, play QS, play KH, play QH, play 9H, play AH, play QD"
)
LAID_AWAY = "bid 100, pass, take 1, discard 9S JD"
MASTERS = {
    "hands": ["AH TH KH QH AS TS 9D", "KS QS JS KC QC TD JH", "9S TC JC KD QD JD 9H"],
    "talon": "AD AC 9C",
}
RICH = {
    "hands": ["KS QS KC QC KD QD KH", "AS TS JS 9S AC TC JC", "AD TD JD 9D AH TH JH"],
    "talon": "QH 9C 9H",
}


def at_two(moves="", dealer=1, **rules):
    """With the default dealer the person opens."""
    return _of_format_3(record(moves, TWO, (0, 0), dealer, players=2, **rules))


def at_four(moves="", dealer=3, totals=(0,) * 4, **rules):
    """The usual deal, from the dealer's left."""
    hands = [FOUR["hands"][(seat - dealer - 1) % 4] for seat in range(4)]
    return _of_format_3(record(moves, {**FOUR, "hands": hands}, totals, dealer, players=4, **rules))


def _of_format_3(written):
    return Game.from_record({**written, "format": 3})


def to_the_end(game):
    """Of the round, by the first legal move each time."""
    while game.to_move is not None:
        game = game.play(game.legal_moves()[0])
    return game


def finished_match(seed, rules=PRESETS["russian"], short=True):
    match = Match.new(rules, seed, at_levels("easy", "normal"), short, datetime(2026, 3, 1 + seed, 20, 15))
    bot = bots.create("normal", seed=seed)
    while not (game := match.game).winners:
        if game.to_move is None:
            match = match.dealt()
        else:
            match = replace(match, game=game.play(bot.choose(game.view(game.to_move))))
    return match


def long_game(rounds):
    """A game that nobody wins, because every declarer bids the limit."""
    match = Match.new(
        replace(PRESETS["russian"], concede="off"), 5, at_levels("easy", "easy"), False, datetime(2026, 1, 1)
    )
    game = match.game
    while len(game.results) < rounds:
        if game.to_move is None:
            game = replace(match, game=game).dealt().game
        else:
            moves = [move for move in game.legal_moves() if str(move) != "redeal"]
            game = game.play(
                moves[0 if game.view(0).contract and len(moves) < 9 and "play" in str(moves[0]) else -1]
            )
    return replace(match, game=game).dealt().game


def showing(person, event):
    """Let the table run until it announces an event of this kind."""
    while type(person.table.driver.stage.beat.event).__name__ != event:
        person.tick()
    person.tick()


def watch(person, game, last_moves, event):
    """The last moves of a finished round, as far as an event."""
    moves = game.rounds[-1].moves
    person.app.go(to.PlayMatch(Match.from_record(game.rewound(len(moves) - last_moves).to_record())))
    for move in moves[-last_moves:]:
        person.table.driver.turns.play(move)
    showing(person, event)
