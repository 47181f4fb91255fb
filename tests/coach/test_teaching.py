"""The count, what the panel knows, and the facts that set two cards side by side, against the real hands."""

from itertools import permutations
from random import Random

import pytest

from tests.coach.test_facts import moves, others, positions, trick_ends
from tests.games import played, random_positions, reshuffled
from thousand.coach import reasons
from thousand.coach.count import call_by_count, count_hand
from thousand.coach.facts import fact_against, fact_alike
from thousand.coach.tracking import possible_marriages, suits_lacked
from thousand.engine.cards import Suit, parse_cards
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Bid, Pass, Play
from thousand.engine.rules import Rules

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
    return [(a, fact) for a, b in pairs for find in (fact_against, fact_alike) if (fact := find(view, a, b))]


@pytest.mark.slow
def test_a_fact_about_two_cards_is_true_of_the_real_hands(games):
    met = {reasons.KeepsHighest: 0, reasons.Contests: 0, reasons.Touches: 0}
    for game in games:
        now = game.rounds[-1]
        for card, fact in side_by_side(game.view(now.turn)):
            met[type(fact)] += 1
            suit = [other.points for other in others(now) if other.suit is fact.card.suit]
            assert Play(fact.card) in moves(now) and fact.card != card
            if isinstance(fact, reasons.KeepsHighest):
                assert all(points < fact.card.points for points in suit)
            elif isinstance(fact, reasons.Contests):
                after = (now.play(Play(each)) for each in (card, fact.card))
                tricks = [each.trick if each.trick.cards else each.tricks[-1] for each in after]
                assert [trick.winner == now.turn for trick in tricks] == [True, False]
            else:
                low, high = sorted((card.points, fact.card.points))
                assert card.suit is fact.card.suit and not any(low < points < high for points in suit)
                if len(now.trick.cards) + 1 == len(now.trick.seats):
                    ends = [end for each in (card, fact.card) for end in trick_ends(now, Play(each))]
                    assert ends[0].turn == ends[1].turn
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
