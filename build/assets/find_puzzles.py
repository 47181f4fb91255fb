"""Look for puzzles in self-play, and add them to a file of finds for make_puzzles.py to choose from.

Usage: python build/assets/find_puzzles.py FINDS.jsonl [--deals 20000] [--themes gift] [--most-cards 6]
It goes on from the last find in the file, and stops when every kind has its share. The work is fixed, and
each deal has its own seed. docs/puzzles.md gives the method.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from thousand.bots import endgame
from thousand.bots.levels import move_for
from thousand.bots.model import policy
from thousand.bots.model.network import trained
from thousand.bots.threads import use_one_thread
from thousand.coach.answers import WRONG, Costs, averaged, costs
from thousand.coach.count import call_by_count
from thousand.coach.review import unhurried
from thousand.engine.board import Phase
from thousand.engine.deal import Deal
from thousand.engine.game import Game
from thousand.engine.moves import Bid, Concede, Move, Pass, Redeal
from thousand.engine.rules import PRESETS
from thousand.engine.seats import USUAL_SEATING
from thousand.engine.standing import BARREL, Standing
from thousand.engine.view import View

AS_GOOD = 8  # points; a review does not even look at a move that loses less
CONFIRMATIONS = 8  # times the usual work
HOPELESS = 35  # about five standard errors of one run; gifts so far past WRONG get no more runs
SHORT_LADDER = 6
TABLES = ("classic", "polish", "classic", "russian")
# The finds wanted of each kind: those that the normal level solves, and those that it does not.
SHARES = {
    ("bid", "pass"): (3, 3),
    ("bid", "bid"): (3, 6),
    ("gift", "give"): (4, 8),
    ("lead", "card"): (18, 26),
    ("defence", "card"): (20, 30),
    ("endgame", "pass"): (1, 1),
    ("endgame", "bid"): (4, 5),
    ("endgame", "contract"): (1, 2),
    ("endgame", "card"): (4, 6),
}


def positions(number: int) -> Iterator[Game]:
    """The decisions of a deal. The normal level bids, boldly for close contracts, and the hard one plays."""
    rng = Random(number)
    late = number % 5 == 0
    totals = [rng.choice((rng.randrange(600, BARREL, 10), BARREL)) * late for _ in USUAL_SEATING.seats]
    rules = PRESETS[TABLES[number % len(TABLES)]]
    game = Game(rules, rng.choice(USUAL_SEATING.seats), tuple(map(Standing, totals))).deal(Deal.shuffled(rng))
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        if view.has_choice and len(view.hand) > 2 and not view.redeal_ground():
            yield game
        level = "hard" if view.phase is Phase.PLAY else "normal"
        game = game.play(move_for(level, "bold", view, rng.getrandbits(32)))


def theme_of(view: View) -> str | None:
    if any(standing.total for standing in view.standings):
        return "endgame" if endgame.game_at_stake(view) and view.phase is not Phase.GIVING else None
    if view.phase is Phase.PLAY:
        return "defence" if view.seat != view.declarer else None if view.trick.cards else "lead"
    return {Phase.AUCTION: "bid", Phase.GIVING: "gift"}.get(view.phase)


def kinds_of(view: View, best: Move | None = None) -> list[str]:
    """The kind of answer, or the kinds that it may turn out to be."""
    if view.phase is Phase.AUCTION:
        return ["pass", "bid"] if best is None else ["pass" if best == Pass() else "bid"]
    return [{Phase.GIVING: "give", Phase.NAMING: "contract"}.get(view.phase, "card")]


def first_look(view: View, seed: int) -> Costs:
    """The network's opinion where it has one, which costs next to nothing."""
    if view.phase not in (Phase.GIVING, Phase.PLAY):
        return costs(view, seed, unhurried(0.15))
    merits: dict[Any, float] = (
        policy.card_merits(view, trained(None))
        if view.phase is Phase.PLAY
        else policy.gift_merits(view, trained(None), view.contract)
    )
    return averaged([{move: -merit for move, merit in merits.items()}])


def answers_in(found: Costs, as_good: float, wrong: float) -> list[Move]:
    """The right answers, best first. None at all if a move is neither right nor wrong, or most are right."""
    right = [move for move, cost in found.items() if cost <= as_good]
    clear = all(cost <= as_good or cost >= wrong for cost in found.values())
    may_be_most = Pass() in found and Pass() not in right
    few = len(right) < len(found) if may_be_most else 2 * len(right) <= len(found)
    return right if clear and few and not {Concede(), Redeal()} & {*right} else []


def is_fair(view: View, theme: str, answers: list[Move]) -> bool:
    """Not if the answer rests on how the search imagines the others to bid, which a player cannot know."""
    if view.phase is not Phase.AUCTION:
        return True
    if theme == "bid" and call_by_count(view) not in answers:
        return False
    bids = {move for move in view.legal_moves() if isinstance(move, Bid)}
    return not view.rules.raise_after_talon or bids <= {*answers} or bids.isdisjoint(answers)


