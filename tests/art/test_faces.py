import pygame
import pytest

from thousand.players import CAST, PERSON_FACES
from thousand.resources import asset

MOODS = ("calm", "happy", "thinking", "worried", "surprised", "proud")


@pytest.mark.parametrize("face", [*CAST, *PERSON_FACES])
def test_everyone_has_six_different_portraits_on_a_clear_ground(face):
    portraits = [pygame.image.load(asset("faces", f"{face}-{mood}.png")).convert_alpha() for mood in MOODS]
    assert len({pygame.image.tobytes(portrait, "RGBA") for portrait in portraits}) == len(MOODS)
    for portrait in portraits:
        assert (portrait.get_at((319, 0)).a, portrait.get_at((160, 160)).a) == (0, 255)
