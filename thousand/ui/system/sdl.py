"""The calls of SDL 2 that pygame or pygame-ce leaves out, made on the copy of SDL that it has loaded."""

import ctypes
import sys
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int, c_void_p
from typing import Any

import pygame

# The module if it is pygame-ce, or else None. It is untyped, as its extras are not in pygame's stubs.
CE: Any = pygame if getattr(pygame, "IS_CE", False) else None
ON_MAC = sys.platform == "darwin"
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")

_MAXIMISED = 0x80  # SDL_WINDOW_MAXIMIZED
_Rect = c_int * 4

if sys.platform == "win32":  # a download holds two copies, and loading by name would start the other
    _find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _find_loaded.restype = c_void_p
    _sdl = ctypes.CDLL("SDL2", handle=_find_loaded("SDL2.dll"))
else:  # the wheels rename the library, but a module's handle reaches what the module is linked to
    _sdl = ctypes.CDLL(pygame.display.__file__)
for _call in (_sdl.SDL_GetClipboardText, _sdl.SDL_GetKeyboardFocus, _sdl.SDL_GetWindowFromID):
    _call.restype = c_void_p


class Handle:
    """The SDL window that lies behind pygame's."""

    def __init__(self, window_id: int) -> None:
        self._window = c_void_p(_sdl.SDL_GetWindowFromID(window_id))

    @property
    def maximised(self) -> bool:
        return bool(_sdl.SDL_GetWindowFlags(self._window) & _MAXIMISED)

    def keep_at_least(self, size: tuple[int, int]) -> None:
        _sdl.SDL_SetWindowMinimumSize(self._window, *size)

    def present(self, rects: Sequence[pygame.Rect]) -> bool:
        """Copies these parts of the surface to the screen. Returns whether that worked."""
        array = (_Rect * len(rects))(*(_Rect(*rect) for rect in rects))
        return not _sdl.SDL_UpdateWindowSurfaceRects(self._window, array, len(rects))


def free_desktop() -> pygame.Rect:
    """The screen that has the pointer, less its task bar, menu bar or Dock."""
    pointer = _pair(_sdl.SDL_GetGlobalMouseState)
    screens = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = _Rect(0, 0, *size)
        _sdl.SDL_GetDisplayUsableBounds(number, bounds)
        screens.append(pygame.Rect(*bounds))
    return next((screen for screen in screens if screen.collidepoint(pointer)), screens[0])


def show_candidates_at(field: pygame.Rect) -> None:
    """Tells an input method which pixels are being typed into. SDL wants them as the system's points."""
    pygame.key.set_text_input_rect(pygame.Rect([round(side / _pixels_per_point()) for side in field]))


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


def _pixels_per_point() -> float:
    """The scale of the focused window. It is 2 on a Retina screen under pygame-ce, and otherwise 1."""
    window = c_void_p(_sdl.SDL_GetKeyboardFocus())
    if not (CE and window):
        return 1
    return _pair(_sdl.SDL_GetWindowSizeInPixels, window)[0] / _pair(_sdl.SDL_GetWindowSize, window)[0]


def _pair(call: Any, *arguments: object) -> tuple[int, int]:
    """Calls an SDL function that writes its answer through two pointers, and returns the two numbers."""
    first, second = c_int(), c_int()
    call(*arguments, byref(first), byref(second))
    return first.value, second.value
