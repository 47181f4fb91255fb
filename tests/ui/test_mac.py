"""A Mac's window has an alpha channel. What is drawn on it must look as it does anywhere else."""

import pygame

from tests.ui.mac import give_windows_alpha


def test_the_room_is_opaque_in_a_window_with_alpha(sit, monkeypatch):
    give_windows_alpha(monkeypatch.setattr)
    window = sit().app.window.surface
    assert window.get_masks()[3]
    assert pygame.surfarray.array_alpha(window).min() == 255
