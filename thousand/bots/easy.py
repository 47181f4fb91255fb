"""The easy level: it thinks of this trick only, forgets old ones, and is shy of bidding."""

from random import Random

from thousand.bots.config import Config
from thousand.bots.heuristics import contracts
from thousand.bots.heuristics.hands import is_married, worth
from thousand.bots.heuristics.memory import Memory
from thousand.engine.board import Phase
from thousand.engine.cards import Card
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import Marry, Move, Play, Redeal
from thousand.engine.talon import kept, parting
from thousand.engine.view import View

RETENTION = 0.5  # the chance that a played card is remembered for one more trick
OPTIMISM = (-40, -8)  # the range of what is added at random to a hand's worth
DESPERATION = 60  # how far above its worth a hand is bid when a pass may lose the game
TRUMP_BONUS = 3  # a trump is kept as if it had this many more points
# How far above the hand's worth a contract is still played. A better player would give up sooner.
TOLERATED_SHORTFALL = {"bomb": 37, "write_off": 59, "write_off_half": 89, "write_off_bid": 93}


def choose(view: View, rng: Random, config: Config) -> Move:
    match view.phase:
        case Phase.DARK_CHOICE:
            return contracts.dark_or_look(view)
        case Phase.AUCTION:
            optimism = rng.uniform(*OPTIMISM) + contracts.BOLDNESS[config.style]
            return contracts.call(view, optimism, jumps=False, desperation=DESPERATION)
        case Phase.TAKING:
            return rng.choice(view.legal_moves())
        case Phase.GIVING:
            first, second, *_ = sorted(view.hand, key=lambda card: _keep_value(card, view))
            gift = parting(first, second, view.seating)
            expected = worth(kept(view.hand, gift), view.rules)
            return contracts.way_out(view, expected, TOLERATED_SHORTFALL) or gift
        case Phase.NAMING:
            return contracts.name(view, worth(view.hand, view.rules) + rng.uniform(*OPTIMISM))
        case _ if view.redeal_ground():
            return Redeal()
        case _:
            memory = Memory.of(view, RETENTION, rng)
            return Play(_follow(view, memory)) if view.trick.cards else _lead(view, memory)


def _lead(view: View, memory: Memory) -> Move:
    if marriages := [move for move in view.legal_moves() if isinstance(move, Marry)]:
        return max(marriages, key=lambda move: (marriage_of(move.card).points, -move.card.rank))
    if masters := [card for card in view.hand if memory.is_master(card) and not is_married(card, view.hand)]:
        return Play(max(masters, key=lambda card: card.rank))
    return Play(min(view.hand, key=lambda card: _keep_value(card, view)))


def _follow(view: View, memory: Memory) -> Card:
    trick = view.trick
    allowed = [move.card for move in view.legal_moves() if isinstance(move, Play)]
    winners = [
        card
        for card in allowed
        if trick.beaten_by(card)
        and not is_married(card, view.hand)
        and (view.seat == trick.seats[-1] or memory.is_master(card) or card.suit is not trick.cards[0].suit)
    ]
    return min(winners or allowed, key=lambda card: _keep_value(card, view))


def _keep_value(card: Card, view: View) -> tuple[bool, int]:
    """A sort key: the card that hurts least to lose comes first."""
    trump_bonus = TRUMP_BONUS if card.suit is view.trump else 0
    return is_married(card, view.hand), card.points + trump_bonus
