import math
import pickle
import subprocess
import sys
from random import Random

import pytest

from tests.games import played, random_positions, reshuffled
from thousand import bots
from thousand.coach import hints, reasons
from thousand.coach.advice import COSTLY
from thousand.coach.caution import rash_bids
from thousand.coach.count import call_by_count, count_at
from thousand.coach.figures import Comparison
from thousand.coach.hints import Hint, hint
from thousand.coach.review import unhurried
from thousand.engine import parse_move
from thousand.engine.board import Phase
from thousand.engine.moves import Bid, Concede, Contract, Look, Pass
from thousand.engine.talon import parted_with

EFFORT = 0.1
STRONG = {
    "hands": ["AH TH KH QH AS TS AC", "KS QS 9C JC TD 9D JH", "JS TC KD QD AD KC QC"],
    "talon": "9S JD 9H",
}
WEAK = {
    "hands": ["9S JS 9C JC 9D QD JH", "AS TS KS QS AC TD QC", "TC KD AD AH TH KH QH"],
    "talon": "KC JD 9H",
}
NOTHING = {
    "hands": ["9S JS 9C JC 9D JD JH", "AS TS KS QS AC TD QC", "TC KD AD AH TH KH QH"],
    "talon": "KC QD 9H",
}
ENTRIES = {
    "hands": ["KH QH AS AC 9S 9C 9D", "KS QS TS JC TD JD JH", "JS TC KD QD AD KC QC"],
    "talon": "AH TH 9H",
}


@pytest.fixture(autouse=True)
def _on_any_machine(monkeypatch):
    monkeypatch.setattr(hints, "MOVE_TIME", math.inf)
    monkeypatch.setattr(hints, "FIGURES_TIME", math.inf)


def hinted(game, seed=1):
    return hint(game.view(game.to_move), seed, EFFORT)


@pytest.mark.slow
def test_a_hint_is_about_as_good_as_the_experts_move_and_ignores_the_unseen_cards():
    rng, compared = Random(1), 0
    for seed in range(2):
        games = [game for game in random_positions(seed) if len(game.legal_moves()) > 1]
        for game in games[:3] + games[4::5]:
            given, other = hinted(game, seed), reshuffled(game, game.to_move, rng, attempts=6)
            view = game.view(game.to_move)
            expert = bots.create("expert", seed, effort=EFFORT).choose(view)
            gap = Comparison.of(view, [expert, given.move], seed, unhurried(1)).gap(expert, given.move)
            assert gap.points - gap.noise < COSTLY
            assert hinted(other, seed) == given == pickle.loads(pickle.dumps(given))
            compared += other != game
    assert compared > 7


def test_a_forced_move_says_so():
    assert hinted(played()) == Hint(Bid(100), reasons.OnlyMove())


def test_a_strong_hand_that_must_declare_is_told_why_and_its_chance():
    given = hinted(played("bid 100, pass", STRONG, dealer=0, totals=(800, 0, 0), preset="polish"))
    assert given.reason == reasons.NothingToDefend()
    assert given.odds.contract == given.move.amount and given.odds.in_ten >= 7


def test_a_weak_hand_is_told_its_count_and_the_odds_of_the_lowest_bid():
    given = hinted(played("bid 100, pass", NOTHING, dealer=0))
    assert (given.move, given.reason) == (Pass(), reasons.CountFallsShort(40, 105))
    assert given.odds.contract == 105 and given.odds.in_ten <= 1


def test_a_hopeless_contract_is_conceded_and_no_card_is_marked():
    given = hinted(played("bid 100, pass, pass", WEAK, preset="polish"))
    assert given.move == Concede() and not given.figures.marks
    assert given.reason == reasons.CheaperToConcede(100, 0, 0)


def test_a_contract_that_wins_the_game_says_so():
    named = "bid 100, pass, pass, give 9S JD"
    late = hinted(played(named, STRONG, totals=(850, 0, 0), preset="polish"))
    assert late.reason == reasons.WinsGame(late.move.amount) and late.move.amount >= 150
    assert not isinstance(hinted(played(named, STRONG, preset="polish")).reason, reasons.WinsGame)


def test_the_window_can_import_the_coach_and_storage_without_numpy():
    modules = (
        "thousand.coach.hints, thousand.coach.review, thousand.coach.summary, thousand.storage.store, "
        "thousand.storage.statistics"
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"], check=True
    )


def test_a_hint_in_the_dark_gives_the_odds_of_any_hand():
    given = hinted(played(preset="russian_full"))
    assert given.move == Look() and isinstance(given.reason, reasons.DarkOdds)
    assert given.reason.contract == 120 and 3 <= given.reason.in_ten <= 6


