"""Making imports cheaper."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# Wherever these are installed pygame loads them, for parts that we never use: a tenth of a second each.
PYGAME_EXTRAS = ("numpy", "pkg_resources")


@contextmanager
def hiding(*names: str) -> Iterator[None]:
    """Make modules that are not yet loaded look uninstalled."""
    modules: dict[str, Any] = sys.modules
    hidden = [name for name in names if name not in modules]
    modules.update(dict.fromkeys(hidden))
    try:
        yield
    finally:
        for name in hidden:
            del modules[name]


@contextmanager
def gc_paused() -> Iterator[None]:
    """What is loaded meanwhile is never garbage, so no collection need look through it, then or later.

    Only for the start: whatever exists by the end of it, such as a window's pictures, is never collected.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
