"""Contests between bots, and what they show."""

import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from thousand.bots.bot import Bot
from thousand.engine.board import Ending
from thousand.engine.game import Game
from thousand.engine.moves import Move
from thousand.engine.rules import Rules
from thousand.engine.view import View

LONGEST_GAME = 300  # rounds; random players may never reach 1000


class Estimate(NamedTuple):
    mean: float
    margin: float  # half of the 95% interval


@dataclass
class SideStats:
    """What one side has done in a contest."""

    contracts: list[int] = field(default_factory=list)  # those played out
    made: int = 0
    conceded: int = 0
    seconds: list[float] = field(default_factory=list)  # of processor time, for each move with a choice


@dataclass
class Contest:
    """One challenger, with a rival in every other seat."""

    rules: Rules
    challenger: Bot
    rival: Bot
    rng: Random
    challenger_stats: SideStats = field(default_factory=SideStats)
    rival_stats: SideStats = field(default_factory=SideStats)
    rounds: int = 0

    def lead_on_a_deal(self) -> float:
        """The challenger's score less the mean of the others', over one deal played from every seat."""
        seats = self.rules.seats
        dealt = Game(self.rules, first_dealer=seats[-1]).deal_shuffled(self.rng)
        totals = [self._play_round(dealt, seat).totals for seat in seats]
        leads = (len(seats) * totals[seat][seat] - sum(totals[seat]) for seat in seats)
        return statistics.mean(leads) / (len(seats) - 1)

    def share_of_a_game(self) -> float:
        """The challenger's share of the win in one whole game."""
        game = Game(self.rules, first_dealer=self.rng.choice(self.rules.seats))
        while not game.winners and len(game.rounds) < LONGEST_GAME:
            game = self._play_round(game.deal_shuffled(self.rng), 0)
        return 1 / len(game.winners) if 0 in game.winners else 0

    def _play_round(self, game: Game, challenger_seat: int) -> Game:
        while (seat := game.to_move) is not None:
            game = game.play(self._timed_move(game.view(seat), is_rival=seat != challenger_seat))
        ended = game.rounds[-1]
        if ended.declarer is not None and ended.scored:
            self.rounds += 1
            stats = self.challenger_stats if ended.declarer == challenger_seat else self.rival_stats
            if ended.ending is Ending.CONCEDED:
                stats.conceded += 1
            else:
                stats.contracts.append(ended.contract)
                if ended.contract_made:
                    stats.made += 1
        return game

    def _timed_move(self, view: View, is_rival: bool) -> Move:
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        bot = self.rival if is_rival else self.challenger
        stats = self.rival_stats if is_rival else self.challenger_stats
        started = time.process_time()
        move = bot.choose(view)
        stats.seconds.append(time.process_time() - started)
        return move


def at_random(view: View, rng: Random) -> Move:
    """A random legal move. The kind of move is drawn first, or the bot would hardly ever pass."""
    legal = view.legal_moves()
    kind = rng.choice(list(dict.fromkeys(map(type, legal))))
    return rng.choice([move for move in legal if type(move) is kind])


def estimate(samples: Sequence[float]) -> Estimate:
    return Estimate(statistics.fmean(samples), 1.96 * statistics.stdev(samples) / len(samples) ** 0.5)
