"""The yardstick for two: a Classic player that samples the unseen cards and solves each sample exactly."""

import random
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

from sampler import MARRIAGE, PACK, POINTS, RANKS, partner, solve, spare_first


def points(cards: Iterable[str]) -> int:
    return sum(POINTS[card[0]] for card in cards)


class Knowledge:
    """What one seat knows of a Classic round for two that had an auction."""

    def __init__(self, entry: dict[str, Any], opener: int, me: int) -> None:
        self.hand: list[str] = entry["hands"][me].split()
        self.gone: list[str] = []
        self.discards: list[str] = []
        self.shown: list[str] = []
        self.trick: list[str] = []
        self.trump: str | None = None
        self.holds: set[str] = set()
        self.voids: set[str] = set()
        self.counts, self.bid = [0, 0], 0
        seat = opener
        for move in entry["moves"]:
            verb, *args = move.split()
            if verb in ("bid", "pass"):
                if verb == "bid":
                    self.declarer, self.bid = seat, int(args[0])
                seat = 1 - seat
            elif verb == "take":
                self.shown = entry["talon"].split()[2 * int(args[0]) - 2 :][:2]
                self.hand += self.shown if seat == me else []
            elif verb == "discard" and seat == me:
                self.hand, self.discards = [card for card in self.hand if card not in args], args
            elif verb != "discard":
                seat = self._see(seat, args[0], verb == "marry", me)

    def _see(self, seat: int, card: str, marry: bool, me: int) -> int:
        if marry:
            self.trump = card[1]
            self.counts[seat] += MARRIAGE[card[1]]
        self.trick.append(card)
        self.gone.append(card)
        if seat == me:
            self.hand.remove(card)
        elif marry:
            self.holds.add(partner(card))
        elif card[1] != self.trick[0][1]:
            self.voids.add(self.trick[0][1])
        if len(self.trick) == 1:
            return 1 - seat
        led = self.trick[0]
        beats = RANKS.index(card[0]) > RANKS.index(led[0]) if card[1] == led[1] else card[1] == self.trump
        winner = seat if beats else 1 - seat
        self.counts[winner] += points(self.trick)
        self.trick = []
        return winner

    def sample(self, rng: random.Random) -> tuple[list[str], int]:
        """The other hand, and the points of the four cards that nobody holds."""
        unseen = [card for card in PACK if card not in self.hand + self.gone + self.discards]
        hidden = [card for card in unseen if card[1] in self.voids]
        free = [card for card in unseen if card not in hidden and card not in self.holds]
        for _ in range(20):
            out = hidden + rng.sample(free, 4 - len(self.discards) - len(hidden))
            spare = [c for c in out if c[0] != "A" and (c not in self.shown or c[0] not in "KQ")]
            if self.discards or len(spare) >= 2:
                break  # two of them could be a declarer's discards
        return [card for card in unseen if card not in out], points(out + self.discards)


class Duellist:
    def __init__(self, seed: int, worlds: int = 40, nerve: float = 0.6) -> None:
        self.rng, self.worlds, self.nerve = random.Random(seed), worlds, nerve

    def choose(self, record: dict[str, Any], me: int, legal: list[str]) -> str:
        if len(legal) == 1 or legal[0].startswith("take"):
            return legal[0]
        known = Knowledge(record["rounds"][-1], (record["start"]["dealer"] + len(record["rounds"])) % 2, me)
        if "pass" in legal:
            return self._bid(known) if f"bid {known.bid + 5}" in legal else "pass"
        if legal[0].startswith("discard"):
            pair = set(self._discard(known))
            return next(move for move in legal if set(move.split()[1:]) == pair)
        return self._play(known, me, legal)

    def _others(self, hand: list[str]) -> list[list[str]]:
        rest = [card for card in PACK if card not in hand]
        return [self.rng.sample(rest, len(rest)) for _ in range(self.worlds)]

    def _as_declarer(self, twelve: list[str], pair: Sequence[str], rest: list[str], marks: list[int]) -> int:
        kept = [card for card in twelve if card not in pair]
        return solve([kept, rest[:10]], 0, 0, marks=marks, spare=points([*pair, *rest[10:12]]))[0]

    def _bid(self, known: Knowledge) -> str:
        bid, twelves = known.bid + 5, [(known.hand + rest[12:], rest) for rest in self._others(known.hand)]
        made = sum(
            self._as_declarer(twelve, spare_first(twelve)[:2], rest, [bid]) >= bid for twelve, rest in twelves
        )
        return f"bid {bid}" if made >= self.nerve * self.worlds else "pass"

    def _discard(self, known: Knowledge) -> Sequence[str]:
        worlds, marks = self._others(known.hand), [known.bid - 30, known.bid, known.bid + 30]

        def merit(pair: Sequence[str]) -> float:
            values = [self._as_declarer(known.hand, pair, rest, marks) for rest in worlds]
            return sum(2 * known.bid * (value >= known.bid) + value / 2 for value in values)

        return max(combinations(spare_first(known.hand)[:6], 2), key=merit)

    def _play(self, known: Knowledge, me: int, legal: list[str]) -> str:
        legal = sorted(legal, key=lambda move: (POINTS[move[-2]], move))
        merit, need = [0.0] * len(legal), known.bid - known.counts[known.declarer]
        for _ in range(self.worlds):
            other, spare = known.sample(self.rng)
            hands = [known.hand, other] if me == 0 else [other, known.hand]
            marks = range(self.rng.randrange(5), 401, 5)
            theirs = solve(hands, known.declarer, me, known.trump, known.trick, legal, [need], spare)
            defence = solve(hands, 1 - known.declarer, me, known.trump, known.trick, legal, marks, spare)
            for i in range(len(legal)):
                gain = 2 * known.bid * (theirs[i] >= need) - defence[i]
                merit[i] += gain if me == known.declarer else -gain
        return legal[merit.index(max(merit))]
