from dataclasses import replace

import pygame
import pytest

from tests.games import NINES, played
from tests.ui.person import encloses
from tests.ui.positions import GIVEN, MASTERS, RICH, long_game, showing
from thousand.coach.advice import Hint
from thousand.coach.reasons import CloseCall
from thousand.engine import parse_move
from thousand.engine.cards import parse_cards
from thousand.storage.match import Match
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.page import Page

TO_FOLLOW_DIAMONDS = f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"


def test_bidding_offers_every_amount_up_to_the_limit_in_one_click(sit):
    person = sit(explaining=True)
    person.resize((1280, 800))  # in a small window the first count leaves no room for the limit
    person.open(played("bid 100, bid 165", dealer=0))
    assert "the pack's 120 + ♣ 60" in person.words()
    assert [name for name in person.controls if "bid:" in name] == ["bid:170", "bid:175", "bid:180"]
    person.click("bid:180")
    assert person.moves[2] == "bid 180"


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (800, 1200)])
def test_no_control_covers_another_or_leaves_the_window(sit, size):
    person = sit(large_text=True, language="ru")
    person.resize(size)
    person.open(played("bid 100, pass, pass", RICH, preset="russian", redeal_weak_talon=True))
    for _ in range(2):
        boxes = [control.box for control in person.controls.values()]
        assert all(encloses(person.app.loop.canvas.box, box) for box in boxes)
        rects = [pygame.Rect(box).inflate(-2, -2) for box in boxes]
        assert all(rect.collidelistall(rects) == [index] for index, rect in enumerate(rects))
        person.clicks("card:9H", "card:9C")


def test_the_tip_of_an_amount_covers_no_other_amount(sit, monkeypatch):
    person, tips = sit(), []
    person.open(played(GIVEN, preset="russian", totals=(880, 0, 0)))
    monkeypatch.setattr(
        "thousand.ui.widgets.page.slip", lambda canvas, box, *_: tips.append(pygame.Rect(box))
    )
    person.hover("contract:100")
    keys = [pygame.Rect(key.box) for name, key in person.controls.items() if name.startswith("contract:")]
    assert len({key.y for key in keys}) > 1
    assert tips[-1].collidelistall(keys) == []


def test_a_player_in_debt_is_told_why_there_is_no_bid(sit):
    person = sit()
    person.open(played("bid 100, pass", dealer=0, totals=(-125, 0, 0)))
    assert "below −120" in person.words()
    assert not [name for name in person.controls if "bid:" in name]


def test_a_barrel_round_says_why_it_has_no_auction(sit):
    person = sit()
    person.app.go(to.PlayMatch(Match.from_record(played(totals=(0, 880, 0)).to_record())))
    showing(person, "TalonTaken")
    assert "There is no auction" in person.words()
    person.hover("seat:1")
    assert "3 tries left" in person.words()


def test_gifts_can_be_changed_before_they_are_confirmed(sit):
    person = sit()
    person.open(played("bid 100, pass, pass"))
    person.clicks("card:AS", "card:9H", "card:AS", "card:JD", "swap")
    assert len(person.moves) == 3
    person.click("give")
    assert person.moves[3] == "give 9H JD"


def test_a_gift_dragged_to_the_right_goes_to_the_right(sit):
    person = sit()
    person.open(played("bid 100, pass, pass"))
    person.drag("card:9H", (600, 200))
    person.drag("card:JD", (200, 200))
    person.click("give")
    assert person.moves[3] == "give JD 9H"


def test_a_card_plays_by_drag_but_not_if_it_is_put_back(sit):
    person = sit()
    person.open(played(GIVEN))
    person.drag("card:AS", (500, 560))
    assert len(person.moves) == 4
    person.drag("card:AS", (400, 250))
    assert person.moves[4] == "play AS"


def test_clicking_a_forbidden_card_says_why_and_plays_nothing(sit):
    person = sit()
    person.open(played(TO_FOLLOW_DIAMONDS))
    person.click("card:AS")
    assert "You must follow ♦" in person.words()
    assert person.moves[-1] == "play QD"


def test_only_a_playable_card_lifts_under_the_pointer(sit):
    person = sit()
    person.open(played(TO_FOLLOW_DIAMONDS))

    def lifted():
        cards = person.table.cards
        pairs = zip(cards.places, cards.sprites.all, strict=True)
        return [str(place.face) for place, sprite in pairs if sprite.pose.y < place.pose.y]

    person.hover("card:AS")
    assert lifted() == []
    person.hover("card:AD")
    assert lifted() == ["AD"]


def test_the_keyboard_focus_starts_on_a_legal_card_and_is_drawn_around_it(sit):
    person = sit()
    person.open(played(TO_FOLLOW_DIAMONDS))
    person.tick()
    (pose,) = [sprite.pose for sprite in person.table.cards.sprites.all if str(sprite.face) == "AD"]
    above = tuple(map(round, pose.point(0.3, -0.02)))
    assert person.app.window.surface.get_at(above)[:3] == pytest.approx(theme.SKY, abs=25)


@pytest.mark.parametrize(("clicks", "move"), [([], "marry KC"), (["plain-lead"], "play KC")])
def test_a_marriage_is_declared_in_one_click_unless_the_person_says_otherwise(sit, clicks, move):
    person = sit()
    person.open(played(GIVEN))
    assert "♣ 60" in person.words()
    person.clicks(*clicks, "card:KC")
    assert person.moves[4] == move


