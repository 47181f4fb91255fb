"""Making imports cheaper."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def hiding(module: str) -> Iterator[None]:
    """Make a module that is not yet loaded look uninstalled."""
    modules: dict[str, Any] = sys.modules
    modules.setdefault(module, None)
    try:
        yield
    finally:
        if modules[module] is None:
            del modules[module]


@contextmanager
def for_good() -> Iterator[None]:
    """What is loaded meanwhile is never garbage, so no collection need look through it, then or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
