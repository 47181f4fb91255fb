"""The coach at the table: figures on the choices, the question before a rash bid, the panel, the review."""

import pygame
import pytest

from tests.coach.test_hints import NOTHING, STRONG
from tests.games import FOUR, TWO, played, then
from tests.ui.person import BrokenThinker
from tests.ui.positions import GIVEN, finished_match
from tests.ui.stops.coach import made_up_figures
from thousand.coach.advice import Hint
from thousand.coach.reasons import CloseCall
from thousand.engine import parse_move
from thousand.engine.cards import parse_card
from thousand.engine.rules import Rules
from thousand.ui.game.caution import LONGEST_WAIT
from thousand.ui.rounds.review import SUMMARY
from thousand.ui.shell import to

TO_BID = "bid 100, pass"


def at_the_auction(sit, deal, stalled=False, **options):
    person = sit(cautious_games=2, **options)
    person.thinker.stalled = stalled
    person.open(played(TO_BID, deal, dealer=0))
    return person


def reviewing(sit, game, index=0):
    person = sit()
    person.open(played(GIVEN))
    person.app.go(to.Review(game, person.table.driver.players, index))
    person.wait_for(lambda: "Weighing" not in person.words())
    return person, person.table.driver


def to_the_end(game):
    while game.to_move is not None:
        game = game.play(game.legal_moves()[0])
    return game


def test_a_hint_on_a_bid_shows_the_count_and_the_chances(sit):
    person = sit()
    person.open(played(TO_BID, STRONG, dealer=0))
    person.click("hint")
    person.words()
    assert tags(person) == {"KH": "+100", "AH": "+30", "TH": "+25", "AS": "+20", "TS": "+15", "AC": "+20"}
    assert "105 10/10" in person.words()


def tags(person):
    return {str(card): text for card, text in person.table.cards.tags.items()}


def test_a_newcomer_sees_the_count_on_the_cards_while_bidding_until_tips_are_turned_off(sit):
    person = sit(explaining=True)
    person.open(played(TO_BID, STRONG, dealer=0))
    assert "should take about 250" in person.words() and tags(person)["KH"] == "+100"
    assert not person.app.match.assisted
    person.app.preferences.change(explaining=False)
    assert "should take" not in person.words() and not tags(person)


def test_a_newcomers_hint_keeps_its_figures_behind_why_and_then_marks_one_card(sit):
    person = sit(explaining=True)
    person.open(played(GIVEN))
    person.click("hint")
    assert "Hint: " in person.words() and not person.table.cards.worths
    person.click("why")
    assert "Above a card" in person.words() and "why" not in person.controls
    assert sum(not worth.loss for worth in person.table.cards.worths.values()) == 1


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("bid 100, bid 105", "Hint: bid 110"),
        ("bid 100, pass", "one is as good as the other"),
        ("bid 100, pass, take 1", "Hint: lay away"),
        ("bid 100, pass, take 1, discard 9H JD", "Hint: "),
    ],
)
def test_there_is_a_hint_for_each_decision_at_a_table_of_two(sit, moves, said):
    person = sit()
    person.open(played(moves, TWO, totals=(0, 0), dealer=1, players=2))
    person.click("hint")
    assert said in person.words()


@pytest.mark.parametrize(("players", "deal"), [(2, TWO), (4, FOUR)])
def test_a_round_is_reviewed_at_the_other_tables(sit, players, deal):
    game = to_the_end(played("", deal, totals=(0,) * players, dealer=players - 1, players=players))
    person = sit()
    person.open(game.rewound(0))
    person.app.go(to.Review(game, person.table.driver.players, 0))
    person.wait_for(lambda: "Weighing" not in person.words())
    review = person.table.driver
    assert [*review.assessed] == game.rounds[0].decisions(0) and review.mistakes
    for step in review.mistakes:
        review.show(step)
        assert "It was better to " in person.words()


def test_the_figure_on_a_king_follows_whether_it_would_declare(sit, monkeypatch):
    # Keep every figure, as a review does.
    monkeypatch.setattr("thousand.coach.hints._without_equals", lambda figures, move: figures)
    person = sit()
    person.open(played("bid 100, bid 105, pass, bid 180, pass, give 9S JD", STRONG))
    person.click("hint")
    person.words()
    assert str(person.table.cards.worths[parse_card("KH")].move) == "marry KH"
    person.click("plain-lead")
    person.hover("card:KH")
    assert "Hardly any chance to make 180" in person.words()


@pytest.mark.parametrize(
    ("answer", "bids", "left"), [("close", False, 2), ("confirm", True, 2), ("stop-asking", True, 0)]
)
def test_a_rash_bid_is_questioned(sit, answer, bids, left):
    person = at_the_auction(sit, NOTHING)
    person.click("bid:110")
    assert "under 2 chances in 10 to make 110" in person.words()
    person.click(answer)
    assert ("bid 110" in person.moves, person.app.store.load_settings().cautious_games) == (bids, left)
    assert not person.app.match.assisted


