"""How often a level commits each fault that a card player would laugh at, in random positions.

Usage: python build/measuring/measure_faults.py POSITIONS [--level normal] [--fault WORD] [--players N]
The level "hint" stands for the coach's advice.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from thousand import bots
from thousand.bots.heuristics.certainty import sure_line
from thousand.coach.hints import hint
from thousand.engine.board import OPENING_BID, Phase
from thousand.engine.cards import Rank
from thousand.engine.deal import Deal
from thousand.engine.marriages import PACK_POINTS, marriages_in, married_cards
from thousand.engine.moves import Bid, Concede, Contract, Move, Pass, Play, Take
from thousand.engine.outlook import contract_gain, winning_contract
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS, SWITCHES, Rules
from thousand.engine.seats import USUAL_PLAYERS, Seating
from thousand.engine.standing import BARREL, Standing
from thousand.engine.view import View

LEVELS = (*bots.LEVELS[1:], "hint")
TRIALS = 12  # other deals of the unseen cards, played out to tell what a hand can do
HOPELESS = 2  # the most of them in which a hopeless contract is made
FAIR = range(5, 9)  # and those in which one with a fair chance is

Players = Literal[2, 3, 4]


class Position(NamedTuple):
    view: View
    is_fault: Callable[[Move], bool]


def table(preset: str, players: Players) -> Rules:
    return replace(PRESETS[preset], players=players)


def seating(rules: Rules) -> Seating:
    """Seat 0 opens."""
    return rules.seating(rules.seats[-1])


def shuffled(rules: Rules, rng: Random) -> Deal:
    return Deal.shuffled(rng, seating(rules))


def at_the_last_call(rules: Rules, totals: list[int], deal: Deal) -> Round:
    """Nobody has gone above the opening bid."""
    now = Round.start(rules, tuple(map(Standing, totals)), seating(rules).dealer, deal).play(Bid(OPENING_BID))
    for _ in now.seating.opponents(now.opener)[1:]:
        now = now.play(Pass())
    return now


def taken(rules: Rules, totals: list[int], deal: Deal) -> Round:
    """The opener is left with the opening bid, and holds the talon."""
    now = at_the_last_call(rules, totals, deal).play(Pass())
    return now.play(Take(1)) if now.phase is Phase.TAKING else now


def middling(rng: Random, players: int) -> list[int]:
    return [rng.randrange(0, 600, 10) for _ in range(players)]


def played_on(now: Round, until: Phase) -> Round:
    """By `normal`, with no way out."""
    no_way_out, bot = replace(now.rules, concede="off", redeal_four_nines=False), bots.create("normal", 0)
    while now.phase is not until:
        now = now.play(bot.choose(replace(now.view(now.turn), rules=no_way_out)))
    return now


def redealt(deal: Deal, view: View, rng: Random) -> Deal:
    """Another deal that gives the same view."""
    seat, seen = view.seat, len(view.talon)
    hidden = [card for other, hand in enumerate(deal.hands) if other != seat for card in hand]
    hidden += deal.talon[seen:]
    rng.shuffle(hidden)
    cards = iter(hidden)
    hands = tuple(
        hand if other == seat else tuple(islice(cards, len(hand))) for other, hand in enumerate(deal.hands)
    )
    return Deal(hands, (*deal.talon[:seen], *cards))


def bare_hundreds(
    rng: Random, rules: Rules, totals_of: Callable[[], list[int]]
) -> Iterator[tuple[View, int]]:
    """A forced 100 with no marriage and a bomb in hand, and in how many of the trials it is made."""
    while True:
        deal, totals = shuffled(rules, rng), totals_of()
        view = taken(rules, totals, deal).view(0)
        if not marriages_in(view.hand, rules):
            trials = (taken(rules, totals, redealt(deal, view, rng)) for _ in range(TRIALS))
            yield view, sum(played_on(trial, Phase.OVER).contract_made for trial in map(at_the_bid, trials))


def hopeless_hundreds(rng: Random, players: Players) -> Iterator[Position]:
    for view, made in bare_hundreds(rng, table("polish", players), lambda: middling(rng, players)):
        if made <= HOPELESS:
            yield Position(view, lambda move: move != Concede())


def fair_hundreds(rng: Random, players: Players) -> Iterator[Position]:
    """With the whole game still to come."""
    for view, made in bare_hundreds(rng, table("polish_home", players), lambda: [0] * players):
        if made in FAIR:
            yield Position(view, lambda move: move == Concede())


def late_hundreds(rng: Random, players: Players) -> Iterator[Position]:
    """With a rival one contract from home."""
    rules, rivals = table("polish_home", players), [900, 700, 700][: players - 1]
    for view, made in bare_hundreds(rng, rules, lambda: [rng.randrange(600, 900, 10), *rivals]):
        if made <= HOPELESS:
            yield Position(view, lambda move: move != Concede())


def at_the_bid(now: Round) -> Round:
    return played_on(now, Phase.NAMING).play(Contract(now.bid))


def certain_contracts(rng: Random, players: Players) -> Iterator[Position]:
    """A hand that is sure of 110 or more, with the contract to name."""
    while True:
        rules = table(rng.choice(["polish", "russian"]), players)
        view = played_on(taken(rules, middling(rng, players), shuffled(rules, rng)), Phase.NAMING).view(0)
        sure = sure_line(view).points
        safe = [move for move in view.legal_moves() if isinstance(move, Contract) and move.amount <= sure]
        # A contract that would reach the barrel is the next fault's business.
        if sure >= 110 and view.standings[0].total + sure < BARREL:
            yield Position(view, safe[:-1].__contains__)


def unwritten_points(rng: Random, players: Players) -> Iterator[Position]:
    """A marriage in hand, and a total from which many amounts come to the same: bidding, or naming."""
    while True:
        preset, total = rng.choice([("classic", 790), ("russian", 790), ("russian", BARREL), ("polish", 900)])
        total += rng.randrange(-20, 60, 10) * (total != BARREL)
        rules = table(preset, players)
        deal, others = shuffled(rules, rng), middling(rng, players)[:-1]
        if rules.raise_after_talon:
            view = played_on(taken(rules, [total, *others], deal), Phase.NAMING).view(0)
        else:
            last = seating(rules).playing[-1]
            view = at_the_last_call(rules, [*others[:last], total, *others[last:]], deal).view(last)
        if marriages_in(view.hand, rules):
            yield Position(view, _needless(view).__contains__)


def _needless(view: View) -> list[Move]:
    """The amounts for which one step less would have been written the same, or have won already."""
    offered = [move for move in view.legal_moves() if isinstance(move, Bid | Contract)]
    enough, step = winning_contract(view), view.rules.bid_step
    return [
        move
        for move in offered[1:]
        if (enough and move.amount > enough)
        or contract_gain(view, move.amount) == contract_gain(view, move.amount - step)
    ]


def unopposed_wins(rng: Random, players: Players) -> Iterator[Position]:
    """The last call over a rival who needs only the 100 just bid, and makes it at least half the time."""
    rules = table("polish", players)
    while True:
        deal, totals = shuffled(rules, rng), [rng.randrange(900, 1000, 10), *middling(rng, players)[1:]]
        view = at_the_last_call(rules, totals, deal).view(seating(rules).playing[-1])
        trials = (taken(rules, totals, redealt(deal, view, rng)) for _ in range(TRIALS))
        if sum(played_on(trial, Phase.OVER).contract_made for trial in trials) >= TRIALS / 2:
            yield Position(view, lambda move: move == Pass())


def last_chances(rng: Random, players: Players) -> Iterator[Position]:
    """The first lead, too soon to declare, with no ace and a contract that needs the only marriage."""
    rules, contract = table("russian", players), PACK_POINTS + 5
    while True:
        now = played_on(taken(rules, middling(rng, players), shuffled(rules, rng)), Phase.NAMING)
        hand = now.view(0).hand
        if len(marriages_in(hand, rules)) == 1 and all(card.rank is not Rank.ACE for card in hand):
            breaking = [Play(card) for card in married_cards(hand, rules)]
            yield Position(now.play(Contract(contract)).view(0), breaking.__contains__)


FAULTS = {
    "plays a hopeless 100 with a free bomb": hopeless_hundreds,
    "spends its only bomb on a fair chance": fair_hundreds,
    "keeps its only bomb to the end": late_hundreds,
    "names less than is certain": certain_contracts,
    "risks points that cannot be written": unwritten_points,
    "lets a rival win unopposed": unopposed_wins,
    "leads away the marriage that the contract needs": last_chances,
}


def move_of(level: str, view: View, seed: int, effort: float) -> Move:
    return (
        hint(view, seed, effort).move
        if level == "hint"
        else bots.create(level, seed, effort=effort).choose(view)
    )


def measure(
    positions: int, seed: int, level: list[str] | None, effort: float, fault: str, players: Players
) -> None:
    for name, source in FAULTS.items():
        if fault not in name:
            continue
        found = list(islice(source(Random(seed), players), positions))
        for each in level or LEVELS:
            faults = sum(
                is_fault(move_of(each, view, seed + n, effort)) for n, (view, is_fault) in enumerate(found)
            )
            print(f"{each} {name}: {faults} of {positions}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=int, help="for each fault")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", choices=LEVELS, action="append", help="only this one")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--fault", default="", help="only those with this word in their names")
    parser.add_argument("--players", type=int, choices=SWITCHES["players"], default=USUAL_PLAYERS)
    measure(**vars(parser.parse_args()))
