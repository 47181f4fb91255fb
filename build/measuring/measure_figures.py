"""Hold the figures that hints show against what happens in the real deals, with `hard` in every seat.

Usage: python build/measuring/measure_figures.py ROUNDS [--seed 1] [--effort 0.5]
All totals are 0, which is quicker to appraise. Set OPENBLAS_NUM_THREADS=1, as the game does.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import mean
from typing import NamedTuple

from measure_coach import BANDS, RASH, REDEALS, before, deals, played_out
from thousand.coach import reasons
from thousand.coach.card_hints import card_hint
from thousand.coach.figures import Comparison, alternatives
from thousand.coach.hints import FIGURES_EFFORT
from thousand.coach.review import unhurried
from thousand.engine.counts import makes_contract
from thousand.engine.moves import Bid, Contract, Pass
from thousand.engine.round import Round
from thousand.engine.seats import USUAL_SEATING


class Claim(NamedTuple):
    kind: str
    said: float
    real: float


def chance(stage: str, in_ten: int, made: bool) -> Claim:
    band = next(band for band in BANDS if in_ten in band)
    return Claim(f"{stage}, {band[0]}-{band[-1]} in 10: % made", 10 * in_ten, 100 * made)


def claims(played: Round, seat: int, index: int, rng: Random, effort: float) -> Iterator[Claim]:
    """What a hint would show at this decision, had it advised the move that was made."""
    now, move, config = before(played, index), played.moves[index], unhurried(effort)
    view = now.view(seat)
    if isinstance(move, Bid) and (seat, move.amount) != (played.declarer, played.bid):
        return
    comparison = Comparison.of(view, alternatives(view, config), rng.getrandbits(32), config, [move])
    if isinstance(move, Bid | Contract):
        in_ten = dict(comparison.amounts())[move.amount]
        yield chance("An amount", in_ten, makes_contract(played.count(seat), move.amount, view.rules))
    elif move == Pass():
        yield Claim("Defends: count", comparison.takings(move).points, played.count(seat))
        yield Claim("Defends: % made", 100 * comparison.chance(move), 100 * played.contract_made)
    else:
        given = card_hint(comparison.evened(), move)
        if given.odds and given.odds.contract == played.contract:
            yield chance("A card or gift", given.odds.in_ten, played.contract_made)
        yield from contrasted(given.arithmetic or given.reason, now, played, rng)


def contrasted(reason: reasons.Reason, now: Round, played: Round, rng: Random) -> Iterator[Claim]:
    """The real deal is played out after the other move too."""
    if not isinstance(reason, reasons.Consequence):
        return
    name, other = type(reason).__name__, played_out(now.play(reason.other), "hard", rng)
    match reason:
        case reasons.ScoresMore(points=points) | reasons.NamesMore(points=points):
            yield Claim(f"{name}: points", points, played.count(now.turn) - other.count(now.turn))
        case reasons.OpponentGains(seat=seat, points=points):
            yield Claim(f"{name}: points", points, other.count(seat) - played.count(seat))
        case reasons.SaferContract(in_ten=in_ten, instead_of=instead_of):
            yield Claim(f"{name}: % made", 10 * in_ten, 100 * played.contract_made)
            yield Claim(f"{name}: % made after the other", 10 * instead_of, 100 * other.contract_made)
        case reasons.BeatsMoreOften(in_ten=in_ten, instead_of=instead_of):
            yield Claim(f"{name}: % missed", 10 * in_ten, 100 * (not played.contract_made))
            yield Claim(f"{name}: % missed after the other", 10 * instead_of, 100 * (not other.contract_made))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=FIGURES_EFFORT)
    arguments = parser.parse_args()
    rng, by_kind, positions = Random(arguments.seed), defaultdict(list), 0
    to_the_end = deals(rng, totals_below=1, concede="off", dark=False, **dict.fromkeys(REDEALS, False))
    for dealt in islice(to_the_end, arguments.rounds):
        played = played_out(dealt, "hard", rng, rash=RASH)
        for seat in USUAL_SEATING.seats:
            for index in played.decisions(seat):
                found = list(claims(played, seat, index, rng, arguments.effort))
                positions += bool(found)
                for claim in found:
                    by_kind[claim.kind].append(claim)
    print(f"{positions} positions")
    for kind, group in sorted(by_kind.items()):
        said, real = mean(claim.said for claim in group), mean(claim.real for claim in group)
        print(f"{kind}: said {said:.0f}, real {real:.0f}, of {len(group)}")


if __name__ == "__main__":
    main()
