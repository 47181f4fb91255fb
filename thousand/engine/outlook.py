"""What a seat can tell in advance: whether the contract is decided, and what making one would bring."""

from thousand.engine.board import OPENING_BID, Board, Ending, Phase
from thousand.engine.cards import card_points
from thousand.engine.counts import makes_contract
from thousand.engine.marriages import PACK_POINTS, Marriage, highest_limit, marriages_in
from thousand.engine.scoring import Result, SittingOut, score_play
from thousand.engine.seats import Seat
from thousand.engine.view import View


def contract_outcome(view: View) -> bool | None:
    """True once the contract is made, False once the points left cannot make it, and otherwise None."""
    if view.ending is Ending.CONCEDED:
        return False
    if view.declarer is None or not (view.phase is Phase.PLAY or view.ending is Ending.PLAYED):
        return None
    if view.contract_made:
        return True
    return None if makes_contract(_best_count(view, view.declarer), view.contract, view.rules) else False


def was_forced(view: View) -> bool:
    """Whether the contract fell to the declarer with no choice: an opening never raised, or no auction."""
    chosen = any(call.seat == view.declarer and call.amount != OPENING_BID for call in view.calls)
    return view.declarer is not None and not chosen and view.contract == view.bid


def winning_contract(view: View) -> int | None:
    """The smallest contract that wins this seat the game if made, whether or not this hand may name it."""
    amounts = range(OPENING_BID, highest_limit(view.rules) + 1, view.rules.bid_step)
    if view.seat not in _if_made(view, amounts[-1]).winners:
        return None
    return next(amount for amount in amounts if view.seat in _if_made(view, amount).winners)


def contract_gain(view: View, contract: int) -> int:
    """What making this contract would add to this seat's total, the barrel and 555 taken into account."""
    return _if_made(view, contract).change(view.seat)


def result_between(view: View) -> tuple[Result, Result]:
    """The round's result if the others take no more points, and if each takes all that they still may."""

    def result(counts: list[int]) -> Result:
        assert view.declarer is not None
        trickless = [not view.tricks_won(seat) for seat in view.seating.seats]
        out = SittingOut.at(view.seating, view.talon)
        return score_play(
            view.rules, view.standings, view.declarer, view.contract, counts, trickless, view.doubling, out
        )

    so_far = [view.count(seat) for seat in view.seating.seats]
    most = [count if seat == view.seat else _best_count(view, seat) for seat, count in enumerate(so_far)]
    return result(so_far), result(most)


def points_left(board: Board) -> int:
    """The points of the cards that nobody has won yet."""
    return PACK_POINTS - sum(map(board.points_won, board.seating.seats))


def _if_made(view: View, contract: int) -> Result:
    counts = [contract if seat == view.seat else 0 for seat in view.seating.seats]
    doubling = view.doubling if view.seat == view.opener else None
    return score_play(
        view.rules,
        view.standings,
        view.seat,
        contract,
        counts,
        [False] * len(counts),
        doubling,
        SittingOut.at(view.seating, view.talon),
    )


def _best_count(view: View, seat: Seat) -> int:
    """The most that a seat could end with, for all that this view knows."""
    gone = sum(view.points_won(other) for other in view.seating.seats if other != seat)
    if seat in dict(view.trick.plays) and view.trick.winner != seat:
        gone += card_points(view.trick.cards)
    marriages = (*view.marriages(seat), *_marriages_to_come(view, seat))
    return PACK_POINTS - gone + sum(marriage.points for marriage in marriages)


def _marriages_to_come(view: View, seat: Seat) -> list[Marriage]:
    """The marriages that a seat may hold now, and may still hold when it next leads."""
    lacking = {
        trick.cards[0].suit
        for trick in (*view.tricks, view.trick)
        for player, card in trick.plays
        if player == seat and card.suit is not trick.cards[0].suit
    }
    possible = view.hand if seat == view.seat else [card for card in view.unseen if card.suit not in lacking]
    must_follow = seat != view.trick.leader and seat not in dict(view.trick.plays)
    at_next_lead = view.hand_size(seat) - 1 if must_follow else view.hand_size(seat)
    return [
        marriage for marriage in marriages_in(possible, view.rules) if len(marriage.cards) <= at_next_lead
    ]
