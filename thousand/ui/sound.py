"""The sounds. With no device, or one that goes away, the game plays on silently."""

import logging
from typing import Literal, get_args

import pygame

from thousand.resources import asset

Sound = Literal["shuffle", "deal", "card", "trick", "bid", "marriage", "win", "loss"]

log = logging.getLogger(__name__)


def load_sounds() -> dict[Sound, pygame.mixer.Sound]:
    pygame.mixer.init(44100, -16, 2, 1024)
    return {name: pygame.mixer.Sound(str(asset("sounds", f"{name}.wav"))) for name in get_args(Sound)}


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}

    def connect(self) -> None:
        """Opening a device can be slow, so this waits until the first frame is up."""
        try:
            self._sounds = load_sounds()
        except (pygame.error, OSError, NotImplementedError) as error:
            log.info("no sound: %s", error)

    def play(self, name: Sound) -> None:
        if name not in self._sounds or not self.volume:
            return
        try:
            self._sounds[name].set_volume(self.volume**2)  # the ear hears ratios
            self._sounds[name].play()
        except pygame.error as error:
            log.info("the sound device has gone: %s", error)
            self._sounds = {}
