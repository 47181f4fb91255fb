import math
from functools import lru_cache

import pygame
import pytest

from tests.ui.person import Person, hurry_the_expert
from tests.ui.voices import RecordingVoice

# Decoding the same pictures for each new window would take a third of the tests' time.
decoded = lru_cache(maxsize=200)(pygame.image.load)


@pytest.fixture
def sit(tmp_path, monkeypatch):
    """Opens the game, unseen and unheard, with any settings given."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.image, "load", lambda *file: decoded(*file).copy())
    hurry_the_expert(monkeypatch)
    for limit in ("MOVE_TIME", "FIGURES_TIME"):  # or a hint would depend on the machine's speed
        monkeypatch.setattr(f"thousand.coach.hints.{limit}", math.inf)
    monkeypatch.setattr("thousand.ui.app.SystemVoice", RecordingVoice().open)
    people = []

    def sit(**options):
        people.append(Person(tmp_path / "Папка 遊び", **options))
        return people[-1]

    yield sit
    for person in people:
        person.leave()
