"""How much to undertake: going dark, bidding, naming the contract, and getting out of it."""

from collections.abc import Mapping

from thousand.bots import bomb, endgame
from thousand.bots.heuristics.hands import worth_before_talon
from thousand.engine.board import DARK_BID
from thousand.engine.counts import count_needed
from thousand.engine.moves import Bid, Concede, Contract, Dark, Look, Move, Pass, Redeal
from thousand.engine.standing import BARREL_CONTRACT
from thousand.engine.view import View

BOLDNESS = {"careful": -9, "even": 0, "bold": 9}  # what each style adds to a hand's worth in the auction
JUMP_MARGIN = 8  # a jump leaves this much of the hand's worth in reserve
STRETCH = 30  # how far above the usual contract a hand is played to win the game
EAGERNESS = 22  # how far above its worth a hand is bid by a player who gains nothing as a defender
NEAR_GOAL = 750
FAR_BEHIND = 300
ONLY_BOMB_MARGIN = (
    20  # a hand must be this much worse to concede, when the only bomb is sure to be needed later
)


def dark_or_look(view: View) -> Dark | Look:
    """A dark bid loses points on average, so it is made only when a rival is close to winning."""
    rival = max(view.standings[seat].total for seat in view.seating.seats if seat != view.seat)
    far_behind = rival - view.standings[view.seat].total >= FAR_BEHIND
    single, double = (endgame.wins_with(view, view.seat, times * DARK_BID) for times in (1, 2))
    return Dark() if rival >= NEAR_GOAL and (far_behind or (double and not single)) else Look()


def call(view: View, optimism: float, jumps: bool, desperation: float) -> Move:
    """`desperation` is how far above its worth a hand is bid when a pass may throw the game away."""
    legal = view.legal_moves()
    expected = worth_before_talon(view.hand, view.rules) + optimism
    if Redeal() in legal and expected < BARREL_CONTRACT:
        return Redeal()
    bids = [move.amount for move in legal if isinstance(move, Bid)]
    stretch = _stretch(view, desperation)
    if Pass() in legal and not (bids and count_needed(bids[0], view.rules) <= expected + stretch):
        return Pass()
    if view.rules.raise_after_talon:
        if jumps and (jump := endgame.shut_out(view)):
            return jump
        return Bid(bids[0])
    return Bid(_aim(view, bids, expected - JUMP_MARGIN if jumps else 0, expected))


def name(view: View, expected: float, sure: int = 0) -> Contract:
    amounts = [move.amount for move in view.legal_moves() if isinstance(move, Contract)]
    return Contract(_aim(view, amounts, max(expected, sure), max(expected + STRETCH, sure)))


def way_out(
    view: View, expected: float, tolerated: Mapping[str, float], only_bomb_margin: float = ONLY_BOMB_MARGIN
) -> Move | None:
    """A redeal or a concession, if one is allowed and the expected count calls for it.

    `tolerated` is how far below the contract that count may be, for each kind of concession.
    """
    legal = view.legal_moves()
    shortfall = count_needed(view.contract, view.rules) - expected
    if Redeal() in legal and shortfall > 0:
        return Redeal()
    bomb_margin = only_bomb_margin * bomb.later_need(view.rules, view.standings)
    if Concede() in legal and shortfall > tolerated[view.rules.concede] + bomb_margin:
        return Concede()
    return None


def _stretch(view: View, desperation: float) -> float:
    """How far above its worth a hand is bid, for the sake of the game."""
    if endgame.threat(view):
        return desperation
    if view.bid < BARREL_CONTRACT and endgame.wins_with(view, view.seat, BARREL_CONTRACT):
        standing = view.standings[view.seat]
        nothing_to_lose = standing.tries_left == 1 or (
            view.rules.concede == "bomb" and view.may_concede(view.seat, BARREL_CONTRACT)
        )
        return desperation if nothing_to_lose else 2 * EAGERNESS
    return EAGERNESS if endgame.must_declare(view, view.seat) else 0


def _aim(view: View, amounts: list[int], comfortable: float, possible: float) -> int:
    """The least that wins the game if that is possible, and otherwise the most that is comfortable."""

    def up_to(count: float) -> list[int]:
        return [amount for amount in amounts if count_needed(amount, view.rules) <= count] or amounts[:1]

    if view.standings[view.seat].on_barrel(view.rules):
        possible = max(possible, BARREL_CONTRACT)
    reachable = up_to(possible)
    for_the_game = endgame.wins_with(view, view.seat, reachable[-1])
    return endgame.worthwhile(view, reachable if for_the_game else up_to(comfortable))[-1]
