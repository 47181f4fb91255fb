"""The table's answers, word for word, from each place at tables of two and four."""

from dataclasses import replace

import pytest

from tests.games import DEAL
from tests.ui.rounds import seated_from, whole_round
from tests.ui.speech.parts import PLAYERS, answers_in, draft_in, text
from thousand.engine.cards import parse_cards
from thousand.engine.rules import Rules
from thousand.ui.intents import Question
from thousand.ui.speech import position_phrases
from thousand.ui.table.driver import Coaching
from thousand.ui.table.panels.keypad import Keypad
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.panels.timeline import Timeline
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.wording import Wordings

ACE, QUEEN = parse_cards("AS QC")


def button(label, run=print):
    return Action(label, label, run)


@pytest.mark.parametrize(
    ("hand", "auction", "left", "right"),
    [
        (0, "bid 100, pass, pass", "Ola", "Boris"),
        (1, "bid 100, bid 105, pass, pass", "Ola", "Mila"),
        (2, "bid 100, pass, bid 105, pass", "Boris", "Mila"),
    ],
)
def test_the_picked_gifts_go_to_those_who_play_wherever_the_dealer_sits(hand, auction, left, right):
    game = seated_from(hand, auction, DEAL, 4)
    answers, draft, (nine, jack) = answers_in(game), draft_in(game), parse_cards("9S JD")
    for offered, words in [
        ([None, None], ""),
        ([nine, None], f"To give: {left}: 9♠. Pick one more."),
        ([None, jack], f"To give: {right}: J♦. Pick one more."),
        ([nine, jack], f"To give: {left}: 9♠, {right}: J♦."),
    ]:
        draft.offered = offered
        assert text(answers.picked(draft)) == words


@pytest.mark.parametrize(
    ("hand", "takings", "lacks", "turn"),
    [
        (0, "You: 1 trick. Ola: 1 trick. Boris: 0 tricks.", "Boris: no ♠.", "Your turn."),
        (1, "You: 1 trick. Ola: 0 tricks. Mila: 1 trick.", "Ola: no ♠.", "Mila is to move."),
        (2, "You: 0 tricks. Boris: 1 trick. Mila: 1 trick.", "", "Boris is to move."),
        (3, "Ola: 1 trick. Boris: 1 trick. Mila: 0 tricks.", "Mila: no ♠.", "Ola is to move."),
    ],
)
def test_the_scores_the_turn_and_the_lacking_suits_at_four(hand, takings, lacks, turn):
    game = whole_round(4, hand, totals=(10, 20, 30, 40))
    answers = answers_in(game.rewound(10), running_points=False)
    totals = "You: 10. Ola: 20. Boris: 30. Mila: 40."
    assert text(answers.to(Question.SCORES)) == f"{totals} In this round: {takings}"
    assert text(answers.to(Question.TURN)) == turn
    assert text(answers_in(game.rewound(13)).cards_out()[1:]) == lacks
    assert text(answers_in(game).to(Question.TURN)) == "The round is over."


@pytest.mark.parametrize(
    ("players", "hand", "plays"),
    [
        (2, 0, "You play"),
        (2, 1, "Ola plays"),
        (4, 0, "You play"),
        (4, 1, "Mila plays"),
        (4, 2, "Boris plays"),
        (4, 3, "Ola plays"),
    ],
)
def test_the_contract_counts_the_declarers_points_only_if_they_are_shown(players, hand, plays):
    game = whole_round(players, hand).rewound(10)
    points, trump = {2: (88, "♣"), 4: (76, "♠")}[players]
    assert text(answers_in(game).to(Question.CONTRACT)) == (
        f"{plays} for 100. Taken so far: {points} points. Trump: {trump}."
    )
    hidden = answers_in(game, running_points=False)
    assert text(hidden.to(Question.CONTRACT)) == f"{plays} for 100. Trump: {trump}."


def test_a_bar_on_bidding_is_mentioned_only_during_the_auction():
    game = whole_round(3, 0, totals=(0, -125, 0), debt_bars_bidding=True)
    assert answers_in(game.rewound(1)).to(Question.SCORES)[1] == "Ola: −125, Below −120: may not raise"
    assert answers_in(game.rewound(3)).to(Question.SCORES)[1] == "Ola: −125"


def test_the_hand_is_read_by_suit_in_one_order_however_it_lies():
    game = whole_round(3, 2).rewound(0)
    answers = answers_in(game, hand_order="low_first")
    words = "Your hand: ♠: jack. ♣: ten. ♦: king, queen. ♥: ace, ten, king. Marriage: ♦ 80."
    assert text(answers.hand()) == text(answers.dealt(game.view(0).hand, game.view(0))) == words
    assert text(answers.to(Question.HEARTS)) == "♥: ace, ten, king."
    assert text(answers_in(whole_round(3, 2)).hand()) == "You have no cards left."


def test_two_marriages_are_both_named():
    view = whole_round(3, 0).view(0)
    told = position_phrases.hand(parse_cards("KS QS KH QH"), view, "en", with_marriages=True)
    assert text(told[1:]) == "Marriages: ♠ 40, ♥ 100."


def test_the_open_hands_include_the_first_opponents():
    answers = answers_in(whole_round(2, 0).rewound(22))
    table = answers.beat.arrangement.with_hand(1, parse_cards("TD"))
    answers = replace(answers, beat=replace(answers.beat, arrangement=table))
    assert text(answers.to(Question.HAND)) == "Your hand: ♦: king. Ola: ♦: ten."


