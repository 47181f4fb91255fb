"""How much to undertake: bidding, naming the contract, and getting out of it."""

from thousand.bots.heuristics.hands import worth, worth_before_talon
from thousand.engine.moves import Bid, Concede, Contract, Give, Move, Pass, Redeal
from thousand.engine.seats import SEATS
from thousand.engine.standing import BARREL_CONTRACT, GOAL
from thousand.engine.talon import kept
from thousand.engine.view import View

JUMP_MARGIN = 8  # a jump leaves this much of the hand's worth in reserve
HOPELESS = 56  # a contract this far above the hand's worth is given up; any less, and games drag
STRETCH = 30  # how far above the usual contract a hand is played to win the game
URGENCY = 44  # how far above its worth a hand is bid to keep a rival from winning


def call(view: View, optimism: float, jumps: bool) -> Move:
    legal = view.legal_moves()
    expected = worth_before_talon(view.hand, view.rules) + optimism
    if Redeal() in legal and expected < BARREL_CONTRACT:
        return Redeal()
    bids = [move.amount for move in legal if isinstance(move, Bid)]
    if Pass() in legal and not (bids and bids[0] <= expected + _urgency(view, bids[0])):
        return Pass()
    if view.rules.raise_after_talon:
        return Bid(bids[0])
    return Bid(_aim(view, bids, expected - JUMP_MARGIN if jumps else 0, expected))


def name(view: View, optimism: float) -> Contract:
    amounts = [move.amount for move in view.legal_moves() if isinstance(move, Contract)]
    expected = worth(view.hand, view.rules) + optimism
    return Contract(_aim(view, amounts, expected, expected + STRETCH))


def way_out(view: View, gift: Give) -> Move | None:
    """A redeal or a concession, if one is allowed and the hand left after this gift calls for it."""
    legal = view.legal_moves()
    shortfall = view.contract - worth(kept(view.hand, gift), view.rules)
    if Redeal() in legal and shortfall > 0:
        return Redeal()
    return Concede() if Concede() in legal and shortfall > HOPELESS else None


def _aim(view: View, amounts: list[int], comfortable: float, possible: float) -> int:
    """The least that wins the game if that is possible, and otherwise the most that is comfortable."""
    standing = view.standings[view.seat]
    winning = [amount for amount in amounts if standing.total + amount >= GOAL]
    if winning and (winning[0] <= possible or standing.on_barrel(view.rules)):
        return winning[0]
    return max((amount for amount in amounts if amount <= comfortable), default=amounts[0])


def _urgency(view: View, bid: int) -> int:
    """How far to stretch, when passing gains nothing or may let a rival win."""
    mine = view.standings[view.seat]
    must_declare = mine.on_barrel(view.rules) or mine.locked(view.rules)
    rivals = (view.standings[seat] for seat in SEATS if seat != view.seat and not view.has_passed(seat))
    threatened = any(rival.total + max(bid, BARREL_CONTRACT) >= GOAL for rival in rivals)
    return URGENCY if threatened else URGENCY // 2 if must_declare else 0
