import pygame

from tests.games import played
from tests.ui.positions import GIVEN
from tests.ui.stops.lessons import study
from tests.ui.test_lesson_scripts import carelessly, played_out, sensibly
from thousand.ui.lessons.scripts.steps import PlayOut
from thousand.ui.shell import to
from thousand.ui.words.chapters import PATH


def finish(person, chapter, **how):
    for _step in study(person, chapter, **how):
        pass


def test_a_chapter_by_clicks_is_remembered_and_leaves_the_saved_game_alone(sit):
    person = sit()
    person.open(played(GIVEN))
    finish(person, "basics", learner=sensibly)
    assert person.game.to_move is None
    assert person.saved_game() == played(GIVEN) and not person.app.store.summaries()
    person.leave()
    person = sit()
    person.click("tutorial")
    assert person.app.stack.top.controls.focus.id == "chapter:auction"


def test_a_newcomer_is_in_the_first_chapter_in_one_click_and_is_invited_once(sit):
    person = sit(tutorial_offered=False)
    person.press(pygame.K_RETURN)
    assert "first to 1000" in person.words()
    person.clicks("menu", "leave")
    assert person.app.stack.top.controls.focus.id == "new-game"
    assert person.app.preferences.settings.chapters_done == ()


def test_a_wrong_move_gets_a_reason_and_is_not_played(sit):
    person = sit()
    person.clicks("tutorial", "chapter:basics", "next", "next", "card:9S")
    assert "The 9 is the weakest" in person.words()
    assert person.moves[-1] == "play JS"


def test_a_quiz_shows_its_answer_only_after_a_wrong_one_and_the_cards_come_back(sit):
    person = sit()
    person.clicks("tutorial", "chapter:giving", "next", "next")
    assert not person.table.cards.pointed_out
    person.clicks("card:AS", "card:AH", "give")
    assert set(map(str, person.table.cards.pointed_out)) == {"9D", "JD"}
    assert person.table.draft.offered == [None, None]


def test_a_step_back_takes_back_the_move_and_the_replies(sit):
    person = sit()
    person.clicks("tutorial", "chapter:basics", "next", "next", "card:TS", "next", "card:KH")
    person.wait_for_turn()
    person.click("back")
    assert person.moves[-1] == "play TS" and "The winner leads next" in person.words()
    person.assert_screen_agrees_with_engine()
    person.clicks("back", "back", "back", "back")
    assert "Welcome" in person.words() and "back" not in person.controls


def test_a_forced_card_is_asked_for_even_of_one_who_has_them_played(sit):
    person = sit(auto_play=True)
    finish(person, "polish")
    assert person.app.preferences.settings.chapters_done == ("polish",)


def test_free_play_can_be_tried_again_from_its_start(sit):
    person = sit()
    for _step in study(person, "missing"):
        if person.scene == "RoundResult":
            break
    person.click("again")
    assert isinstance(person.table.driver.step, PlayOut) and len(person.table.draft.view.hand) == 2
    assert person.game.totals[0] == -40


def test_a_lost_lesson_offers_another_try_once(sit):
    person = sit()
    for _step in study(person, "barrel", learner=carelessly):
        if person.scene == "RoundResult":
            break
    assert person.scene == "RoundResult" and "again" not in person.controls
    person.click("continue")
    assert "again" in person.controls


def test_enter_alone_goes_through_a_chapter(sit):
    person = sit()
    person.app.go(to.Lesson("russian"))
    for _press in range(40):
        person.tick()
        person.wait_for(lambda: "hurry" not in person.controls)
        if "play" in person.controls:
            break
        person.press(pygame.K_RETURN)
    assert person.app.preferences.settings.chapters_done == ("russian",)


def test_a_lost_chapter_is_not_ticked_until_it_is_won(sit):
    person = sit()
    finish(person, "barrel", learner=carelessly)
    assert "Down to 760" in person.words() and person.app.preferences.settings.chapters_done == ()
    person.click("again")
    person.table.driver.turns.jump_to(played_out(person.game, sensibly))
    person.wait_for(lambda: "continue" in person.controls)
    assert person.app.preferences.settings.chapters_done == ("barrel",)


def test_the_classic_path_ends_in_a_game_and_not_at_a_polish_table(sit):
    person = sit()
    finish(person, PATH[-1], learner=sensibly)
    assert "play" in person.controls and "next-lesson" not in person.controls


def test_the_first_chapter_points_at_the_ace_it_names_and_offers_no_lead_without_declaring(sit):
    person = sit()
    for step in study(person, "basics"):
        assert "plain-lead" not in person.controls
        if isinstance(step, PlayOut):
            break
    assert "Your other ace" in person.words()
    person.press(pygame.K_RETURN)
    assert {"play AC", "play AS"} <= set(person.moves)


def test_every_button_of_a_lessons_menu_is_named_in_words(sit):
    person = sit()
    person.app.go(to.Lesson("basics"))
    person.tick()
    person.click("menu")
    assert person.scene == "Menu"
    assert [each.label for each in person.controls.values() if each.label not in person.words()] == []
