"""The names of the icons and emblems. To add one, name it here and run its script in build/assets."""

from typing import Literal

from thousand.journey.stops import STOPS

# The names are those of the Phosphor set. An icon is a shape that can be drawn in any colour.
Icon = Literal[
    "arrow-counter-clockwise", "arrow-u-up-left", "bomb", "book-open", "cards", "caret-left", "caret-right",
    "check", "clock-counter-clockwise", "coins", "copy", "crown",
    "dots-three", "export", "gear", "house", "info", "keyboard", "lightbulb", "lightning", "list",
    "lock-key", "magnifying-glass", "minus", "notepad", "play", "power", "squares-four", "x",
]  # fmt: skip

# The names are those of the Fluent Emoji set. An emblem is a picture in the game's own colours.
Emblem = str
EMBLEMS = sorted({
    "abacus", "accordion", "articulated-lorry", "bear", "bell", "bell-with-slash", "bomb",
    "bullseye", "chains", "chequered-flag", "coin", "crown", "dumpling", "ear",
    "fountain-pen", "four-leaf-clover", "framed-picture", "globe-showing-europe-africa", "high-voltage",
    "hot-beverage", "hourglass-not-done", "hundred-points", "ladder", "light-bulb", "locked",
    "magnifying-glass-tilted-left", "musical-notes", "nesting-dolls", "no-entry", "parrot",
    "pencil", "raised-hand", "ring", "rooster", "shield", "snake", "spade-suit",
    "teapot", "trophy", "umbrella", "wrapped-gift",
    *(stop.emblem for stop in STOPS if stop.emblem),
})  # fmt: skip
