"""The amounts that can be bid or named. The next step is always in the same place."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import figures, fitted
from thousand.ui.table.panels.toolbars import tool_button
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

_MOST_IN_A_ROW = 9
_LARGE = 132, 46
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
    worded: Mapping[str, str]  # each amount's whole move, for a large ticket
    chances: Mapping[str, int] = field(default_factory=dict)  # in 10, by the amount's label

    @property
    def height(self) -> float:
        return _LARGE[1] + (_SMALL[1] + 2 * _GAP) * bool(self._rows) + (_RANGES + 2 * _GAP) * self._has_ranges

    def draw(self, page: Page, room: Box) -> None:
        """At the foot of the room."""
        line, rest = room.cut_bottom(_LARGE[1], 2 * _GAP)
        large = [*filter(None, [self.passing]), *self.amounts[:1]]
        count = 2 if self.passing else 1
        whole = Box.around(line.centre, count * (_LARGE[0] + 10) - 10, line.h)
        for action, cell in zip(large, whole.columns(count, 10), strict=False):
            self._draw_key(page, cell, action)
        if not self._rows:
            return
        shown = self._rows[self.row or 0]
        # The gold amount comes out to the side: turning to its row would change a key under the pointer.
        for action in self.amounts[1:]:
            if action.primary and action not in shown:
                side = line.cut_left(whole.right - line.x, 10)[1]
                self._draw_key(page, side._replace(w=min(side.w, _LARGE[0])), action)
        line, rest = rest.cut_bottom(_SMALL[1], 2 * _GAP)
        keys = len(self._rows[0]) + (len(self._rows) > 1)
        line = Box.around(line.centre, min(line.w, keys * (_SMALL[0] + _GAP) - _GAP), line.h)
        self._draw_row(page, line, shown)
        if self._has_ranges:
            self._draw_ranges(page, Box(line.x, rest.bottom - _RANGES, line.w, _RANGES))

    @cached_property
    def _rows(self) -> list[Sequence[Action]]:
        """As few as hold the higher amounts, and as even as can be."""
        higher = self.amounts[1:]
        # A single row needs no arrow, and has its place for one more amount.
        count = math.ceil(len(higher) / (_MOST_IN_A_ROW + (len(higher) == _MOST_IN_A_ROW + 1)))
        ends = [math.ceil(len(higher) * (row + 1) / count) for row in range(count)]
        return [higher[start:end] for start, end in zip([0, *ends], ends, strict=False)]

    @cached_property
    def _near_the_gold(self) -> set[str]:
        """The amounts that show their chance unasked. A row full of fractions would hide the advice."""
        gold = next((index for index, action in enumerate(self.amounts) if action.primary), 0)
        return {action.label for action in self.amounts[max(0, gold - 1) : gold + 2]}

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
            following = (self.row or 0) + 1
            onward = partial(self.show_row, following) if following < len(self._rows) else None
            tool_button(
                page, turning, Action("more", _("Higher amounts"), onward, icon="caret-right", repeats=True)
            )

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
        """A large ticket, or a dark chip. A chance goes inside it, so that a hint moves nothing."""
        canvas, large, lit = page.canvas, box.h > _SMALL[1], page.controls.lit_id == action.id
        hovered, pressed = page.controls.hovered == action.id, page.controls.pressed == action.id
        face, radius, dark = (
            box.moved(0, 1.5 * pressed),
            9 if large else 14,
            (action is self.passing or not large) and not (action.primary or hovered),
        )
        ground = theme.PLAQUE if dark else theme.LEAF if hovered else theme.PAPER
        if action.primary:
            ground = theme.BRIGHT_GOLD if hovered else theme.GOLD
        canvas.shadow(box, radius)
        canvas.fill(face, ground, radius)
        if large:
            canvas.outline(
                face.inset(3), theme.INK if action.primary else theme.BRASS if dark else theme.RULE, 6
            )
        elif dark:
            canvas.outline(face, theme.BRASS, radius)
        larger = theme.LARGER_TEXT if canvas.appearance.large_text else 1
        figure = figures(canvas, min(box.h * 0.48, box.w * 0.42) / larger, theme.CREAM if dark else theme.INK)
        text = self.worded.get(action.label, action.label) if large else action.label
        if not text.isdecimal():
            figure = theme.Style(18 / larger, figure.colour, bold=True)
        if (in_ten := self.chances.get(action.label)) is not None:
            action = replace(action, value=f"{in_ten}/10")
        if in_ten is None or not (large or lit or action.label in self._near_the_gold):
            canvas.label(text, face.inset(10 if large else 3, 0), figure, "centre")
        else:
            amount, chance = face.inset(10 if large else 1, box.h * 0.08).cut_top(box.h * 0.48)
            canvas.label(text, amount, figure._replace(size=figure.size * 0.9), "centre")
            bad, good = (theme.BAD, theme.GOOD) if dark else (theme.LOSS, theme.GAIN)
            ink = theme.INK if action.primary else good if in_ten >= _GOOD_CHANCE else bad
            canvas.label(action.value, chance.moved(0, -1), fitted(canvas, chance.h * 0.86, ink), "centre")
        if action.starred:
            badge = Box.around((box.right - 3, box.y), 16, 16)
            canvas.fill(badge, theme.CRIMSON, 8)
            canvas.star(badge.centre, 6.5, theme.BRIGHT_GOLD)
        if lit and not page.controls.pointer.in_use:
            canvas.outline(box.inset(-3), theme.SKY, radius + 3, 3)
        page.offer(replace(action.control(box), ring=False))
