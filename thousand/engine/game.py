"""A whole game: rounds one after another, until someone reaches 1000."""

from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Any, Self

from thousand.engine import record as records
from thousand.engine.board import Phase
from thousand.engine.deal import Deal
from thousand.engine.errors import Cause, IllegalMove, Location
from thousand.engine.moves import Move
from thousand.engine.refusals import illegal
from thousand.engine.round import Round
from thousand.engine.rules import Rules
from thousand.engine.scoring import Result, score
from thousand.engine.seats import Seat, Seating
from thousand.engine.standing import Standing
from thousand.engine.view import View


@dataclass(frozen=True)
class Game:
    """An immutable game. `play` returns the next one and leaves this one as it was."""

    rules: Rules
    first_dealer: Seat
    start: tuple[Standing, ...] = ()  # left out, everyone starts from 0
    rounds: tuple[Round, ...] = ()
    results: tuple[Result, ...] = ()  # one for each finished round

    def __post_init__(self) -> None:
        if not self.start:
            object.__setattr__(self, "start", (Standing(),) * self.rules.players)

    @classmethod
    def from_record(cls, record: object) -> Self:
        """Replay a record, the dict that `json.load` gives. Raises RecordError."""
        read = records.read(record)
        game = cls(read.rules, read.dealer, read.standings)
        for number, (deal, moves) in enumerate(read.rounds, 1):
            where = Location(number)
            try:
                game = game.deal(deal)
                latest = game.rounds[-1]
                for count, move in enumerate(moves, 1):
                    where = Location(number, count)
                    latest = latest.play(move)
                game = game._with_latest_round(latest)
            except IllegalMove as error:
                raise error.at(where) from None
        return game

    def to_record(self) -> dict[str, Any]:
        """The game as a dict for `json.dump`, with every switch named."""
        rounds = [(played.deal, played.moves) for played in self.rounds]
        return records.write(records.Record(self.rules, self.first_dealer, self.start, rounds))

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.results[-1].standings if self.results else self.start

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(standing.total for standing in self.standings)

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The winning seats; empty until the game is over."""
        return self.results[-1].winners if self.results else ()

    @property
    def to_move(self) -> Seat | None:
        """The seat to move, or None when no round is in progress."""
        return self.rounds[-1].to_move if self.rounds else None

    @property
    def round_number(self) -> int:
        """The number of the latest round. A redeal is no round of its own."""
        return self.rounds[-1].number if self.rounds else 1

    @property
    def rounds_scored(self) -> int:
        if self.rounds and self.rounds[-1].scored:
            return self.round_number
        return self.round_number - 1

    @property
    def next_seating(self) -> Seating:
        """The seating of the round that `deal` would begin."""
        if not self.rounds:
            return self.rules.seating(self.first_dealer)
        last = self.rounds[-1]
        return last.seating.following if last.scored else last.seating

    def view(self, seat: Seat) -> View:
        """What this seat may know of the latest round. Raises ValueError if there is no such seat."""
        if not self.rounds:
            raise ValueError("there is nothing to see before the first deal")
        return self.rounds[-1].view(seat)

    def legal_moves(self) -> list[Move]:
        return [] if self.to_move is None else self.view(self.to_move).legal_moves()

    def play(self, move: Move) -> Self:
        """The game after this move. It never deals. Raises IllegalMove."""
        if not self.rounds:
            raise illegal(move, "no cards have been dealt")
        return self._with_latest_round(self.rounds[-1].play(move))

    def deal(self, deal: Deal) -> Self:
        """The game with a new round begun. Raises IllegalMove."""
        if self.winners:
            raise IllegalMove("the game is already over", Cause.OUT_OF_ORDER)
        if self.to_move is not None:
            raise IllegalMove("the round before it is unfinished", Cause.OUT_OF_ORDER)
        seating = self.next_seating
        if [bool(hand) for hand in deal.hands] != [seat in seating.playing for seat in seating.seats]:
            players = ", ".join(map(str, seating.playing))
            raise IllegalMove(
                f"seat {seating.dealer} deals, so the hands are for seats {players}", Cause.BAD_VALUE
            )
        begun = Round.start(self.rules, self.standings, seating.dealer, deal, self.rounds_scored + 1)
        return replace(self, rounds=(*self.rounds, begun))

    def deal_shuffled(self, rng: Random) -> Self:
        return self.deal(Deal.shuffled(rng, self.next_seating))

    def rewound(self, moves_kept: int) -> Self:
        """The game with only the first few moves of its latest round."""
        *earlier, latest = self.rounds
        position = reduce(Round.play, latest.moves[:moves_kept], latest.restarted())
        return replace(self, results=self.results[: len(earlier)])._with_latest_round(position)

    def _with_latest_round(self, latest: Round) -> Self:
        results = (*self.results, score(latest)) if latest.phase is Phase.OVER else self.results
        return replace(self, rounds=(*self.rounds[:-1], latest), results=results)
