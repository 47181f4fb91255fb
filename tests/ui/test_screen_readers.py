"""Screen readers that come and go, and the system's own voices, with stand-ins for the back ends."""

import time
from types import SimpleNamespace

import pygame
import pytest

from tests.ui.computer import Computer
from tests.ui.dispatcher import eventually
from thousand.ui.speech import voice as voice_module


@pytest.fixture
def computer(monkeypatch):
    computer = Computer(monkeypatch)
    yield computer
    computer.shut_down()


@pytest.fixture
def start(sit, computer, monkeypatch):
    monkeypatch.setattr("thousand.ui.app.SystemVoice", computer.open_voice)

    def start(sign, *running, **settings):
        computer.sign, computer.running = sign, set(running)
        person = sit(**settings)
        person.app.speech.look_for_reader()
        person.tick()
        return person

    return start


def play_until(person, condition):
    """Each frame is two seconds of the game's time."""
    eventually(lambda: person.tick(2) or condition())


def test_voiceover_turned_on_in_mid_game_is_noticed_within_two_seconds(start, computer):
    person = start("none", "AV_SPEECH")
    computer.sign, computer.running = "running", {"VOICE_OVER", "AV_SPEECH"}
    person.tick(2)
    eventually(lambda: computer.heard_from("VOICE_OVER"))


def test_the_system_is_not_asked_about_a_reader_in_every_frame(start, monkeypatch):
    person = start("none")
    looks = []
    monkeypatch.setattr("thousand.ui.speech.output.screen_reader", lambda: looks.append(1) or "none")
    for _ in range(50):
        person.tick(0.1)
    assert len(looks) == 2


@pytest.mark.parametrize(
    ("sign", "reader", "own_voice"),
    [
        ("running", "VOICE_OVER", "AV_SPEECH"),
        ("running", "ORCA", "ONE_CORE"),
        ("perhaps", "NVDA", "ONE_CORE"),
    ],
)
def test_the_systems_voice_does_not_take_over_from_a_reader(start, computer, sign, reader, own_voice):
    person = start(sign, reader, own_voice)
    play_until(person, lambda: computer.heard_from(reader))
    computer.sign, computer.running = "none", {own_voice}
    person.app.speech.say("Ola passes.")
    person.tick(0)
    eventually(lambda: computer.last_voice_failed or computer.heard_from(own_voice))
    person.tick(0)
    assert (computer.heard_from(own_voice), person.app.speech.on, person.scene) == ("", False, "Title")


def test_a_voice_that_was_asked_for_takes_turns_with_a_reader(start, computer):
    person = start("none", "AV_SPEECH", speech=True)
    eventually(lambda: computer.heard_from("AV_SPEECH"))
    for sign, speaker in (("running", "VOICE_OVER"), ("none", "AV_SPEECH")):
        computer.sign, computer.running = sign, {speaker, "AV_SPEECH"}
        person.tick(2)
        person.app.speech.say("Ola passes.")
        person.tick()
        eventually(lambda speaker=speaker: "Ola passes." in computer.heard_from(speaker))


def test_the_systems_voice_speaks_for_narrator_only_while_it_runs(start, computer):
    person = start("running", "ONE_CORE")
    eventually(lambda: computer.heard_from("ONE_CORE"))
    computer.sign = "none"
    person.tick(2)
    assert not person.app.speech.on


def test_a_reader_that_starts_under_a_stale_flag_is_noticed(start, computer):
    person = start("perhaps", "ONE_CORE")
    eventually(lambda: computer.last_voice_failed)
    for _ in range(3):
        person.tick(2)
        assert (person.app.speech.on, person.scene) == (False, "Title")
    computer.running.add("NVDA")
    play_until(person, lambda: computer.heard_from("NVDA"))
    assert not computer.heard_from("ONE_CORE")


@pytest.mark.parametrize("sign", ["perhaps", "running"])
def test_a_reader_that_starts_after_speech_has_failed_is_noticed(start, computer, sign):
    person = start("none", speech=True)
    play_until(person, lambda: "No speech" in person.words())
    computer.sign, computer.running = sign, {"NVDA"}
    play_until(person, lambda: computer.heard_from("NVDA"))


