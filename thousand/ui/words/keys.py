"""The names of keys, which are the same in every language but not on every keyboard."""

import re
import sys

NEEDS_FN = sys.platform == "darwin"  # by itself, a Mac's F2 changes the brightness


def with_fn(text: str) -> str:
    """Turns "F2" into "fn+F2" where that is how it is pressed."""
    return re.sub(r"\bF[0-9]+\b", r"fn+\g<0>", text, flags=re.ASCII) if NEEDS_FN else text
