"""A round as a line to step along: the auction, the talon and the tricks, with decisions marked on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import Literal

from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import capped_style, draw_plaque
from thousand.ui.table.panels.toolbars import tool_button
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

_WORD = 2.6  # a stage named by a word is this many times as long as a trick
_PULL = 8  # a click this near a mistake goes to it

Judged = Literal["sound", "slip", "costly"]
_DOTS: dict[Judged, tuple[int, theme.Colour]] = {
    "sound": (9, theme.GOOD),
    "slip": (13, theme.GOLD),
    "costly": (18, theme.BAD),
}


@dataclass(frozen=True)
class Timeline:
    stages: Sequence[str]  # the name of the stage in which each move was made
    step: int  # the moves made so far
    show: Callable[[int], None]
    first: int = 0  # below 0 where a page comes before the first move
    judged: Mapping[int, Judged] = field(default_factory=dict)  # by the step of each decision
    leads_on: bool = True  # the next move is the gold button, unless the table offers a better one

    def draw(self, page: Page, box: Box) -> None:
        """The track, between a button for the previous move and one for the next."""
        draw_plaque(page.canvas, box)
        box = box.inset(3)
        back, rest = box.cut_left(box.h, 12)
        forward, track = rest.cut_right(box.h, 12)
        earlier = partial(self.show, max(self.first, self.step - 1))
        later = partial(self.show, min(len(self.stages), self.step + 1))
        tool_button(
            page,
            back,
            Action("back", _("Previous move"), earlier, icon="caret-left", repeats=True, key=Key.LEFT),
        )
        onward = Action(
            "forward",
            _("Next move"),
            later,
            icon="caret-right",
            primary=self.leads_on,
            default=True,
            repeats=True,
            key=Key.RIGHT,
        )
        tool_button(page, forward, onward)
        places = self._draw_stages(page.canvas, track)
        self._draw_marks(page.canvas, places, track.y + 12)
        seek = partial(self._seek, places)
        page.offer(
            Control(
                "timeline",
                track.inset(-8, 0),
                label=_("The round, move by move"),
                role="slider",
                drag=seek,
                focusable=False,
                repeats=True,
            )
        )

    def _draw_stages(self, canvas: Canvas, track: Box) -> list[float]:
        """Draw a named stretch of the track for each stage. Returns the x of each step."""
        stages = [(name, len(list(moves))) for name, moves in groupby(self.stages)]
        lengths = [1 if name.isdecimal() else _WORD for name, _moves in stages]
        x, places = track.x, []
        for (name, moves), length in zip(stages, lengths, strict=True):
            width = track.w * length / sum(lengths)
            canvas.fill(Box(x + 1, track.y + 9, width - 2, 6), theme.BRASS, 3)
            canvas.label(
                name, Box(x + 1, track.y + 22, width - 2, 16), capped_style(canvas, 13, theme.CREAM), "centre"
            )
            places += [x + width * (move + 0.5) / moves for move in range(moves)]
            x += width
        return [*places, track.right + 3]

    def _draw_marks(self, canvas: Canvas, places: list[float], y: float) -> None:
        """The cursor at the present step, and a dot for each decision that has been judged."""
        if self.judged.get(self.step, "sound") != "sound":  # a large dot would hide a thin cursor
            canvas.fill(Box.around((places[self.step], y), 25, 25), theme.CREAM, 13)
        elif self.step >= 0:
            canvas.fill(Box.around((places[self.step], y), 4, 24), theme.CREAM, 2)
        for step, judged in sorted(self.judged.items(), key=lambda mark: _DOTS[mark[1]][0]):  # large on top
            size, colour = _DOTS[judged]
            dot = Box.around((places[step], y), size, size)
            canvas.fill(dot, colour, 9)
            if judged == "costly":
                canvas.label("!", dot, theme.TAG.inked(theme.INK), "centre")

    def _seek(self, places: list[float], point: Point) -> None:
        """Show the step that is nearest to the pointer."""

        def distance(step: int) -> float:
            pull = 0 if self.judged.get(step, "sound") == "sound" else _PULL
            return abs(places[step] - point[0]) - pull

        self.show(min(range(len(places)), key=distance))
