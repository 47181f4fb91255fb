"""Keeping a library out of a process that would load it and never use it."""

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
