"""Every kind of goal at its boundaries, on rounds that were counted by hand."""

from typing import get_args

import pytest

from tests.games import NINES, played, then
from tests.ui.rounds import TWO_ROUND, seated_from
from thousand.engine import Game
from thousand.engine.rules import Rules
from thousand.engine.standing import Standing
from thousand.journey.goals import Ahead, Deed, Do, Gain, Never, Win
from thousand.ui.words.journey import goal_progress

DEAL = {
    "hands": ["AS TS KS QS JS 9S 9C", "AC AD KC QC JC QD JD", "TC KD TD AH TH JH 9H"],
    "talon": "KH QH 9D",
}


def plays(cards):
    return ", ".join(f"play {card}" for card in cards.split())


def with_a_marriage(gift, kept):
    """The opener takes six tricks and 40 for spades. The second hand takes two, and the third none."""
    tricks = f"KC TD  AS QC AH  TS JC TH  QS QD JH  JS JD 9H  9S {gift} 9D  9C AC TC  AD KD {kept}"
    return f"marry KS, {plays(tricks)}"


FORTY = f"give QH 9D, {with_a_marriage('QH', 'KH')}"  # the counts are 120, 40 and 0
THIRTY_NINE = f"give KH 9D, {with_a_marriage('KH', 'QH')}"  # 121, 39 and 0
SWEEP = (  # 260, 0 and 0
    f"give 9C 9D, marry KS, {plays('9C AH  AS JC TH  TS QC JH  QS KC 9H  JS AC TC  9S JD 9D')}, "
    f"marry KH, {plays('QD KD  QH AD TD')}"
)
AT_100 = "bid 100, pass, pass"


def raised_to(bid):
    return f"bid 100, bid 105, pass, bid {bid}, pass"


def deeds(game):
    done = {deed: Do(deed).progress(game).done for deed in get_args(Deed)}
    return {deed: times for deed, times in done.items() if times}


def once(*names):
    return dict.fromkeys(names, 1)


# The moves, the rules, and what the person has done as the opener, in the second hand and in the third.
ROUNDS = {
    "made at 100": (
        f"{AT_100}, {FORTY}",
        {},
        [once("marriage", "contract"), once("defence", "trick", "last trick"), once("bolt")],
    ),
    "made exactly": (
        f"{raised_to(120)}, {FORTY}",
        {},
        [once("marriage", "contract", "auction"), once("defence", "trick", "last trick"), once("bolt")],
    ),
    "missed": (
        f"{raised_to(125)}, {THIRTY_NINE}",
        {},
        [once("marriage", "miss"), once("beat", "trick", "last trick"), once("beat", "bolt")],
    ),
    "every trick": (
        f"{AT_100}, {SWEEP}",
        {},
        [{"marriage": 2, "contract": 1, "last trick": 1}, once("bolt"), once("bolt")],
    ),
    "raised and made": (
        f"{AT_100}, {THIRTY_NINE}".replace("marry", "contract 105, marry"),
        {"raise_after_talon": True},
        [once("marriage", "contract", "raise"), once("trick", "last trick"), once("bolt")],
    ),
    "not raised": (
        f"{raised_to(110)}, {THIRTY_NINE}".replace("marry", "contract 110, marry"),
        {"raise_after_talon": True},
        [once("marriage", "contract", "auction"), once("trick", "last trick"), once("bolt")],
    ),
    "raised and missed": (
        f"{AT_100}, {THIRTY_NINE}".replace("marry", "contract 125, marry"),
        {"raise_after_talon": True},
        [once("marriage", "miss"), once("beat", "trick", "last trick"), once("beat", "bolt")],
    ),
    "made in the dark": (
        f"dark, pass, pass, {THIRTY_NINE}",
        {"dark": True},
        [once("marriage", "contract", "auction", "dark"), once("trick", "last trick"), once("bolt")],
    ),
    "missed in the dark": (
        f"dark, pass, pass, {THIRTY_NINE}".replace("marry", "play"),
        {"dark": True},
        [once("miss"), once("beat", "trick", "last trick"), once("beat", "bolt")],
    ),
    "the dark lifted": (
        f"dark, bid 125, pass, bid 130, pass, {SWEEP}",
        {"dark": True},
        [{"marriage": 2, "contract": 1, "auction": 1, "last trick": 1}, once("bolt"), once("bolt")],
    ),
    "doubled, but golden": (
        THIRTY_NINE,
        {"golden_rounds": True},
        [once("marriage", "contract", "auction"), once("trick", "last trick"), once("bolt")],
    ),
    "a bomb": (f"{AT_100}, concede", {"concede": "bomb"}, [once("concession"), {}, {}]),
}


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_gives_each_hand_its_own_deeds_and_the_dealer_of_four_none(name, players):
    moves, rules, expected = ROUNDS[name]
    games = [seated_from(hand, moves, DEAL, players, **rules) for hand in range(players)]
    assert list(map(deeds, games)) == [*expected, once("sitting out")][:players]


