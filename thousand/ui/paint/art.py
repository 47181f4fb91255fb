"""The small art by name. The scripts in build/assets make a picture for each, so a new one starts here."""

from typing import Literal

from thousand.journey.stops import STOPS

# By Phosphor's names. Each is a shape, drawn in any colour.
Icon = Literal[
    "arrow-counter-clockwise", "arrow-right", "arrow-u-up-left", "arrows-left-right", "bomb", "book-open",
    "calendar-blank", "cards", "cards-three", "caret-down", "caret-left", "caret-line-left",
    "caret-line-right", "caret-right", "chair", "chart-bar", "chart-line-up", "check",
    "clock-counter-clockwise", "coffee", "coins", "copy", "crown", "crown-simple", "dots-three", "export",
    "eye", "fast-forward", "flag", "flag-checkered", "gear", "globe", "graduation-cap", "house", "info",
    "keyboard", "lightbulb", "lightning", "list", "lock-simple", "magnifying-glass", "minus", "notepad",
    "pause", "pencil-simple", "play", "plus", "power", "puzzle-piece", "question", "skip-forward",
    "squares-four", "star", "trash", "warning-circle", "x",
]  # fmt: skip

# By the names of Fluent Emoji. Each is a picture in the game's own colours.
Emblem = str
EMBLEMS = sorted({
    "abacus", "bell", "bomb", "bullseye", "crown", "hot-beverage", "locomotive", "nesting-dolls",
    "puzzle-piece", "ring", "shield", "teapot", "trophy", "umbrella", "wrapped-gift",
    *(name for stop in STOPS for name in stop.picture),
})  # fmt: skip
