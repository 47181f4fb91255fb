"""The small art by name. The scripts in build/assets make a picture for each, so a new one starts here."""

from typing import Literal

# By Phosphor's names. Each is a shape, drawn in any colour.
Icon = Literal[
    "arrow-counter-clockwise", "arrow-right", "arrow-u-up-left", "bomb", "book-open", "cards", "caret-down",
    "caret-left", "caret-line-left", "caret-line-right", "caret-right", "chair", "chart-bar",
    "chart-line-up", "check", "clock-counter-clockwise", "coins", "copy", "crown", "dots-three", "export",
    "eye", "fast-forward", "flag-checkered", "gear", "globe", "house", "info", "keyboard", "lightbulb",
    "lightning", "list", "lock-simple", "magnifying-glass", "minus", "notepad", "pause", "play", "plus",
    "power", "puzzle-piece", "question", "squares-four", "star", "trash", "x",
]  # fmt: skip

# By the names of Fluent Emoji. Each is a picture in the game's own colours.
Emblem = Literal[
    "abacus", "bell", "bomb", "bullseye", "crown", "nesting-dolls", "puzzle-piece", "ring", "shield",
    "teapot", "trophy", "umbrella", "wrapped-gift", "hot-beverage",
]  # fmt: skip
