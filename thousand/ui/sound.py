"""The sounds. With no device, or one that goes away, the game plays on silently until there is one."""

import logging
import math
import time
from collections.abc import Callable
from random import Random
from typing import Literal, get_args

import pygame

from thousand.resources import asset

Sound = Literal[
    "shuffle", "deal", "card", "trick", "bid", "turn", "refused", "count",
    "marriage", "made", "missed", "barrel", "fall", "win", "loss",
]  # fmt: skip
_VARIED = ("deal", "card", "trick")  # heard so often that one recording would sound like a machine
_TAKES = 4
RETRY_SECONDS = 10
_SHARE_FOR_RETRIES = 0.002

log = logging.getLogger(__name__)


def takes(name: Sound) -> list[str]:
    """The files that hold a sound."""
    return [f"{name}-{take + 1}.wav" for take in range(_TAKES)] if name in _VARIED else [f"{name}.wav"]


def load_sounds() -> dict[Sound, list[pygame.mixer.Sound]]:
    pygame.mixer.init(44100, -16, 2, 1024)
    pygame.mixer.set_num_channels(16)  # or a run of ticks could leave none for the fanfare
    return {
        name: [pygame.mixer.Sound(str(asset("sounds", file))) for file in takes(name)]
        for name in get_args(Sound)
    }


class Speaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.volume = 1.0
        self._clock = clock
        self._sounds: dict[Sound, list[pygame.mixer.Sound]] = {}
        self._random = Random()
        self._next_try = math.inf

    def connect(self) -> None:
        """Opening a device can be slow, so this waits until the first frame is up."""
        began = self._clock()
        try:
            self._sounds = load_sounds()
        except (pygame.error, OSError, NotImplementedError) as error:
            log.info("no sound: %s", error)
            # Where even failing is slow, try more rarely, so that the game does not keep stalling.
            self._next_try = began + max(RETRY_SECONDS, (self._clock() - began) / _SHARE_FOR_RETRIES)

    def play(self, name: Sound) -> None:
        if not self.volume:
            return
        if not self._sounds and self._clock() >= self._next_try:
            self.connect()
        if not self._sounds:
            return
        # The take just played waits at the end of the list, so none is heard twice running.
        waiting = self._sounds[name]
        take = waiting.pop(self._random.randrange(max(1, len(waiting) - 1)))
        waiting.append(take)
        try:
            take.set_volume(self.volume**2)  # the ear hears ratios
            take.play()
        except pygame.error as error:
            log.info("the sound device has gone: %s", error)
            self._sounds = {}
            self._next_try = self._clock() + RETRY_SECONDS
            pygame.mixer.quit()
