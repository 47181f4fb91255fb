"""The calls that differ between pygame and pygame-ce, or between Windows, macOS and Linux.

Only this package detects the system. Code that must treat a Mac differently imports `ON_MAC` from here.
"""

from thousand.ui.system.desktop import alert, preferred_locales, return_freed_memory
from thousand.ui.system.readers import Reader, screen_reader
from thousand.ui.system.sdl import ON_MAC, copy_text, pasted_text, show_candidates_at
from thousand.ui.system.window import NoDisplay, Window

__all__ = [
    "ON_MAC",
    "NoDisplay",
    "Reader",
    "Window",
    "alert",
    "copy_text",
    "pasted_text",
    "preferred_locales",
    "return_freed_memory",
    "screen_reader",
    "show_candidates_at",
]
