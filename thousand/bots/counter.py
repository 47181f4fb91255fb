"""The hard level. It gives and plays by the network, which counts every card and reads the voids and bids."""

from random import Random

from thousand.bots.model import instinct
from thousand.bots.model.network import trained
from thousand.bots.thumb import contracts, family
from thousand.bots.thumb.gifts import give
from thousand.bots.thumb.hands import kept_after, worth
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.view import View


def choose(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        cards = instinct.card_merits(view, trained())
        return max(cards, key=cards.__getitem__)
    if view.phase is Phase.GIVING:
        gifts = instinct.gift_merits(view, trained(), _aim(view))
        gift = max(gifts, key=gifts.__getitem__)
        return contracts.way_out(view, gift) or gift
    return family.choose(view, rng)


def _aim(view: View) -> int:
    """The contract to give for: the bid, or what the hand looks worth where it can still be raised."""
    if not view.rules.raise_after_talon:
        return view.contract
    return max(view.contract, round(worth(kept_after(give(view), view.hand), view.rules)))
