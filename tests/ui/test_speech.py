"""What the game says of its screens, and the keys of speech."""

import pygame
import pytest

from tests.ui.voices import listen
from thousand.ui.shell import to


@pytest.fixture
def with_reader(sit, monkeypatch):
    def with_reader(reader="running", **settings):
        monkeypatch.setattr("thousand.ui.speech.output.screen_reader", lambda: reader)
        person = sit(**settings)
        voice = listen(person)
        person.app.speech.look_for_reader()
        person.tick()
        return person, voice

    return with_reader


def tell(person, title, text):
    person.app.go(to.Message(title, text))
    person.tick()


def test_with_no_screen_reader_no_voice_is_opened(with_reader):
    person, voice = with_reader("none")
    tell(person, "News", "It is raining.")
    person.press(pygame.K_TAB)
    assert (voice.readers_only, voice.said, person.app.speech.busy) == (None, [], False)


def test_with_a_screen_reader_the_first_screen_is_told(with_reader):
    person, voice = with_reader()
    controls = person.app.stack.top.controls
    (message,) = voice.said
    assert message.startswith(controls.description.title)
    assert f"{controls.focus.label}, button" in message


def test_a_new_screen_says_its_title_its_text_and_its_focus_in_one_message(with_reader):
    person, voice = with_reader()
    voice.heard()
    tell(person, "News", "It is <b>raining")
    person.tick()
    assert voice.said == [f"News. It is b raining. {person.app.stack.top.controls.focus.label}, button."]


def test_the_focus_says_label_role_and_state(with_reader):
    person, voice = with_reader()
    person.app.go("settings")
    person.tick()
    while person.app.stack.top.controls.focus.id != "muted":
        voice.heard()
        person.press(pygame.K_TAB)
    assert voice.heard() == "Mute, switch, switched off."
    person.press(pygame.K_RETURN)
    assert voice.heard() == "Mute, switch, switched on."


def test_a_turned_page_is_told_after_the_focus_and_a_screen_come_back_to_by_its_title(with_reader):
    person, voice = with_reader()
    person.app.go("settings")
    person.tick()
    while person.app.stack.top.controls.focus.id != "part:play":
        person.press(pygame.K_TAB)
    voice.heard()
    person.press(pygame.K_RETURN)
    assert voice.heard().startswith("During play, tab, selected. Speed.")
    tell(person, "News", "It is raining.")
    voice.heard()
    person.press(pygame.K_ESCAPE)
    assert voice.heard() == "Settings. During play, tab, selected."


def test_f2_turns_speech_on_and_off_and_is_remembered(with_reader, sit):
    person, voice = with_reader("none")
    person.press(pygame.K_F2)
    assert voice.heard().startswith(f"Speech is on. {person.app.stack.top.controls.description.title}")
    assert voice.readers_only is False
    person.leave()
    person = sit()
    assert person.app.speech.on
    person.press(pygame.K_F2)
    tell(person, "News", "It is raining.")
    assert person.app.speech.open_voice(False).said[-1] == "Speech is off."


def test_a_screen_reader_is_silenced_only_until_the_next_start(with_reader):
    person, _voice = with_reader()
    person.press(pygame.K_F2)
    assert not person.app.speech.on
    person.leave()
    assert with_reader()[1].said


def test_a_key_interrupts_and_nothing_is_lost(with_reader):
    person, voice = with_reader()
    for text in ("Ola passes.", "Boris bids 110."):
        person.app.speech.say(text)
        assert person.app.speech.busy
        person.tick()
    voice.speaking = True
    assert person.app.speech.busy
    person.press(pygame.K_LCTRL, pygame.KMOD_LCTRL)
    assert not person.app.speech.busy
    person.press(pygame.K_TAB)  # where the focus has been is not worth reading back
    voice.heard()
    for key in (pygame.K_F3, pygame.K_F3, pygame.K_F4, pygame.K_F4):
        person.press(key)
    assert voice.said == ["Boris bids 110.", "Ola passes.", "Boris bids 110.", "Nothing has been said since."]


def test_that_there_is_no_voice_is_shown_once(with_reader):
    person, voice = with_reader()
    voice.failed = True
    person.tick()
    assert "No speech" in person.words()
    person.press(pygame.K_ESCAPE)
    tell(person, "News", "It is raining.")
    person.press(pygame.K_ESCAPE)
    assert (len(person.app.stack.scenes), person.app.speech.busy) == (1, False)
    voice.failed = False
    voice.heard()
    person.press(pygame.K_F2)
    assert voice.heard().startswith("Speech is on.")


def test_a_false_sign_of_a_screen_reader_troubles_nobody(with_reader):
    person, voice = with_reader("perhaps")
    assert voice.readers_only
    voice.failed = True
    person.tick()
    assert (len(person.app.stack.scenes), person.app.speech.on) == (1, False)
