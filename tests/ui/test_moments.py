"""What the table makes of a contract, the dark, the hand and the end of a game."""

from itertools import combinations, groupby, pairwise
from random import Random

import pygame
import pytest

from tests.games import played
from tests.ui.positions import GIVEN, MASTERS, finished_match, showing
from thousand.engine.cards import Card, Rank, Suit
from thousand.storage.match import Match
from thousand.ui.paint import strokes
from thousand.ui.shell import to
from thousand.ui.table.cards.places import in_order


def faces(person):
    return {sprite.face for sprite in person.table.cards.sprites.all} - {None}


def test_a_contract_is_stamped_as_soon_as_it_is_certain(sit):
    person = sit()
    person.open(played("bid 100, pass, pass, give 9D 9C", MASTERS))
    person.click("card:KH")
    showing(person, "Decided")
    assert (person.table.driver.stage.beat.event.made, person.game.view(0).tricks) == (True, ())


def test_a_win_is_celebrated_on_the_table_before_any_dialog(sit):
    person, heard = sit(), []
    person.app.sounds.play = heard.append
    person.open(played("give 9D 9C", MASTERS, totals=(880, 0, 0)))
    person.click("claim")
    showing(person, "GameEnded")
    assert (person.scene, heard[-1], "You win!" in person.words()) == ("Table", "win", True)
    person.wait_for_turn()
    assert person.scene == "GameOver"


def test_a_loss_offers_a_rematch_at_the_same_table(sit):
    lost = next(match for match in map(finished_match, range(9)) if 0 not in match.game.winners)
    person = sit()
    person.app.go(to.PlayMatch(lost))
    person.wait_for(lambda: person.scene == "GameOver")
    person.press(pygame.K_RETURN)
    again = person.app.match
    assert (again.players, again.game.rules, again.game.totals) == (lost.players, lost.game.rules, (500,) * 3)


def test_the_sums_are_one_click_from_the_result(sit):
    person = sit()
    person.open(played("bid 100, pass, pass, concede", preset="russian"))
    assert "0 → 60" not in person.words()
    person.click("sums")
    assert "0 → 60 The declarer gave up +60" in person.words()


def test_a_golden_round_stays_golden_when_it_puts_someone_on_the_barrel(sit):
    person = sit()
    person.open(played("give 9D 9C", MASTERS, totals=(700, 0, 0), golden_rounds=True))
    person.click("claim")
    person.wait_for(lambda: person.scene == "RoundResult")
    assert (person.game.totals[0], person.words().count("Golden round ×2")) == (880, 1)
    assert person.table.driver.stage.beat.view.doubled


def test_a_forced_opening_is_made_for_the_person_who_is_told_why(sit):
    person = sit()
    person.app.go(to.PlayMatch(Match.from_record(played().to_record())))
    showing(person, "OpenedForYou")
    assert (person.moves[0], "dealer's left" in person.words()) == ("bid 100", True)


@pytest.mark.parametrize("suits", [*combinations(Suit, 3), tuple(Suit)])
def test_red_and_black_alternate_when_a_suit_is_missing(suits):
    hand = in_order(tuple(Card(suit, rank) for suit in suits for rank in (Rank.NINE, Rank.ACE)), "high_first")
    red = [suit in (Suit.HEARTS, Suit.DIAMONDS) for suit, _ in groupby(card.suit for card in hand)]
    assert all(one != other for one, other in pairwise(red))


def test_cards_in_text_have_the_letters_of_the_language_until_others_are_chosen(sit):
    person = sit(language="ru")
    person.open(played(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"))
    person.press(pygame.K_h)
    assert "Т♦" in person.words()
    person.app.preferences.change(indices="latin")
    person.tick()
    assert "A♦" in person.words()


def test_no_card_is_seen_before_the_dark_choice_and_undo_cannot_unsee_them(sit):
    person = sit()
    person.open(played(preset="russian_full"))
    person.press(pygame.K_h)
    assert faces(person) == set()
    person.click("look")
    person.wait_for_turn()
    assert faces(person) >= set(person.game.view(0).hand) != set()
    assert "undo" not in person.controls


def test_a_dark_hand_stays_face_down_until_it_is_lifted(sit):
    person = sit()
    person.open(played(preset="russian_full"))
    person.thinker.stalled = True
    person.click("dark")
    for _ in range(20):
        person.tick()
    assert (faces(person), "Dark ×2" in person.words()) == (set(), True)
    person.table.driver.turns.play(person.game.legal_moves()[1])
    showing(person, "HandSeen")
    assert (len(faces(person)), "Dark ×2" in person.words()) == (7, False)


@pytest.mark.parametrize("size", [(820, 600), (1111, 733)])
@pytest.mark.slow
def test_painting_only_the_changes_equals_painting_everything(sit, size):
    person, rng, partial = sit(speed="fast"), Random(0), 0
    person.resize(size)
    person.app.go(to.PlayMatch(Match.from_record(played(totals=(800, 0, 0)).to_record())))
    window = person.app.window.surface
    for frame in range(260):
        if frame % 4 == 3 and person.controls and "hurry" not in person.controls:
            person.click(person.cautious_choice(rng))
        areas = person.app.loop.frame([], 0.09)
        if areas and frame % 3 == 0:
            partial += areas != [window.get_rect()]
            whole = window.copy()
            whole.fill("magenta")
            strokes.paint(whole, person.app.loop.canvas._painted, [whole.get_rect()])
            assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert (partial > 40, person.game.rounds_scored) == (True, 1)
