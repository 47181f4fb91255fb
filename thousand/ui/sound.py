"""The sounds. With no device, or one that goes away, the game plays on silently."""

import logging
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
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[Sound, list[pygame.mixer.Sound]] = {}
        self._random = Random()

    def connect(self) -> None:
        """Opening a device can be slow, so this waits until the first frame is up."""
        try:
            self._sounds = load_sounds()
        except (pygame.error, OSError, NotImplementedError) as error:
            log.info("no sound: %s", error)

    def play(self, name: Sound) -> None:
        if name not in self._sounds or not self.volume:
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
