"""The one window."""

import os
from collections.abc import Sequence
from typing import Any

import pygame
from pygame._sdl2 import video as sdl_video

from thousand.resources import asset
from thousand.ui.paint.canvas import SMALLEST
from thousand.ui.system.sdl import CE, UNSEEN_DRIVERS, Handle

TITLE = "Thousand"

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window and blurs it
    "SDL_IME_SHOW_UI": "1",  # or Windows hides the candidates of a Japanese input method
    "SDL_VIDEO_X11_WMCLASS": "thousand",
    "SDL_VIDEO_WAYLAND_WMCLASS": "thousand",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, wanted: tuple[int, int] | None) -> None:
        _start_video()
        size = opening_size(wanted, pygame.display.get_desktop_sizes()[0])
        icon = pygame.image.load(asset("icon.png"))
        self._native: Any
        if CE:
            self._native = CE.Window(TITLE, size, resizable=True, allow_high_dpi=True)
            self._native.minimum_size = tuple(map(min, size, SMALLEST))
            self._native.set_icon(icon)
        else:
            pygame.display.set_icon(icon)
            pygame.display.set_caption(TITLE)
            pygame.display.set_mode(size, pygame.RESIZABLE)
            self._native = sdl_video.Window.from_display_module()
        self._handle = Handle(self._native.id)
        self._full_screen = False
        self._typing = True
        self.take_text(False)

    @property
    def surface(self) -> pygame.Surface:
        surface: pygame.Surface = self._native.get_surface() if CE else pygame.display.get_surface()
        return surface

    @property
    def seen(self) -> bool:
        return pygame.display.get_driver() not in UNSEEN_DRIVERS

    @property
    def size(self) -> tuple[int, int]:
        """In the system's points, which on a Retina screen are two pixels each."""
        width, height = self._native.size if CE else self.surface.get_size()
        return width, height

    def resize(self, size: tuple[int, int]) -> None:
        if CE:
            self._native.size = size
        else:
            pygame.display.set_mode(size, pygame.RESIZABLE)

    def flip(self, rects: Sequence[pygame.Rect] | None = None) -> None:
        """Shows what has been drawn: all of it, or only these rectangles of pixels."""
        whole = self.surface.get_rect()
        parts = [whole] if rects is None else [part for rect in rects if (part := rect.clip(whole))]
        if parts:
            self._handle.present(parts)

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
        if CE:  # left to the garbage collector, it would destroy whichever window was opened next
            self._native.destroy()
        pygame.quit()


def opening_size(wanted: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """The remembered size, or most of the desktop; never larger than the desktop."""
    height = round(desktop[1] * 0.8)
    wanted = wanted or (min(round(height * 1.6), round(desktop[0] * 0.9)), height)
    width, height = map(min, map(max, wanted, SMALLEST), desktop)
    return width, height


def _start_video() -> None:
    os.environ.update(_HINTS)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on")
    if driver == "x11":
        # We draw every pixel ourselves; copying them through OpenGL only costs memory and start-up time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
