"""The calls of SDL 2 that pygame or pygame-ce leaves out, made on the copy of SDL that it has loaded."""

import ctypes
import sys
from collections.abc import Sequence
from ctypes import c_char_p, c_int, c_void_p
from typing import Any

import pygame

# Untyped, as its extras are not in pygame's stubs.
CE: Any = pygame if getattr(pygame, "IS_CE", False) else None
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")

_Rect = c_int * 4

if sys.platform == "win32":
    _sdl = ctypes.CDLL("SDL2.dll")
else:  # the wheels rename the library, but a module's handle reaches what the module is linked to
    _sdl = ctypes.CDLL(pygame.display.__file__)
_sdl.SDL_GetWindowFromID.restype = c_void_p
_sdl.SDL_GetClipboardText.restype = c_void_p


class Handle:
    """SDL's own side of a window."""

    def __init__(self, window_id: int) -> None:
        self._window = c_void_p(_sdl.SDL_GetWindowFromID(window_id))

    def present(self, rects: Sequence[pygame.Rect]) -> None:
        array = (_Rect * len(rects))(*(_Rect(*rect) for rect in rects))
        # This fails only during a resize, and the frame after a resize is shown whole.
        _sdl.SDL_UpdateWindowSurfaceRects(self._window, array, len(rects))


def copy_text(text: str) -> bool:
    """Returns whether the clipboard took it."""
    return not _sdl.SDL_SetClipboardText(text.encode(errors="replace"))


def pasted_text() -> str:
    """Empty when the clipboard holds no text."""
    text = c_char_p(_sdl.SDL_GetClipboardText())
    try:
        return (text.value or b"").decode(errors="ignore")
    finally:
        _sdl.SDL_free(text)
