"""The person's personal bests."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from thousand.storage.match import Match
from thousand.storage.summary import Summary, counted

Best = Literal["contract", "round", "run", "quickest", "quickest_short", "comeback"]
Bests = dict[Best, int]  # a best that has never been achieved has no key
FROM_A_REPLAY = ("run", "comeback")  # these are right only once every summary is `whole`


def bests(games: Sequence[Summary]) -> Bests:
    """The bests of these games, given oldest first. A run of made contracts goes on from game to game.

    A round with help sets no best, and neither does a win that has such a round in it.
    """
    won = [game for game in games if game.won and not game.assisted_points]
    contracts = [size for game in games for size in _without(game.made, game.assisted_made)]
    rounds = [
        points
        for game in games
        for points in _without(game.as_declarer + game.as_defender, game.assisted_points)
    ]
    outcomes = [made for game in games for made in game.outcomes or ()]
    found: Bests = {
        "contract": max(contracts, default=0),
        "round": max(rounds, default=0),
        "run": longest_run(outcomes),
        "quickest": min((game.rounds for game in won if not game.short), default=0),
        "quickest_short": min((game.rounds for game in won if game.short), default=0),
        "comeback": max((game.deficit for game in won), default=0),
    }
    return {best: figure for best, figure in found.items() if figure > 0}


def beaten(summaries: Sequence[Summary], match: Match) -> Bests:
    """The bests that the round just scored has beaten, at a table of this size. A first game sets none."""
    game = match.game
    past = [each for each in counted(summaries, game.rules.players) if each.id != match.id]
    if match.opened or all(each.given_up for each in past):
        return {}
    earlier = replace(match, game=replace(game, rounds=game.rounds[:-1], results=game.results[:-1]))
    before = bests([*past, Summary.of(earlier)])
    after = bests([*past, Summary.of(match)])
    return {best: figure for best, figure in after.items() if best in before and figure != before[best]}


def longest_run(outcomes: Sequence[bool]) -> int:
    """The most successes in a row."""
    return max((len(list(run)) for success, run in groupby(outcomes) if success), default=0)


def _without(figures: tuple[int, ...], left_out: tuple[int, ...]) -> list[int]:
    """The distinct figures that remain once one occurrence is removed for each entry of `left_out`."""
    return list(Counter(figures) - Counter(left_out))
