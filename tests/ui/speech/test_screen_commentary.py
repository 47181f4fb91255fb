"""What is said of any screen, in what order, and which of it can be read back."""

import pytest

from tests.ui.speech.parts import Output
from thousand.ui.intents import Hover, Key, Question
from thousand.ui.paint.box import Box
from thousand.ui.shell.scene import Scene
from thousand.ui.speech import general_phrases
from thousand.ui.speech.screen_commentary import ScreenCommentary
from thousand.ui.widgets.controls import HURRY, Control, Description

KEPT, NOT_KEPT = True, False
FOCUS = ("OK, button.", NOT_KEPT)


def control(id, **options):
    return Control(id, Box(0, 0, 1, 1), **{"label": id} | options)


OK = control("OK", default=True)


class Screen(Scene):
    typing = False

    def __init__(self, title, *lines, controls=(OK,)):
        super().__init__()
        self.controls.pointer.in_use = False
        self.answers = {}
        self.show(title, *lines, controls=controls)

    def show(self, title, *lines, controls=(OK,)):
        written = [(line, Box(9, 9, 1, 1)) for line in lines]
        self.controls.description = Description(title, written, {each.id: each for each in controls}, {})
        return self

    def draw(self, page):
        raise NotImplementedError

    def answer(self, question):
        return self.answers.get(question, [])


@pytest.fixture
def output():
    return Output()


@pytest.fixture
def commentary(output):
    return ScreenCommentary(output)


@pytest.fixture
def frame(commentary, output):
    def frame(screen):
        commentary.follow(screen)
        return output.heard()

    return frame


def test_a_new_screen_gives_its_title_text_news_and_focus_once(frame):
    screen, news = Screen("Title", "One", "Two"), [[], ["News"]]
    screen.news = news.pop
    assert frame(screen) == [("Title", KEPT), ("One. Two.", KEPT), ("News.", KEPT), FOCUS]
    assert frame(screen.show("Title", "One", "Two")) == []


def test_a_change_is_read_from_its_first_new_line_to_its_last(frame):
    frame(screen := Screen("Lesson · 1", "A", "B", "C", "D", "E"))
    assert frame(screen.show("Lesson · 2", "A", "X", "C", "Y", "E")) == [("X. C. Y.", KEPT)]
    assert frame(screen.show("Lesson · 2", "A", "B")) == [("B.", KEPT)]


def test_a_screen_under_a_new_title_is_read_whole(frame):
    frame(screen := Screen("First", "One"))
    assert frame(screen.show("Second · 1", "One")) == [("Second · 1", KEPT), ("One.", KEPT), FOCUS]


def test_a_screen_come_back_to_gives_its_title_only_what_has_changed_and_its_focus(frame):
    frame(screen := Screen("Title", "One"))
    assert frame(Screen("Title", "One")) == [("Title", KEPT), ("One.", KEPT), FOCUS]
    assert frame(screen.show("Title", "One", "Two")) == [("Title", NOT_KEPT), ("Two.", KEPT), FOCUS]


def test_after_speech_was_off_every_screen_is_read_whole(frame, output):
    first, second = Screen("First", "One"), Screen("Second", "Two")
    frame(first)
    frame(second)
    output.on = False
    assert frame(second) == []
    output.on = True
    assert frame(second) == [("Second", KEPT), ("Two.", KEPT), FOCUS]
    assert frame(first) == [("First", KEPT), ("One.", KEPT), FOCUS]


def test_the_focus_is_silent_under_the_mouse_and_is_read_again_after_it(frame):
    frame(screen := Screen("Title"))
    screen.controls.pointer.in_use = True
    assert frame(screen) == []
    screen.controls.pointer.in_use = False
    assert frame(screen) == [FOCUS]
    assert frame(screen.show("Title", controls=[control(HURRY, default=True)])) == []


