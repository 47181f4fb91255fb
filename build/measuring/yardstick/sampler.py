"""The yardstick: a Classic player that samples the unseen cards and solves each sample exactly."""

import ctypes
import random
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any

RANKS, SUITS = "9JQKTA", "SCDH"
PACK = [rank + suit for suit in SUITS for rank in RANKS]
INDEX = {card: i for i, card in enumerate(PACK)}
POINTS = dict(zip(RANKS, (0, 2, 3, 4, 10, 11), strict=True))
MARRIAGE = dict(zip(SUITS, (40, 60, 80, 100), strict=True))


@cache
def _solver(players: int) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library, source = f"{folder}/{players}.so", Path(__file__).with_name("solver.c")
        subprocess.run(
            ["cc", "-O3", "-shared", "-fPIC", f"-DPLAYERS={players}", "-o", library, source], check=True
        )
        return ctypes.CDLL(library)


def ints(values: Sequence[int]) -> ctypes.Array[ctypes.c_int]:
    return (ctypes.c_int * len(values))(*values)


def solve(
    hands: list[list[str]],
    hero: int,
    seat: int,
    trump: str | None = None,
    trick: Sequence[str] = (),
    moves: list[str] | None = None,
    marks: Iterable[int] = range(401),
    spare: int = 0,
) -> list[int]:
    """The highest mark that hero's future points reach after each move, or after the best one."""
    marks = sorted({0, *(mark for mark in marks if mark > 0)})
    codes = [INDEX[move[-2:]] + 24 * move.startswith("marry") for move in moves] if moves else [-1]
    out = ints([0] * len(codes))
    solver = _solver(len(hands))
    ctypes.c_int.in_dll(solver, "spare").value = spare
    solver.solve(
        ints([sum(1 << INDEX[card] for card in hand) for hand in hands]),
        hero,
        seat,
        SUITS.index(trump) if trump else 4,
        ints([INDEX[card] for card in trick]),
        len(trick),
        ints(codes),
        len(codes),
        ints(marks),
        len(marks),
        out,
    )
    return list(out)


def partner(card: str) -> str:
    return {"K": "Q", "Q": "K"}.get(card[0], "-") + card[1]


def spare_first(hand: list[str]) -> list[str]:
    """The hand, from the card that a declarer would miss least."""

    def worth(card: str) -> int:
        suit = [c for c in hand if c[1] == card[1]]
        backed = "A" + card[1] in hand or any(partner(c) in hand for c in suit)
        return (
            100 * (partner(card) in hand)
            + 50 * (card[0] == "A")
            + (6 if backed else 1) * len(suit)
            + POINTS[card[0]] * (1 + backed)
        )

    return sorted(hand, key=worth)


class Knowledge:
    """What one seat knows of the last round of a Classic record with an auction."""

    def __init__(self, entry: dict[str, Any], opener: int, me: int) -> None:
        self.hand: list[str] = entry["hands"][me].split()
        self.talon: list[str] = []
        self.trump: str | None = None
        self.trick: list[str] = []
        self.played: list[list[str]] = [[], [], []]
        self.holds: list[set[str]] = [set(), set(), set()]
        self.voids: list[set[str]] = [set(), set(), set()]
        self.counts, self.bids, self.bid = [0] * 3, [0] * 3, 0
        seat, passed = opener, set()
        for move in entry["moves"]:
            verb, *args = move.split()
            if verb in ("bid", "pass"):
                if verb == "bid":
                    self.declarer, self.bid = seat, int(args[0])
                    self.bids[seat] = self.bid
                else:
                    passed.add(seat)
                seat = next(s % 3 for s in (seat + 1, seat + 2) if s % 3 not in passed)
                if len(passed) == 2:
                    self.talon = entry["talon"].split()
                    self.hand += self.talon if seat == me else []
            elif verb == "give":
                for offset, card in enumerate(args, 1):
                    if seat == me:
                        self.hand.remove(card)
                        self.holds[(me + offset) % 3].add(card)
                    elif (seat + offset) % 3 == me:
                        self.hand.append(card)
            else:
                seat = self._see(seat, args[0], verb == "marry", me)

    def _see(self, seat: int, card: str, marry: bool, me: int) -> int:
        if marry:
            self.trump = card[1]
            self.counts[seat] += MARRIAGE[card[1]]
            self.holds[seat].add(partner(card))
        if seat == me:
            self.hand.remove(card)
        self.played[seat].append(card)
        self.trick.append(card)
        led = self.trick[0][1]
        if card[1] != led:
            self.voids[seat].add(led)
        if len(self.trick) < 3:
            return (seat + 1) % 3
        best = max(self.trick, key=lambda c: (c[1] == self.trump, c[1] == led, RANKS.index(c[0])))
        winner = (seat + 1 + self.trick.index(best)) % 3
        self.counts[winner] += sum(POINTS[c[0]] for c in self.trick)
        self.trick = []
        return winner

    def sample(self, me: int, rng: random.Random) -> list[list[str]]:
        """Three hands that agree with voids, shown cards and, if it can, the marriages that bids promised."""
        a, b = (me + 1) % 3, (me + 2) % 3
        unseen = [c for c in PACK if c not in self.hand and not any(c in cards for cards in self.played)]
        sure = {
            s: [c for c in unseen if c in self.holds[s] or c[1] in self.voids[t]] for s, t in ((a, b), (b, a))
        }
        free = [c for c in unseen if c not in sure[a] + sure[b]]
        cut = 8 - len(self.played[a]) - len(sure[a])
        for attempt in range(2000):
            rng.shuffle(free)
            hands = {me: self.hand, a: sure[a] + free[:cut], b: sure[b] + free[cut:]}
            whole = {s: hands[s] + self.played[s] for s in (a, b)}
            if any(s != self.declarer and sum(c in self.talon for c in whole[s]) > 1 for s in (a, b)):
                continue
            if attempt > 200 or all(
                self.bids[s]
                <= 120 + sum(MARRIAGE[c[1]] for c in whole[s] if c[0] == "K" and partner(c) in whole[s])
                for s in (a, b)
            ):
                break
        return [hands[s] for s in range(3)]


