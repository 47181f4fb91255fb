"""Everything that differs between pygame and pygame-ce, or between Windows, macOS and Linux."""

from thousand.ui.system.desktop import alert, preferred_locales
from thousand.ui.system.sdl import copy_text, pasted_text
from thousand.ui.system.window import NoDisplay, Window

__all__ = ["NoDisplay", "Window", "alert", "copy_text", "pasted_text", "preferred_locales"]
