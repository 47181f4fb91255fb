"""The one window."""

import os
from collections.abc import Sequence
from typing import Any

import pygame
from pygame._sdl2 import video as sdl_video

from thousand.resources import asset
from thousand.ui.paint.canvas import SMALLEST
from thousand.ui.system.sdl import CE, ON_MAC, UNSEEN_DRIVERS, Handle, free_desktop

TITLE = "Thousand"

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window and blurs it
    "SDL_IME_SHOW_UI": "1",  # or Windows hides the candidates of a Japanese input method
    "SDL_VIDEO_X11_WMCLASS": "thousand",
    "SDL_VIDEO_WAYLAND_WMCLASS": "thousand",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
# SDL cannot measure a title bar until it is shown. This share of a screen's height holds one at any scaling.
_TITLE_BAR = 0.06
_DOCK_MARGIN = 0.12  # of an icon's width, all round, as in Apple's grid
_REPEAT_DELAY, _REPEAT_INTERVAL = 400, 40  # milliseconds, for a key that is held while typing
# A first window takes this share of the desktop's height, and at most that of its width.
_HEIGHT_SHARE, _WIDTH_SHARE = 0.84, 0.9
_ASPECT_RATIO = 1.6


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, wanted: tuple[int, int] | None, maximised: bool) -> None:
        _start_video()
        desktop = free_desktop()
        place = opening_place(wanted, desktop)
        if pygame.display.get_driver() == "x11":  # which places a window by the top of its title bar
            place.y -= round(desktop.h * _TITLE_BAR)
        self._native = _open(place)
        self._handle = Handle(self._native.id)
        self._handle.keep_at_least((min(place.w, SMALLEST[0]), min(place.h, SMALLEST[1])))
        if maximised:
            self._native.maximize()
        self._full_screen = False
        self._typing = True
        self.take_text(False)

    @property
    def surface(self) -> pygame.Surface:
        holder: Any = self._native if CE else pygame.display
        surface: pygame.Surface = holder.get_surface()
        return surface

    @property
    def seen(self) -> bool:
        return pygame.display.get_driver() not in UNSEEN_DRIVERS

    @property
    def size(self) -> tuple[int, int]:
        """In the system's points, which on a Retina screen are two pixels each."""
        width, height = self._native.size if CE else self.surface.get_size()
        return width, height

    @property
    def maximised(self) -> bool:
        return self._handle.maximised

    def resize(self, size: tuple[int, int]) -> None:
        """Resize to any size, even below the minimum, as a tiling window manager would."""
        self._handle.keep_at_least((1, 1))
        if CE:
            self._native.size = size
        else:
            pygame.display.set_mode(size, pygame.RESIZABLE)

    def flip(self, rects: Sequence[pygame.Rect] | None = None) -> bool:
        """Shows what is drawn: all of it, or only these pixels. Returns whether the system took them."""
        whole = self.surface.get_rect()
        parts = [whole] if rects is None else [part for rect in rects if (part := rect.clip(whole))]
        return not parts or self._handle.present(parts)

    def fill_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self._full_screen = on
            if on:
                self._native.set_fullscreen(desktop=True)
            else:
                self._native.set_windowed()

    def take_text(self, on: bool) -> None:
        """Text input is on only while a name is typed, or an input method would swallow the game's keys."""
        if on != self._typing:
            self._typing = on
            if on:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
            pygame.key.set_repeat(_REPEAT_DELAY if on else 0, _REPEAT_INTERVAL)

    def close(self) -> None:
        if CE:  # left to the garbage collector, it would destroy whichever window was opened next
            self._native.destroy()
        pygame.quit()


def opening_place(wanted: tuple[int, int] | None, desktop: pygame.Rect) -> pygame.Rect:
    """The remembered size or most of the desktop, in its middle, with room above for the title bar."""
    height = round(desktop.h * _HEIGHT_SHARE)
    wanted = wanted or (min(round(height * _ASPECT_RATIO), round(desktop.w * _WIDTH_SHARE)), height)
    bar = round(desktop.h * _TITLE_BAR)
    room = pygame.Rect(desktop.x, desktop.y + bar, desktop.w, desktop.h - bar)
    width = min(max(wanted[0], SMALLEST[0]), room.w)
    height = min(max(wanted[1], SMALLEST[1]), room.h)
    place = pygame.Rect(0, 0, width, height)
    place.center = desktop.center
    return place.clamp(room)


def icon() -> pygame.Surface:
    """The window's icon. A Mac shows it in the Dock, where it needs a margin to match the others."""
    tile = pygame.image.load(asset("icon.png"))
    if not ON_MAC:
        return tile
    margin = round(tile.get_width() * _DOCK_MARGIN)
    padded = pygame.Surface(tile.get_rect().inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    padded.blit(tile, (margin, margin))
    return padded


def _open(place: pygame.Rect) -> Any:
    if CE:
        native = CE.Window(TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True)
        native.set_icon(icon())
        return native
    pygame.display.set_icon(icon())
    pygame.display.set_caption(TITLE)
    os.environ["SDL_VIDEO_WINDOW_POS"] = f"{place.x},{place.y}"
    pygame.display.set_mode(place.size, pygame.RESIZABLE)
    return sdl_video.Window.from_display_module()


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
