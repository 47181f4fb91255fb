"""The person's own records."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from thousand.storage.match import Match
from thousand.storage.summary import Summary, counted

Feat = Literal["contract", "round", "run", "quickest", "quickest_short", "comeback"]
Bests = dict[Feat, int]  # without the feats that are still to be done
FROM_A_REPLAY = ("run", "comeback")  # these are true only of whole summaries


def bests(games: Sequence[Summary]) -> Bests:
    """Of these games, oldest first. A run of made contracts goes on from one game to the next.

    A round with help sets no record, and neither does a win that has such a round in it.
    """
    won = [game for game in games if game.won and not game.assisted_points]
    contracts = [size for game in games for size in _less(game.made, game.assisted_made)]
    rounds = [
        points
        for game in games
        for points in _less(game.as_declarer + game.as_defender, game.assisted_points)
    ]
    made = [made for game in games for made in game.outcomes or ()]
    found: Bests = {
        "contract": max(contracts, default=0),
        "round": max(rounds, default=0),
        "run": max((sum(run) for _, run in groupby(made)), default=0),
        "quickest": min((game.rounds for game in won if not game.short), default=0),
        "quickest_short": min((game.rounds for game in won if game.short), default=0),
        "comeback": max((game.deficit for game in won), default=0),
    }
    return {feat: figure for feat, figure in found.items() if figure > 0}


def beaten(summaries: Sequence[Summary], match: Match) -> Bests:
    """The records that the round just scored has beaten, at a table of this size. A first game sets none."""
    game = match.game
    past = [each for each in counted(summaries, game.rules.players) if each.id != match.id]
    if match.opened or all(each.given_up for each in past):
        return {}
    earlier = replace(match, game=replace(game, rounds=game.rounds[:-1], results=game.results[:-1]))
    before, after = (bests([*past, Summary.of(each)]) for each in (earlier, match))
    return {feat: figure for feat, figure in after.items() if figure != before.get(feat, figure)}


def _less(figures: tuple[int, ...], left_out: tuple[int, ...]) -> list[int]:
    """Each that is left out takes one of its equals with it, and no more."""
    return list(Counter(figures) - Counter(left_out))
