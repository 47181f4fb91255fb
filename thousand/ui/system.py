"""Everything that differs between pygame and pygame-ce, or between Windows, macOS and Linux."""

import ctypes
import locale
import os
import sys
from contextlib import suppress
from typing import Any

import pygame
from pygame._sdl2 import video as sdl_video

from thousand.resources import asset
from thousand.ui.paint.canvas import SMALLEST

TITLE = "Thousand"

_CE: Any = (
    pygame if getattr(pygame, "IS_CE", False) else None
)  # untyped: its extras are not in pygame's stubs
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window and blurs it
    "SDL_IME_SHOW_UI": "1",  # or Windows hides the candidates of a Japanese input method
    "SDL_VIDEO_X11_WMCLASS": "thousand",
    "SDL_VIDEO_WAYLAND_WMCLASS": "thousand",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, wanted: tuple[int, int] | None) -> None:
        _start_video()
        size = opening_size(wanted, pygame.display.get_desktop_sizes()[0])
        icon = pygame.image.load(asset("icon.png"))
        self._native: Any
        if _CE:
            self._native = _CE.Window(TITLE, size, resizable=True, allow_high_dpi=True)
            self._native.minimum_size = tuple(map(min, size, SMALLEST))
            self._native.set_icon(icon)
        else:
            pygame.display.set_icon(icon)
            pygame.display.set_caption(TITLE)
            pygame.display.set_mode(size, pygame.RESIZABLE)
            self._native = sdl_video.Window.from_display_module()
        self._full_screen = False
        self._typing = True
        self.take_text(False)

    @property
    def surface(self) -> pygame.Surface:
        surface: pygame.Surface = self._native.get_surface() if _CE else pygame.display.get_surface()
        return surface

    @property
    def size(self) -> tuple[int, int]:
        """In the system's points, which on a Retina screen are two pixels each."""
        width, height = self._native.size if _CE else self.surface.get_size()
        return width, height

    def resize(self, size: tuple[int, int]) -> None:
        if _CE:
            self._native.size = size
        else:
            pygame.display.set_mode(size, pygame.RESIZABLE)

    def flip(self) -> None:
        (self._native if _CE else pygame.display).flip()

    def fill_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self._full_screen = on
            if on:
                self._native.set_fullscreen(desktop=True)
            else:
                self._native.set_windowed()

    def take_text(self, on: bool) -> None:
        """Only while a name is typed: otherwise an input method would swallow the game's keys."""
        if on != self._typing:
            self._typing = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()
            pygame.key.set_repeat(400 if on else 0, 40)

    def close(self) -> None:
        if _CE:  # left to the garbage collector, it would destroy whichever window was opened next
            self._native.destroy()
        pygame.quit()


def opening_size(wanted: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """The remembered size, or most of the desktop; never larger than the desktop."""
    height = round(desktop[1] * 0.8)
    wanted = wanted or (min(round(height * 1.6), round(desktop[0] * 0.9)), height)
    width, height = map(min, map(max, wanted, SMALLEST), desktop)
    return width, height


def preferred_locales() -> list[str]:
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin" and _CE:  # an app opened from the Finder has no LANG
        return [entry["language"] for entry in _CE.system.get_pref_locales()]
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((value.split(":") for value in names if value), [])


def copy_text(text: str) -> bool:
    """Returns whether the clipboard took it."""
    try:
        if _CE:
            _CE.scrap.put_text(text)
        else:
            pygame.scrap.init()
            kind = pygame.SCRAP_TEXT if sys.platform == "win32" else "text/plain;charset=utf-8"
            pygame.scrap.put(kind, text.encode())
    except (pygame.error, NotImplementedError):
        return False
    return True


def alert(message: str) -> None:
    """The system's own message box, for when ours cannot be drawn."""
    if os.environ.get("SDL_VIDEODRIVER") in _UNSEEN_DRIVERS:
        return
    with suppress(pygame.error, RuntimeError):
        if _CE:
            _CE.display.message_box(TITLE, message, message_type="error")
        else:
            sdl_video.messagebox(TITLE, message, error=True)


def _start_video() -> None:
    os.environ.update(_HINTS)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on")
    if driver == "x11":
        # We draw every pixel ourselves; copying them through OpenGL only costs memory and start-up time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
