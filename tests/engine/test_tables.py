"""What is particular to the tables for two and for four. `cases/format-3.jsonl` holds their scores."""

import pytest

from tests.games import DEAL, FOUR, TWO, legal, played, then
from thousand.engine import RecordError, events, parse_move
from thousand.engine.cards import card_points, parse_cards
from thousand.engine.marriages import highest_limit
from thousand.engine.rules import Rules
from thousand.engine.scoring import Reason
from thousand.engine.seats import Seating


def two(moves="", **options):
    return played(moves, TWO, **{"players": 2, "totals": (0, 0), "dealer": 1} | options)


def four(moves="", deal=FOUR, **options):
    return played(moves, deal, **{"players": 4, "totals": (0, 0, 0, 0), "dealer": 3} | options)


def test_the_dealer_of_four_is_passed_over():
    seating = Seating(4, dealer=2)
    assert (seating.opener, seating.clockwise_from(1), seating.following.sits_out) == (3, (1, 3, 0), 3)


def test_a_discard_is_read_in_either_order_and_written_once():
    assert parse_move("discard JD 9S") == parse_move("discard 9S JD")
    assert str(parse_move("discard JD 9S")) == "discard 9S JD"
    assert len(legal(two("bid 100, pass, take 1"))) == 12 * 11 // 2


def test_the_spare_cards_are_turned_up_with_the_last_trick():
    game = two("bid 100, pass, take 1, discard 9S JD")
    while game.to_move is not None:
        before, game = game.view(1), game.play(game.legal_moves()[0])
    after, spare = game.view(1), parse_cards("JH QH 9S JD")
    winner = after.tricks[-1].winner
    in_tricks = sum(trick.points for trick in after.tricks if trick.winner == winner)
    assert (before.spare, events.move_events(before, after)[-1]) == ((), events.SpareWon(winner, spare))
    assert after.points_won(winner) == in_tricks + card_points(spare)


def test_a_dark_declarer_sees_the_hand_only_with_the_talon():
    chooser = two("dark, pass", dark=True)
    taken = then(chooser, "take 2")
    assert chooser.view(0).hand == ()
    assert [type(event) for event in events.move_events(chooser.view(0), taken.view(0))] == [
        events.HandSeen,
        events.TalonTaken,
    ]


def test_the_dealer_of_four_is_told_what_the_talon_gave():
    deal = {"hands": [*DEAL["hands"][:2], "JS TC KD QD 9S TH JD", ""], "talon": "AH KH QH"}
    result = four("bid 100, pass, pass, concede", deal, concede="bomb").results[-1]
    assert result.entries[3] == ((Reason.TALON_ACES, 50, 1), (Reason.TALON_MARRIAGE, 100, 0))
    assert result.points(3) == 150


def test_ten_cards_hold_the_aces_and_three_marriages():
    assert [highest_limit(Rules(ace_marriage=True, players=players)) for players in (2, 3)] == [560, 500]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (
            lambda: four(deal={**FOUR, "hands": [*DEAL["hands"], DEAL["hands"][0]]}),
            'round 1, hands: the dealer of four has no hand: write "" for that seat',
        ),
        (lambda: four(dealer=1), "round 1: seat 1 deals, so the hands are for seats 0, 2, 3"),
        (lambda: four(deal=DEAL), "round 1, hands: expected 4 entries, found 3"),
        (lambda: two(totals=(0, 0, 0)), "start.totals: expected 2 entries, found 3"),
        (lambda: two(dealer=2), "start.dealer: 2 is not one of: 0, 1"),
        (lambda: two("bid 100, pass, take 1, give 9S JD"), "at a table of two no cards are given"),
        (lambda: two("bid 100, pass, take 1, discard 9S 9S"), "the two cards must differ"),
        (lambda: two("bid 100, pass, take 1, discard 9S QH"), "seat 0 does not hold QH"),
        (lambda: two("bid 100, pass, discard 9S JD"), "seat 0 may only take 1, 2"),
        (lambda: two("bid 100, pass, take 3"), "'take 3' is not a move"),
        (lambda: played("bid 100, pass, pass, take 1"), "only at a table of two"),
    ],
)
def test_a_record_that_does_not_fit_its_table_is_refused_with_the_cause(bad, message):
    with pytest.raises(RecordError) as refused:
        bad()
    assert message in str(refused.value) and "\n" not in str(refused.value)
