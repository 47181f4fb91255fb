"""Speech, which is heard and not seen until it fails."""

import pygame

from tests.games import played
from tests.ui.voices import listen


def _visit_every_control(person):
    person.tick()
    for _ in person.app.stack.top.controls.all:
        person.press(pygame.K_TAB)


def _speech(person):
    voice = listen(person)
    for key in (pygame.K_F2, pygame.K_F4, pygame.K_F3, pygame.K_F3):
        person.press(key)
    for place in ("settings", "new game"):
        person.app.go(place)
        _visit_every_control(person)
    person.open(played("bid 100, pass", dealer=0))
    _visit_every_control(person)
    person.app.go("title")
    person.press(pygame.K_F1)
    yield "asking-keys"
    person.app.go("title")
    voice.failed = True
    person.tick()
    yield "no-speech"
    voice.failed = False
    for key in (pygame.K_F2, pygame.K_F2):
        person.press(key)
    person.app.speech.close()


PARTS = [_speech]
