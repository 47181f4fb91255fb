"""Words about keys and presses. A key's name is the same in every language, but not on every keyboard."""

import re

from thousand.ui.system import ON_MAC
from thousand.ui.words.language import _


def with_fn(text: str) -> str:
    """On a Mac, turns "F2" into "fn+F2", since F2 by itself changes the brightness there."""
    return re.sub(r"\bF[0-9]+\b", r"fn+\g<0>", text, flags=re.ASCII) if ON_MAC else text


def stall_text() -> str:
    return _("Nothing left to hurry. Stop for a moment, then choose.")
