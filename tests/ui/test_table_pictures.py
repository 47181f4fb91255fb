"""A few pictures of the table, which must not change unnoticed.

After a change that is meant, make them again and look at them: python -m tests.ui.test_table_pictures
"""

import os
import tempfile
from pathlib import Path

import numpy as np
import pygame
import pytest

from tests.games import DEAL
from tests.ui.person import Person
from tests.ui.rounds import hold_at, seated_from, whole_round

FOLDER = Path(__file__).with_name("pictures")
PICTURES = {
    "two": ((800, 600), lambda: whole_round(2, 1, totals=(460, 620)).rewound(9)),
    "three": ((1280, 800), lambda: whole_round(3, 0, totals=(480, 340, 615)).rewound(9)),
    "four": ((800, 600), lambda: whole_round(4, 2, totals=(645, 415, 780, 130)).rewound(8)),
    "auction": ((1280, 800), lambda: seated_from(2, "bid 100, bid 105", DEAL, 3, (480, 340, 615))),
}
# Each system draws the edges of letters in its own way, so the pictures are compared in blocks of pixels.
BLOCK, TOLERANCE = 16, 40


def photograph(person, name):
    size, position = PICTURES[name]
    if person.app.window.size != size:
        person.resize(size)
    hold_at(person, position())
    return person.app.window.surface


def blocks(picture):
    pixels = pygame.surfarray.array3d(picture)
    width, height = (side // BLOCK for side in picture.get_size())
    return pixels[: width * BLOCK, : height * BLOCK].reshape(width, BLOCK, height, BLOCK, 3).mean(axis=(1, 3))


def difference(picture, name):
    return np.abs(blocks(picture) - blocks(pygame.image.load(FOLDER / f"{name}.jpg"))).max()


@pytest.mark.parametrize("name", PICTURES)
def test_the_table_looks_as_it_did(sit, name):
    assert difference(photograph(sit(), name), name) < TOLERANCE


def test_a_plate_that_has_moved_a_little_is_noticed(sit):
    person = sit()
    picture = photograph(person, "four").copy()
    plate = pygame.Rect(person.table.layout.chairs[1].plate)
    picture.blit(picture.subsurface(plate).copy(), plate.move(0, 10))
    assert difference(picture, "four") > TOLERANCE


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    for name in PICTURES:
        with tempfile.TemporaryDirectory() as home:
            person = Person(Path(home))
            pygame.image.save(photograph(person, name), FOLDER / f"{name}.jpg")
            person.leave()
