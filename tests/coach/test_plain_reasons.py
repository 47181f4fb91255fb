"""Positions in which a true figure once came with a reason that the table belied."""

import pytest

from tests.coach.test_review import EFFORT, fault, judged
from tests.games import played, record
from thousand.coach import reasons
from thousand.coach.advice import Mistake
from thousand.coach.card_hints import card_hint
from thousand.coach.drawbacks import faults_beside
from thousand.coach.figures import Comparison, alternatives
from thousand.coach.hints import hint
from thousand.coach.marks import marks_of, verdict_figures
from thousand.coach.mistakes import mistake_in
from thousand.coach.review import assess, unhurried
from thousand.engine import Game, parse_move
from thousand.engine.cards import parse_card
from thousand.engine.moves import Pass
from thousand.engine.talon import cards_of
from thousand.players import SOMEONE, seated
from thousand.ui.words.cast import Players
from thousand.ui.words.reasons import reason_text


def test_a_card_of_a_suit_that_is_used_up_is_not_called_a_winner():
    deal = {
        "hands": ["9C 9H QH KC TC AC TH", "AS AH QD QS 9D TD KD", "JH AD TS KS JD QC JS"],
        "talon": "KH JC 9S",
    }
    moves = (
        "bid 100, pass, bid 105, pass, give 9S JC, contract 115, play AS, play 9S, play 9C, play AH, "
        "play JH, play 9H, marry QD, play AD, play JC, play TS, play QH, play QS, play KS, play KC, play 9D, "
        "play TD, play JD, play TC, play KD, play QC"
    )
    mistake = judged(played(moves, deal, dealer=1, preset="russian"), "play TH")
    assert mistake.reasons[0] == reasons.NeverLed(parse_card("AC"))


def test_whoever_holds_trumps_is_not_told_to_keep_another_card_for_the_last_trick():
    deal = {
        "hands": ["AS TS QS AC JC KD JD TH KH QH", "JS 9H TC KS KC QC AD TD QD 9D"],
        "talon": "9S 9C AH JH",
    }
    moves = (
        "bid 100, bid 105, bid 110, bid 115, pass, take 1, discard 9S 9C, contract 115, "
        "play AS, play JS, marry QH, play 9H, play AC, play TC"
    )
    game = Game.from_record({**record(moves, deal, (120, 360), 0, players=2, preset="russian"), "format": 3})
    mistake = assess(game.view(0), parse_move("play TS"), 1).mistake
    assert isinstance(mistake.reasons[0], reasons.Hunts)


@pytest.mark.parametrize("seed", range(3))
def test_nobody_is_told_with_no_reason_to_give_the_king_and_keep_the_nine(seed):
    deal = {
        "hands": ["AS TS QS KC QC TD KD", "KS JS AC TC AD QD AH", "9S JC 9C JD TH KH QH"],
        "talon": "9D JH 9H",
    }
    view = played("bid 100, pass, pass", deal, totals=(700, 180, 370), preset="russian").view(0)
    mistake = assess(view, parse_move("give 9D 9H"), seed).mistake
    assert not (mistake and parse_card("KD") in cards_of(mistake.better))


def test_a_bid_at_even_odds_leans_on_the_free_bomb_and_not_on_the_count():
    deal = {
        "hands": ["KC QC JC 9C KH JH 9H", "KS JS AC TC QD 9S AH", "AS TS QS AD TD KD TH"],
        "talon": "9D JD QH",
    }
    view = played("bid 100, pass, bid 110", deal, totals=(460, 660, 500), preset="polish").view(0)
    advice = hint(view, 1, EFFORT)
    assert (advice.odds.in_ten, advice.reason) == (5, reasons.CheapWayOut(is_free=True))


def test_a_verdict_marks_the_move_made_and_calls_no_other_card_costly():
    view = played("bid 100, pass, pass, give 9H JD").view(0)
    marks = assess(view, parse_move("play KC"), 1, EFFORT).figures.marks
    assert {mark.grade for mark in marks} == {"best", "chosen"}
    assert [str(mark.move) for mark in marks if mark.grade == "chosen"] == ["play KC"]


