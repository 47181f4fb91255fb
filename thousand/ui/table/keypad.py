"""The amounts that can be bid or named, one click each. The next step is always in the same place."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.marks import figures, fitted
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page

_COLUMNS = 9
_MOST_COLUMNS = 14
_MOST_ROWS = 3  # of higher amounts, before the rows grow longer instead
_LARGE = 124, 44
_SMALL = 52, 36
_GAP = 4
_GOOD_CHANCE = 6
_ROOMY = 36  # the narrowest key that has room for "10/10"


def _row_height(index: int) -> float:
    return _SMALL[1] - 6 * (index > 0)  # the highest amounts are seldom wanted, and must leave room for words


@dataclass(frozen=True)
class Keypad:
    """The least amount lies beside the pass. The higher ones lie above, each row going on from the last."""

    amounts: Sequence[Action]
    passing: Action | None = None
    more: Action | None = None  # shows every amount; without it, all are shown
    needed: int = 0  # how many must show before that
    chances: Mapping[str, int] = field(default_factory=dict)  # in 10, by the amount's label

    @property
    def height(self) -> float:
        return _LARGE[1] + sum(_row_height(index) + _GAP for index in range(len(self._rows())))

    def draw(self, page: Page, room: Box) -> Box:
        """At the foot of the room. Returns what it takes up."""
        line, rest = room.cut_bottom(_LARGE[1], _GAP)
        large = [*filter(None, [self.passing]), *self.amounts[:1]]
        count = 2 if self.passing else 1
        whole = Box.around(line.centre, count * (_LARGE[0] + 10) - 10, line.h)
        for action, cell in zip(large, whole.columns(count, 10), strict=False):
            self._draw_key(page, cell, action)
        pitch = min(_SMALL[0] + _GAP, (room.w + _GAP) / self._columns)
        rows = self._rows()
        for index, row in enumerate(rows):
            line, rest = rest.cut_bottom(_row_height(index), _GAP)
            cells = self._columns if len(rows) > 1 else len(row)
            line = Box.around(line.centre, cells * pitch - _GAP, line.h)
            whole = whole.joined(line)
            for key, cell in zip(row, line.columns(cells, _GAP), strict=False):
                if key:
                    self._draw_key(page, cell, key)
        return whole

    @property
    def _columns(self) -> int:
        return max(_COLUMNS, min(math.ceil(len(self.amounts) / _MOST_ROWS), _MOST_COLUMNS))

    def _rows(self) -> list[list[Action | None]]:
        """In an auction the first row ends in `more`, whose place stays empty once it has been pressed."""
        higher: list[Action | None] = [*self.amounts[1:]]
        columns = self._columns
        if self.passing and len(higher) > columns:
            higher.insert(columns - 1, None)
            shown = math.ceil(max(1, self.needed - (self.needed <= columns)) / columns) * columns
            if self.more and shown < len(higher):
                higher[columns - 1], higher[shown:] = self.more, []
        return [higher[start : start + columns] for start in range(0, len(higher), columns)]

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
        figure = figures(canvas, min(max(box.h, _SMALL[1]) * 0.5, box.w * 0.42), theme.INK)
        if action is self.more:
            canvas.icon("dots-three", face.centre, 24, theme.INK)
        elif in_ten is None:
            size = (
                figure.size / theme.LARGER_TEXT
                if canvas.look.large_text and box.w < _SMALL[0] * 2
                else figure.size
            )
            canvas.label(action.label, face.inset(3, 0), figure._replace(size=size), "centre")
        else:
            amount, chance = face.inset(1, box.h * 0.08).cut_top(box.h * 0.48)
            size = min(figure.size, amount.h * 0.92) / (theme.LARGER_TEXT if canvas.look.large_text else 1)
            canvas.label(action.label, amount, figure._replace(size=size), "centre")
            ink = theme.INK if action.primary else theme.GAIN if in_ten >= _GOOD_CHANCE else theme.LOSS
            text = f"{in_ten}/10" if box.w >= _ROOMY else str(in_ten)
            canvas.label(text, chance.moved(0, -0.5), fitted(canvas, chance.h * 0.86, ink), "centre")
            action = replace(action, value=f"{in_ten}/10")
        if action.starred:
            badge = Box.around((box.right - 5, box.y + 4), 18, 18)
            canvas.fill(badge, theme.CRIMSON, 9)
            canvas.star(badge.centre, 7, theme.BRIGHT_GOLD)
        if page.controls.lit_id == action.id and not page.controls.pointer.in_use:
            canvas.outline(box.inset(-3), theme.SKY, 12, 3)
        page.offer(replace(action.control(box), ring=False))
