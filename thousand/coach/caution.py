"""Which bids are rash enough to deserve a second thought."""

from thousand.bots.endgame import threat
from thousand.bots.threads import use_one_thread
from thousand.coach.review import unhurried
from thousand.engine.moves import Bid, Move
from thousand.engine.view import View

RASH = 0.2  # a bid is rash if its chance is under this
WORK = 0.4  # the share of an appraisal's usual work; small, so as to finish before the player bids


def rash_bids(view: View, seed: int, effort: float = 1.0) -> frozenset[Move]:
    """The bids with a poor chance and nothing else to gain. None is rash while a pass may lose the game."""
    use_one_thread()
    from thousand.coach.figures import Comparison, alternatives  # numpy stays out of the window's process

    bids: list[Move] = [move for move in view.legal_moves() if isinstance(move, Bid)]
    if not bids or threat(view):
        return frozenset()
    config = unhurried(WORK * effort)
    comparison = Comparison.of(view, alternatives(view, config), seed, config, bids[:1])
    rash: set[Move] = {
        Bid(amount) for amount, chance in comparison.chances_by_amount().items() if chance < RASH
    }
    # A hint may advise a long shot, for a free bomb or to push a rival up.
    sound = {
        move for move in comparison.appraisal.moves if not comparison.gap(comparison.best, move).is_clear
    }
    return frozenset(rash - sound)
