"""Two results of one round, side by side: the one that has just been shown, and the real one."""

from collections.abc import Sequence
from dataclasses import dataclass

from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import capped_style
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.words.language import _
from thousand.ui.words.names import signed

_LABEL = 104  # the width of the column that names the rows
_COLUMN = 70
_HEIGHT = 100


@dataclass(frozen=True)
class Results:
    """Each sequence is by seat."""

    names: Sequence[str]
    shown: Sequence[int]
    real: Sequence[int]

    def draw(self, page: Page, trick: Box) -> None:
        """It lies where the trick did."""
        canvas, width = page.canvas, _LABEL + _COLUMN * len(self.names)
        box = Box(trick.centre[0] - width / 2, trick.y, width, _HEIGHT)
        slip(canvas, box, 8, theme.LEAF)
        heading, *rows = box.inset(10, 7).rows(3)
        canvas.fill(heading.cut_bottom(1)[0], theme.RULE)
        for seat, cell in enumerate(heading.cut_left(_LABEL - 20)[1].columns(len(self.names), 4)):
            style = capped_style(canvas, 15, theme.SEAT_INKS[seat]).scaled(1.1)
            canvas.label(self.names[seat], cell, style, "right", may_cut=True)
        for (label, changes), row in zip(self._rows(), rows, strict=True):
            words, rest = row.cut_left(_LABEL - 20)
            canvas.label(label, words, capped_style(canvas, 15, theme.FADED_INK).scaled(1.1))
            for seat, cell in enumerate(rest.columns(len(changes), 4)):
                style = theme.Style(19, _ink(seat, changes[seat]), bold=True, grows=False)
                canvas.label(signed(changes[seat]), cell, style, "right")
        page.claim("results", box)

    def spoken(self) -> str:
        def listed(changes: Sequence[int]) -> str:
            return ", ".join(
                f"{name} {signed(change)}" for name, change in zip(self.names, changes, strict=True)
            )

        return " ".join(f"{label}: {listed(changes)}." for label, changes in self._rows())

    def _rows(self) -> list[tuple[str, Sequence[int]]]:
        return [(_("This way"), self.shown), (_("As played"), self.real)]


def _ink(seat: int, change: int) -> theme.Colour:
    if seat != PERSON or not change:
        return theme.INK
    return theme.GAIN if change > 0 else theme.LOSS
