"""Draws a prompt in the person's row: its buttons and keypad, and a plain line or the coach's bubble."""

from collections.abc import Sequence
from dataclasses import dataclass

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.layout import Layout
from thousand.ui.table.layout.play import GAP
from thousand.ui.table.panels.advice import Advice, evened, height_of
from thousand.ui.table.panels.toolbars import tool_button
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.page import Page
from thousand.ui.words.wording import shown

_PADDING = 18, 7
_WIDEST_LINE = 560


@dataclass(frozen=True)
class PromptPanel:
    page: Page
    layout: Layout
    keep_clear: Sequence[Sequence[Box]]  # what the coach's words should not cover; see Advice
    coach_is_free: bool  # not while she sits at the table as an opponent
    about: Point | None  # the card that she points at
    has_tags: bool  # above the cards of the hand

    def draw(self, prompt: Prompt) -> None:
        page = self.page
        buttons = [self.layout.aside(action.id) for action in prompt.aside]
        for action, place in zip(prompt.aside, buttons, strict=True):
            tool_button(page, place, action)
        if prompt.results:
            prompt.results.draw(page, self.layout.trick)
        if prompt.keypad:
            buttons += prompt.keypad.draw(page, self.layout)
        is_crowded = prompt.keypad is not None and prompt.keypad.is_open
        if prompt.coach_speaks:
            needs_air = self.has_tags or self.about is not None
            advice = Advice(page, self.layout, prompt, buttons, self.keep_clear, needs_air)
            advice.draw(self.coach_is_free, self.about)
        elif (prompt.alert or prompt.title or prompt.detail) and not is_crowded:
            room = _clear_of(buttons, self.layout.words, self.layout.centre[0])
            title, alert = prompt.alert or prompt.title, bool(prompt.alert)
            line = draw_line(page.canvas, room, title, shown(prompt.detail), alert=alert)
            page.claim("words", line)


def _clear_of(buttons: Sequence[Box], row: Box, middle: float) -> Box:
    """The room for a line: above any keys in the middle of the row, and between the buttons at its ends."""
    in_the_middle = [box for box in buttons if box.x < row.centre[0] and box.right > middle]
    if any(map(row.cut_bottom(GAP)[0].meets, in_the_middle)):
        row = row.moved(0, min(box.y for box in in_the_middle) - GAP - row.bottom)
    in_the_row = [box for box in buttons if box.meets(row)]
    left = max((box.right + 2 * GAP for box in in_the_row if box.x <= row.x), default=row.x)
    right = min((box.x - GAP for box in in_the_row if box.x > row.centre[0]), default=row.right)
    return row._replace(x=left, w=right - left)


def draw_line(canvas: Canvas, room: Box, title: str, detail: str, *, alert: bool = False) -> Box:
    """Draw a title and its detail at the bottom of the room, side by side if they fit. Returns their box.

    They are centred on the stage, as far as the room allows.
    """
    # Larger text gives back some of its size where the room is too low for it.
    for scale in (1, 0.85, 0.72) if canvas.appearance.large_text else (1,):
        strong = theme.STRONG.inked(theme.BAD if alert else theme.CREAM).scaled(scale)
        small = theme.SMALL.inked(theme.CREAM).scaled(scale)
        texts = [(text, style) for text, style in ((title, strong), (detail, small)) if text]
        widths = [canvas.text_width(text, style) + 2 for text, style in texts]
        widest = min(room.w, _WIDEST_LINE) - 2 * _PADDING[0]
        side_by_side = sum(widths) + 14 * (len(texts) - 1)
        one_line = side_by_side <= widest and "\n" not in title + detail
        width = side_by_side if one_line else min(widest, max(widths))
        text_height = canvas.line_height(strong) if one_line else height_of(canvas, texts, width)
        if text_height + 2 * _PADDING[1] <= room.h:
            break
    if not one_line:
        width = evened(canvas, texts, width)
    width, height = width + 2 * _PADDING[0], text_height + 2 * _PADDING[1]
    x = max(room.x, min(canvas.staging.stage.centre[0] - width / 2, room.right - width))
    box = Box(x, room.bottom - height, width, height)
    canvas.tint(box, theme.SHADE, min(box.h / 2, 20), 185)
    rest = box.inset(*_PADDING)
    for (text, style), needed in zip(texts, widths, strict=True):
        if one_line:
            part, rest = rest.cut_left(needed, 14)
            canvas.label(text, part, style)
        else:
            rest = canvas.paragraph(text, rest, style, "centre")
    return box
