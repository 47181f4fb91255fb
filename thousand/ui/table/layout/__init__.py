"""Where everything on the table goes. At rest, that depends only on the window and on the seating."""

from thousand.ui.table.layout.play import LIFT, TOOL, Chair, Layout
from thousand.ui.table.layout.review import ReviewLayout

__all__ = ["LIFT", "TOOL", "Chair", "Layout", "ReviewLayout"]
