"""What the auction and the rules of play give away about the other hands."""

from itertools import pairwise

import numpy as np

from thousand.bots import endgame
from thousand.bots.heuristics.contracts import EAGERNESS
from thousand.bots.model import bidders, masks
from thousand.bots.model.batch import ASIDE
from thousand.bots.model.masks import Array
from thousand.bots.model.places import mask_of, players_of
from thousand.engine.marriages import PACK_POINTS
from thousand.engine.tricks import playable
from thousand.engine.view import View

UNEXPLAINED = 0.02  # the chance of a call that the hand does not explain
BLOCKING = 40  # how much less a bid promises when it may have been made to keep a rival from winning
IMPOSSIBLE = 1e-12  # not zero, so that some world is always left to draw


def limits(view: View, hands: Array) -> Array:
    return PACK_POINTS + masks.marriage_points(hands, view.rules.ace_marriage)


def bidding_range(view: View, seat: int) -> tuple[int, int | None]:
    """The most that a seat has chosen to bid (or 0), and the bid that it chose not to make, if any."""
    standing = chosen = 0
    for call in view.calls:
        if call.seat == seat and call.amount is None:
            return chosen, None if view.standings[seat].barred(view.rules) else standing + view.rules.bid_step
        if call.amount is not None:
            chosen = call.amount if call.seat == seat and standing else chosen
            standing = call.amount
    return chosen, None


def eagerness(view: View, seat: int) -> int:
    """How much higher than usual a seat is likely to bid."""
    return EAGERNESS if endgame.must_declare(view, seat) else 0


def promised(view: View, seat: int, bid: int) -> int:
    """The bid, discounted for the pressure of the endgame: what it really shows about the hand."""
    if any(endgame.wins_with(view, other, PACK_POINTS) for other in view.seating.opponents(seat)):
        return bid - BLOCKING
    return bid - eagerness(view, seat)


def has_jumped(view: View, seat: int) -> bool:
    bids = [(call.seat, call.amount) for call in view.calls if call.amount]
    return any(by == seat and bid > over + view.rules.bid_step for (_, over), (by, bid) in pairwise(bids))


def call_likelihood(view: View, seat: int, hands: Array) -> Array:
    """How well each hand, as dealt, explains this seat's calls."""
    bid, declined = bidding_range(view, seat)
    if not bid and not declined:
        return np.ones(len(hands))
    limit = limits(view, hands)
    players = players_of(view)
    fit = bidders.would_reach(hands, players, promised(view, seat, bid)) if bid else np.ones(len(hands))
    if declined:
        would_go_on = bidders.would_reach(hands, players, declined - eagerness(view, seat))
        fit -= (1 - bidders.LURKING) * (limit >= declined) * would_go_on
    return np.where(limit >= bid, fit + UNEXPLAINED, IMPOSSIBLE)


def ruled_out(view: View) -> list[int]:
    """For each seat, a mask of the unseen cards that it cannot hold.

    At a table of two, a third mask has the cards that cannot be lying aside.
    """
    lacks = [0] * max(view.seating.size, ASIDE + 1)
    unseen = view.unseen
    for trick in (*view.tricks, view.trick):
        for number, (seat, card) in enumerate(trick.plays):
            if number and seat != view.seat:
                before = trick.first(number)
                lacks[seat] |= mask_of(
                    c for c in unseen if card not in playable((card, c), before, view.rules)
                )
    owners = [(seat, marriage.cards) for seat, marriage in view.declarations]
    owners += [(seat, (gift,)) for seat, gift in enumerate(view.gifts) if gift]
    for owner, cards in owners:
        lacks = [lack if seat == owner else lack | mask_of(cards) for seat, lack in enumerate(lacks)]
    return lacks
