from dataclasses import replace

import pytest

from tests.bots.test_sense import ABOVE_EASY, TAKEN, choice
from tests.games import played
from thousand.bots import normal
from thousand.bots.search.stakes import Stakes
from thousand.engine.scoring import score_concession

FAIR_CHANCE = {
    "hands": ["9H AD KS AH 9S KD TS", "JC 9D JH QC JS KC QH", "9C QS QD JD TD AS TH"],
    "talon": "AC TC KH",
}
SLIM_CHANCE = {  # `normal` counts this hand higher than the one above
    "hands": ["TS AH QC 9C JD AD JS", "TD TH QH KD JH JC 9D", "TC AC KS KH QS KC QD"],
    "talon": "9S 9H AS",
}
HOPELESS = {
    "hands": ["9S JS 9C QC JD KD 9H", "AS TS KS AC TC QD JH", "QS JC AD TD AH TH KH"],
    "talon": "KC 9D QH",
}


@pytest.mark.parametrize(
    ("level", "deal"), [("normal", SLIM_CHANCE), ("hard", FAIR_CHANCE), ("expert", FAIR_CHANCE)]
)
@pytest.mark.parametrize(
    ("preset", "totals", "concedes"),
    [("polish", (0, 0, 0), True), ("polish_home", (0, 0, 0), False), ("polish_home", (700, 960, 700), True)],
)
def test_an_only_bomb_is_kept_from_a_doubtful_hand_until_the_end_is_near(
    level, deal, preset, totals, concedes
):
    assert (choice(level, played(TAKEN, deal, totals=totals, preset=preset)) == "concede") == concedes


@ABOVE_EASY
def test_an_only_bomb_is_spent_on_a_hopeless_hand(level):
    assert choice(level, played(TAKEN, HOPELESS, preset="polish_home")) == "concede"


def test_a_bomb_that_a_rival_spends_is_worth_half_as_much_as_ones_own():
    view = played(TAKEN, preset="polish_home").view(0)
    bombed = score_concession(view.rules, view.standings, 0, 100)
    own, rivals = (replace(Stakes.of(view), seat=seat).gain(bombed) for seat in (0, 1))
    assert -100 < own == -2 * rivals < -80


def test_a_bomb_that_only_100_allows_lures_nobody_higher():
    lured, sober = (
        normal._caution(played("bid 100", preset="polish", concede_only_at_100=only).view(1))
        for only in (False, True)
    )
    assert lured < sober == 0
