"""The chapters of the lessons, by the names under which progress is stored."""

from typing import Literal, get_args

Chapter = Literal[
    "basics",
    "auction",
    "counting",
    "giving",
    "declaring",
    "defending",
    "missing",
    "barrel",
    "polish",
    "russian",
]
CHAPTERS: tuple[Chapter, ...] = get_args(Chapter)
