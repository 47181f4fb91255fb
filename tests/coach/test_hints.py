import pickle
import subprocess
import sys
from random import Random

from tests.games import played, random_positions, reshuffled
from thousand import bots
from thousand.coach import hints, reasons
from thousand.coach.hints import Hint, hint
from thousand.engine.moves import Bid, Concede, Contract, Look, Pass

EFFORT = 0.1
STRONG = {
    "hands": ["AH TH KH QH AS TS AC", "KS QS 9C JC TD 9D JH", "JS TC KD QD AD KC QC"],
    "talon": "9S JD 9H",
}
WEAK = {
    "hands": ["9S JS 9C JC 9D QD JH", "AS TS KS QS AC TD QC", "TC KD AD AH TH KH QH"],
    "talon": "KC JD 9H",
}


def hinted(game, seed=1):
    return hint(game.view(game.to_move), seed, EFFORT)


def test_a_hint_is_the_experts_move_and_ignores_the_unseen_cards():
    rng, compared = Random(1), 0
    for seed in range(2):
        games = [game for game in random_positions(seed) if len(game.legal_moves()) > 1]
        for game in games[:3] + games[4::5]:
            given, other = hinted(game, seed), reshuffled(game, game.to_move, rng, attempts=6)
            assert given.move == bots.create("expert", seed, effort=EFFORT).choose(game.view(game.to_move))
            assert hinted(other, seed) == given == pickle.loads(pickle.dumps(given))
            compared += other != game
    assert compared > 7


def test_a_forced_move_says_so():
    assert hinted(played()) == Hint(Bid(100), reasons.OnlyMove())


def test_a_strong_hand_that_must_declare_is_told_its_chance():
    given = hinted(played("bid 100, pass", STRONG, dealer=0, totals=(800, 0, 0), preset="polish"))
    assert given.reason.contract == given.move.amount and given.reason.in_ten >= 7


def test_a_weak_hand_is_told_the_odds_of_the_lowest_bid():
    given = hinted(played("bid 100, pass", WEAK, dealer=0))
    assert given.move == Pass() and isinstance(given.reason, reasons.LongOdds)
    assert given.reason.contract == 105 and given.reason.in_ten <= 1


def test_a_hopeless_contract_is_conceded():
    given = hinted(played("bid 100, pass, pass", WEAK, preset="polish"))
    assert given == Hint(Concede(), reasons.LongOdds(100, 0))


def test_a_contract_that_wins_the_game_says_so():
    named = "bid 100, pass, pass, give 9S JD"
    late = hinted(played(named, STRONG, totals=(850, 0, 0), preset="polish"))
    assert isinstance(late.move, Contract) and isinstance(late.reason, reasons.ChanceToWin)
    assert late.reason.contract == late.move.amount >= 150
    assert isinstance(hinted(played(named, STRONG, preset="polish")).reason, reasons.Chance)


def test_the_window_can_import_the_coach_and_storage_without_numpy():
    modules = (
        "thousand.coach.hints, thousand.coach.review, thousand.storage.store, thousand.storage.statistics"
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
    assert given == Hint(Bid(110), reasons.BlocksWin(100))


def test_a_hint_out_of_time_still_has_its_figure(monkeypatch):
    monkeypatch.setattr(hints, "FIGURES_TIME", -1)
    given = hinted(played("bid 100, pass", WEAK, dealer=0))
    assert given.move == Pass() and isinstance(given.reason, reasons.LongOdds)
