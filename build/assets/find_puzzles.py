"""Look for puzzles in self-play, and add them to puzzle_finds.jsonl for make_puzzles.py.

Usage: python build/assets/find_puzzles.py THEME COUNT [--preset classic] [--answer pass] [--most-cards 6]
It goes on from the last deal in the file. The work is fixed, and each deal has its own seed.
docs/develop/content.md gives the method.
"""

import argparse
import json
import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from make_puzzles import FINDS, Find, read_finds
from thousand.bots import endgame
from thousand.bots.levels import move_for
from thousand.bots.threads import use_one_thread
from thousand.coach.answers import WRONG, Costs, averaged, costs
from thousand.coach.count import bid_or_pass, call_by_count
from thousand.coach.drawbacks import plain_case
from thousand.coach.review import unhurried
from thousand.engine.board import Phase
from thousand.engine.deal import Deal
from thousand.engine.game import Game
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Bid, Concede, Give, Move, Pass, Redeal
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.seats import USUAL_SEATING
from thousand.engine.standing import BARREL, Standing
from thousand.engine.view import View
from thousand.storage.positions import position_to_json
from thousand.storage.puzzles import THEMES

AS_GOOD = 8  # points; a review does not even look at a move that loses less
CONFIRMATIONS = 8  # times the usual work
DROP_MARGIN = 35  # about five standard errors of one run; gifts so far past WRONG get no more runs


def positions(number: int, theme: str, rules: Rules) -> Iterator[Game]:
    """The decisions of a deal. The normal level bids, boldly for close contracts, and the hard one plays."""
    rng = Random(number)
    # Drawn for every theme, so that a deal's number gives the same cards in all of them.
    late_totals = [rng.choice((rng.randrange(600, BARREL, 10), BARREL)) for _ in USUAL_SEATING.seats]
    totals = late_totals if theme == "endgame" else [0] * USUAL_SEATING.size
    game = Game(rules, rng.choice(USUAL_SEATING.seats), tuple(map(Standing, totals))).deal(Deal.shuffled(rng))
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        if view.has_choice and len(view.hand) > 2 and not view.redeal_ground():
            yield game
        if view.phase is Phase.GIVING and theme in ("bid", "gift"):
            return  # the play takes most of the time
        level = "hard" if view.phase is Phase.PLAY else "normal"
        game = game.play(move_for(level, "bold", view, rng.getrandbits(32)))


def theme_of(view: View) -> str | None:
    if any(standing.total for standing in view.standings):
        return "endgame" if endgame.game_at_stake(view) and view.phase is not Phase.GIVING else None
    if view.phase is Phase.PLAY:
        if view.seat != view.declarer:
            return "defence"
        return None if view.trick.cards else "lead"
    return {Phase.AUCTION: "bid", Phase.GIVING: "gift"}.get(view.phase)


def first_look(view: View, among: list[Move], seed: int) -> Costs:
    """A quick estimate of the costs: the network's for cards and gifts, and a small search for the rest."""
    # These import numpy, which must happen after use_one_thread.
    from thousand.bots.model import policy
    from thousand.bots.model.network import trained

    if view.phase not in (Phase.GIVING, Phase.PLAY):
        return costs(view, seed, unhurried(0.15), among)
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
    """A puzzle is unfair if its answer rests on a guess about how the others bid, or who holds what."""
    if theme == "gift":
        return all(Give(gift.right, gift.left) in answers for gift in answers if isinstance(gift, Give))
    if theme == "bid":
        return call_by_count(view) in answers
    if view.phase is not Phase.AUCTION:
        return True
    bids = {move for move in view.legal_moves() if isinstance(move, Bid)}
    return not view.rules.raise_after_talon or bids <= {*answers} or bids.isdisjoint(answers)


