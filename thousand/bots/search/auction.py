"""Judging a bid against a pass.

Each imagined deal is played twice: with this seat as declarer, and with the rival who would bid highest.
How high each rival would go (their *top*) is guessed from their hand. That settles which of the two plays a
call leads to, and at what contract.
"""

from functools import cached_property

import numpy as np

from thousand.bots import endgame
from thousand.bots.model import bidders, dealing
from thousand.bots.model.masks import Array
from thousand.bots.model.places import highest_bids, mask_of, place_of, players_of
from thousand.bots.model.strength import ceilings
from thousand.bots.search import clues
from thousand.bots.search.decision import Decision, Takings, Verdict, Verdicts
from thousand.bots.search.outcomes import redealt
from thousand.bots.search.playouts import Playouts
from thousand.bots.search.race import Lap
from thousand.engine.board import OPENING_BID
from thousand.engine.moves import Bid, Move, Pass, Redeal

SAMPLES_PER_WORLD = 8
REACH = 45  # bids further than this above a hand's usual ceiling are not considered
JUMP_RESERVE = 10  # how far below their top a player usually jumps
BOLDNESS = {"careful": -18, "even": 0, "bold": 18}  # the points that each style would give to be the declarer


class Calls:
    laps = (Lap(200), Lap(500), Lap(1000))
    appraisal_worlds = 600

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.game_at_stake = endgame.game_at_stake(decision.view)
        # Style is ignored when the game is at stake.
        self.boldness = 0 if self.game_at_stake else BOLDNESS[decision.config.style]

    def candidates(self) -> list[Move]:
        view = self.decision.view
        legal = view.legal_moves()
        bids = [move for move in legal if isinstance(move, Bid)]
        others = [move for move in legal if move not in bids]
        if Pass() not in legal:
            return legal
        ceiling = ceilings(np.array([mask_of(view.hand)]), players_of(view))[0]
        within = [bid for bid in bids if bid.amount <= ceiling + REACH]
        if not within and self.game_at_stake:
            # A hopeless bid may be the only way to stop a rival, or to keep a try.
            within = bids[:1]
        # Where the contract can be raised after the talon, only one jump gains anything.
        if view.rules.raise_after_talon:
            return list(dict.fromkeys([*others, *filter(None, [endgame.shut_out(view)]), *within[:1]]))
        within = [Bid(amount) for amount in endgame.worthwhile(view, (bid.amount for bid in within))]
        return [
            *others,
            *sorted(within, key=lambda bid: abs(ceiling - bidders.RESERVE - JUMP_RESERVE - bid.amount)),
        ]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        """Each deal is played once, for the first bid. The count that it gives is used to judge every bid."""
        aim = next((move.amount for move in moves if isinstance(move, Bid)), OPENING_BID)
        auction = _Auction(self.decision, self.decision.worlds(worlds), aim)
        judged: Verdicts = {}
        for move in moves:
            match move:
                case Bid(amount):
                    judged[move] = auction.bidding(amount)
                case Pass():
                    passed = auction.passing()
                    judged[move] = passed._replace(values=passed.values - self.boldness)
                case Redeal():
                    judged[move] = redealt(len(auction.hands))
        return judged


