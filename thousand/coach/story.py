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
    index: int  # of that round in the game's, which include redeals

    @classmethod
    def of(cls, game: Game, seat: int) -> Self:
        """A shared win is told as this seat's, if it has a share."""
        scored = [(index, played) for index, played in enumerate(game.rounds) if played.scored]
        chances = [chances_to_win(game.rules, played.standings, played.dealer) for _, played in scored]
        chances.append(tuple((one in game.winners) / len(game.winners) for one in game.rules.seats))
        winner = seat if seat in game.winners else game.winners[0]
        last = len(scored)
        expected = last > 1 and chances[last - 1][winner] > 0.5
        numbers = range(1, last if expected else last + 1)  # a likely win's last step turns nothing
        number = max(numbers, key=lambda n: chances[n][winner] - chances[n - 1][winner])
        return cls(tuple(chances), winner, number, scored[number - 1][0])
