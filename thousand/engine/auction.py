"""The auction: who may bid what, and when there is none."""

from thousand.engine.board import GOLDEN_BID, OPENING_BID, Board, Ending, NoAuction
from thousand.engine.cards import Cards, card_points, nines
from thousand.engine.marriages import limit
from thousand.engine.moves import Bid, Move, Pass, Redeal
from thousand.engine.seats import Seat
from thousand.engine.standing import BARREL_CONTRACT

WEAK_HAND = 14


def outright_declarer(board: Board) -> tuple[Seat, int] | None:
    """The seat that declares with no auction, and its bid."""
    match board.no_auction:
        case NoAuction.BARREL:
            seats = board.seating.clockwise_from(board.opener)
            first = next(seat for seat in seats if board.standings[seat].on_barrel(board.rules))
            return first, BARREL_CONTRACT
        case NoAuction.GOLDEN:
            return board.opener, GOLDEN_BID
    return None


def offers_dark(board: Board) -> bool:
    """Whether the opener of an auction first chooses between looking and bidding dark."""
    return board.rules.dark and not board.anyone_on_barrel and board.standings[board.opener].total >= 0


def redeal_ground(board: Board, hand: Cards) -> Ending | None:
    """Why the seat to move may call a redeal, if it may."""
    if any(call.seat == board.turn for call in board.calls):
        return None
    if board.rules.redeal_four_nines and nines(hand) == 4:
        return Ending.FOUR_NINES
    if board.rules.redeal_weak_hand and board.seating.talons == 1 and card_points(hand) < WEAK_HAND:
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
