"""A finished round, with what a feat may need to know of the game round it."""

from dataclasses import dataclass
from typing import Self

from thousand.engine import Game
from thousand.engine.board import Ending
from thousand.engine.round import Round
from thousand.players import PERSON, Player


@dataclass(frozen=True)
class Occasion:
    played: Round
    players: tuple[Player, ...]
    wins: bool  # whether the round took the person to 1000
    whole_game: tuple[Round, ...]  # the rounds of a game that it won; empty for a stop, or after any help

    @classmethod
    def of(cls, game: Game, index: int, players: tuple[Player, ...], *, is_whole_game: bool) -> Self:
        """`index` is the round's place in `game.rounds`."""
        wins = PERSON in game.results[index].winners
        return cls(game.rounds[index], players, wins, game.rounds if wins and is_whole_game else ())

    @property
    def made(self) -> bool:
        """Whether the person made a contract."""
        return self.played.declarer == PERSON and self.played.contract_made

    @property
    def defended(self) -> bool:
        played = self.played
        return played.ending is Ending.PLAYED and PERSON not in (played.declarer, played.seating.sits_out)

    @property
    def beat(self) -> bool:
        """Whether the person had a hand in defeating a contract."""
        return self.defended and not self.played.contract_made and self.played.tricks_won(PERSON) > 0

    @property
    def went_well(self) -> bool:
        """No feat is won in a round whose contract the person missed."""
        return self.made or self.defended