def test_a_bid_that_only_keeps_a_rival_from_winning_says_so():
    given = hinted(played("bid 100, pass", WEAK, dealer=0, totals=(500, 900, 500), preset="polish"))
    assert (given.move, given.reason) == (Bid(110), reasons.BlocksWin(100))


def test_a_hint_out_of_time_still_has_its_figure(monkeypatch):
    monkeypatch.setattr(hints, "MOVE_TIME", -1)
    monkeypatch.setattr(hints, "FIGURES_TIME", -1)
    given = hinted(played("bid 100, pass", WEAK, dealer=0))
    assert given.move == Pass() and given.odds.in_ten <= 3


def test_a_bid_hint_has_the_count_and_a_chance_for_every_amount():
    game = played("bid 100, pass", STRONG, dealer=0)
    given = hinted(game)
    assert given.count.total == 100 + 60 + 30 + 20 + 40
    assert [Bid(odds.contract) for odds in given.figures.amounts] == game.legal_moves()[1:]
    assert given.figures.amounts[0].in_ten == 10 > given.figures.amounts[-1].in_ten


def test_a_hint_marks_its_move_best_and_says_what_each_costly_card_costs():
    given = hinted(played("bid 100, bid 105, pass, bid 180, pass, give 9S JD", STRONG))
    marks = {str(mark.move): mark for mark in given.figures.marks}
    assert given.figures.best == given.move and marks["play KH"].grade == "costly"
    assert marks["play KH"].why == reasons.SaferContract(parse_move("play KH"), 180, 10, 0)


def test_only_the_advised_gifts_are_marked_best():
    given = hinted(played("bid 100, pass, pass"))
    marks = given.figures.by_card()
    assert {card for card, mark in marks.items() if mark.grade == "best"} == {*parted_with(given.move)}
    assert len(marks) == 10


def test_a_pass_on_a_good_hand_says_what_defending_earns():
    given = hinted(played("bid 100, bid 170", ENTRIES, dealer=0))
    assert given.move == Pass() and isinstance(given.reason, reasons.Defends)
    assert given.reason.points >= 100 and given.reason.in_ten >= 5


@pytest.mark.slow
def test_advice_never_departs_from_the_count_without_a_reason_of_its_own():
    departures = 0
    for seed in range(30):
        for game in list(random_positions(seed))[:3]:
            view = game.view(game.to_move) if game.to_move is not None else None
            if not (view and view.has_choice and view.phase is Phase.AUCTION and count_at(view)):
                continue
            given = hinted(game)
            if type(given.move) is not type(call_by_count(view)):
                departures += 1
                assert not isinstance(given.reason, reasons.CountReaches | reasons.CountFallsShort)
    assert departures


def test_a_contract_above_the_count_is_explained():
    given = hinted(played("bid 100, pass, pass, give 9S 9C", WEAK, preset="polish"))
    assert (given.move, given.reason) == (Contract(100), reasons.LeastAllowed())


def test_a_long_shot_that_costs_nothing_is_not_called_rash():
    view = played("bid 100, pass", NOTHING, dealer=0, totals=(800, 780, 500), preset="polish").view(0)
    assert Comparison.of(view, [Bid(110)], 1, unhurried(0.3)).in_ten(Bid(110)) < 2
    assert Bid(110) not in rash_bids(view, 1, 0.3)


def test_only_a_long_shot_is_rash_and_none_is_when_a_pass_loses_the_game():
    assert Bid(105) in rash_bids(played("bid 100, pass", NOTHING, dealer=0).view(0), 1, 0.3)
    assert Bid(150) not in rash_bids(played("bid 100, pass", STRONG, dealer=0).view(0), 1, 0.3)
    threatened = played("bid 100, pass", WEAK, dealer=0, totals=(500, 900, 500), preset="polish")
    assert not rash_bids(threatened.view(0), 1, 0.3)


def test_a_long_shot_is_rash_at_the_other_tables_too():
    ten = {
        "hands": ["9S JS 9C JC 9D JD 9H JH QS QC", "AS TS KS AC TC AD TD AH TH KH"],
        "talon": "KC KD QD QH",
    }
    two = played("bid 100", ten, totals=(0, 0), dealer=0, players=2)
    four = played(
        "bid 100, pass",
        {**NOTHING, "hands": [NOTHING["hands"][0], "", *NOTHING["hands"][1:]]},
        totals=(0,) * 4,
        dealer=1,
        players=4,
    )
    assert all(Bid(120) in rash_bids(game.view(0), 1, 0.3) for game in (two, four))
