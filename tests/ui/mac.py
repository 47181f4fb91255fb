"""A Mac's window on any system: its surface has an alpha channel, which no other system's has.

To play in one, under pygame-ce: python -m tests.ui.mac [the arguments of `thousand`]
"""

import ctypes
import sys

from thousand.cli import main
from thousand.ui.system import Window, sdl

ARGB8888 = 0x16362004
_BLEND = 1


class _Surface(ctypes.Structure):
    """The head of SDL_Surface."""

    _fields_ = [("flags", ctypes.c_uint32), ("format", ctypes.c_void_p)]


def give_windows_alpha(patch=setattr):
    """The bytes of a pixel stay where they are, so a real window can still show them."""
    sdl._sdl.SDL_GetWindowSurface.restype = ctypes.POINTER(_Surface)
    sdl._sdl.SDL_AllocFormat.restype = ctypes.c_void_p
    ordinary = Window.surface.fget

    def surface(window):
        native = sdl._sdl.SDL_GetWindowSurface(window._handle._window)
        if ctypes.c_uint32.from_address(native.contents.format).value != ARGB8888:
            native.contents.format = sdl._sdl.SDL_AllocFormat(ARGB8888)
            sdl._sdl.SDL_SetSurfaceBlendMode(native, _BLEND)
        return ordinary(window)

    patch(Window, "surface", property(surface))


if __name__ == "__main__":
    give_windows_alpha()
    sys.exit(main())
