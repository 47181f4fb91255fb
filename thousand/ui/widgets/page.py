"""A page is one drawing of a scene: the canvas, and the controls that the scene offers as it draws."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import HURRY, Control, Controls, Description, Scroll
from thousand.ui.widgets.paper import slip
from thousand.ui.widgets.placing import clearest_place
from thousand.ui.words.keys import stall_text
from thousand.ui.words.language import _

_BAR = 16
_FADE = 14
_PILL = 48  # a control no higher than this has round ends
_TIP_WIDTH = 330


@dataclass
class FreeSpace:
    """The unused part of a scrolling area, which is filled from the top."""

    rest: Box
    window: Box

    def take(self, height: float, gap: float = 0) -> Box:
        strip, self.rest = self.rest.cut_top(height, gap)
        return strip

    def rows(self, count: int, height: float) -> Iterator[tuple[int, Box]]:
        """Take room for all the rows, but yield only those in sight, and one more each way for the focus."""
        block = self.take(count * height)
        first = max(0, int((self.window.y - block.y) // height) - 1)
        last = min(count, math.ceil((self.window.bottom - block.y) / height) + 1)
        for index in range(first, last):
            yield index, Box(block.x, block.y + index * height, block.w, height)


class Page:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas = canvas
        self.controls = controls
        self.title = ""  # every scene gives one
        canvas.written = []
        self._within: Scroll | None = None  # the scrolling area, while its content is being drawn
        self._scroll: Scroll | None = None  # the same, from then on
        self._offered: dict[str, Control] = {}
        self.claimed: dict[str, Box] = {}
        self.pictured: Sequence[Box] = ()  # pictures, such as faces, that a tooltip should not cover

    def offer(self, control: Control) -> None:
        """Add a control that the person can use until the next drawing."""
        self._offered[control.id] = replace(control, scroll=self._within) if self._within else control

    def claim(self, name: str, box: Box) -> None:
        """Mark the place of something that nothing may cover. The tests fail if two claims overlap."""
        self.claimed[name] = box

    @contextmanager
    def scrolling(self, scroll: Scroll, box: Box, ground: theme.Colour = theme.PAPER) -> Iterator[FreeSpace]:
        """A scrolling area in the box. The block draws its content in the space that it is given."""
        scroll.window = box
        self._scroll = self._within = scroll
        scroll.by(0)  # brings the offset within range, in case the box or the content has changed
        top = box.y - scroll.offset
        free = FreeSpace(Box(box.x, top, box.w, math.inf), box)
        with self.canvas.clipped(box.inset(-6, 0)):
            yield free
        self._within = None
        scroll.height = free.rest.y - top
        if scroll.height > box.h + 1:
            self._fade(scroll, box, ground)
            self._scroll_bar(scroll, Box(box.right + 3, box.y, _BAR, box.h))

    def finish(self) -> None:
        """Put the new controls in force, and draw what lies over everything: the focus ring and the tip."""
        described = Description(self.title, tuple(self.canvas.written), self._offered, self.claimed)
        self.controls.renew(described, self._scroll)
        lit, pointer = self.controls.lit, self.controls.pointer
        if pointer.is_stalled and HURRY not in self._offered:
            self._tip(stall_text(), self.claimed.get("words") or Box.around(pointer.at, 24, 24))
            return
        if lit is None or (lit.scroll and not lit.scroll.window.holds(lit.box.centre)):
            return
        if lit.ring and not self.controls.pointer.in_use:
            self._ring(lit.box)
        if lit.tip and self.controls.touched and lit.id != self.controls.just_used:
            self._tip(lit.tip(), lit.box)

    def _ring(self, box: Box) -> None:
        """The focus ring: a dark line inside a light one, so that it shows on both paper and felt."""
        radius = min(box.h / 2, 20) if box.h <= _PILL else 12
        self.canvas.outline(box.inset(-5), theme.BRIGHT_GOLD, radius + 5, 2.5)
        self.canvas.outline(box.inset(-3), theme.INK, radius + 3, 1.6)

    def _fade(self, scroll: Scroll, box: Box, ground: theme.Colour) -> None:
        """Fade the content out at each edge beyond which there is more of it."""
        top, bottom = box.cut_top(_FADE)[0], box.cut_bottom(_FADE)[0]
        if scroll.offset > 1:
            self.canvas.fade(top, ground, downward=False)
        if scroll.offset < scroll.height - box.h - 1:
            self.canvas.fade(bottom, ground, downward=True)

    def _scroll_bar(self, scroll: Scroll, track: Box) -> None:
        length = max(28, track.h * track.h / scroll.height)
        travel = track.h - length  # how far the thumb can move
        reach = scroll.height - track.h  # how far the content can move

        def drag(point: Point) -> None:
            scroll.by((point[1] - track.y - length / 2) / travel * reach - scroll.offset)

        rail = track.inset(5, 0)
        self.canvas.fill(rail, theme.TINT, 3)
        thumb = Box(rail.x, rail.y + travel * min(1, scroll.offset / reach), rail.w, length)
        self.canvas.fill(thumb, theme.BRASS, 3)
        self.offer(
            Control(
                "scroll",
                track,
                label=_("Scroll bar"),
                role="slider",
                drag=drag,
                focusable=False,
                repeats=True,
            )
        )

    def _tip(self, text: str, anchor: Box) -> None:
        canvas, style = self.canvas, ink.SMALL.inked(theme.INK)
        width = min(_TIP_WIDTH, max(canvas.text_width(line, style) for line in text.split("\n")) + 2)
        size = width + 16, canvas.text_height(text, style, width) + 6
        buttons = [
            control.box
            for control in self._offered.values()
            if control.focusable and control.role == "button"
        ]
        words = [box for _text, box in canvas.written]
        controls = [control.box for control in self._offered.values() if control.focusable]
        in_sight = [*self.claimed.values(), *self.pictured, *controls, *words]
        tip = clearest_place(size, anchor, canvas.box.inset(6), buttons, in_sight)
        slip(canvas, tip, 8, theme.LEAF)
        canvas.outline(tip, theme.BRASS, 8)
        canvas.paragraph(text, tip.inset(8, 3), style)