def test_a_reader_that_starts_after_the_systems_voice_was_switched_off_is_noticed(start, computer):
    person = start("none", "AV_SPEECH", speech=True)
    person.press(pygame.K_F2)
    computer.sign, computer.running = "running", {"VOICE_OVER", "AV_SPEECH"}
    person.tick(2)
    assert person.app.speech.on


def test_a_silenced_reader_stays_silent_when_it_restarts(start, computer):
    person = start("running", "VOICE_OVER")
    person.press(pygame.K_F2)
    for computer.sign in ("none", "running"):
        person.tick(2)
        assert not person.app.speech.on


def test_f2_twice_under_nvda_stores_nothing(start, computer):
    person = start("perhaps", "NVDA", "ONE_CORE")
    play_until(person, lambda: computer.heard_from("NVDA"))
    person.press(pygame.K_F2)
    play_until(person, lambda: "Speech is off." in computer.heard_from("NVDA"))
    assert not person.app.speech.on
    person.press(pygame.K_F2)
    eventually(lambda: "Speech is on." in computer.heard_from("NVDA"))
    assert not person.app.store.load_settings().speech


def test_f2_under_a_stale_flag_turns_on_the_systems_voice_for_good(start, computer):
    person = start("perhaps", "ONE_CORE")
    person.press(pygame.K_F2)
    eventually(lambda: "Speech is on." in computer.heard_from("ONE_CORE"))
    assert person.app.store.load_settings().speech


@pytest.mark.parametrize(
    ("on_mac", "seconds", "failed"), [(True, 121, False), (True, 140, True), (False, 11, True)]
)
def test_only_a_mac_has_two_minutes_to_open_its_voice(computer, monkeypatch, on_mac, seconds, failed):
    monkeypatch.setattr(voice_module, "ON_MAC", on_mac)
    computer.running = {"AV_SPEECH"}
    computer.may_open.clear()  # the question about Personal Voice is on the screen
    voice = computer.open_voice(readers_only=False)
    voice.say("Speech is on.", "en")
    eventually(lambda: "AV_SPEECH" in computer.asked_for)
    monkeypatch.setattr(voice_module, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + seconds))
    assert (voice.failed, voice.speaking) == (failed, False)


MAC_VOICES = [
    ("Flo", "en-US"), ("Eddy", "ja-JP"), ("Grandpa", "pl-PL"), ("Rocko", "ru-RU"), ("Daniel", "en-GB"),
    ("Samantha", "en-US"), ("Kyoko (Enhanced)", "ja-JP"), ("Zosia", "pl-PL"), ("Milena", "ru-RU"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("back_end", "voices", "language", "chosen"),
    [
        ("AV_SPEECH", MAC_VOICES, "en", "Samantha"),
        ("AV_SPEECH", [("Flo", "en-GB"), *reversed(MAC_VOICES)], "en", "Daniel"),
        ("AV_SPEECH", MAC_VOICES, "ja", "Kyoko (Enhanced)"),
        ("AV_SPEECH", MAC_VOICES, "pl", "Zosia"),
        ("AV_SPEECH", MAC_VOICES, "ru", "Milena"),
        ("AV_SPEECH", MAC_VOICES[:4], "ru", "Rocko"),
        ("AV_SPEECH", MAC_VOICES[:1], "ru", "Flo"),
        ("ONE_CORE", [("Zira", "en-US"), ("Daniel", "en-GB")], "en", "Zira"),
        ("ONE_CORE", [("Zira", "en-US"), ("Paulina", "pl-PL")], "pl", "Paulina"),
        ("VOICE_OVER", MAC_VOICES, "ru", "Flo"),
    ],
)
def test_the_voice_for_a_language(computer, back_end, voices, language, chosen):
    computer.running, computer.voices = {back_end}, voices
    computer.open_voice(readers_only=False).say("100", language)
    eventually(lambda: computer.said)
    assert computer.said == [(back_end, chosen, "100")]
