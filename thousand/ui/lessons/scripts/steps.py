"""What a chapter is made of. The learner sits at seat 0, Ola to the left at 1, and Boris at 2."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import combinations, permutations
from typing import Literal

from thousand.engine import Game, parse_move
from thousand.engine.cards import Card, Cards, parse_cards
from thousand.engine.deal import Deal
from thousand.engine.moves import Bid, Contract, Discard, Give, Marry, Move
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.table.driver import Topic
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.wording import Text

OLA, BORIS = 1, 2


@dataclass(frozen=True)
class Begin:
    """Deal a prepared round, or with `moves`, put it on the table as they leave it."""

    deal: Deal
    moves: tuple[Move, ...] = ()
    _: KW_ONLY
    dealer: int = PERSON
    preset: str = "classic"
    players: Literal[2, 3] = 3
    standings: tuple[Standing, ...] = ()
    untaught: tuple[Topic, ...] = ()  # left off the table from here on, until a step `shows` it

    def game(self) -> Game:
        rules = replace(PRESETS[self.preset], players=self.players)
        game = Game(rules, self.dealer, self.standings).deal(self.deal)
        for move in self.moves:
            game = game.play(move)
        return game


@dataclass(frozen=True)
class DealOn:
    """Deal the next round of the same game."""

    deal: Deal


@dataclass(frozen=True)
class Say:
    """Text for the learner to read, which may point at a part of the table or at cards."""

    text: Text
    spot: Spot | None = None
    cards: Cards = ()
    _: KW_ONLY
    tags: Mapping[Card, str] = field(default_factory=dict)
    shows: Topic | None = None


@dataclass(frozen=True)
class Exercise:
    """The learner makes any of the accepted moves, and is told kindly why another will not do."""

    text: Text
    accepted: tuple[Move, ...]  # the first is the one pointed at
    otherwise: str = ""  # said after a wrong move; it may be empty if every legal move is accepted
    _: KW_ONLY
    spot: Spot | None = None
    quiz: bool = False  # nothing is pointed at until an answer has gone wrong
    tags: Mapping[Card, str] = field(default_factory=dict)  # in a quiz, these wait for a wrong answer too
    shows: Topic | None = None


@dataclass(frozen=True)
class Reply:
    """Moves that are played automatically. They must be legal after any accepted move before them."""

    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Cue:
    """A note that is shown during free play, in any position that it applies to."""

    applies: Callable[[View], bool]
    text: Text
    spot: Spot | None = None
    cards: Cards = ()  # those of them still in the hand are pointed out


@dataclass(frozen=True)
class PlayOut:
    """Free play against the bots, to the round's score. The first cue that applies is shown."""

    cues: tuple[Cue, ...] = ()


@dataclass(frozen=True)
class Debrief:
    """What is said after free play. A chapter counts as done only if the learner won."""

    won: str
    lost: str


Step = Begin | DealOn | Say | Exercise | Reply | PlayOut | Debrief


def untaught(steps: list[Step]) -> frozenset[Topic]:
    """What these steps have hidden, and not yet shown."""
    hidden = {topic for step in steps if isinstance(step, Begin) for topic in step.untaught}
    return frozenset(hidden - {step.shows for step in steps if isinstance(step, Say | Exercise)})


def has_won(view: View) -> bool:
    """Whether the contract went the learner's way."""
    return view.contract_made == (view.declarer == view.seat)


def deal(*hands_and_talon: str) -> Deal:
    *hands, talon = map(parse_cards, hands_and_talon)
    return Deal(tuple(hands), talon)


def moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split(", ")))


def reply(text: str) -> Reply:
    return Reply(moves(text))


def bids(lowest: int, highest: int, step: int = 5) -> tuple[Move, ...]:
    return tuple(map(Bid, range(lowest, highest + 1, step)))


def contracts(lowest: int, highest: int, step: int) -> tuple[Move, ...]:
    return tuple(map(Contract, range(lowest, highest + 1, step)))


def any_two(cards: str) -> tuple[Move, ...]:
    """Every way to give two of these cards to the opponents."""
    return tuple(Give(left, right) for left, right in permutations(parse_cards(cards), 2))


def any_two_away(cards: str) -> tuple[Move, ...]:
    """Every way to lay two of these cards away, at a table for two."""
    return tuple(Discard(frozenset(pair)) for pair in combinations(parse_cards(cards), 2))


def in_first_trick(view: View) -> bool:
    return not view.tricks


def may_marry(view: View) -> bool:
    return any(isinstance(move, Marry) for move in view.legal_moves())
