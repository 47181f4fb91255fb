"""The story of a finished game: each player's chance to win, round by round, and where it turned."""

from dataclasses import dataclass
from typing import Self

from thousand.bots.winning import chances_to_win
from thousand.engine import Game


@dataclass(frozen=True)
class Story:
    chances: tuple[tuple[float, ...], ...]  # by seat, before the first round and after each
    winner: int
    turning_point: int  # the number of the round that did most for the winner
    index: int  # where that round is in `game.rounds`, which includes redeals

    @classmethod
    def of(cls, game: Game, seat: int) -> Self:
        """The story of a finished game. If `seat` shares the win, it is taken as the winner."""
        scored = [(index, played) for index, played in enumerate(game.rounds) if played.scored]
        chances = [chances_to_win(game.rules, played.standings, played.dealer) for _, played in scored]
        share = 1 / len(game.winners)
        chances.append(tuple(share if one in game.winners else 0.0 for one in game.rules.seats))
        winner = seat if seat in game.winners else game.winners[0]
        last = len(scored)
        expected = last > 1 and chances[last - 1][winner] > 0.5
        # If the win was already likely, the last round is not the turning point.
        numbers = range(1, last if expected else last + 1)
        number = max(numbers, key=lambda n: chances[n][winner] - chances[n - 1][winner])
        return cls(tuple(chances), winner, number, scored[number - 1][0])
