"""A volume, as a row of counters between − and +."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import stepper
from thousand.ui.widgets.containers import Row
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.inputs import Button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import LARGE_GAP, Widget

_STEP = 10
_VOLUMES = range(0, 101, _STEP)
_SMALLEST_COUNTER, _LARGEST_COUNTER = 17, 31
_BUTTON = 34


def volume_slider(id: str, label: str, volume: int, change: Callable[[int], None]) -> Widget:
    less, more = (
        Button(replace(step, group=label, value=f"{volume}%"), _BUTTON)
        for step in stepper(id, _VOLUMES, volume, change)
    )
    return Row(less, _Counters(id, label, volume, change), more, gap=LARGE_GAP)


@dataclass
class _Counters(Widget):
    """One for each step, which a click or a drag sets."""

    id: str
    label: str
    volume: int
    change: Callable[[int], None]

    def width(self, canvas: Canvas) -> float:
        return _LARGEST_COUNTER * (len(_VOLUMES) - 1)

    def height(self, canvas: Canvas, width: float) -> float:
        return _LARGEST_COUNTER

    def draw(self, page: Page, box: Box) -> None:
        for step, cell in zip(_VOLUMES[1:], box.columns(len(_VOLUMES) - 1), strict=True):
            size = _SMALLEST_COUNTER + (_LARGEST_COUNTER - _SMALLEST_COUNTER) * step / 100
            disc, on = Box.around(cell.centre, size, size), step <= self.volume
            page.canvas.fill(disc, theme.CRIMSON if on else theme.TINT, size)
            page.canvas.outline(disc.inset(3), theme.GOLD if on else theme.RULE, size, width=1.3)
        page.offer(
            Control(
                self.id,
                box,
                label=self.label,
                role="slider",
                value=f"{self.volume}%",
                drag=partial(self._slide, box),
                repeats=True,
                focusable=False,  # the keyboard has the two buttons
            )
        )

    def _slide(self, bar: Box, point: Point) -> None:
        """To the counter under the pointer, or to 0 left of them all."""
        pointed_at = 100 * (point[0] - bar.x) / bar.w + _STEP / 2
        volume = min(_VOLUMES, key=lambda each: abs(each - pointed_at))
        if volume != self.volume:
            self.change(volume)
