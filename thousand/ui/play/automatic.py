"""The person's moves that make themselves, since there is nothing to choose."""

from thousand.engine.moves import Bid, Contract, Move, Pass, Play
from thousand.engine.outlook import winning_contract
from thousand.engine.view import View


def automatic_move(view: View, *, auto_play: bool) -> Move | None:
    """The only legal amount is always named. With `auto_play`, so is every other move that is no choice."""
    legal = view.legal_moves()
    if len(legal) == 1 and isinstance(
        legal[0], (Bid, Contract, Play, Pass) if auto_play else (Bid, Contract)
    ):
        return legal[0]
    if auto_play and Contract(view.bid) in legal and view.standings[view.seat].on_barrel(view.rules):
        wins = winning_contract(view)
        return Contract(view.bid) if wins and wins <= view.bid else None
    return None
