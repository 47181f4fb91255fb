"""The panel above the hand, in which the table asks and tells. It grows upward, so its buttons stay put."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table import timeline
from thousand.ui.table.keypad import Keypad
from thousand.ui.table.layout import Layout
from thousand.ui.table.timeline import Timeline
from thousand.ui.widgets.buttons import Action, button, button_row
from thousand.ui.widgets.page import Page

_PADDING = 12
_ROW = 38
_GAP = 7
_SHRUNK = 0.8
_RAISE = 16  # clear of the figures above the cards


@dataclass(frozen=True, kw_only=True)
class Prompt:
    title: str = ""
    detail: str = ""
    advice: str = ""  # the coach's voice: a lesson, a hint or a review
    note: str = ""  # a word in passing, which leaves the question as it is
    remark: str = ""  # the same voice, lower
    alert: str = ""  # why something was refused
    keypad: Keypad | None = None
    rows: Sequence[Sequence[Action]] = ()
    timeline: Timeline | None = None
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
            remark=coach.remark,
            alert=self.alert or coach.alert,
            keypad=self.keypad,
            rows=(*self.rows, *coach.rows),
            aside=(*self.aside, *coach.aside),
        )


def draw_prompt(page: Page, layout: Layout, prompt: Prompt, *, raised: bool = False) -> None:
    canvas, room = page.canvas, layout.words.moved(0, -_RAISE * bool(raised or prompt.timeline))
    for action in prompt.aside:
        button(page, layout.aside(action.id), action, theme.STRONG._replace(size=14))
    rows = [row for row in prompt.rows if row]
    if not (_texts(prompt) or rows or prompt.keypad or prompt.timeline):
        return
    widest = room.w - 2 * _PADDING
    keys = prompt.keypad.size(widest) if prompt.keypad else (0, -_GAP)
    row_width = min(widest, max((_row_width(page, row) for row in rows), default=0))
    narrowest = widest if prompt.timeline else max(keys[0], row_width)
    buttons = keys[1] + _GAP + len(rows) * (_ROW + _GAP) + (timeline.HEIGHT + _GAP) * bool(prompt.timeline)
    # Words about cards must leave the trick, or the gifts and their buttons, in sight.
    ceiling = layout.aside("give").bottom + 4 if raised or prompt.timeline else layout.table.y
    for texts in _ever_shorter(prompt):
        width = min(widest, max([narrowest, *(canvas.text_width(text, style) + 16 for text, style in texts)]))
        words = sum(canvas.text_height(text, style, width) + 2 for text, style in texts)
        height = words + buttons + (20 if buttons else 16)
        panel = Box.around(room.centre, width + 2 * _PADDING, room.h).cut_bottom(height)[0]
        if panel.y >= ceiling:
            break
    giving = any(action.id == "give" for action in prompt.aside)
    if panel.y < (ceiling if giving else layout.table.y):
        canvas.misfits.add(" ".join(text for text, _ in texts))
    canvas.tint(panel.moved(0, 3), theme.SHADE, 14, 90)
    canvas.fill(panel, theme.PANEL, 14)
    page.kept_clear = panel
    rest = panel.inset(_PADDING, 0).cut_top(9)[1]
    for text, style in texts:
        rest = canvas.paragraph(text, rest, style, "centre").cut_top(2)[1]
    if prompt.keypad:
        line, rest = rest.cut_top(_GAP)[1].cut_top(keys[1])
        prompt.keypad.draw(page, Box.around(line.centre, *keys))
    for row in rows:
        line, rest = rest.cut_top(_GAP)[1].cut_top(_ROW)
        button_row(page, Box.around(line.centre, row_width, line.h), row)
    if prompt.timeline:
        prompt.timeline.draw(page, rest.cut_top(_GAP)[1].cut_top(timeline.HEIGHT)[0])


def _texts(prompt: Prompt, scale: float = 1) -> list[tuple[str, theme.Style]]:
    texts = [
        (prompt.advice, theme.BODY.inked(theme.BRIGHT_GOLD)),
        (prompt.note, theme.BODY.inked(theme.BRIGHT_GOLD)),
        (prompt.alert, theme.STRONG.inked(theme.BAD)),
        (prompt.title, theme.STRONG),
        (prompt.remark, theme.SMALL.inked(theme.BRIGHT_GOLD)),
        (prompt.detail, theme.SMALL),
    ]
    return [(text, style._replace(size=style.size * scale)) for text, style in texts if text]


def _ever_shorter(prompt: Prompt) -> list[list[tuple[str, theme.Style]]]:
    """Where advice is short of room the detail goes first, then some size, and the remark last."""
    if not prompt.advice:
        return [_texts(prompt)]
    brief = replace(prompt, detail="")
    return [_texts(prompt), _texts(brief), _texts(brief, _SHRUNK), _texts(replace(brief, remark=""), _SHRUNK)]


def _row_width(page: Page, row: Sequence[Action]) -> float:
    return max(220, sum(page.canvas.text_width(action.label, theme.STRONG) + 44 for action in row))
