"""The coach at the table: figures on the choices, the question before a rash bid, the panel, the review."""

import re

import pygame
import pytest

from tests.coach.test_hints import NOTHING, STRONG
from tests.games import FOUR, TWO, played, then
from tests.ui.person import BrokenThinker
from tests.ui.positions import GIVEN, finished_match
from tests.ui.stops.coach import to_the_end
from thousand.coach.advice import Assessment, Mistake
from thousand.coach.demonstration import Demonstration, Finding
from thousand.coach.playing_out import own_choices
from thousand.coach.reasons import WastesPoints
from thousand.engine import parse_move
from thousand.engine.cards import parse_card
from thousand.engine.rules import Rules
from thousand.ui.game.caution import LONGEST_WAIT
from thousand.ui.rounds.review import SUMMARY
from thousand.ui.shell import to
from thousand.ui.words.reviewing import finding_text

TO_BID = "bid 100, pass"
HIGH = "bid 100, bid 105, pass, bid 180, pass, give 9S JD"


def at_the_auction(sit, deal, stalled=False, **options):
    person = sit(cautious_games=2, **options)
    person.thinker.stalled = stalled
    person.open(played(TO_BID, deal, dealer=0))
    return person


def reviewing(sit, game, index=0):
    person = sit()
    person.open(played(GIVEN))
    person.app.go(to.Review(game, person.table.driver.players, index))
    person.wait_for(lambda: person.table.driver.findings.is_ready)
    return person, person.table.driver


def test_a_hint_on_a_bid_is_a_move_a_reason_and_ten_dots_with_the_sum_behind_why(sit):
    person = sit()
    person.open(played(TO_BID, STRONG, dealer=0))
    person.click("hint")
    assert "Hint: bid" in person.words() and "●" * 10 in person.words()
    assert "/10" not in person.words() and "marriages" not in person.words()
    person.click("why")
    assert "105 10/10" in person.words() and "why" not in person.controls
    assert "count 250: marriages 100 + aces 60 + tens 30 + long suit 20 + talon 40." in unbroken(
        person.words()
    )


def unbroken(text):
    return text.replace("\u00a0", " ")


def test_a_newcomer_is_told_the_count_until_tips_are_turned_off_and_no_card_carries_a_figure(sit):
    person = sit(explaining=True)
    person.open(played(TO_BID, STRONG, dealer=0))
    assert "Your cards count 250" in person.words() and not person.table.cards.figures
    assert not person.app.match.assisted
    person.app.preferences.change(explaining=False)
    assert "Your cards count" not in person.words()


def test_a_hint_marks_the_cards_in_words_after_why(sit):
    person = sit()
    person.open(played(HIGH, STRONG))
    person.click("hint")
    assert "Your chance of making 180: ●" in person.words() and not person.table.cards.figures
    person.click("why")
    person.words()
    assert "best" in person.table.cards.figures.values()
    assert set(person.table.cards.figures.values()) <= {"best", "fine", "costly"}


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
    person.wait_for(lambda: person.table.driver.findings.is_ready)
    review = person.table.driver
    findings = review.findings
    chosen = [len(position.moves) for position, _ in own_choices(game.rounds[0], 0)]
    assert [*findings.assessed] == chosen and findings.mistakes
    for step in findings.mistakes:
        review.show(step)
        assert " was better " in person.words()
        person.click("show")
        person.wait_for(lambda: "As played" in person.words())


def test_the_mark_on_a_king_follows_whether_it_would_declare(sit):
    person = sit()
    person.open(played(HIGH, STRONG))
    person.clicks("hint", "why")
    person.words()
    assert str(person.table.cards.marks[parse_card("KH")].move) == "marry KH"
    person.click("plain-lead")
    person.hover("card:KH")
    assert "sure to miss 180 if you lead K♥ undeclared" in person.words()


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
    review.show(SUMMARY)
    assert "Bad luck" not in person.words()
    person.click("mistake:2")
    assert "bid was 120. It was better to pass." in person.words()


def test_the_timeline_goes_to_a_click_and_the_cards_carry_their_marks(sit):
    person, review = reviewing(sit, to_the_end(played(GIVEN)))
    person.click("timeline")
    assert 4 < review.step < 16
    review.show(4)
    person.words()
    made, marks = review.next_move.card, person.table.cards.marks
    assert marks[made].grade == "chosen" and made in person.table.cards.faulted
    assert marks[review.findings.mistakes[4].better.card].grade == "best"


def test_a_dark_choice_is_reviewed_face_down_with_no_values(sit):
    person, review = reviewing(sit, to_the_end(played("dark, pass, pass", dark=True)))
    review.show(0)
    assert "count" not in person.words() and not person.table.cards.marks
    assert review.stage.beat.arrangement.hands[0] == (None,) * 7