def test_an_auction_won_at_105_is_above_100():
    deal = {**DEAL, "hands": [DEAL["hands"][hand] for hand in (2, 0, 1)]}
    game = seated_from(1, f"bid 100, bid 105, pass, pass, {FORTY}", deal, 3)
    assert deeds(game) == once("marriage", "contract", "auction")


def test_the_deeds_at_a_table_of_two():
    declarer, defender = (seated_from(hand, *TWO_ROUND, 2) for hand in range(2))
    assert deeds(declarer) == once("marriage", "contract")
    assert deeds(defender) == once("defence", "trick", "last trick")


def test_a_round_counts_only_once_it_is_over_and_a_redeal_never():
    all_but_the_last_card = f"{AT_100}, {SWEEP}".removesuffix(", play TD")
    assert deeds(played(all_but_the_last_card, DEAL)) == {}
    assert deeds(seated_from(3, "bid 100", DEAL, 4)) == {}
    assert deeds(seated_from(3, "redeal", NINES, 4, redeal_four_nines=True)) == {}


def test_deeds_add_up_over_the_rounds():
    game = played(f"{AT_100}, {SWEEP}", DEAL)
    game = then(game.deal(game.rounds[0].deal), f"bid 100, pass, bid 105, pass, {FORTY}")
    assert [Do("marriage", times).progress(game).met for times in (2, 3, 4)] == [True, True, False]
    assert deeds(game) == {"marriage": 3, "contract": 2, "auction": 1, "last trick": 1}


def test_never_is_met_until_the_deed_is_done():
    made, missed = (played(ROUNDS[name][0], DEAL) for name in ("made exactly", "missed"))
    assert [Never("miss").progress(game).met for game in (played(), made, missed)] == [True, True, False]
    assert not Never("marriage").progress(played(f"{AT_100}, {SWEEP}", DEAL)).met  # done twice


def standing_at(*totals):
    return Game(Rules(players=len(totals)), 0, tuple(map(Standing, totals)))


@pytest.mark.parametrize(
    ("totals", "lead"),
    [
        ((100, 95), 5),
        ((100, 100), 0),
        ((100, 95, 0), 5),
        ((100, 0, 100), 0),
        ((100, 105, 0), -5),
        ((100, 0, 105), -5),
        ((100, 0, 0, 105), -5),
        ((100, 0, 95, 0), 5),
        ((-20, -100, -25), 5),
    ],
)
def test_ahead_means_of_every_opponent_and_a_tie_is_not_ahead(totals, lead):
    progress = Ahead().progress(standing_at(*totals))
    assert (progress.done, progress.met) == (lead, lead > 0)


def test_a_margin_is_met_exactly():
    met = [Ahead(150).progress(standing_at(total, 0, 50)).met for total in (195, 200, 205)]
    assert met == [False, True, True]


def test_a_gain_is_counted_from_the_persons_own_start():
    made, missed = (played(ROUNDS[name][0], DEAL, totals=(200, 50, 0)) for name in ("made exactly", "missed"))
    assert [Gain(points).progress(made).met for points in (115, 120, 125)] == [True, True, False]
    assert Gain(100).progress(missed) == (-125, 100)


@pytest.mark.parametrize(
    ("totals", "met"),
    [
        ((900, 0, 0), True),
        ((895, 0, 0), False),  # far ahead, at 995
    ],
)
def test_a_win_needs_1000(totals, met):
    game = played(f"{AT_100}, {FORTY}", DEAL, totals=totals, barrel="lock")
    assert Win().progress(game).met == met


def test_an_opponents_win_is_not_the_persons():
    game = seated_from(1, f"{AT_100}, {FORTY}", DEAL, 3, totals=(0, 0, 900), barrel="lock")
    assert game.winners == (2,) and not Win().progress(game).met


@pytest.mark.parametrize(
    ("goal", "totals", "words"),
    [
        (Ahead(), (0, 0, 0), "Finish ahead (60 ahead)"),
        (Ahead(), (0, 60, 0), "Finish ahead"),
        (Ahead(150), (0, 0, 130), "Finish 150 ahead (30 behind)"),
        (Gain(300), (50, 0, 0), "Gain 300 points (100/300)"),
        (Gain(80), (0, 0, 0), "Gain 80 points (80/80)"),
        (Do("marriage", 3), (0, 0, 0), "Declare 3 marriages (1/3)"),
        (Do("beat"), (0, 0, 0), "Defeat 1 contract (0/1)"),
    ],
)
def test_a_goal_says_how_far_it_has_come(goal, totals, words):
    assert goal_progress(goal, played(f"{AT_100}, {FORTY}", DEAL, totals=totals)) == words
