from random import Random

import pygame

from thousand.ui.paint.strokes import Rounded, changed_areas, paint

WHOLE = pygame.Rect(0, 0, 40, 40)


def test_painting_what_changed_gives_the_same_picture_as_painting_it_all():
    rng = Random(1)
    areas = [(rng.randrange(30), rng.randrange(30), 10, 10) for _ in range(8)]
    stock = [Rounded(area, area, tuple(rng.randbytes(3)), 0, 0) for area in areas]
    ground = Rounded(tuple(WHOLE), tuple(WHOLE), (0, 60, 0), 0, 0)
    window, afresh = pygame.Surface(WHOLE.size), pygame.Surface(WHOLE.size)
    before = [ground]
    paint(window, before, [WHOLE])
    for _ in range(500):
        start, after = rng.randint(1, len(before)), list(before)
        after[start : start + rng.randrange(4)] = rng.choices(stock, k=rng.randrange(3))
        paint(window, after, changed_areas(before, after))
        paint(afresh, after, [WHOLE])
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(afresh, "RGB")
        before = after
    assert changed_areas(before, list(before)) == []
