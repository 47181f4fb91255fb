"""The keys for the amounts that can be bid or named. The lowest amount is always in the same place."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import capped_style, number_style
from thousand.ui.table.panels.toolbars import tool_button
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

_MOST_IN_A_ROW = 9
_LARGE_WIDTH, _LARGE_HEIGHT = 132, 46
_SMALL_WIDTH, _SMALL_HEIGHT = 52, 38
_RANGES_HEIGHT = 24
_GAP = 4
_GOOD_CHANCE = 6  # in 10


@dataclass(frozen=True)
class Keypad:
    """Large keys for the pass and the lowest amount. Above them, small keys for a row of higher amounts."""

    amounts: Sequence[Action]
    passing: Action | None
    row: int | None  # the row that shows; None is the first row, before the person has asked for another
    show_row: Callable[[int], None]
    worded: Mapping[str, str]  # the words on a large key, such as "Bid 105", by the amount's label
    chances: Mapping[str, int] = field(default_factory=dict)  # in 10, by the amount's label

    @property
    def height(self) -> float:
        height = _LARGE_HEIGHT
        if self._rows:
            height += _SMALL_HEIGHT + 2 * _GAP
        if self._has_ranges:
            height += _RANGES_HEIGHT + 2 * _GAP
        return height

    def draw(self, page: Page, room: Box) -> None:
        """Draw the keypad at the bottom of the room."""
        line, rest = room.cut_bottom(_LARGE_HEIGHT, 2 * _GAP)
        large = [*filter(None, [self.passing]), *self.amounts[:1]]
        count = 2 if self.passing else 1
        whole = Box.around(line.centre, count * (_LARGE_WIDTH + 10) - 10, line.h)
        for action, cell in zip(large, whole.columns(count, 10), strict=False):
            self._draw_key(page, cell, action, large=True)
        if not self._rows:
            return
        shown = self._rows[self.row or 0]
        # A gold amount in another row gets an extra large key. Showing its row instead would change the
        # key that is under the pointer.
        for action in self.amounts[1:]:
            if action.primary and action not in shown:
                side = line.cut_left(whole.right - line.x, 10)[1]
                self._draw_key(page, side._replace(w=min(side.w, _LARGE_WIDTH)), action, large=True)
        line, rest = rest.cut_bottom(_SMALL_HEIGHT, 2 * _GAP)
        keys = len(self._rows[0])
        if len(self._rows) > 1:
            keys += 1  # the arrow to the next row
        line = Box.around(line.centre, min(line.w, keys * (_SMALL_WIDTH + _GAP) - _GAP), line.h)
        self._draw_row(page, line, shown)
        if self._has_ranges:
            self._draw_ranges(page, Box(line.x, rest.bottom - _RANGES_HEIGHT, line.w, _RANGES_HEIGHT))

    @cached_property
    def _rows(self) -> list[Sequence[Action]]:
        """The higher amounts, shared evenly between as few rows as possible."""
        higher = self.amounts[1:]
        if len(higher) == _MOST_IN_A_ROW + 1:  # a single row needs no arrow, so it has room for one more
            return [higher]
        count = math.ceil(len(higher) / _MOST_IN_A_ROW)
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
        arrow = None
        if len(self._rows) > 1:
            arrow, line = line.cut_right(_SMALL_HEIGHT, _GAP)
        for action, cell in zip(amounts, line.columns(len(amounts), _GAP), strict=True):
            self._draw_key(page, cell, action, large=False)
        if arrow:
            following = (self.row or 0) + 1
            onward = partial(self.show_row, following) if following < len(self._rows) else None
            more = Action("more", _("Higher amounts"), onward, icon="caret-right", repeats=True)
            tool_button(page, arrow, more)

    def _draw_ranges(self, page: Page, line: Box) -> None:
        """A tab for each row of amounts, such as "150–190"."""
        canvas = page.canvas
        line = Box.around(line.centre, min(line.w, 96 * len(self._rows)), line.h)
        canvas.tint(line, theme.SHADE, line.h / 2, 175)
        for index, (row, cell) in enumerate(zip(self._rows, line.columns(len(self._rows)), strict=True)):
            name = f"row:{index}"
            label = f"{row[0].label}–{row[-1].label}"
            on = index == self.row
            if on:
                canvas.fill(cell.inset(2), theme.PAPER, cell.h)
                ink = theme.INK
            else:
                ink = theme.BRIGHT_GOLD if page.controls.hovered == name else theme.CREAM
            canvas.label(label, cell.inset(4, 0), capped_style(canvas, 14, ink), "centre")
            page.offer(Action(name, label, partial(self.show_row, index), role="tab", on=on).control(cell))

    def _draw_key(self, page: Page, box: Box, action: Action, *, large: bool) -> None:
        canvas = page.canvas
        lit = page.controls.lit_id == action.id
        hovered = page.controls.hovered == action.id
        face = box.moved(0, 1.5) if page.controls.pressed == action.id else box
        radius = 9 if large else 14
        dark = (action is self.passing or not large) and not (action.primary or hovered)
        ground, rim = _colours(gold=action.primary, dark=dark, hovered=hovered)
        canvas.shadow(box, radius)
        canvas.fill(face, ground, radius)
        if large:
            canvas.outline(face.inset(3), rim, 6)
        elif dark:
            canvas.outline(face, rim, radius)
        text = self.worded.get(action.label, action.label) if large else action.label
        style = _key_style(canvas, box, text, theme.CREAM if dark else theme.INK)
        in_ten = self.chances.get(action.label)
        if in_ten is not None:
            action = replace(action, value=f"{in_ten}/10")
        if in_ten is not None and (large or lit or action.label in self._near_the_gold):
            # The chance goes inside the key, so that asking for a hint moves nothing.
            amount, chance = face.inset(10 if large else 1, box.h * 0.08).cut_top(box.h * 0.48)
            canvas.label(text, amount, style.scaled(0.9), "centre")
            ink = theme.INK if action.primary else _chance_colour(in_ten, dark=dark)
            canvas.label(
                action.value, chance.moved(0, -1), capped_style(canvas, chance.h * 0.86, ink), "centre"
            )
        else:
            canvas.label(text, face.inset(10 if large else 3, 0), style, "centre")
        if action.starred:
            badge = Box.around((box.right - 3, box.y), 16, 16)
            canvas.fill(badge, theme.CRIMSON, 8)
            canvas.star(badge.centre, 6.5, theme.BRIGHT_GOLD)
        if lit and not page.controls.pointer.in_use:
            canvas.outline(box.inset(-3), theme.SKY, radius + 3, 3)
        page.offer(replace(action.control(box), ring=False))


def _colours(*, gold: bool, dark: bool, hovered: bool) -> tuple[theme.Colour, theme.Colour]:
    """The colours of a key's face and of its rim."""
    if gold:
        return theme.BRIGHT_GOLD if hovered else theme.GOLD, theme.INK
    if dark:
        return theme.PLAQUE, theme.BRASS
    return theme.LEAF if hovered else theme.PAPER, theme.RULE


def _key_style(canvas: Canvas, key: Box, text: str, colour: theme.Colour) -> theme.Style:
    """The text already fills its key, so it does not grow with the setting for larger text."""
    if text.isdecimal():
        return number_style(canvas, min(key.h * 0.48, key.w * 0.42) / canvas.text_growth, colour)
    return theme.Style(18 / canvas.text_growth, colour, bold=True)


def _chance_colour(in_ten: int, *, dark: bool) -> theme.Colour:
    if in_ten >= _GOOD_CHANCE:
        return theme.GOOD if dark else theme.GAIN
    return theme.BAD if dark else theme.LOSS
