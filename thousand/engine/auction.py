"""The auction: who may bid what, and when there is none."""

from thousand.engine.board import OPENING_BID, Board, Ending
from thousand.engine.cards import Cards, Rank, card_points
from thousand.engine.marriages import limit
from thousand.engine.moves import Bid, Move, Pass, Redeal
from thousand.engine.rules import Rules
from thousand.engine.seats import clockwise_from, left_of
from thousand.engine.standing import Standing

WEAK_HAND = 14


def barrel_declarer(rules: Rules, standings: tuple[Standing, ...], dealer: int) -> int | None:
    """The seat that declares with no auction, if there is one."""
    if rules.barrel != "declares":
        return None
    return next((seat for seat in clockwise_from(left_of(dealer)) if standings[seat].on_barrel(rules)), None)


def redeal_ground(board: Board, hand: Cards) -> Ending | None:
    """Why the seat to move may call a redeal, if it may."""
    if any(call.seat == board.turn for call in board.calls):
        return None
    if board.rules.redeal_four_nines and sum(card.rank is Rank.NINE for card in hand) == 4:
        return Ending.FOUR_NINES
    if board.rules.redeal_weak_hand and card_points(hand) < WEAK_HAND:
        return Ending.WEAK_HAND
    return None


def legal_calls(board: Board, hand: Cards) -> list[Move]:
    rules = board.rules
    moves: list[Move] = [Pass() if board.calls else Bid(OPENING_BID)]
    if board.calls and not board.standings[board.turn].barred(rules):
        moves += map(Bid, range(board.bid + rules.bid_step, limit(hand, rules) + 1, rules.bid_step))
    if redeal_ground(board, hand):
        moves.append(Redeal())
    return moves
