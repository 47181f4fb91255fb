"""Dark play and the golden rounds: what is seen, what is told, and what counts twice."""

import pytest

from tests.games import DEAL, legal, played, then
from thousand.engine import parse_move
from thousand.engine.board import Call, Doubling, NoAuction
from thousand.engine.cards import PACK, parse_cards
from thousand.engine.events import Called, Dealt, HandSeen, TalonTaken, WentDark, deal_events, move_events
from thousand.engine.outlook import contract_gain, winning_contract
from thousand.engine.sheet import score_sheet

HAND, TALON = (tuple(sorted(parse_cards(cards))) for cards in (DEAL["hands"][0], DEAL["talon"]))


def dark(moves="", **options):
    return played(moves, preset="russian_full", **options)


def told(moves, move, seat=0):
    before = dark(moves)
    return move_events(before.view(seat), before.play(parse_move(move)).view(seat))


def finished(game):
    while game.to_move is not None:
        game = game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize("moves", ["", "dark", "dark, pass"])
def test_the_openers_view_holds_no_card_in_the_dark(moves):
    view = dark(moves).view(0)
    assert (view.blind, view.hand, view.talon, view.unseen, view.hand_size(0)) == (0, (), (), PACK, 7)
    assert len(dark(moves).view(1).hand) == 7


def test_the_hand_is_dealt_face_down_and_turned_up_by_looking():
    assert deal_events(dark().view(0)) == [Dealt(2, ())]
    assert told("", "look") == [HandSeen(0, HAND, lifted=False)]
    assert told("", "look", seat=1) == [HandSeen(0, (), lifted=False)]


def test_a_higher_bid_lifts_the_dark():
    assert told("", "dark") == [WentDark(0)]
    assert told("dark", "bid 125") == [Called(Call(1, 125)), HandSeen(0, HAND, lifted=True)]
    game = dark("dark, bid 125, pass, bid 130, pass")
    assert (game.view(0).doubled, "concede" in legal(game)) == (False, True)


def test_the_dark_declarer_sees_the_hand_with_the_talon():
    assert told("dark, pass", "pass") == [
        Called(Call(2, None)),
        HandSeen(0, HAND, lifted=False),
        TalonTaken(0, 120, TALON, None, Doubling.DARK),
    ]


def test_a_raised_dark_contract_is_still_doubled_but_the_defenders_are_not():
    game = finished(dark("dark, pass, pass, give 9H JD, contract 180"))
    plain = finished(dark("look, bid 100, pass, pass, give 9H JD, contract 180"))
    assert (game.totals[0], game.results[0].points(0), plain.totals[0]) == (-360, -360, -180)
    assert game.totals[1:] == plain.totals[1:] != (0, 0)
    assert "seat 0, 180 dark, missed" in score_sheet(game)


@pytest.mark.parametrize("moves", ["look, bid 100, bid 105, pass, bid 110", "dark, bid 125, pass, bid 130"])
def test_undo_cannot_go_back_past_looking(moves):
    now = dark(moves).rounds[-1]
    last = len(now.moves) - 1
    assert (now.decisions(0), now.undoable(0)) == ([0, last], [last])


def test_the_outlook_counts_the_doubling_for_the_dark_player_alone():
    game = dark("dark", totals=(700, 700, 0))
    assert [winning_contract(game.view(seat)) for seat in (0, 1)] == [150, 300]
    assert contract_gain(dark("dark").view(0), 120) == 240


def test_the_first_three_scored_rounds_are_golden():
    game = played(golden_rounds=True)
    assert deal_events(game.view(0))[-1] == TalonTaken(0, 120, TALON, NoAuction.GOLDEN, Doubling.GOLDEN)
    deal, golden = game.rounds[0].deal, []
    for _ in range(4):
        golden.append((game.view(0).doubled, game.view(0).declarer))
        game = finished(game).deal(deal)
    assert golden == [(True, 0), (True, 1), (True, 2), (False, None)]


def test_a_redeal_uses_up_no_golden_round():
    deal = {"hands": ["AS TS KC QC JD AD QH", *DEAL["hands"][1:]], "talon": "9S 9C 9H"}
    game = played("", deal, golden_rounds=True, redeal_talon_nines=True)
    for _ in range(4):
        game = then(game, "redeal").deal(game.rounds[0].deal)
    assert (game.round_number, game.view(0).doubling) == (1, Doubling.GOLDEN)


def test_the_barrel_is_given_as_the_reason_for_no_auction():
    view = played(totals=(0, 880, 0), golden_rounds=True).view(0)
    assert (view.no_auction, view.declarer, view.doubled) == (NoAuction.BARREL, 1, False)
