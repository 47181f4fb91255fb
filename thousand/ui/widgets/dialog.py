"""The sheet that every dialog shares: a title, a body and a row of buttons, of which one at most is solid."""

from collections.abc import Callable, Sequence

from thousand.ui.intents import Key
from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.controls import SHEET
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.widgets.tree import GAP, Widget
from thousand.ui.widgets.wrappers import Scrolling
from thousand.ui.words.language import _

NARROW, MEDIUM, WIDE = 600, 776, 860  # the widths of dialogs
PADDING = 32  # at either side of the body
_WINDOW_MARGIN = 10
_TOP_PADDING = 21  # and the same below the buttons
_TITLE_HEIGHT = 38
_ABOVE_BUTTONS = 12
_TULIP_ROOM = 12  # keeps the title and the buttons clear of the flowers in the corners
_STEADY_BODY = 480
FRAME_HEIGHT = 2 * _TOP_PADDING + _TITLE_HEIGHT + GAP + _ABOVE_BUTTONS + HEIGHT  # all but the body


def draw_dialog(
    page: Page,
    title: str,
    body: Widget,
    actions: Sequence[Action],
    width: float = MEDIUM,
    *,
    steady: bool = False,
) -> None:
    """The dialog is as tall as its body needs, and the body scrolls if the window is too low for that.

    A `steady` dialog has one height whatever it shows, so that its tabs and buttons stay where they are.
    """
    canvas = page.canvas
    needed = body.height(canvas, min(width, _room(page).w) - 2 * PADDING)
    box = draw_blank_dialog(
        page, title, width, _STEADY_BODY * canvas.text_growth if steady else needed, actions
    )
    if needed > box.h + 1 and not body.fills_height:
        body = Scrolling(body, page.controls.overflow)
    body.draw(page, box)


def draw_in_middle(page: Page, widget: Widget) -> None:
    """In the middle of the window, at the size that it would like, or as large as the window allows."""
    room = _room(page)
    width = min(widget.width(page.canvas), room.w)
    frame = Box.around(room.centre, width, min(widget.height(page.canvas, width), room.h))
    page.claim(SHEET, frame)
    widget.draw(page, frame)


def draw_blank_dialog(
    page: Page, title: str, width: float, body_height: float, actions: Sequence[Action]
) -> Box:
    """For a screen that is drawn as one picture, and not as a tree. Returns the box for its body."""
    room = _room(page)
    frame = Box.around(room.centre, min(width, room.w), min(body_height + FRAME_HEIGHT, room.h))
    return draw_sheet(page, frame, title, actions)


def draw_sheet(page: Page, frame: Box, title: str, actions: Sequence[Action]) -> Box:
    """The paper, the title and the buttons, in a given frame. Returns the box for the body."""
    page.title = title
    sheet(page.canvas, frame)
    page.claim(SHEET, frame)
    heading, rest = frame.inset(PADDING, _TOP_PADDING).cut_top(_TITLE_HEIGHT, GAP)
    page.canvas.label(title, heading.inset(_TULIP_ROOM, 0), ink.TITLE, "centre")
    footer, body = rest.cut_bottom(HEIGHT, _ABOVE_BUTTONS)
    button_row(page, footer.inset(_TULIP_ROOM, 0), actions, "centre")
    return body


def close_button(close: Callable[[], None]) -> Action:
    """For a dialog whose main button closes it. Enter and Esc both press it."""
    return Action("close", _("Close"), close, primary=True, default=True, key=Key.BACK)


def _room(page: Page) -> Box:
    return page.canvas.box.inset(_WINDOW_MARGIN)
