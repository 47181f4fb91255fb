from tests.games import legal, played
from thousand.engine.cards import Suit, parse_card
from thousand.engine.tricks import Duty

GIVEN = "bid 100, pass, pass, give 9H JD"
ACES = {
    "hands": ["AS AC AD AH KS QS 9S", "TS JS TC KC QC JC 9C", "TD KD QD JD TH KH QH"],
    "talon": "9D JH 9H",
}


def test_a_player_must_follow_suit():
    game = played(f"{GIVEN}, play AS")
    assert legal(game) == {"play KS", "play QS"}
    assert game.view(1).broken_duty(parse_card("AC")) is Duty.FOLLOW


def test_the_ten_beats_the_king():
    assert played(f"{GIVEN}, play KC, play JC, play TC").to_move == 2


def test_a_marriage_makes_trump_at_once_and_scores_without_a_trick():
    view = played(f"{GIVEN}, marry QC, play AC, play TC").view(0)
    assert (view.trump, view.count(0), view.tricks_won(0)) == (Suit.CLUBS, 60, 0)


def test_leading_the_king_without_declaring_makes_no_trump():
    assert played(f"{GIVEN}, play KC").view(0).trump is None


def test_a_later_marriage_changes_trump():
    assert played(f"{GIVEN}, marry QC, play AC, play TC, marry KS").view(0).trump is Suit.SPADES


def test_must_trump_binds_only_a_player_who_cannot_follow():
    moves = f"{GIVEN}, marry QC, play JC, play TC, marry KD, play AD, play 9D, play AS, play QS"
    game = played(f"{moves}, play JS, play TS, play KS", must_trump=True)
    assert legal(game) == {"play QD", "play JD"}
    assert game.view(2).broken_duty(parse_card("AH")) is Duty.TRUMP


def test_must_beat_forces_a_higher_card_when_there_is_one():
    game = played(f"{GIVEN}, play KC", must_beat=True)
    assert legal(game) == {"play AC"}
    assert game.view(1).broken_duty(parse_card("JC")) is Duty.BEAT


def test_four_aces_score_200_and_leave_trump_alone():
    view = played("bid 100, pass, pass, give 9D JH, marry AH", ACES, ace_marriage=True).view(1)
    assert (view.count(0), view.trump) == (200, None)
