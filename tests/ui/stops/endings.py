"""Stops at the pad and the end of a game, at a table of each size."""

from dataclasses import replace
from functools import cache
from itertools import product

import pygame

from tests.games import random_positions
from tests.storage.matches import NOW
from thousand.engine.rules import Rules
from thousand.engine.scoring import Reason
from thousand.players import CAST, SOMEONE, USUAL_OPPONENTS, fitted, seated
from thousand.storage.match import Match
from thousand.ui.shell import to
from thousand.ui.words.cast import Players


@cache
def after_some_rounds(size):
    """Its last round was played out. Where a dealer sits out, the talon has given them something."""
    for seed in range(100):
        *_before, game = random_positions(seed, 7, Rules(players=size))
        if game.rounds[-1].tricks and not game.winners:
            dealer = game.rounds[-1].seating.sits_out
            if dealer is None or any(
                e.change and e.reason is Reason.TALON_ACES for e in game.results[-1].entries[dealer]
            ):
                players = seated(SOMEONE, fitted(USUAL_OPPONENTS, size))
                return replace(Match.new(game.rules, seed, players, False, NOW), game=game)
    raise AssertionError("no such game")


def won_by(match, *winners):
    game = match.game
    return replace(
        match, game=replace(game, results=(*game.results[:-1], replace(game.results[-1], winners=winners)))
    )


def _at_each_table(person):
    go, stack = person.app.go, person.app.stack
    for size in (2, 3, 4):
        match = after_some_rounds(size)
        game, players = match.game, Players(match.players)
        go(to.ScoreSheet(game, players))
        yield f"pad-of-{size}"
        person.click("chart")
        yield f"chart-of-{size}"
        stack.pop()
        go(to.RoundSoFar(game.view(game.rounds[-1].declarer), players))
        yield f"so-far-of-{size}"
        stack.pop()
        for winner in (0, size - 1):
            go(to.GameOver(won_by(match, winner)))
            yield f"end-of-{size}"
            stack.pop()


def _records_and_the_story(person):
    go, stack, match = person.app.go, person.app.stack, won_by(after_some_rounds(4), 0)
    go(to.GameOver(match))
    person.tick()
    stack.top.show_bests({"quickest_short": 12, "comeback": 310})
    person.press(pygame.K_TAB)
    yield "new-records"
    person.click("story")
    yield "story"


def _last_words(person):
    match = after_some_rounds(2)
    for face, winner in product(CAST, (0, 1)):
        person.app.go(to.GameOver(won_by(replace(match, players=seated(SOMEONE, [face])), winner)))
        yield f"last-words-{face}"
        person.app.stack.pop()


PARTS = (_at_each_table, _last_words, _records_and_the_story)
