"""What a chapter is made of. The learner sits at seat 0, Ola to the left at 1, and Boris at 2."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from itertools import permutations

from thousand.engine import Game, parse_move
from thousand.engine.cards import Cards, parse_cards
from thousand.engine.deal import Deal
from thousand.engine.moves import Bid, Contract, Give, Marry, Move
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.table.spotlight import Spot

OLA, BORIS = 1, 2


@dataclass(frozen=True)
class Begin:
    """Deal a prepared round, or with `moves`, put it on the table as they leave it."""

    deal: Deal
    moves: tuple[Move, ...] = ()
    _: KW_ONLY
    dealer: int = PERSON
    preset: str = "classic"
    standings: tuple[Standing, ...] = (Standing(),) * 3

    def game(self) -> Game:
        game = Game(PRESETS[self.preset], self.dealer, self.standings).deal(self.deal)
        for move in self.moves:
            game = game.play(move)
        return game


@dataclass(frozen=True)
class DealOn:
    """The next round of the same game."""

    deal: Deal


@dataclass(frozen=True)
class Say:
    text: str
    spot: Spot | None = None
    cards: Cards = ()


@dataclass(frozen=True)
class Ask:
    """The learner makes any of the accepted moves, and is told kindly why another will not do."""

    text: str
    accepted: tuple[Move, ...]  # the first is the one pointed at
    otherwise: str = ""  # may be empty only if every legal move is accepted
    _: KW_ONLY
    spot: Spot | None = None
    quiz: bool = False  # nothing is pointed at until an answer has gone wrong


@dataclass(frozen=True)
class Reply:
    """Moves that make themselves. They must be legal after whatever was accepted before them."""

    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Cue:
    """Words for a kind of position in free play."""

    applies: Callable[[View], bool]
    text: str
    spot: Spot | None = None


@dataclass(frozen=True)
class PlayOut:
    """Free play against the bots, to the round's score. The first cue that applies is shown."""

    cues: tuple[Cue, ...] = ()


@dataclass(frozen=True)
class Debrief:
    """What is said after free play, by the fate of the contract."""

    made: str
    missed: str


Step = Begin | DealOn | Say | Ask | Reply | PlayOut | Debrief


def deal(own: str, ola: str, boris: str, talon: str) -> Deal:
    return Deal(tuple(map(parse_cards, (own, ola, boris))), parse_cards(talon))


def moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split(", ")))


def reply(text: str) -> Reply:
    return Reply(moves(text))


def bids(lowest: int, highest: int, step: int = 5) -> tuple[Move, ...]:
    return tuple(map(Bid, range(lowest, highest + 1, step)))


def contracts(lowest: int, highest: int, step: int) -> tuple[Move, ...]:
    return tuple(map(Contract, range(lowest, highest + 1, step)))


def any_two(cards: str) -> tuple[Move, ...]:
    return tuple(Give(left, right) for left, right in permutations(parse_cards(cards), 2))


def in_first_trick(view: View) -> bool:
    return not view.tricks


def may_marry(view: View) -> bool:
    return any(isinstance(move, Marry) for move in view.legal_moves())
