"""The sheet that every dialog shares: a title, a body and a row of buttons, of which one at most is solid."""

from collections.abc import Callable, Sequence

from thousand.ui.intents import Key
from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.words.language import _

PADDING = 32
FRAME_HEIGHT = 138  # all but the body
_TULIP_ROOM = 12  # beyond the padding


def dialog(page: Page, title: str, width: float, body_height: float, actions: Sequence[Action]) -> Box:
    """Draw the sheet, no larger than the window, and return the box for the body."""
    room = page.canvas.box.inset(10)
    frame = Box.around(room.centre, min(width, room.w), min(body_height + FRAME_HEIGHT, room.h))
    return dialog_in(page, frame, title, actions)


def dialog_in(page: Page, frame: Box, title: str, actions: Sequence[Action]) -> Box:
    page.title = title
    sheet(page.canvas, frame)
    heading, rest = frame.inset(PADDING, 21).cut_top(38, 8)
    page.canvas.label(title, heading.inset(_TULIP_ROOM, 0), ink.TITLE, "centre")
    footer, body = rest.cut_bottom(HEIGHT, 12)
    button_row(page, footer.inset(_TULIP_ROOM, 0), actions, "centre")
    return body


def closing(close: Callable[[], None]) -> Action:
    return Action("close", _("Close"), close, primary=True, default=True, key=Key.BACK)