def test_a_hidden_talon_never_reaches_the_screen(sit):
    person = sit()
    person.open(played("bid 100, pass", dealer=0, hide_talon_at_100=True))
    person.click("pass")
    shown = set()
    while (
        not any(person.table.driver.stage.beat.view.gifts) or person.table.driver.stage.beat.arrangement.talon
    ):
        shown |= {sprite.face for sprite in person.table.cards.sprites.all}
        person.tick()
    assert None in shown
    assert not shown & set(parse_cards("9S JD QH"))


def test_a_claim_takes_every_trick_and_the_marriage_as_ordinary_moves(sit):
    person = sit()
    person.open(played("bid 100, pass, pass, give 9D 9C", MASTERS))
    person.click("claim")
    person.wait_for(lambda: person.scene == "RoundResult")
    assert person.saved_game().view(0).count(0) == 220


def test_no_claim_is_offered_while_a_card_could_lose(sit):
    person = sit()
    person.open(played(GIVEN))
    assert "claim" not in person.controls


def test_a_forced_card_plays_itself_only_when_asked_to(sit):
    person = sit()
    person.open(played(TO_FOLLOW_DIAMONDS))
    person.tick(5)
    assert "play AD" not in person.moves
    person.app.preferences.change(auto_play=True)
    person.wait_for(lambda: "play AD" in person.moves)


def test_undo_returns_to_the_last_decision_and_marks_the_game_assisted(sit):
    person = sit()
    person.open(played(GIVEN))
    person.click("card:AS")
    person.wait_for_turn()
    person.press(pygame.K_z, pygame.KMOD_CTRL)
    assert person.saved_game() == played(GIVEN)
    assert person.app.match.assisted
    person.press(pygame.K_z, pygame.KMOD_GUI)
    assert person.game == played("bid 100, pass, pass")
    person.assert_screen_agrees_with_engine()


def test_a_hint_names_a_legal_move_and_marks_the_game_assisted(sit):
    person = sit()
    person.open(played(GIVEN))
    person.press(pygame.K_h)
    assert "Hint: " in person.words()
    assert person.app.store.load_unfinished().assisted


def test_the_hint_key_works_on_a_russian_layout(sit):
    person = sit()
    person.open(played(TO_FOLLOW_DIAMONDS))
    person.post(pygame.KEYDOWN, key=ord("р"), scancode=pygame.KSCAN_H, mod=0)
    person.tick()
    assert "Hint: play A♦" in person.words()


def test_the_game_waits_while_the_menu_is_open(sit):
    person = sit()
    person.open(played(GIVEN))
    person.click("card:AS")
    person.press(pygame.K_ESCAPE)
    before = person.moves
    for _ in range(50):
        person.tick()
    assert (person.scene, person.moves) == ("Menu", before)


def test_a_score_explains_itself_on_hover_and_on_focus(sit):
    person = sit()
    person.open(played("bid 100, pass, pass, concede", preset="russian"))
    person.clicks("continue", "scores")
    person.hover("score:0:1")
    assert "The declarer gave up (+60)" in person.words()
    person.press(pygame.K_UP)
    assert "The declarer gave up (+60)" in person.words()


def test_the_same_deals_are_still_to_come_after_continuing(sit):
    person = sit()
    person.open(played("", NINES, preset="polish"), seed=7)
    expected = (
        replace(person.app.match, game=played("redeal", NINES, preset="polish")).dealt().game.rounds[1].deal
    )
    person.leave()
    person = sit()
    person.clicks("continue", "redeal")
    person.wait_for(lambda: len(person.game.rounds) == 2)
    assert person.game.rounds[1].deal == expected


def test_a_sheet_that_opens_under_a_still_pointer_shows_no_tip(sit):
    person = sit()
    person.open(long_game(9))
    person.click("scores")
    person.hover("score:5:1")
    assert "Cards (" in person.words()
    person.press(pygame.K_ESCAPE)
    person.app.stack.pointer.in_use = True
    person.controls["scores"].run()
    person.tick()
    assert (person.app.stack.top.controls.hovered, "Cards (" in person.words()) == ("score:5:1", False)


@pytest.mark.parametrize(
    ("moves", "dealer", "hinted"),
    [("bid 100, pass", 0, "bid 115"), ("bid 100, pass, pass", 2, "give AS AD"), (GIVEN, 2, "play AD")],
)
def test_enter_takes_the_hint(sit, monkeypatch, moves, dealer, hinted):
    monkeypatch.setattr(
        "thousand.ui.play.help.hint", lambda view, seed: Hint(parse_move(hinted), CloseCall())
    )
    person = sit()
    person.open(played(moves, dealer=dealer))
    person.press(pygame.K_LEFT)
    person.press(pygame.K_h)
    person.press(pygame.K_RETURN)
    assert person.moves[len(moves.split(","))] == hinted


def test_a_thin_line_is_never_lost_between_pixels(sit):
    canvas = sit().app.loop.canvas
    assert {canvas.pixels(Box(0, quarter / 4, 10, 1)).h for quarter in range(16)} == {1}


def test_no_scrap_of_the_prompt_or_the_bid_pad_shows_round_a_dialog(sit):
    person = sit()
    person.open(played("bid 100, bid 165", dealer=0))
    table, canvas = person.table, person.app.loop.canvas
    assert "170" in person.words()
    table.draw_as_backdrop(Page(canvas, Controls(person.app.stack.pointer)))
    behind = {text for text, _box in canvas.written}
    assert "Round 1" in behind
    assert not behind & {"170", "Your bid"}
