"""The count, what the panel knows, and the facts that set two cards side by side, against the real hands."""

from itertools import permutations
from random import Random

import pytest

from tests.coach.test_facts import moves, others, positions
from tests.games import played, random_positions, reshuffled
from thousand.coach import reasons
from thousand.coach.causes import gives_up_a_good_card, looks_wasteful
from thousand.coach.count import call_by_count, count_hand, goes_against_count
from thousand.coach.drawbacks import drawbacks
from thousand.coach.facts import fact_against
from thousand.coach.tracking import possible_marriages, suits_lacked
from thousand.engine.cards import Suit, parse_cards
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Bid, Pass, Play, parse_move
from thousand.engine.rules import Rules

STRONG_TWO = {
    "hands": ["KD QD 9S JS 9C JC 9H JH TS TC", "KH QH KC QC AS AC AD AH TH TD"],
    "talon": "KS QS 9D JD",
}
GIVEN = "bid 100, pass, pass, give 9H JD"


@pytest.fixture(scope="module")
def games():
    return list(positions())


@pytest.mark.parametrize(
    ("hand", "total"),
    [
        ("9S JS QC KD TH 9H JD", 40),
        ("AS TS TC KH QD 9D JD", 20 + 15 + 40),
        ("AS 9S TD KD QD JC AH", 80 + 40 + 10 + 40),
        ("KS QS AS KH QH 9H JH", 100 + 40 + 20 + 20 + 40),
    ],
)
def test_the_count_of_a_hand(hand, total):
    assert count_hand(parse_cards(hand), Rules()).total == total
    assert count_hand(parse_cards(hand), Rules(), before_talon=False).total == total - 30


def test_ten_cards_are_counted_by_their_own_terms():
    hand = parse_cards("KH QH JH AS TS AC 9S 9C 9D JD")
    assert count_hand(hand, Rules(players=2)).total == 100 + 2 * 15 + 10 + 5 + 50


def test_the_rule_bids_up_to_the_count_and_no_further():
    """Seat 1 counts 40 for spades, 20 for an ace and 40 for the talon; seat 2, 80 + 20 + 15 + 40."""
    assert call_by_count(played().view(0)) == Bid(100)
    assert call_by_count(played("bid 100").view(1)) == Pass()
    assert call_by_count(played("bid 100, bid 150").view(2)) == Bid(155)
    assert call_by_count(played("bid 100, bid 155").view(2)) == Pass()


@pytest.mark.parametrize(("concede", "last_bid"), [("off", -20), ("bomb", 30)])
def test_at_two_the_rule_stops_short_of_the_count_unless_the_bid_can_be_given_up(concede, last_bid):
    def view_over(amount):
        return played(
            f"bid 100, bid {amount}", STRONG_TWO, totals=(0, 0), dealer=1, players=2, concede=concede
        ).view(0)

    most = count_hand(view_over(105).hand, Rules(players=2)).total + last_bid
    assert call_by_count(view_over(most - 5)) == Bid(most) and call_by_count(view_over(most)) == Pass()
    # Within the margin the rule and the bare count disagree, so neither call looks like an exception.
    within = view_over(most - 5 if last_bid > 0 else most)
    assert not goes_against_count(within, Pass()) and not goes_against_count(within, Bid(most + 5))
    assert goes_against_count(view_over(105), Pass())


@pytest.mark.slow
def test_what_the_panel_says_is_true_of_the_real_hands(games):
    voids = 0
    for game in games:
        now, view = game.rounds[-1], game.view(game.to_move)
        for seat, hand in enumerate(now.hands):
            lacked = suits_lacked(view, seat)
            voids += len(lacked)
            assert not {card.suit for card in hand} & set(lacked)
            assert set(marriages_in(hand, now.rules)) <= set(possible_marriages(view))
    assert voids > 2000


def test_the_panel_draws_each_inference():
    discarded = f"{GIVEN}, play AS, play QS, play JS, play TS, play KS, play JD"
    assert suits_lacked(played(discarded).view(0), 2) == [Suit.SPADES]
    assert [each.suit for each in possible_marriages(played(discarded).view(0))] == [
        Suit.CLUBS,
        Suit.DIAMONDS,
    ]
    untrumped = f"{GIVEN}, marry QC, play JC, play TC, play JS, play AS, play QS, play TS, play KS, play JD"
    assert suits_lacked(played(untrumped).view(0), 2) == [Suit.SPADES]
    assert suits_lacked(played(untrumped, must_trump=True).view(0), 2) == [Suit.SPADES, Suit.CLUBS]
    parted = played("bid 100, pass, pass, give KC QC").view(0)
    assert Suit.CLUBS not in [each.suit for each in possible_marriages(parted)]


def side_by_side(view):
    cards = [move.card for move in view.legal_moves() if isinstance(move, Play)]
    pairs = permutations(cards, 2)
    return [(a, fact) for a, b in pairs if (fact := fact_against(view, a, b))]


@pytest.mark.slow
def test_a_fact_about_two_cards_is_true_of_the_real_hands(games):
    met = {reasons.KeepsHighest: 0, reasons.Contests: 0}
    for game in games:
        now = game.rounds[-1]
        for card, fact in side_by_side(game.view(now.turn)):
            met[type(fact)] += 1
            suit = [other.points for other in others(now) if other.suit is fact.card.suit]
            assert Play(fact.card) in moves(now) and fact.card != card
            if isinstance(fact, reasons.KeepsHighest):
                assert all(points < fact.card.points for points in suit)
                assert not fact.may_be_trumped or (
                    not now.trick.cards and now.trump not in (None, fact.card.suit)
                )
            else:
                after = (now.play(Play(each)) for each in (card, fact.card))
                tricks = [each.trick if each.trick.cards else each.tricks[-1] for each in after]
                assert [trick.winner == now.turn for trick in tricks] == [True, False]
    assert min(met.values()) > 40


def test_none_of_it_changes_when_the_unseen_cards_do():
    def told(view):
        return side_by_side(view), possible_marriages(view), [suits_lacked(view, seat) for seat in range(3)]

    rng, compared = Random(1), 0
    for seed in range(3):
        for game in list(random_positions(seed))[:-1:2]:
            other = reshuffled(game, game.to_move, rng, attempts=4)
            assert told(other.view(game.to_move)) == told(game.view(game.to_move))
            compared += other != game
    assert compared > 15


def test_following_suit_with_a_guard_is_no_fault_since_the_other_card_is_what_it_guards():
    view = played(f"{GIVEN}, play AS").view(1)
    faults = drawbacks(view, parse_move("play QS"))
    assert not any(isinstance(fault, reasons.Unguards) for fault in faults)


def test_a_jack_of_an_undeclared_suit_is_not_called_a_good_card():
    view = played(f"{GIVEN}, play AS, play QS, play JS, play TS, play KS").view(2)
    assert looks_wasteful(view, parse_move("play JD"))
    assert not gives_up_a_good_card(view, parse_move("play JD"))
    assert gives_up_a_good_card(view, parse_move("play AH"))