def test_a_late_round_is_not_replayed_as_a_golden_one(sit):
    game = finished_match(1, Rules(golden_rounds=True), short=False).game
    _, review = reviewing(sit, game, 3)
    assert review.positions[-1].results[-1] == game.results[3]


def test_practice_ends_beside_the_original_result(sit):
    person, review = reviewing(sit, to_the_end(played("bid 100, pass, pass", NOTHING, preset="polish")))
    review.show(SUMMARY)
    person.words()
    person.click("again")
    person.table.driver.turns.jump_to(
        then(played("bid 100, pass, pass", NOTHING, preset="polish"), "concede")
    )
    person.wait_for(lambda: person.scene == "RoundResult")
    assert "You throw a bomb" in person.words() and "In the real game: You miss 100" in person.words()


def test_a_hint_is_not_followed_by_the_rule_for_declaring(sit):
    person = sit()
    person.open(played(GIVEN))
    assert "a card with rings" in person.words()
    person.click("hint")
    assert "Hint: " in person.words() and "a card with rings" not in person.words()


def rash_round():
    return to_the_end(played(f"{TO_BID}, bid 120, pass", NOTHING, dealer=0))


def test_a_review_opens_on_the_decision_that_turned_the_round(sit):
    person, review = reviewing(sit, rash_round())
    assert review.step == 2
    assert "The round turned here: your bid was 120. It was better to pass." in person.words()


def test_a_review_leaves_someone_who_has_moved_on_where_they_are(sit):
    person = sit()
    person.open(played(GIVEN))
    person.thinker.stalled = True
    person.app.go(to.Review(rash_round(), person.table.driver.players, 0))
    person.words()
    person.click("forward")
    person.thinker.stalled = False
    person.thinker.answer()
    person.wait_for(lambda: person.table.driver.findings.is_ready)
    assert person.table.driver.step == 0 and 2 in person.table.driver.findings.mistakes


def test_show_me_plays_the_better_move_with_the_cards_open_and_ends_beside_the_real_result(sit):
    person, review = reviewing(sit, rash_round())
    person.app.preferences.change(speed="normal")
    person.click("show")
    seconds = 0
    while review.stage.busy:
        assert all(all(hand) for hand in review.stage.beat.arrangement.hands)
        person.tick(0.1)
        seconds += 0.1
    assert 8 < seconds < 12 and review.stage.beat.view.declarer == 1
    assert "it makes the difference" in person.words()
    assert re.search(r"This way (0|\+\d+) .* As played −120 ", person.words())
    person.click("return")
    assert review.stage.beat.view == review.views[2] and "It was better to pass." in person.words()


def test_a_double_click_on_show_me_neither_hurries_nor_ends_it(sit):
    person, review = reviewing(sit, rash_round())
    person.app.preferences.change(speed="normal")
    place = person.controls["show"].box.centre
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        person.mouse(kind, place)
        person.tick(0.04)
    assert review.stage.busy and not review.stage.hurried


@pytest.mark.parametrize("decides", [True, False])
def test_a_small_waste_is_blamed_only_if_it_decided_the_real_contract_and_is_never_praised(sit, decides):
    person, review = reviewing(sit, to_the_end(played("bid 100, bid 105, pass, pass", NOTHING)))
    findings, step = review.findings, review.findings.decisions[-1]
    waste = Mistake(review.views[step].legal_moves()[-1], 3, (WastesPoints(parse_card("TS")),))
    findings.assessed = {step: Assessment(None, waste=waste)}
    findings.shown = {step: Demonstration((), (0, 0, 0), Finding.GAINS, 0, decides)}
    review.show(SUMMARY)
    assert "Well played" not in person.words() and (step in findings.mistakes) is decides


def test_a_step_along_the_timeline_ends_the_showing(sit):
    person, review = reviewing(sit, rash_round())
    person.app.preferences.change(speed="normal")
    person.click("show")
    person.press(pygame.K_RIGHT)
    assert not review.stage.busy and review.stage.beat.view == review.views[3]


@pytest.mark.parametrize(
    ("finding", "in_most_deals", "said"),
    [
        (Finding.NO_DIFFERENCE, True, "With these cards it makes no difference. In most deals it does."),
        (
            Finding.NO_DIFFERENCE,
            False,
            "With these cards it makes no difference. Over many deals the move pays.",
        ),
        (Finding.LOSES, True, "With these cards it turns out worse. In most deals the move pays."),
    ],
)
def test_a_move_that_gains_nothing_here_is_not_oversold(finding, in_most_deals, said):
    assert (
        finding_text(
            Demonstration((), (), finding, 0),
            Mistake(parse_move("pass"), 20, (), in_most_deals=in_most_deals),
        )
        == said
    )