class Sampler:
    def __init__(self, seed: int, worlds: int = 40, nerve: float = 0.6) -> None:
        self.rng, self.worlds, self.nerve = random.Random(seed), worlds, nerve

    def choose(self, record: dict[str, Any], me: int, legal: list[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        opener = (record["start"]["dealer"] + len(record["rounds"])) % 3
        known = Knowledge(record["rounds"][-1], opener, me)
        if "pass" in legal:
            return self._bid(known)
        return self._give(known) if legal[0].startswith("give") else self._play(known, me, legal)

    def _as_declarer(self, ten: list[str], given: Sequence[str], rest: list[str], marks: list[int]) -> int:
        hands = [[c for c in ten if c not in given], [*rest[:7], given[0]], [*rest[7:14], given[1]]]
        return solve(hands, 0, 0, marks=marks)[0]

    def _others(self, hand: list[str]) -> list[list[str]]:
        rest = [c for c in PACK if c not in hand]
        return [self.rng.sample(rest, len(rest)) for _ in range(self.worlds)]

    def _bid(self, known: Knowledge) -> str:
        bid, tens = known.bid + 5, [(known.hand + rest[14:], rest) for rest in self._others(known.hand)]
        made = sum(self._as_declarer(ten, spare_first(ten)[:2], rest, [bid]) >= bid for ten, rest in tens)
        return f"bid {bid}" if made >= self.nerve * self.worlds else "pass"

    def _give(self, known: Knowledge) -> str:
        worlds = self._others(known.hand)

        def merit(given: Sequence[str]) -> float:
            values = [
                self._as_declarer(known.hand, given, rest, [known.bid - 30, known.bid, known.bid + 30])
                for rest in worlds
            ]
            return sum(2 * known.bid * (value >= known.bid) + value / 2 for value in values)

        return "give " + " ".join(
            max(
                (pair for pair in permutations(spare_first(known.hand)[:5], 2) if pair[0] < pair[1]),
                key=merit,
            )
        )

    def _play(self, known: Knowledge, me: int, legal: list[str]) -> str:
        legal = sorted(legal, key=lambda move: (POINTS[move[-2]], move))
        merit, need = [0.0] * len(legal), known.bid - known.counts[known.declarer]
        step = 1 if len(known.hand) < 6 else 15  # early on, only the contract is solved to the point
        for _ in range(self.worlds):
            hands = known.sample(me, self.rng)
            marks = range(self.rng.randrange(step), 401, step)
            early = [need - 25, need, need + 25] if me == known.declarer else [need]
            theirs = solve(
                hands, known.declarer, me, known.trump, known.trick, legal, early if step > 1 else marks
            )
            mine = (
                theirs
                if me == known.declarer
                else solve(hands, me, me, known.trump, known.trick, legal, marks)
            )
            for i in range(len(legal)):
                swing = 2 * known.bid * (theirs[i] >= need)
                merit[i] += swing + mine[i] / 2 if me == known.declarer else mine[i] - swing / 2
        return legal[merit.index(max(merit))]