def confirmed(view: View, running: list[Move], answers: list[Move], rng: Random) -> Costs | None:
    """The costs in fresh deals, if they bear out answers that were settled beforehand."""
    runs: list[Costs] = []
    for done in range(1, CONFIRMATIONS + 1):
        runs.append(costs(view, rng.getrandbits(64), unhurried(1), running))
        # Give up early on one that is plainly failing.
        found = averaged(runs)
        slack = 5 * (CONFIRMATIONS - done) / CONFIRMATIONS
        if {*answers_in(found, AS_GOOD + slack, WRONG - slack)} != {*answers}:
            return None
        if view.phase is Phase.GIVING:
            running = [move for move in running if found[move] < WRONG + DROP_MARGIN / done**0.5]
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


def temptations(view: View, among: list[Move], rng: Random) -> list[Move]:
    """What weaker players do, the normal level first. A puzzle that tempts none to go wrong is dull."""
    panel = [("normal", "even"), ("normal", "bold"), ("easy", "even")]
    tries = [move_for(level, style, view, rng.getrandbits(32)) for level, style in panel]
    if view.phase is Phase.AUCTION and marriages_in(view.hand, view.rules):
        tries.append(among[-1])  # a beginner bids on any marriage
    return [move if move in among else among[-1] for move in tries]


def examined(game: Game, theme: str, verb: str, rng: Random) -> Find | None:
    """The position as a puzzle, if it passes every check. The cheapest checks come first."""
    view = game.view(game.rounds[-1].turn)
    among = bid_or_pass(view) if theme == "bid" else view.legal_moves()
    tries = temptations(view, among, rng)

    def trap(answers: list[Move]) -> Move | None:
        """A tempting wrong move, if the answers are as wanted and there is a reason to give against it."""
        if not (answers and str(answers[0]).startswith(verb) and is_fair(view, theme, answers)):
            return None
        wrong = (move for move in tries if move not in answers)
        return next((move for move in wrong if theme == "bid" or plain_case(view, answers[0], move)), None)

    if theme == "bid" and not trap([call_by_count(view)]):
        return None
    # A defender's few cards are quick to check again. Gifts and bids are slow, so they must look clearer.
    slack = {"defence": 8, "gift": 0, "bid": -8}.get(theme, 3)
    if not trap(answers_in(first_look(view, among, rng.getrandbits(64)), AS_GOOD + 2, WRONG - slack)):
        return None
    effort = 0.2 if view.phase is Phase.GIVING else 0.6
    answers = answers_in(costs(view, rng.getrandbits(64), unhurried(effort), among), AS_GOOD + 1, WRONG)
    if not trap(answers) or not (found := confirmed(view, among, answers, rng)):
        return None
    answers.sort(key=found.__getitem__)
    if not trap(answers):
        return None
    return {
        "theme": theme,
        "lead": round(min(cost for move, cost in found.items() if move not in answers), 1),
        "normal_solves": tries[0] in answers,
        "answers": [str(move) for move in answers],
        "trap": str(trap(answers)),
        "position": position_to_json(from_seat_0(game).rounds[-1]),
    }


def search(theme: str, count: int, preset: str, answer: str, most_cards: int) -> None:
    """At most one puzzle from a deal, so that none gives another away."""
    use_one_thread()
    number = max(find.get("deal", 0) for find in read_finds())
    while count:
        number += 1
        games = list(positions(number, theme, PRESETS[preset]))
        for game in Random(number).sample(games, len(games)):
            view = game.view(game.rounds[-1].turn)
            rng = Random(f"{number} {len(game.rounds[-1].moves)}")
            too_early = view.phase is Phase.PLAY and len(view.hand) > most_cards
            if theme_of(view) == theme and not too_early and (find := examined(game, theme, answer, rng)):
                with FINDS.open("a", encoding="utf-8") as file:
                    print(json.dumps({"deal": number} | find), file=file)
                count -= 1
                print(f"deal {number}, {time.process_time():.0f} s; {count} to go", flush=True)
                break


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theme", choices=[theme for theme in THEMES if theme != "own"])
    parser.add_argument("count", type=int)
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--answer", default="", help="how the best move begins, such as bid or pass")
    parser.add_argument("--most-cards", type=int, default=8, help="in the play; fewer are quicker to confirm")
    search(**vars(parser.parse_args()))
