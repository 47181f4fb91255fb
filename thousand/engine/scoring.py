"""What a finished round does to the totals. Every change comes with its reason."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from thousand.engine.board import Doubling, Ending
from thousand.engine.cards import Cards, Rank, card_points
from thousand.engine.counts import makes_contract, rounded
from thousand.engine.marriages import marriages_in
from thousand.engine.round import Round
from thousand.engine.rules import Rules
from thousand.engine.seats import Seat, Seating
from thousand.engine.standing import BARREL, BARREL_CONTRACT, GOAL, STRIKES, Standing

PENALTY = 120
CONSOLATION = 60  # what each opponent gains from a concession
RESET_TOTAL = 555  # under `reset_at_555`, a total of plus or minus this goes back to 0
TALON_ACE = 50  # what a dealer who sits out scores for each ace in the talon


class Reason(Enum):
    MADE = auto()
    MISSED = auto()
    DEFENDED = auto()
    DOUBLED = auto()  # repeats the change of the entry before it
    BARREL_DEFENDER = auto()  # gains nothing
    LOCKED_DEFENDER = auto()  # gains nothing
    MADE_TOO_LITTLE = auto()  # a contract under 120, on the barrel
    MISSED_ON_BARREL = auto()  # costs only the try
    BOMB = auto()
    WRITE_OFF = auto()
    WRITE_OFF_BID = auto()  # a write-off that costs the bid
    CONSOLED = auto()
    TALON_ACES = auto()  # to the dealer who sits out
    TALON_CARDS = auto()
    TALON_MARRIAGE = auto()
    TALON_FORGONE = auto()  # the dealer who sits out scores nothing, being on the barrel or locked
    BOLT = auto()
    BOLTS_CLEARED = auto()
    TRY_USED = auto()
    FELL = auto()
    CLIMBED = auto()
    KNOCKED_OFF = auto()
    THIRD_FALL = auto()
    RESET_AT_555 = auto()


class Entry(NamedTuple):
    reason: Reason
    change: int = 0
    number: int = 0  # which bomb, write-off, bolt or try this is; the talon's aces, or its card points


class SittingOut(NamedTuple):
    """The dealer of four, and the talon that they score from, as far as it is known."""

    seat: Seat
    talon: Cards

    @staticmethod
    def at(seating: Seating, talon: Cards = ()) -> "SittingOut | None":
        return None if seating.sits_out is None else SittingOut(seating.sits_out, talon)


@dataclass(frozen=True)
class Result:
    """A round's line on the score sheet. Both tuples are by seat."""

    entries: tuple[tuple[Entry, ...], ...]
    standings: tuple[Standing, ...]
    winners: tuple[Seat, ...] = ()

    def change(self, seat: Seat) -> int:
        return sum(entry.change for entry in self.entries[seat])

    def points(self, seat: Seat) -> int:
        """The round's own points, doubled if they were, before any bolt, fall or climb."""
        own = self.entries[seat]
        more = (Reason.DOUBLED, Reason.TALON_MARRIAGE)
        return sum(entry.change for entry in own if entry is own[0] or entry.reason in more)


def score(board: Round) -> Result:
    """The result of a finished round. A redeal changes nothing."""
    if board.declarer is None or not board.scored:
        return Result(((),) * board.seating.size, board.standings)
    out = SittingOut.at(board.seating, board.talon)
    if board.ending is Ending.CONCEDED:
        return score_concession(board.rules, board.standings, board.declarer, board.bid, out)
    counts = [board.count(seat) for seat in board.seating.seats]
    trickless = [not board.tricks_won(seat) for seat in board.seating.seats]
    return score_play(
        board.rules, board.standings, board.declarer, board.contract, counts, trickless, board.doubling, out
    )


def score_play(
    rules: Rules,
    standings: Sequence[Standing],
    declarer: Seat,
    contract: int,
    counts: Sequence[int],
    trickless: Sequence[bool],
    doubling: Doubling | None = None,
    out: SittingOut | None = None,
) -> Result:
    accounts = [_Account(rules, standing) for standing in standings]
    for seat, account in enumerate(accounts):
        if out and seat == out.seat:
            account.sit_out(out.talon)
            continue
        if seat == declarer:
            account.settle_contract(contract, made=makes_contract(counts[seat], contract, rules))
        else:
            account.defend(Reason.DEFENDED, rounded(counts[seat], rules))
        if doubling is Doubling.GOLDEN or (doubling is Doubling.DARK and seat == declarer):
            account.double()
        if rules.bolts and trickless[seat] and not account.was_on_barrel:
            account.take_bolt()
        elif rules.bolts_in_a_row and not trickless[seat]:
            account.clear_bolts()
    return _close(accounts, rules, declarer)


def score_concession(
    rules: Rules, standings: Sequence[Standing], declarer: Seat, bid: int, out: SittingOut | None = None
) -> Result:
    accounts = [_Account(rules, standing) for standing in standings]
    for seat, account in enumerate(accounts):
        if seat == declarer:
            account.concede(bid)
        elif out and seat == out.seat:
            account.sit_out(out.talon)
        else:
            account.defend(Reason.CONSOLED, _consolation(rules, standings[declarer], bid))
    return _close(accounts, rules, declarer)