def test_one_card_is_not_both_the_advice_and_the_mistake():
    view = played("bid 100, pass, pass, give 9H JD").view(0)
    comparison = Comparison.of(view, view.legal_moves(), 1, unhurried(EFFORT))
    mistake = Mistake(parse_move("marry KC"), 60, (reasons.BetterOnAverage(),))
    assert verdict_figures(comparison, mistake, parse_move("play KC")).marks == ()


def hinted(view, move):
    config = unhurried(1)
    return card_hint(Comparison.of(view, alternatives(view, config), 1, config), parse_move(move))


def test_the_dots_after_a_gift_agree_with_the_sentence_behind_them():
    deal = {
        "hands": ["TS KS QS 9S KC QC KH", "AS JS AC TC AD QD AH", "JC JD TD 9D TH 9H QH"],
        "talon": "KD 9C JH",
    }
    view = played("bid 100, bid 110, pass, bid 130, pass", deal, preset="polish").view(0)
    advice = hinted(view, "give 9S JH")
    told = [mark.why for mark in advice.figures.marks if isinstance(mark.why, reasons.SaferContract)]
    assert {(why.contract, why.in_ten) for why in told} == {advice.odds}


def test_a_trick_that_either_card_takes_is_no_reason_for_one_of_them():
    deal = {
        "hands": ["JS AH AC 9H 9C JC JH QC AD QD", "AS QH KH TH QS KS 9S JD TD KD"],
        "talon": "9D KC TS TC",
    }
    moves = (
        "bid 100, pass, take 1, discard 9D KC, contract 190, play AS, play JS, marry QH, play AH, play AC, "
        "play KH, play TH, play 9H, marry QS, play 9C, play KS, play JC, play 9S, play JH, play JD"
    )
    game = Game.from_record({**record(moves, deal, (140, 470), 0, players=2, preset="russian"), "format": 3})
    assert hinted(game.view(0), "play QD").reason == reasons.KeepsForLastTrick(parse_card("AD"))


def test_a_dearer_card_is_thrown_with_a_word_on_the_cheap_one_that_is_kept():
    deal = {
        "hands": ["AD TD JD 9D AC KS AH", "9S JS JC JH TS KC KH", "QD KD 9C AS QS TC TH"],
        "talon": "QC QH 9H",
    }
    moves = (
        "bid 100, pass, pass, give QC 9H, play AD, play 9S, play QD, play TD, play JS, play KD, "
        "play JD, play JC, play 9C, play 9D, play JH"
    )
    reason = hinted(played(moves, deal).view(2), "play QS").reason
    assert reason == reasons.Unguards(parse_card("9H"), parse_card("TH"), parse_card("AH"), False)


def with_no_margin():
    """At two, with a count of 105 and that as the next bid."""
    deal = {
        "hands": ["AS KS 9S AC TC QC JC AD JD QH", "TS QS JS KC 9C TD KD AH TH KH"],
        "talon": "QD 9D JH 9H",
    }
    return Game.from_record({**record("bid 100", deal, (0, 0), 0, players=2), "format": 3})


def test_a_pass_at_two_on_a_count_that_reaches_the_bid_speaks_of_the_margin():
    view, players = with_no_margin().view(0), Players(seated(SOMEONE, ("ola",)))
    assert reason_text(reasons.Defends(60, 3), Pass(), view, players).startswith("With two players")


def test_a_hint_calls_no_card_fine_that_a_review_would_call_a_slip():
    views = (now.view(0) for now, _move in fault("clinching").choices(0) if len(now.moves) > 3)
    grades = set()
    for view in views:
        comparison = Comparison.of(view, view.legal_moves(), 1, unhurried(EFFORT))
        for mark in marks_of(comparison, comparison.best):
            if mistake_in(comparison, comparison.best, mark.move):
                grades.add(mark.grade)
    assert "worse" in grades and "fine" not in grades


def test_a_long_suit_is_no_reason_against_one_gift_if_the_other_shortens_a_longer():
    deal = {
        "hands": ["KS QS JS 9S AC JC 9C", "AS TS KC QC AD TD KD", "TC QD JD AH TH KH QH"],
        "talon": "9D JH 9H",
    }
    view, worse = played("bid 100, pass, pass", deal).view(0), parse_move("give 9S 9C")
    length = reasons.GivesUpLength(parse_card("9C"))
    assert length in faults_beside(view, worse, parse_move("give 9D 9H"))
    assert length not in faults_beside(view, worse, parse_move("give 9S 9D"))
