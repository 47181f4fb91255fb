"""The amounts that can be bid or named. The next step is always in the same place."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from thousand.ui.paint import theme
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.table.marks import figures, fitted
from thousand.ui.table.toolbars import tool_button
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

_MOST_IN_A_ROW = 9
_LARGE = 120, 44
_SMALL = 52, 38
_RANGES = 24
_GAP = 4
_GOOD_CHANCE = 6


@dataclass(frozen=True)
class Keypad:
    """The least amount lies beside the pass, and the higher ones above it, one row of them at a time."""

    amounts: Sequence[Action]
    passing: Action | None
    row: int | None  # the one that shows; None is the first, with the others not yet named above it
    show_row: Callable[[int], None]
    chances: Mapping[str, int] = field(default_factory=dict)  # in 10, by the amount's label

    @property
    def height(self) -> float:
        return _LARGE[1] + (_SMALL[1] + _GAP + 2) * bool(self._rows) + (_RANGES + _GAP) * self._has_ranges

    def draw(self, page: Page, room: Box) -> Box:
        """At the foot of the room. Returns what it takes up."""
        line, rest = room.cut_bottom(_LARGE[1], _GAP + 2)
        large = [*filter(None, [self.passing]), *self.amounts[:1]]
        count = 2 if self.passing else 1
        whole = Box.around(line.centre, count * (_LARGE[0] + 10) - 10, line.h)
        for action, cell in zip(large, whole.columns(count, 10), strict=False):
            self._draw_key(page, cell, action)
        if not self._rows:
            return whole
        shown = self._rows[self.row or 0]
        # The gold amount comes out to the side: turning to its row would change a key under the pointer.
        for action in self.amounts[1:]:
            if action.primary and action not in shown:
                side = line.cut_left(whole.right - line.x, 10)[1]
                self._draw_key(page, side._replace(w=min(side.w, _LARGE[0])), action)
        line, rest = rest.cut_bottom(_SMALL[1], _GAP)
        keys = len(self._rows[0]) + (len(self._rows) > 1)
        line = Box.around(line.centre, min(line.w, keys * (_SMALL[0] + _GAP) - _GAP), line.h)
        self._draw_row(page, line, shown)
        if self._has_ranges:
            ranges = Box(line.x, rest.bottom - _RANGES, line.w, _RANGES)
            self._draw_ranges(page, ranges)
            line = line.joined(ranges)
        return whole.joined(line)

    @cached_property
    def _rows(self) -> list[Sequence[Action]]:
        """As few as hold the higher amounts, and as even as can be."""
        higher = self.amounts[1:]
        count = math.ceil(len(higher) / _MOST_IN_A_ROW)
        ends = [math.ceil(len(higher) * (row + 1) / count) for row in range(count)]
        return [higher[start:end] for start, end in zip([0, *ends], ends, strict=False)]

    @property
    def _has_ranges(self) -> bool:
        return self.row is not None and len(self._rows) > 1

    def _draw_row(self, page: Page, line: Box, amounts: Sequence[Action]) -> None:
        turning = None
        if len(self._rows) > 1:
            turning, line = line.cut_right(_SMALL[1], _GAP)
        for action, cell in zip(amounts, line.columns(len(amounts), _GAP), strict=True):
            self._draw_key(page, cell, action)
        if turning:
            following = ((self.row or 0) + 1) % len(self._rows)
            label = _("Higher amounts") if following else _("Lower amounts")
            onward = partial(self.show_row, following)
            icon: Icon = "caret-right" if following else "caret-left"
            tool_button(page, turning, Action("more", label, onward, icon=icon, repeats=True))

    def _draw_ranges(self, page: Page, line: Box) -> None:
        """Any row is one click away."""
        canvas = page.canvas
        line = Box.around(line.centre, min(line.w, 96 * len(self._rows)), line.h)
        canvas.tint(line, theme.SHADE, line.h / 2, 175)
        for index, (row, cell) in enumerate(zip(self._rows, line.columns(len(self._rows)), strict=True)):
            name, label, on = f"row:{index}", f"{row[0].label}–{row[-1].label}", index == self.row
            if on:
                canvas.fill(cell.inset(2), theme.PAPER, cell.h)
            ink = theme.INK if on else theme.BRIGHT_GOLD if page.controls.hovered == name else theme.CREAM
            canvas.label(label, cell.inset(4, 0), fitted(canvas, 14, ink), "centre")
            page.offer(Action(name, label, partial(self.show_row, index), role="tab", on=on).control(cell))

    def _draw_key(self, page: Page, box: Box, action: Action) -> None:
        """A ticket. A chance goes inside it, so that a hint moves nothing."""
        canvas, in_ten = page.canvas, self.chances.get(action.label)
        hovered, pressed = page.controls.hovered == action.id, page.controls.pressed == action.id
        ground = theme.LEAF if hovered else theme.PAPER
        if action.primary:
            ground = theme.BRIGHT_GOLD if hovered else theme.GOLD
        face = box.moved(0, 1.5 * pressed)
        canvas.shadow(box, 9)
        canvas.fill(face, ground, 9)
        if box.h > _SMALL[1]:
            canvas.outline(face.inset(3), theme.INK if action.primary else theme.RULE, 6)
        figure = figures(canvas, min(box.h * 0.5, box.w * 0.42), theme.INK)
        larger = theme.LARGER_TEXT if canvas.look.large_text else 1
        if in_ten is None:
            size = figure.size / larger if box.w < _SMALL[0] * 2 else figure.size
            canvas.label(action.label, face.inset(3, 0), figure._replace(size=size), "centre")
        else:
            amount, chance = face.inset(1, box.h * 0.07).cut_top(box.h * 0.48)
            size = min(figure.size, amount.h * 0.92) / larger
            canvas.label(action.label, amount, figure._replace(size=size), "centre")
            ink = theme.INK if action.primary else theme.GAIN if in_ten >= _GOOD_CHANCE else theme.LOSS
            action = replace(action, value=f"{in_ten}/10")
            canvas.label(action.value, chance.moved(0, -1), fitted(canvas, chance.h * 0.86, ink), "centre")
        if action.starred:
            badge = Box.around((box.right - 5, box.y + 4), 18, 18)
            canvas.fill(badge, theme.CRIMSON, 9)
            canvas.star(badge.centre, 7, theme.BRIGHT_GOLD)
        if page.controls.lit_id == action.id and not page.controls.pointer.in_use:
            canvas.outline(box.inset(-3), theme.SKY, 12, 3)
        page.offer(replace(action.control(box), ring=False))
