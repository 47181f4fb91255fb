"""The amounts of a bid or a contract, one click each. An amount keeps its place for the whole auction."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.marks import fitted
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.page import Page

_COLUMNS = 10
_MOST_COLUMNS = 14
_KEY = 54, 44
_UPPER_HEIGHT = 34
_GAP = 4
_GOOD_CHANCE = 6
_ROOMY = 36  # the narrowest key that has room for "10/10"


@dataclass(frozen=True)
class Keypad:
    """The lowest amounts are in the bottom row, and each row above goes on from the one below."""

    amounts: Sequence[Action]
    passing: Action | None = None
    more: Action | None = None  # shows every amount; without it, all are shown
    needed: int = 0  # how many must show before that
    chances: Mapping[str, int] = field(default_factory=dict)  # in 10, by the amount's label

    def size(self, widest: float) -> tuple[float, float]:
        columns = min(self._columns, self._pass_cells + len(self.amounts))
        return min(widest, columns * _KEY[0]), _KEY[1] + self._upper_rows * (_UPPER_HEIGHT + _GAP)

    def draw(self, page: Page, box: Box) -> None:
        bottom, above = box.cut_bottom(_KEY[1], _GAP)
        cells = bottom.columns(min(self._columns, self._pass_cells + len(self.amounts)), _GAP)
        if self.passing:
            button(
                page, cells[0]._replace(w=cells[1].right - cells[0].x - 6 * bool(self.amounts)), self.passing
            )
        cells = cells[self._pass_cells :][: self._in_bottom_row]
        for row in reversed(above.rows(self._upper_rows, _GAP) if self._upper_rows else []):
            cells += row.columns(self._columns, _GAP)
        for action, cell in zip(self.amounts, cells, strict=False):
            if action.label in self.chances:
                _key_with_chance(page, cell, action, self.chances[action.label])
            else:
                button(page, cell, action, theme.STRONG)
        if self.more and self._upper_rows < self._rows_for(len(self.amounts)):
            button(page, bottom.columns(self._columns, _GAP)[-1], self.more)

    @property
    def _pass_cells(self) -> int:
        return 2 if self.passing else 0

    @property
    def _columns(self) -> int:
        return max(_COLUMNS, min(math.ceil((len(self.amounts) + 3) / 4), _MOST_COLUMNS))

    @property
    def _in_bottom_row(self) -> int:
        """In an auction the last cell is left to `more`, or left empty once that has been pressed."""
        overflows = self._pass_cells + len(self.amounts) > self._columns
        return self._columns - self._pass_cells - bool(self.passing and overflows)

    @property
    def _upper_rows(self) -> int:
        return self._rows_for(self.needed if self.more else len(self.amounts))

    def _rows_for(self, count: int) -> int:
        return math.ceil(max(0, count - self._in_bottom_row) / self._columns)


def _key_with_chance(page: Page, box: Box, action: Action, in_ten: int) -> None:
    """The chance goes inside the key, so that a hint moves nothing."""
    canvas = page.canvas
    button(page, box, replace(action, sign="", value=f"{in_ten}/10"))
    ink = theme.INK if action.primary else theme.GOOD if in_ten >= _GOOD_CHANCE else theme.BAD
    amount, chance = box.inset(1, 2).cut_bottom(3)[1].cut_top(box.h * 0.48)
    canvas.label(
        action.label, amount, theme.STRONG.inked(theme.INK if action.primary else theme.CREAM), "centre"
    )
    figure = f"{in_ten}/10" if box.w >= _ROOMY else str(in_ten)
    canvas.label(figure, chance, fitted(canvas, chance.h * 0.92, ink), "centre")
    bar = Box(box.x + 7, box.bottom - 4, box.w - 14, 2)
    canvas.fill(bar._replace(w=bar.w * in_ten / 10), ink)
