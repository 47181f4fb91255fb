"""What the desktop offers beside a window: its languages and its message box."""

import ctypes
import locale
import os
import sys
from contextlib import suppress
from typing import Any

import pygame
from pygame._sdl2 import video as sdl_video

from thousand.ui.system.sdl import CE, ON_MAC, UNSEEN_DRIVERS
from thousand.ui.system.window import TITLE


def preferred_locales() -> list[str]:
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if ON_MAC and CE:  # an app opened from the Finder has no LANG
        return [entry["language"] for entry in CE.system.get_pref_locales()]
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((value.split(":") for value in names if value), [])


def alert(message: str) -> None:
    """The system's own message box, for when ours cannot be drawn."""
    if os.environ.get("SDL_VIDEODRIVER") in UNSEEN_DRIVERS:
        return
    with suppress(pygame.error, RuntimeError):
        if CE:
            CE.display.message_box(TITLE, message, message_type="error")
        else:
            video: Any = sdl_video  # pygame-ce's stubs have no such call
            video.messagebox(TITLE, message, error=True)


def return_freed_memory() -> None:
    """Hand freed memory back to the system, which the C library of most Linux systems does not do unasked."""
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):
            ctypes.CDLL(None).malloc_trim(0)
