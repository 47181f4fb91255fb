"""The declarer's choices between the auction and the first lead."""

from itertools import permutations

from thousand.engine.board import Board, Phase
from thousand.engine.cards import Card, Cards, card_points
from thousand.engine.marriages import limit
from thousand.engine.moves import Concede, Contract, Give, Move, Redeal
from thousand.engine.rules import Rules
from thousand.engine.seats import SEATS, left_of, right_of

WEAK_TALON = 4


def legal_gifts(board: Board, hand: Cards, talon: Cards) -> list[Move]:
    """Every way to give two cards, and whatever the rules allow in place of giving."""
    rules = board.rules
    moves: list[Move] = [Give(left, right) for left, right in permutations(hand, 2)]
    if rules.concede != "off" and not board.standings[board.turn].on_barrel(rules):
        moves.append(Concede())
    if rules.redeal_weak_talon and card_points(talon) < WEAK_TALON:
        moves.append(Redeal())
    return moves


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