def _consolation(rules: Rules, declarer: Standing, bid: int) -> int:
    if rules.concede == "write_off_half":
        return rounded(math.ceil(bid / 2), rules)
    return 0 if rules.concede == "bomb" and not declarer.concessions else CONSOLATION


class _Account:
    """One player's standing while a round is being written into it."""

    def __init__(self, rules: Rules, standing: Standing) -> None:
        self.rules = rules
        self.now = standing
        self.was_on_barrel = standing.on_barrel(rules)
        self.fell = False
        self.entries: list[Entry] = []

    def write(self, reason: Reason, change: int = 0, number: int = 0) -> None:
        self.entries.append(Entry(reason, change, number))
        self.now = replace(self.now, total=self.now.total + change)

    def settle_contract(self, contract: int, made: bool) -> None:
        if not self.was_on_barrel:
            if made:
                self.write(Reason.MADE, contract)
            else:
                self.write(Reason.MISSED, -contract)
        elif made and contract >= BARREL_CONTRACT:
            self.write(Reason.MADE, contract)
        elif made or self.rules.barrel == "declares":
            self.write(Reason.MADE_TOO_LITTLE if made else Reason.MISSED_ON_BARREL)
            self.use_try()
        else:
            self.write(Reason.MISSED, -contract)
            self.fall(Reason.FELL, 0)

    def defend(self, reason: Reason, points: int) -> None:
        if self.was_on_barrel:
            self.write(Reason.BARREL_DEFENDER)
            if self.rules.barrel == "bids":
                self.use_try()
        elif self.now.locked(self.rules):
            self.write(Reason.LOCKED_DEFENDER)
        else:
            self.write(reason, points)

    def sit_out(self, talon: Cards) -> None:
        if self.was_on_barrel or self.now.locked(self.rules):
            self.write(Reason.TALON_FORGONE)
            return
        if self.rules.dealer_scores == "aces":
            aces = sum(card.rank is Rank.ACE for card in talon)
            self.write(Reason.TALON_ACES, TALON_ACE * aces, aces)
        else:
            self.write(Reason.TALON_CARDS, rounded(card_points(talon), self.rules), card_points(talon))
        for marriage in marriages_in(talon, self.rules):
            self.write(Reason.TALON_MARRIAGE, marriage.points)

    def double(self) -> None:
        if points := self.entries[-1].change:
            self.write(Reason.DOUBLED, points)

    def concede(self, bid: int) -> None:
        number = self.now.concessions + 1
        self.now = replace(self.now, concessions=number)
        if self.rules.concede == "bomb":
            self.write(Reason.BOMB, 0, number)
        elif self.rules.write_off_costs_bid:
            self.write(Reason.WRITE_OFF_BID, -bid)
        else:
            self._strike(Reason.WRITE_OFF, number)

    def take_bolt(self) -> None:
        self.now = replace(self.now, bolts=self.now.bolts + 1)
        self._strike(Reason.BOLT, self.now.bolts)

    def clear_bolts(self) -> None:
        if self.now.bolts % STRIKES:
            self.write(Reason.BOLTS_CLEARED)
        self.now = replace(self.now, bolts=0)

    def use_try(self) -> None:
        self.now = replace(self.now, tries=self.now.tries + 1)
        self.write(Reason.TRY_USED, 0, self.now.tries)
        if not self.now.tries_left:
            self.fall(Reason.FELL, -PENALTY)

    def fall(self, reason: Reason, change: int) -> None:
        self.write(reason, change)
        self.now = replace(self.now, tries=0, falls=self.now.falls + 1)
        self.fell = True

    def _strike(self, reason: Reason, tally: int) -> None:
        number = (tally - 1) % STRIKES + 1
        self.write(reason, -PENALTY if number == STRIKES else 0, number)


def _close(accounts: list[_Account], rules: Rules, declarer: Seat) -> Result:
    """Finish the scoring with the steps that involve the whole table, in the order of the rules."""
    on_barrel = [account for account in accounts if account.now.on_barrel(rules)]
    anyone_climbed = any(not account.was_on_barrel for account in on_barrel)
    for account in on_barrel:
        if not account.was_on_barrel:
            account.write(Reason.CLIMBED, BARREL - account.now.total)
        elif anyone_climbed and rules.barrel_knock_off:
            account.fall(Reason.KNOCKED_OFF, -PENALTY)
    for account in accounts:
        if rules.three_falls_reset and account.fell and account.now.falls % STRIKES == 0:
            account.write(Reason.THIRD_FALL, -account.now.total)
        if rules.reset_at_555 and abs(account.now.total) == RESET_TOTAL:
            account.write(Reason.RESET_AT_555, -account.now.total)
    standings = tuple(account.now for account in accounts)
    entries = tuple(tuple(account.entries) for account in accounts)
    return Result(entries, standings, _winners([standing.total for standing in standings], declarer))


def _winners(totals: list[int], declarer: Seat) -> tuple[Seat, ...]:
    if totals[declarer] >= GOAL:
        return (declarer,)
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals) >= GOAL)