def test_the_best_card_so_far_may_be_the_first_and_the_last_trick_is_the_latest():
    answers = answers_in(whole_round(4, 2).rewound(12))
    assert text(answers.to(Question.TRICK)) == "Boris leads the A♠. Mila plays the Q♠. Winning so far: A♠."
    assert text(answers.to(Question.LAST_TRICK)) == (
        "The last trick. Mila leads the K♠. You play the J♠. Boris plays the 10♠. "
        "Boris takes the trick, 16 points."
    )


def test_the_card_values_are_read_from_the_ace_down():
    assert text(answers_in(whole_round(3, 0)).card_values()) == (
        "ace: 11 points, ten: 10 points, king: 4 points, queen: 3 points, jack: 2 points, nine: 0 points. "
        "Marriages: ♠ 40, ♣ 60, ♦ 80, ♥ 100."
    )


def test_the_position_leaves_out_what_a_lesson_has_not_taught():
    answers = answers_in(whole_round(2, 0).rewound(21), untaught={"contract"})
    assert text(answers.position()) == "Your hand: ♦: king. You lead the K♣."


@pytest.mark.parametrize(
    ("spot", "words"),
    [
        (Spot("race"), "You: 10. Ola: 20. Boris: 30. Mila: 40."),
        (Spot("talon"), "In the talon: 9♠, J♦, Q♥."),
        (Spot("contract"), "Mila plays for 100. Taken so far: 76 points. Trump: ♠."),
        (Spot("hint"), "The key H gives a hint."),
        (Spot("face", 2), ""),
        (Spot("takings", 3), "Mila: 1 trick, 76 points."),
        (Spot("total", 1), "Ola: 20."),
        (Spot("note", 3), "Mila: 40."),
    ],
)
def test_the_spotlight_is_put_into_words(spot, words):
    answers = answers_in(whole_round(4, 1, totals=(10, 20, 30, 40)).rewound(10))
    assert text(answers.pointed_at(Coaching(spot=spot), "")) == words


def test_raised_cards_are_listed_unless_the_words_name_them_all():
    answers, coaching = answers_in(whole_round(3, 0)), Coaching(pointed_out=(ACE, QUEEN))
    assert text(answers.pointed_at(coaching, "Play A♠")) == "Pointed out: A♠, Q♣."
    assert text(answers.pointed_at(coaching, "Play A♠ or Q♣")) == ""


def test_a_prompt_is_read_in_its_spoken_wording_from_the_advice_down_to_the_picked_cards():
    draft = draft_in(game := whole_round(2, 0).rewound(3))
    draft.offered = [None, ACE]
    worded = {part: Wordings("Seen", part.title()) for part in ("advice", "note", "remark", "detail")}
    prompt = Prompt(title="Title", alert="Alert", **worded)
    coaching = Coaching(spot=Spot("hint"), tags={ACE: "best"}, pointed_out=(QUEEN,))
    assert text(answers_in(game).prompt_lines(draft, prompt, coaching)) == (
        "Advice. Note. Remark. The key H gives a hint. "
        "Card by card: A♠: best. Pointed out: Q♣. Alert. Title. Detail. To lay away: A♠. Pick one more."
    )


@pytest.mark.parametrize(
    ("amounts", "words"),
    [
        (["105"], "105"),
        (["105", "110"], "105 and each amount up to 110"),
        (["1", "2", "3"], "1 and each amount up to 3"),
    ],
)
def test_the_choices_are_the_usable_buttons_with_the_amounts_as_one(amounts, words):
    keypad = Keypad(list(map(button, amounts)), button("Pass"), None, print, {})
    prompt = Prompt(rows=[[button("Row"), button("Grey", None)]], aside=[button("Aside")], keypad=keypad)
    choices = answers_in(whole_round(3, 0)).choices(None, prompt, [button("Tool")])
    assert text(choices) == f"Tab goes to: Row, Aside, Pass, {words}, Tool."


def test_the_choices_of_a_review_name_its_keys():
    choices = answers_in(whole_round(3, 0)).choices(None, Prompt(timeline=Timeline([], 0, print)), [])
    assert text(choices) == "The left and right arrows step through the round."


@pytest.mark.parametrize(
    ("untaught", "trump", "married"), [({"crowns"}, [], ["In a marriage."]), ({"rings"}, ["A trump."], [])]
)
def test_a_cards_marks_are_spoken_of_once_they_are_taught(untaught, trump, married):
    game = whole_round(4, 1).rewound(7)
    answers, draft = answers_in(game, untaught), draft_in(game)
    assert [answers.about_card(card, draft) for card in ("card:JC", "card:KS")] == [trump, married]


def test_a_rounds_changes_carry_each_players_own_mark():
    [result] = whole_round(2, 1, totals=(-20, 800)).results
    told = position_phrases.changes(result, Rules(), PLAYERS)
    assert text(told) == "You: +60, total 40. Ola: +80, total 880, Barrel: 3 tries left."


def test_during_the_auction_the_position_has_no_trick():
    assert text(answers_in(whole_round(2, 1).rewound(1)).position()) == (
        "The auction is still open. Ola bids 100. "
        "Your hand: ♠: king, queen. ♣: ace, jack. ♦: ten, queen, nine. ♥: ace, ten, king. Marriage: ♠ 40."
    )


def test_between_two_tricks_no_card_lies_on_the_table():
    between = whole_round(2, 0).rewound(6)
    assert answers_in(between).to(Question.TRICK) == ["No card lies on the table."]
    for trick in (None, between.view(0).trick):
        assert position_phrases.trick(trick, PLAYERS) == ["No card lies on the table."]
