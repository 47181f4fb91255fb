"""What every level sees near the end of a game: who can win it now, and which points would be written."""

from collections.abc import Iterable
from dataclasses import replace

from thousand.engine.board import Phase
from thousand.engine.marriages import PACK_POINTS
from thousand.engine.moves import Bid
from thousand.engine.outlook import contract_gain, winning_contract
from thousand.engine.standing import GOAL
from thousand.engine.view import View

WITHIN_REACH = 160  # a contract that an ordinary good hand makes


def total_after(view: View, seat: int, contract: int) -> int:
    """Where making this contract would leave a seat. Points beyond the goal count for nothing."""
    return min(view.standings[seat].total + contract_gain(replace(view, seat=seat), contract), GOAL)


def wins_with(view: View, seat: int, contract: int) -> bool:
    return total_after(view, seat, contract) == GOAL


def worthwhile(view: View, amounts: Iterable[int]) -> list[int]:
    """Filter rising amounts: keep the first, and each that would give a higher total than those before it."""
    kept: dict[int, int] = {}
    for amount in amounts:
        total = total_after(view, view.seat, amount)
        if not kept or total > max(kept):
            kept[total] = amount
    return list(kept.values())


def threat(view: View) -> int | None:
    """The contract, open to any hand, with which the highest bidder would win the game if left to it."""
    bidders = [call.seat for call in view.calls if call.amount is not None]
    if view.phase is not Phase.AUCTION or not bidders or bidders[-1] == view.seat:
        return None
    highest = max(view.bid, PACK_POINTS) if view.rules.raise_after_talon else view.bid
    if not wins_with(view, bidders[-1], highest):
        return None
    amounts = range(view.bid, highest + 1, view.rules.bid_step)
    return next(amount for amount in amounts if wins_with(view, bidders[-1], amount))


def shut_out(view: View) -> Bid | None:
    """A jump to 120, if that is just what this seat needs to win. Only a marriage lets a rival outbid it."""
    jump = Bid(PACK_POINTS)
    needs_it = must_declare(view, view.seat) and winning_contract(view) == jump.amount
    return jump if needs_it and jump in view.legal_moves() else None


def must_declare(view: View, seat: int) -> bool:
    """Whether a seat gains nothing by defending."""
    standing = view.standings[seat]
    return standing.on_barrel(view.rules) or standing.locked(view.rules)


def game_at_stake(view: View) -> bool:
    """Whether this round may well end the game."""
    if view.declarer is None:
        contenders = [seat for seat in view.seating.playing if not view.has_passed(seat)]
        return any(wins_with(view, seat, max(view.bid, WITHIN_REACH)) for seat in contenders)
    may_raise = view.rules.raise_after_talon and view.phase is not Phase.PLAY
    contract = max(view.contract, WITHIN_REACH) if may_raise else view.contract
    return wins_with(view, view.declarer, contract)
