"""Judging a dark bid against a look. Nobody's cards are known, so the same random deals are bid both ways."""

from dataclasses import replace

import numpy as np

from thousand.bots.model import bidders, dealing
from thousand.bots.model.masks import Array
from thousand.bots.model.places import players_of
from thousand.bots.search import clues
from thousand.bots.search.decision import Decision, Verdict, Verdicts
from thousand.bots.search.playouts import Playouts
from thousand.bots.search.race import Lap
from thousand.bots.search.stakes import LATE_TOTAL
from thousand.engine.board import DARK_BID, OPENING_BID, Phase
from thousand.engine.moves import Dark, Look, Move


class DarkChoice:
    laps = (Lap(200), Lap(400), Lap(1200))
    appraisal_worlds = 600

    def __init__(self, decision: Decision) -> None:
        self.decision = decision

    def candidates(self) -> list[Move]:
        """A dark bid loses about 30 points on average, so it is considered only late in a game."""
        is_late = any(standing.total >= LATE_TOTAL for standing in self.decision.view.standings)
        return [Look(), Dark()] if is_late else [Look()]

    def verdicts(self, moves: list[Move], worlds: int) -> Verdicts:
        seating = self.decision.view.seating
        size = self.decision.worlds(worlds)
        hands, talons = dealing.dealt(dealing.shuffled(size, self.decision.rng), seating)
        tops = np.column_stack([self._tops(seat, hands[:, seat]) for seat in seating.seats])
        return {move: self._opening(move == Dark(), hands, talons, tops) for move in moves}

    def _tops(self, seat: int, hands: Array) -> Array:
        view = self.decision.view
        if seat == view.seating.sits_out or view.standings[seat].barred(view.rules):
            return np.zeros(len(hands), int)
        worth = bidders.tops(hands, players_of(view), self.decision.rng) + clues.eagerness(view, seat)
        step = view.rules.bid_step
        tops: Array = np.minimum(worth, clues.limits(view, hands)).astype(int) // step * step
        return tops

    def _opening(self, dark: bool, hands: Array, talons: Array, tops: Array) -> Verdict:
        opening = DARK_BID if dark else OPENING_BID
        view = replace(self.decision.view, phase=Phase.AUCTION, went_dark=dark, bid=opening)
        stands = np.delete(tops, view.seat, axis=1).max(axis=1) <= opening
        declarers = np.where(stands, view.seat, tops.argmax(axis=1))
        second = np.maximum(np.sort(tops, axis=1)[:, -2], opening)
        bids = np.where(stands, opening, np.minimum(second + view.rules.bid_step, tops.max(axis=1)))
        playouts = Playouts(replace(self.decision, view=view), hands, talons, declarers, bids)
        made = playouts.made(opening)[stands]
        return Verdict(playouts.worth(bids), float(made.sum() / max(len(made), 1)))
