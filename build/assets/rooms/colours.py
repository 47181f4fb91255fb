"""The colours that several rooms share."""

from rooms.svg import horizontal

CREAM, GOLD, RED, COBALT, LEAF, WOOD = "#fff4dc", "#f5c45c", "#c22b36", "#2c52a8", "#4c8a44", "#a8622e"
LAMPLIGHT = "#ffd36b"
BRASS = horizontal("#8a5218", "#e7a63e", "#fff0b8", "#d98f2e", "#7a4014")
PARTY = ("#e8434e", "#ffcf4a", "#3fb4c4", "#fff0d8", "#7cc05a")
