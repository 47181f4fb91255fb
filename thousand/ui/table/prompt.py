"""The panel above the hand, in which the table asks and tells. It grows upward, away from the hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import Action, button_row
from thousand.ui.widgets.page import Page

_PADDING = 12
_ROW = 36
_GAP = 7


@dataclass(frozen=True)
class Prompt:
    title: str = ""
    detail: str = ""
    rows: Sequence[Sequence[Action]] = ()
    advice: str = ""  # the coach's voice: a lesson, a hint or a review
    alert: str = ""  # why a card was refused

    def under(self, coach: "Prompt | None") -> "Prompt":
        """This prompt with the coach's words above it. The title gives way to advice."""
        if coach is None:
            return self
        title = "" if coach.advice else self.title
        rows = (*self.rows, *coach.rows)
        return Prompt(coach.title or title, self.detail or coach.detail, rows, coach.advice, self.alert)


def draw_prompt(page: Page, room: Box, prompt: Prompt) -> None:
    canvas = page.canvas
    texts = [
        (prompt.advice, theme.BODY.inked(theme.BRIGHT_GOLD)),
        (prompt.alert, theme.STRONG.inked(theme.BAD)),
        (prompt.title, theme.STRONG),
        (prompt.detail, theme.SMALL),
    ]
    texts = [(text, style) for text, style in texts if text]
    rows = [row for row in prompt.rows if row]
    if not texts and not rows:
        return
    wanted = [canvas.text_width(text, style) + 24 for text, style in texts]
    wanted += [max(300, sum(canvas.text_width(a.label, theme.STRONG) + 44 for a in row)) for row in rows]
    width = min(room.w - 2 * _PADDING, max(wanted))
    height = sum(canvas.text_height(text, style, width) + 2 for text, style in texts) + len(rows) * (
        _ROW + _GAP
    )
    panel = Box.around(room.centre, width + 2 * _PADDING, room.h).cut_bottom(height + (18 if rows else 14))[0]
    if panel.h > room.h:
        canvas.misfits.add(" ".join(text for text, _ in texts))
    canvas.panel(panel, theme.GOLD if prompt.advice else theme.EDGE)
    rest = panel.inset(_PADDING, 0).cut_top(8)[1]
    for text, style in texts:
        rest = canvas.paragraph(text, rest, style, "centre").cut_top(2)[1]
    for row in rows:
        line, rest = rest.cut_top(_GAP)[1].cut_top(_ROW)
        button_row(page, line.moved(0, -2), row)
