"""The person's figures over their games."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from thousand.bots import LEVELS
from thousand.engine.rules import PRESETS
from thousand.engine.seats import USUAL_PLAYERS
from thousand.storage.bests import Bests, bests, longest_run
from thousand.storage.summary import TALLIED, Summary, counted


class Tally(NamedTuple):
    won: int
    played: int

    @property
    def rate(self) -> float | None:
        return self.won / self.played if self.played else None


class Band(NamedTuple):
    lowest: int
    highest: int | None  # None for "and above"

    def holds(self, contract: int) -> bool:
        return self.lowest <= contract and (self.highest is None or contract <= self.highest)


BANDS = (Band(100, 115), Band(120, 135), Band(140, 155), Band(160, 195), Band(200, None))


class ChartPoint(NamedTuple):
    started: str
    won: bool


@dataclass(frozen=True)
class Career:
    games: Tally
    by_level: dict[str, Tally]  # a game counts under the strongest of its opponents
    by_rules: dict[str | None, Tally]  # by preset, and None for house rules
    contracts: dict[Band, Tally]
    as_declarer: float | None  # points a round; None before the first such round
    as_defender: float | None
    streak: int  # games won in a row, up to the latest
    best_streak: int
    chart: tuple[ChartPoint, ...]  # oldest first
    bests: Bests
    rounds: int
    tallies: dict[str, int]  # by the names in TALLIED


@dataclass(frozen=True)
class Statistics:
    """Each game is in `overall` and in exactly one of the others."""

    overall: Career
    full: Career
    short: Career
    assisted: Career  # short or not


class Report(NamedTuple):
    by_table: dict[int, Statistics]  # for each size at which a round has been played, the latest first
    finished: list[Summary]
    whole: bool  # False while some games must still be replayed for their bests


def figures(summaries: Sequence[Summary], in_progress: Sequence[Summary] = ()) -> Report:
    finished = [game for game in summaries if not game.given_up]
    played = (*finished, *(game for game in in_progress if game.rounds))
    sizes = dict.fromkeys(len(game.players) for game in played if not game.opened)
    by_table = {size: statistics(summaries, size, in_progress) for size in sizes}
    return Report(by_table, finished, all(game.whole for game in summaries))


def statistics(
    summaries: Sequence[Summary], size: int = USUAL_PLAYERS, in_progress: Sequence[Summary] = ()
) -> Statistics:
    """The figures of these games, which are given newest first, at a table of this size."""

    def career(belongs: Callable[[Summary], bool]) -> Career:
        return _career(*(list(filter(belongs, counted(games, size))) for games in (summaries, in_progress)))

    return Statistics(
        overall=career(lambda game: True),
        full=career(lambda game: not game.assisted and not game.short),
        short=career(lambda game: not game.assisted and game.short),
        assisted=career(lambda game: game.assisted),
    )


def _career(ended: Sequence[Summary], in_progress: Sequence[Summary]) -> Career:
    """A game in progress counts with its rounds. One given up ends a streak, and counts for the bests."""
    latest_wins = list(takewhile(lambda game: game.won, reversed(ended)))
    games = [game for game in ended if not game.given_up]
    played = [*games, *in_progress]
    wins = [game.won for game in games]
    contracts = [(size, True) for game in played for size in game.made]
    contracts += [(size, False) for game in played for size in game.missed]
    return Career(
        games=_tally(wins),
        by_level={
            level: _tally(game.won for game in games if max(game.levels, key=LEVELS.index) == level)
            for level in LEVELS
        },
        by_rules={
            preset: _tally(game.won for game in games if game.preset == preset) for preset in (*PRESETS, None)
        },
        contracts={band: _tally(made for size, made in contracts if band.holds(size)) for band in BANDS},
        as_declarer=_mean([points for game in played for points in game.as_declarer]),
        as_defender=_mean([points for game in played for points in game.as_defender]),
        streak=len(latest_wins),
        best_streak=longest_run([game.won for game in ended]),
        chart=tuple(ChartPoint(game.started, game.won) for game in games),
        bests=bests([*ended, *in_progress]),
        rounds=sum(game.rounds for game in played),
        tallies={
            name: sum(game.tallies[index] for game in played if game.tallies)
            for index, name in enumerate(TALLIED)
        },
    )


def _tally(outcomes: Iterable[bool]) -> Tally:
    listed = list(outcomes)
    return Tally(listed.count(True), len(listed))


def _mean(points: Sequence[int]) -> float | None:
    return sum(points) / len(points) if points else None
