from itertools import pairwise
from unittest.mock import Mock

import pygame

from thousand.resources import asset
from thousand.ui import sound
from thousand.ui.sound import RETRY_SECONDS, Speaker, takes


def test_a_card_never_sounds_the_same_twice_running(monkeypatch):
    heard = []
    recordings = [asset("sounds", file).read_bytes() for file in takes("card")]
    stand_ins = [Mock(play=lambda recording=recording: heard.append(recording)) for recording in recordings]
    monkeypatch.setattr(sound, "load_sounds", lambda: {"card": stand_ins})
    speaker = Speaker()
    speaker.connect()
    for _ in range(50):
        speaker.play("card")
    assert len(heard) == 50
    assert all(first != second for first, second in pairwise(heard))


def test_a_device_plugged_in_later_is_used_but_not_sought_at_every_sound(monkeypatch):
    clock = Mock(return_value=0)
    speaker = Speaker(clock)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    speaker.connect()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker.play("win")
    assert not pygame.mixer.get_init()
    clock.return_value = RETRY_SECONDS
    speaker.play("win")
    assert pygame.mixer.get_busy()