def confirmed(view: View, answers: list[Move], rng: Random) -> Costs | None:
    """The costs in fresh deals, if they bear out answers that were settled beforehand."""
    runs: list[Costs] = []
    running = view.legal_moves()
    for done in range(1, CONFIRMATIONS + 1):
        runs.append(costs(view, rng.getrandbits(64), unhurried(1), running))
        # Give up early on one that is plainly failing.
        found, slack = averaged(runs), 5 * (CONFIRMATIONS - done) / CONFIRMATIONS
        if {*answers_in(found, AS_GOOD + slack, WRONG - slack)} != {*answers}:
            return None
        if view.phase is Phase.GIVING:
            running = [move for move in running if found[move] < WRONG + HOPELESS / done**0.5]
    return found


def from_seat_0(game: Game) -> Game:
    """The same position, with the table turned so that the player to move is the person."""
    played = game.rounds[-1]
    seats = USUAL_SEATING.clockwise_from(played.turn)
    turned = Game(game.rules, seats.index(played.dealer), tuple(game.start[seat] for seat in seats))
    turned = turned.deal(replace(played.deal, hands=tuple(played.deal.hands[seat] for seat in seats)))
    for move in played.moves:
        turned = turned.play(move)
    return turned


class Finder:
    def __init__(self, finds: list[dict[str, Any]], themes: Sequence[str], most_cards: int) -> None:
        self.most_cards = most_cards
        self.wanted = Counter(
            {
                (theme, kind, normal_solves): share
                for (theme, kind), shares in SHARES.items()
                for normal_solves, share in zip((True, False), shares, strict=True)
                if theme in themes
            }
        )
        self.wanted.subtract((find["theme"], find["kind"], find["normal_solves"]) for find in finds)

    def find_in(self, number: int) -> dict[str, Any] | None:
        """At most one puzzle from a deal, so that none gives another away."""
        games = list(positions(number))
        for game in Random(number).sample(games, len(games)):
            if find := self._examine(game, Random(f"{number} {len(game.rounds[-1].moves)}")):
                self.wanted[find["theme"], find["kind"], find["normal_solves"]] -= 1
                return {"deal": number, **find}
        return None

    def _examine(self, game: Game, rng: Random) -> dict[str, Any] | None:
        view = game.view(game.rounds[-1].turn)
        theme = theme_of(view)
        if view.phase is Phase.PLAY and len(view.hand) > self.most_cards:
            return None
        kinds = [(theme, kind, solves) for kind in kinds_of(view) for solves in (True, False)]
        if not theme or not any(wanted in kinds for wanted in +self.wanted):
            return None
        # A puzzle that tempts none of these to go wrong is dull.
        panel = [("normal", "even"), ("normal", "bold"), ("easy", "even")]
        tries = [move_for(level, style, view, rng.getrandbits(32)) for level, style in panel]
        if theme == "bid" and not self._may_be_a_bid_puzzle(view, tries):
            return None

        def promising(answers: list[Move]) -> bool:
            if not answers or {*tries} <= {*answers} or not is_fair(view, theme, answers):
                return False
            return self.wanted[theme, kinds_of(view, answers[0])[0], tries[0] in answers] > 0

        slack = 8 if theme == "defence" else 3  # a defender's few cards are cheap to look at again
        if not promising(answers_in(first_look(view, rng.getrandbits(64)), AS_GOOD + 2, WRONG - slack)):
            return None
        effort = 0.2 if view.phase is Phase.GIVING else 0.6
        answers = answers_in(costs(view, rng.getrandbits(64), unhurried(effort)), AS_GOOD + 1, WRONG)
        if not promising(answers) or not (found := confirmed(view, answers, rng)):
            return None
        answers.sort(key=found.__getitem__)
        return {
            "theme": theme,
            "kind": kinds_of(view, answers[0])[0],
            "normal_solves": tries[0] in answers,
            "record": from_seat_0(game).to_record(),
            "answers": [str(move) for move in answers],
            "trap": str(next(move for move in tries if move not in answers)),
            "costs": {str(move): round(cost, 1) for move, cost in found.items()},
        }

    def _may_be_a_bid_puzzle(self, view: View, tries: list[Move]) -> bool:
        """The count must give the answer, so it can rule out most auctions before any search."""
        counted = call_by_count(view)
        agree = [type(move) is type(counted) for move in tries]
        # Where there is a long ladder of bids, some of them are nearly always neither right nor wrong.
        is_clear = counted == Pass() or len(view.legal_moves()) <= SHORT_LADDER
        return is_clear and not all(agree) and self.wanted["bid", kinds_of(view, counted)[0], agree[0]] > 0


def search(finds: Path, deals: int, themes: Sequence[str], most_cards: int) -> None:
    use_one_thread()
    earlier = [json.loads(line) for line in finds.read_text().splitlines()] if finds.exists() else []
    finder = Finder(earlier, themes, most_cards)
    for number in range(max((find["deal"] for find in earlier), default=0) + 1, deals + 1):
        if not +finder.wanted:
            break
        if find := finder.find_in(number):
            with finds.open("a") as file:
                print(json.dumps(find), file=file)
            wanted = (+finder.wanted).total()
            print(f"deal {number}, {time.process_time():.0f} s: {find['theme']}; {wanted} to go", flush=True)


if __name__ == "__main__":
    every_theme = list(dict.fromkeys(theme for theme, _ in SHARES))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("finds", type=Path)
    parser.add_argument("--deals", type=int, default=20_000, help="the last deal to look at")
    parser.add_argument("--themes", nargs="+", choices=every_theme, default=every_theme)
    parser.add_argument("--most-cards", type=int, default=8, help="in the play; fewer are quicker to confirm")
    search(**vars(parser.parse_args()))
