"""A Mac's window has an alpha channel. What is drawn on it must look as it does anywhere else."""

import shutil
import zlib
from datetime import datetime
from random import Random
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from tests.ui.mac import give_windows_alpha
from tests.ui.tour import MODULES, tour

ROUNDING = 4  # pygame blends onto a surface with alpha by another sum


def test_the_room_is_opaque_in_a_window_with_alpha(sit, monkeypatch):
    give_windows_alpha(monkeypatch.setattr)
    window = sit().app.window.surface
    assert window.get_masks()[3]
    assert pygame.surfarray.array_alpha(window).min() == 255


def pictures(person, module):
    for stop in tour(person, [module]):
        person.words()
        yield stop, pygame.image.tobytes(person.app.window.surface, "RGB")
    person.leave()
    shutil.rmtree(person.folder)


@pytest.mark.slow
@pytest.mark.parametrize("module", MODULES)
def test_every_screen_looks_the_same_in_a_window_with_alpha(sit, monkeypatch, module):
    stopped_clock = Mock(now=Mock(return_value=datetime.now()))
    for reader in ("app", "launch"):
        monkeypatch.setattr(f"thousand.ui.{reader}.datetime", stopped_clock)
    monkeypatch.setattr("os.urandom", Random(1).randbytes)  # a game's file is named by it
    usual = [zlib.compress(picture, 1) for _stop, picture in pictures(sit(), module)]
    give_windows_alpha(monkeypatch.setattr)
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    person = sit()
    assert person.app.window.surface.get_masks()[3]
    unlike = []
    for (stop, on_mac), packed in zip(pictures(person, module), usual, strict=True):
        first, second = (np.frombuffer(picture, np.uint8) for picture in (on_mac, zlib.decompress(packed)))
        if np.abs(first.astype(np.int16) - second).max() > ROUNDING:
            unlike.append(stop)
    assert unlike == []