def test_the_focus_is_read_when_it_moves_to_another_control_with_the_same_words(frame):
    frame(screen := Screen("Title", controls=[OK, control("other", label="OK")]))
    screen.controls.chosen = "other"
    assert frame(screen) == [FOCUS]


def test_the_focus_is_followed_by_the_scenes_remark_and_what_is_new_in_the_tip(frame):
    tipped = control("OK", default=True, value="3 of 4", tip=lambda: "OK\n3 of 4\nA tip")
    screen = Screen("", controls=[tipped])
    screen.about = lambda _: ["A remark"]
    assert frame(screen) == [("OK, button, 3 of 4. A remark. A tip.", NOT_KEPT)]


def test_a_key_that_changes_nothing_is_answered_once(frame, commentary):
    shortcuts = [control("Undo", key=Key.UNDO, enabled=False), control("Hint", key=Key.HINT)]
    frame(screen := Screen("Title", controls=[OK, *shortcuts]))
    for intent, heard in [
        (Key.UNDO, [("Undo, button, unavailable", NOT_KEPT)]),
        (Key.HINT, [FOCUS]),
        (Key.LEFT, [FOCUS]),
        (Hover((0, 0)), []),
    ]:
        commentary.note(intent, screen)
        assert (frame(screen), frame(screen)) == (heard, [])


def test_a_key_that_brought_words_or_came_while_speech_was_off_gets_no_answer(frame, commentary, output):
    frame(screen := Screen("Title"))
    commentary.note(Key.LEFT, screen)
    assert (frame(screen.show("Title", "One")), frame(screen)) == ([("One.", KEPT)], [])
    output.on = False
    commentary.note(Key.LEFT, screen)
    output.on = True
    assert frame(screen) == []


def test_the_screen_under_a_dialog_answers_unless_the_person_is_typing(commentary, output):
    table, dialog = Screen("Table"), Screen("Dialog")
    table.answers = {Question.HAND: ["Cards"], Question.CHOICES: ["Play"]}
    dialog.answers = {Question.HAND: ["None"], Question.CHOICES: ["Close"]}
    for question in (Question.HAND, Question.CHOICES):
        commentary.answer(question, dialog, table)
    assert output.heard() == [("Cards.", NOT_KEPT), ("Close.", NOT_KEPT)]
    dialog.typing = True
    commentary.answer(Question.HAND, dialog, table)
    assert output.heard() == []


def test_the_choices_are_the_usable_controls_with_each_group_once_and_then_the_focus(frame, commentary):
    controls = [
        control("Slow", group="Speed"),
        control("Fast", group="Speed"),
        control("Undo", enabled=False),
        control("Volume", focusable=False),
        OK,
    ]
    frame(screen := Screen("Title", "One", controls=controls))
    commentary.answer(Question.CHOICES, screen, screen)
    assert frame(screen) == [("Title. One. Tab goes to: Speed, OK.", NOT_KEPT), FOCUS]


@pytest.mark.parametrize(
    ("role", "on", "enabled", "words"),
    [
        ("button", True, True, "Group, Label, button, Value"),
        ("switch", True, False, "Group, Label, switch, switched on, unavailable, Value"),
        ("switch", False, True, "Group, Label, switch, switched off, Value"),
        ("option", True, True, "Group, Label, option, selected, Value"),
        ("tab", False, True, "Group, Label, tab, Value"),
        ("field", None, True, "Group, Label, text field, Value"),
        ("card", True, False, "Group, Label, selected, Value"),
    ],
)
def test_the_words_for_a_control(role, on, enabled, words):
    assert general_phrases.control("Label", role, "Group", on, "Value", enabled) == words


def test_each_line_gets_a_full_stop_unless_it_has_a_mark_of_its_own():
    marked = [f"a{mark}" for mark in ".!?:;…。！？："]
    assert general_phrases.joined(marked) == " ".join(marked)
    assert general_phrases.joined([" One \n\nTwo", "", "Three"]) == "One. Two. Three."
    assert general_phrases.reachable([]) == ""
