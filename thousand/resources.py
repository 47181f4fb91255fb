"""Where the cards, sounds, fonts, translations and weights are."""

from functools import cache
from pathlib import Path


def asset(*parts: str) -> Path:
    """The path of a shipped file."""
    return _folder().joinpath(*parts)


@cache
def _folder() -> Path:
    """The assets are inside the package once it is installed or frozen, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    inside = package / "assets"
    return inside if inside.is_dir() else package.parent / "assets"
