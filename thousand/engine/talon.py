"""The declarer's choices between the auction and the first lead."""

from itertools import permutations

from thousand.engine.board import Board, Ending, Phase
from thousand.engine.cards import Card, Cards, card_points, nines
from thousand.engine.marriages import limit
from thousand.engine.moves import Concede, Contract, Give, Move, Redeal
from thousand.engine.rules import Rules
from thousand.engine.seats import SEATS, left_of, right_of

WEAK_TALON = 4


def legal_gifts(board: Board, hand: Cards, talon: Cards) -> list[Move]:
    """Every way to give two cards, and whatever the rules allow in place of giving."""
    moves: list[Move] = [Give(left, right) for left, right in permutations(hand, 2)]
    if board.may_concede(board.turn):
        moves.append(Concede())
    if redeal_ground(board.rules, talon):
        moves.append(Redeal())
    return moves


def redeal_ground(rules: Rules, talon: Cards) -> Ending | None:
    """Why this talon lets the declarer call a redeal, if it does."""
    if rules.redeal_weak_talon and card_points(talon) < WEAK_TALON:
        return Ending.WEAK_TALON
    if rules.redeal_talon_nines and nines(talon) >= 2:
        return Ending.TALON_NINES
    return None


def kept(hand: Cards, gift: Give) -> Cards:
    return tuple(card for card in hand if card not in (gift.left, gift.right))


def received(gift: Give, declarer: int) -> tuple[Card | None, ...]:
    """The card that each seat gets."""
    return tuple(map({left_of(declarer): gift.left, right_of(declarer): gift.right}.get, SEATS))


def phase_after_gift(rules: Rules) -> Phase:
    return Phase.NAMING if rules.raise_after_talon else Phase.PLAY


def legal_contracts(board: Board, hand: Cards) -> list[Move]:
    # The bid stands even when the marriage that allowed it has been given away.
    highest = max(board.bid, limit(hand, board.rules))
    return [Contract(amount) for amount in range(board.bid, highest + 1, board.rules.bid_step)]
