"""All that sets one bot apart from another of its level."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

STYLES = ("careful", "even", "bold")


@dataclass(frozen=True)
class Config:
    weights: Path | None = None  # the network's weights; None for those that ship with the game
    effort: float = 1.0  # scales the number of imagined deals
    time_limit: float = 0.8  # seconds of processor time for the expert's search
    style: str = "even"
    give_way: Callable[[], None] | None = None  # called at each step of a search, to let urgent work pass

    def __post_init__(self) -> None:
        if self.style not in STYLES:
            raise ValueError(f"{self.style!r} is not a style: choose from {', '.join(STYLES)}")
