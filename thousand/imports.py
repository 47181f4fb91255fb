"""Two measures that the command line takes while it imports the window's code, to keep the game quick."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# pygame imports these if they are installed, for features that the window never uses.
# Hiding them makes the start about a quarter shorter.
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
    """Stop the garbage collector inside the block, and have it skip every object that exists by the end.

    Modules never become garbage, and a full collection that looks through them all takes two frames.
    Use this only around the first imports, since nothing made until then will ever be collected.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
