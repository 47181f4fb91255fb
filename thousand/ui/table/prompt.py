"""The panel above the hand, in which the table asks and tells. It grows upward, so its buttons stay put."""

from collections.abc import Sequence
from dataclasses import dataclass

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.keypad import Keypad
from thousand.ui.table.layout import Layout
from thousand.ui.widgets.buttons import Action, button, button_row
from thousand.ui.widgets.page import Page

_PADDING = 12
_ROW = 38
_GAP = 7


@dataclass(frozen=True, kw_only=True)
class Prompt:
    title: str = ""
    detail: str = ""
    advice: str = ""  # the coach's voice: a lesson, a hint or a review
    note: str = ""  # a word in passing, which leaves the question as it is
    alert: str = ""  # why something was refused
    keypad: Keypad | None = None
    rows: Sequence[Sequence[Action]] = ()
    aside: Sequence[Action] = ()  # each has its own place on the table

    def under(self, coach: "Prompt | None") -> "Prompt":
        """This prompt with the coach's words above it. The title gives way to advice."""
        if coach is None:
            return self
        return Prompt(
            title=coach.title or ("" if coach.advice else self.title),
            detail=self.detail or coach.detail,
            advice=coach.advice,
            note=coach.note,
            alert=self.alert or coach.alert,
            keypad=self.keypad,
            rows=(*self.rows, *coach.rows),
            aside=(*self.aside, *coach.aside),
        )


def draw_prompt(page: Page, layout: Layout, prompt: Prompt) -> None:
    canvas, room = page.canvas, layout.words
    for action in prompt.aside:
        button(page, layout.aside(action.id), action, theme.STRONG._replace(size=14))
    texts = [
        (prompt.advice, theme.BODY.inked(theme.BRIGHT_GOLD)),
        (prompt.note, theme.BODY.inked(theme.BRIGHT_GOLD)),
        (prompt.alert, theme.STRONG.inked(theme.BAD)),
        (prompt.title, theme.STRONG),
        (prompt.detail, theme.SMALL),
    ]
    texts = [(text, style) for text, style in texts if text]
    rows = [row for row in prompt.rows if row]
    if not (texts or rows or prompt.keypad):
        return
    widest = room.w - 2 * _PADDING
    keys = prompt.keypad.size(widest) if prompt.keypad else (0, -_GAP)
    row_width = min(widest, max((_row_width(page, row) for row in rows), default=0))
    width = min(
        widest, max([keys[0], row_width, *(canvas.text_width(text, style) + 16 for text, style in texts)])
    )
    words = sum(canvas.text_height(text, style, width) + 2 for text, style in texts)
    buttons = keys[1] + _GAP + len(rows) * (_ROW + _GAP)
    height = words + buttons + (20 if buttons else 16)
    panel = Box.around(room.centre, width + 2 * _PADDING, room.h).cut_bottom(height)[0]
    if panel.y < layout.table.y:
        canvas.misfits.add(" ".join(text for text, _ in texts))
    canvas.tint(panel.moved(0, 3), theme.SHADE, 14, 90)
    canvas.fill(panel, theme.PANEL, 14)
    rest = panel.inset(_PADDING, 0).cut_top(9)[1]
    for text, style in texts:
        rest = canvas.paragraph(text, rest, style, "centre").cut_top(2)[1]
    if prompt.keypad:
        line, rest = rest.cut_top(_GAP)[1].cut_top(keys[1])
        prompt.keypad.draw(page, Box.around(line.centre, *keys))
    for row in rows:
        line, rest = rest.cut_top(_GAP)[1].cut_top(_ROW)
        button_row(page, Box.around(line.centre, row_width, line.h), row)


def _row_width(page: Page, row: Sequence[Action]) -> float:
    return max(220, sum(page.canvas.text_width(action.label, theme.STRONG) + 44 for action in row))
