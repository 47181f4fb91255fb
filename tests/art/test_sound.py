from dataclasses import replace
from itertools import combinations, pairwise
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from thousand.resources import asset
from thousand.storage.settings import Settings
from thousand.ui import sound
from thousand.ui.sound import RETRY_SECONDS, Sounds, load_sounds, takes

RATE = 44_100


def sounds_with(clock=lambda: 0, **settings):
    return Sounds(lambda: replace(Settings(), **settings), clock)


def test_a_card_never_sounds_the_same_twice_running(monkeypatch):
    heard = []
    recordings = [asset("sounds", file).read_bytes() for file in takes("card")]
    stand_ins = [Mock(play=lambda recording=recording: heard.append(recording)) for recording in recordings]
    monkeypatch.setattr(sound, "load_sounds", lambda: {"card": stand_ins})
    sounds = sounds_with()
    sounds.connect()
    for _ in range(50):
        sounds.play("card")
    assert len(heard) == 50
    assert all(first != second for first, second in pairwise(heard))


def test_a_device_plugged_in_later_is_used_but_not_sought_at_every_sound(monkeypatch):
    clock = Mock(return_value=0)
    sounds = sounds_with(clock)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    sounds.connect()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.play("win")
    assert not pygame.mixer.get_init()
    clock.return_value = RETRY_SECONDS
    sounds.play("win")
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize(
    ("settings", "at_table", "plays"),
    [
        ({}, False, True),
        ({}, True, False),
        ({"music_at_table": True}, True, True),
        ({"volume": 0}, False, True),
        ({"music_volume": 0}, False, False),
        ({"muted": True}, False, False),
    ],
)
def test_the_music_has_its_own_volume_and_stays_away_from_the_table(settings, at_table, plays):
    sounds = sounds_with(**settings)
    sounds.connect()
    sounds.keep_music(at_table=at_table)
    assert pygame.mixer.music.get_busy() == plays


def portrait(recording):
    """Its power in each third of an octave, and its loudness in each 50 ms, both as shares of the whole."""
    samples = pygame.sndarray.array(recording)[:, 0].astype(float)
    samples = np.pad(samples, (0, 4 * RATE - len(samples)))
    hertz, power = np.fft.rfftfreq(len(samples), 1 / RATE), np.abs(np.fft.rfft(samples)) ** 2
    spectrum = np.histogram(hertz, 50 * 2 ** (np.arange(24) / 3), weights=power)[0]
    envelope = samples.reshape(-1, RATE // 20).std(axis=1)
    return spectrum / spectrum.sum(), envelope / envelope.sum()


def test_the_five_phrases_differ_in_spectrum_and_in_envelope():
    loaded = load_sounds()
    portraits = {name: portrait(loaded[name][0]) for name in ("marriage", "made", "missed", "barrel", "win")}
    for first, second in combinations(portraits, 2):
        spectrum, envelope = (
            np.minimum(*pair).sum() for pair in zip(portraits[first], portraits[second], strict=True)
        )
        assert spectrum < 0.5 and envelope < 0.8, (first, second)  # the shares that the two have in common