def test_an_ordinary_bid_does_not_wait_for_the_coach(sit):
    person = at_the_auction(sit, STRONG, stalled=True)
    person.click("bid:105")
    assert person.moves[2] == "bid 105"


def test_a_bold_bid_waits_for_the_answer(sit):
    person = at_the_auction(sit, NOTHING, stalled=True)
    person.click("bid:110")
    assert len(person.moves) == 2
    person.thinker.answer()
    person.tick()
    assert "Are you sure?" in person.words()


def test_a_bid_is_not_lost_to_a_silent_or_broken_worker(sit):
    person = at_the_auction(sit, NOTHING, stalled=True)
    person.click("bid:110")
    person.thinker.seconds += LONGEST_WAIT
    person.tick()
    assert person.moves[2] == "bid 110"
    person.leave()
    person = at_the_auction(sit, NOTHING, thinker=BrokenThinker())
    person.click("bid:110")
    person.tick()
    assert person.moves[2] == "bid 110"


def test_each_game_finished_uses_up_one_of_the_cautious_ones(sit):
    person = sit(cautious_games=2)
    game = finished_match(1).game
    person.open(game)
    assert person.app.store.load_settings().cautious_games == 2
    person.open(game.rewound(len(game.rounds[-1].moves) - 1))
    while person.scene != "GameOver":
        person.click(f"card:{person.game.view(0).hand[0]}")
        person.wait_for_turn()
    assert person.app.store.load_settings().cautious_games == 1


def test_the_cards_played_are_no_assistance_and_stay_open(sit):
    person = sit()
    person.open(played(f"{GIVEN}, play AS, play QS, play JS, play TS, play KS, play JD"))
    person.press(pygame.K_p)
    assert ": no ♠" in person.words()
    assert (person.app.match.assisted, person.app.store.load_settings().cards_played) == (False, True)


def test_a_forced_hopeless_contract_is_bad_luck_and_a_chosen_one_is_not(sit):
    person, review = reviewing(sit, played("bid 100, pass, pass, concede", NOTHING, preset="polish"))
    assert review.step == SUMMARY
    assert "Bad luck: 100" in person.words() and "Well played" not in person.words()
    person.leave()
    person, review = reviewing(sit, to_the_end(played(f"{TO_BID}, bid 120, pass", NOTHING, dealer=0)))
    assert "Bad luck" not in person.words()
    person.click("mistake:2")
    assert "Your bid was 120. It was better to pass." in person.words()


def test_the_timeline_goes_to_a_click_and_the_cards_carry_their_worth(sit):
    person, review = reviewing(sit, to_the_end(played(GIVEN)))
    person.click("timeline")
    assert 4 < review.step < 16
    review.show(4)
    person.words()
    assert set(person.table.cards.worths) == set(review.view.hand)


def test_a_dark_choice_is_reviewed_face_down_with_no_values(sit):
    person, review = reviewing(sit, to_the_end(played("dark, pass, pass", dark=True)))
    review.show(0)
    assert "talon 40" not in person.words() and not person.table.cards.worths
    assert review.stage.beat.arrangement.hands[0] == (None,) * 7


def test_a_late_round_is_not_replayed_as_a_golden_one(sit):
    game = finished_match(1, Rules(golden_rounds=True), short=False).game
    _, review = reviewing(sit, game, 3)
    assert review.positions[-1].results[-1] == game.results[3]


def test_practice_ends_beside_the_original_result(sit):
    person, _ = reviewing(sit, to_the_end(played("bid 100, pass, pass", NOTHING, preset="polish")))
    person.click("again")
    person.table.driver.turns.jump_to(
        then(played("bid 100, pass, pass", NOTHING, preset="polish"), "concede")
    )
    person.wait_for(lambda: person.scene == "RoundResult")
    assert "You throw a bomb" in person.words() and "In the real game: You miss 100" in person.words()


def test_why_gives_the_key_to_the_chances_on_the_amounts(sit):
    person = sit(explaining=True)
    person.open(played("bid 100, bid 105"))
    person.click("hint")
    assert "Under an amount" not in person.words()
    person.click("why")
    assert "Under an amount" in person.words()


def test_a_hint_is_not_followed_by_the_rule_for_declaring(sit):
    person = sit()
    person.open(played(GIVEN))
    assert "a card with rings" in person.words()
    person.click("hint")
    assert "Hint: " in person.words() and "a card with rings" not in person.words()


def test_no_card_carries_a_figure_when_the_advice_is_to_give_up(sit):
    person = sit()
    person.open(played("bid 100, pass, pass", preset="polish"))
    figures, help = made_up_figures(person.game.view(0)), person.table.driver.help
    marked = []
    for move in ("give 9H JD", "concede"):
        help._hint = Hint(parse_move(move), CloseCall(), figures=figures)
        person.words()
        marked.append(bool(person.table.cards.worths))
    assert marked == [True, False]