class _Auction:
    def __init__(self, decision: Decision, worlds: int, aim: int) -> None:
        self.decision = decision
        self.view = decision.view
        self.step = decision.view.rules.bid_step
        self.aim = aim
        self.hands, self.talons = _deals(decision, worlds)
        self.tops = np.column_stack(
            [_tops(decision, seat, self.hands[:, seat]) for seat in self.view.seating.seats]
        )
        self.rivals, self.rival_top = self.tops.argmax(axis=1), self.tops.max(axis=1)
        self.limit = int(clues.limits(self.view, self.hands[:1, self.view.seat])[0])
        self._worth_when_outbid: dict[int, Array] = {}

    def passing(self) -> Verdict:
        bids = self._rival_bids(self.view.bid)
        defending = self._defending
        takings = {self.view.seat: Takings(defending.own_count)}
        return Verdict(defending.worth(bids), float(defending.made(bids).mean()), takings)

    def bidding(self, amount: int) -> Verdict:
        """After this bid the seat stays in the auction for as long as pays best."""
        furthest = min(self.limit, amount + 4 * 10)
        values = max((self._staying(amount, top) for top in range(amount, furthest + 1, 10)), key=np.mean)
        # The worlds in which the bid would stand say most about its chance.
        weights = np.where(self.rival_top <= amount, 1, 0.2)
        chance = float(np.average(self._declaring.made(amount), weights=weights))
        outbid = float((self.rival_top > amount).mean())
        return Verdict(values, chance, outbid=outbid, conceded=self._declaring.conceded(amount))

    def _staying(self, amount: int, top: int) -> Array:
        wins = self.rival_top <= max(amount, top - self.step)
        bids = np.where(self.rival_top <= amount, amount, np.minimum(self.rival_top + self.step, top))
        return np.where(wins, self._declaring.worth(bids), self._outbid(top))

    def _outbid(self, top: int) -> Array:
        if top not in self._worth_when_outbid:
            self._worth_when_outbid[top] = self._defending.worth(self._rival_bids(top, pushed=True))
        return self._worth_when_outbid[top]

    def _rival_bids(self, bid: int, pushed: bool = False) -> Array:
        """The strongest rival's final bid, once this seat has dropped out with the bidding at `bid`."""
        second = np.sort(self.tops, axis=1)[:, -2]
        calls_again = pushed | (second > bid) | (highest_bids(self.view)[self.rivals] < bid)
        floor = np.maximum(bid, second) + self.step
        jump = 0 if self.view.rules.raise_after_talon else self.rival_top - JUMP_RESERVE
        ends: Array = np.where(
            calls_again, np.minimum(np.maximum(floor, jump), np.maximum(self.rival_top, bid)), bid
        )
        return ends

    @cached_property
    def _declaring(self) -> Playouts:
        size, seat = len(self.hands), self.view.seat
        return Playouts(self.decision, self.hands, self.talons, np.full(size, seat), np.full(size, self.aim))

    @cached_property
    def _defending(self) -> Playouts:
        bids = np.maximum(self._rival_bids(self.view.bid), OPENING_BID)
        return Playouts(self.decision, self.hands, self.talons, self.rivals, bids)


def _deals(decision: Decision, count: int) -> tuple[Array, Array]:
    """The hands by seat and the talon, in deals that explain the calls so far."""
    view = decision.view
    rivals = view.seating.opponents(view.seat)
    unseen = np.array([place_of(card) for card in view.unseen])
    packs = dealing.shuffled(SAMPLES_PER_WORLD * count, decision.rng, unseen)
    hands, talons = dealing.dealt(packs, view.seating, to=rivals)
    hands[:, view.seat] = mask_of(view.hand)
    fit = np.prod([clues.call_likelihood(view, seat, hands[:, seat]) for seat in rivals], axis=0)
    drawn = decision.draw(fit, count)
    return hands[drawn], talons[drawn]


def _tops(decision: Decision, seat: int, hands: Array) -> Array:
    """How high a rival would go with each hand; -1 for a seat that is not one, or is out of the auction."""
    view = decision.view
    so_far = int(highest_bids(view)[seat])
    if seat not in view.seating.opponents(view.seat) or view.has_passed(seat):
        return np.full(len(hands), -1)
    if view.standings[seat].barred(view.rules):
        return np.full(len(hands), so_far)
    chosen, _ = clues.bidding_range(view, seat)
    step = view.rules.bid_step
    eagerness = clues.eagerness(view, seat)
    reached = clues.promised(view, seat, chosen)
    worth = bidders.tops(hands, players_of(view), decision.rng, reached) + eagerness
    if not so_far and not eagerness:
        worth *= decision.rng.random(len(hands)) > bidders.LURKING
    elif clues.has_jumped(view, seat):
        worth = np.minimum(worth, so_far + decision.rng.uniform(0, 2 * JUMP_RESERVE + step, len(hands)))
    tops = np.minimum(worth, clues.limits(view, hands)).astype(int) // step * step
    ends: Array = np.where(tops > view.bid, tops, so_far)
    return ends
