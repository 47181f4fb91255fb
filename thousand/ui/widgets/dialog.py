"""The frame that every dialog shares: a title, a body and a row of buttons."""

from collections.abc import Callable, Sequence

from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

PADDING = 24
FRAME_HEIGHT = 142  # all but the body


def dialog(page: Page, title: str, width: float, body_height: float, actions: Sequence[Action]) -> Box:
    """Draw the frame, no larger than the window, and return the box for the body."""
    canvas = page.canvas
    room = canvas.box.inset(12)
    frame = Box.around(room.centre, min(width, room.w), min(body_height + FRAME_HEIGHT, room.h))
    canvas.panel(frame)
    page.title = title
    heading, rest = frame.inset(PADDING, 20).cut_top(36, 12)
    canvas.label(title, heading, theme.TITLE)
    footer, body = rest.cut_bottom(HEIGHT, 16)
    button_row(page, footer, actions, "right")
    return body


def closing(close: Callable[[], None]) -> Action:
    return Action("close", _("Close"), close, primary=True, default=True, key=Key.BACK)
