"""Sounds and music. With no device, or one that goes away, the game plays on silently until there is one."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Literal, get_args

import pygame

from thousand.resources import asset
from thousand.storage.settings import Settings

Sound = Literal[
    "shuffle", "deal", "card", "trick", "bid", "turn", "refused", "count",
    "marriage", "made", "missed", "barrel", "fall", "win", "loss",
]  # fmt: skip
_VARIED = ("deal", "card", "trick")  # heard so often that one recording would sound like a machine
_TAKES = 4
MUSIC = "music.ogg"
_FADE_IN, _FADE_OUT = 1500, 600  # milliseconds
RETRY_SECONDS = 10
_SHARE_FOR_RETRIES = 0.002  # at most this share of the time is spent on failing to open a device

log = logging.getLogger(__name__)


def takes(name: Sound) -> list[str]:
    """The files that hold a sound: one for each take, or recording, of it."""
    return [f"{name}-{take + 1}.ogg" for take in range(_TAKES)] if name in _VARIED else [f"{name}.ogg"]


def load_sounds() -> dict[Sound, list[pygame.mixer.Sound]]:
    pygame.mixer.init(frequency=44100, size=-16, channels=2, buffer=1024)
    pygame.mixer.set_num_channels(16)  # or a run of ticks could leave none for the fanfare
    return {
        name: [pygame.mixer.Sound(str(asset("sounds", file))) for file in takes(name)]
        for name in get_args(Sound)
    }


class Sounds:
    def __init__(self, settings: Callable[[], Settings], clock: Callable[[], float] = time.monotonic) -> None:
        self._settings = settings
        self._clock = clock
        self._sounds: dict[Sound, list[pygame.mixer.Sound]] = {}
        self._random = Random()
        self._next_try = math.inf
        self._music_loudness = 0.0  # 0 while no music is playing

    def connect(self) -> None:
        """Open the device and load the sounds. It can be slow, so it is called after the first frame."""
        began = self._clock()
        try:
            self._sounds = load_sounds()
        except (pygame.error, OSError, NotImplementedError) as error:
            log.info("no sound: %s", error)
            # Where even failing is slow, try more rarely, so that the game does not keep stalling.
            self._next_try = began + max(RETRY_SECONDS, (self._clock() - began) / _SHARE_FOR_RETRIES)

    def notice(self, event: pygame.event.Event) -> None:
        """An unplugged device raises no error. SDL posts an event, whose `which` is 0 unless it was open."""
        if event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
            self._disconnect(retry_in=0)

    def play(self, name: Sound) -> None:
        loudness = self._loudness(self._settings().volume)
        if not (loudness and self._connected()):
            return
        # The take just played waits at the end of the list, so none is heard twice running.
        waiting = self._sounds[name]
        take = waiting.pop(self._random.randrange(max(1, len(waiting) - 1)))
        waiting.append(take)
        with self._device():
            take.set_volume(loudness)
            take.play()

    def keep_music(self, *, at_table: bool, hushed: bool = False) -> None:
        """Start or stop the music, or change its volume, to match the settings and the screen."""
        settings = self._settings()
        wanted = not hushed and (settings.music_at_table or not at_table)
        loudness = self._loudness(settings.music_volume) if wanted else 0
        if loudness == self._music_loudness or not self._connected():
            return
        music = pygame.mixer.music
        with self._device():
            if not loudness:
                music.fadeout(_FADE_OUT)
            elif self._music_loudness:
                music.set_volume(loudness)
            elif music.get_busy():
                return  # it is fading out, and starting would wait for that
            else:
                music.load(str(asset("sounds", MUSIC)))  # it is streamed, not read whole
                music.set_volume(loudness)
                music.play(loops=-1, fade_ms=_FADE_IN)
            self._music_loudness = loudness

    def _loudness(self, volume: int) -> float:
        """Squared, so that the steps of the volume slider sound about equal."""
        return 0 if self._settings().muted else (volume / 100) ** 2

    def _connected(self) -> bool:
        """Whether there is a device, after trying for one again if that is due."""
        if not self._sounds and self._clock() >= self._next_try:
            self.connect()
        return bool(self._sounds)

    @contextmanager
    def _device(self) -> Iterator[None]:
        """Treats any error from pygame as the loss of the device."""
        try:
            yield
        except pygame.error as error:
            log.info("the sound device has gone: %s", error)
            self._disconnect(RETRY_SECONDS)

    def _disconnect(self, retry_in: float) -> None:
        self._sounds = {}
        self._music_loudness = 0
        self._next_try = self._clock() + retry_in
        pygame.mixer.quit()
