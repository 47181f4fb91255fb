"""The puzzles by theme and difficulty, as cards that turn over when they are solved."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from thousand.engine.rules import Rules
from thousand.storage.puzzles import THEMES, Puzzle, PuzzleProgress, Theme
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import rule
from thousand.ui.widgets.reading import read_as
from thousand.ui.widgets.side_tabs import Tab, side_tabs
from thousand.ui.words.language import _
from thousand.ui.words.names import only_for_three
from thousand.ui.words.skill import about_theme, stars, theme_names

_CARD = 44, 62
_GAP = 5
_EMBLEMS: dict[Theme, Emblem] = {
    "bid": "bell",
    "gift": "wrapped-gift",
    "lead": "ring",
    "defence": "shield",
    "endgame": "chequered-flag",
    "own": "magnifying-glass-tilted-left",
}
_TURN, _RIPPLE = 0.3, 0.4  # seconds: for a card to turn, and from the first card's start to the last's


class Puzzles(Dialog):
    def __init__(
        self, go: Go, progress: PuzzleProgress, usual: Rules, shown: Theme | None, *, still: bool
    ) -> None:
        super().__init__()
        self._progress = progress
        self._go = go
        self._usual = usual
        self._scroll = Scroll()
        self._turning = 0.0 if still else _TURN + _RIPPLE  # seconds to go
        self._shown = shown or next(
            (each for each in ("own", *THEMES) if progress.due(each, usual)), THEMES[0]
        )

    def update(self, seconds: float) -> bool:
        before, self._turning = self._turning, max(0, self._turning - seconds)
        return before > 0

    def draw(self, page: Page) -> None:
        canvas, puzzles, due = (
            page.canvas,
            self._progress.offered(self._shown, self._usual),
            self._progress.due(self._shown, self._usual),
        )
        solve = partial(self._open, due[0]) if due else None
        actions = [
            Action("close", _("Close"), self.close, default=not due, key=Key.BACK),
            Action("solve", _("Next puzzle"), solve, primary=True, default=bool(due)),
        ]
        body = dialog(page, " · ".join([_("Puzzles"), *only_for_three(self._usual)]), 820, 470, actions)
        tabs = [
            Tab(name, len(self._progress.own) * (each == "own"), _EMBLEMS[each])
            for each, name in theme_names().items()
        ]
        pane = side_tabs(page, body, tabs, THEMES.index(self._shown), self._pick)
        with page.scrolling(self._scroll, pane) as column:
            column.rest = canvas.paragraph(about_theme(self._shown), column.rest, ink.BODY)
            for difficulty, group in groupby(enumerate(puzzles, 1), key=lambda entry: entry[1].difficulty):
                column.take(8)
                self._draw_group(page, column, difficulty, list(group))

    def _draw_group(
        self, page: Page, column: Column, difficulty: int, entries: Sequence[tuple[int, Puzzle]]
    ) -> None:
        canvas, (width, height) = page.canvas, _CARD
        if self._shown != "own":
            head = column.take(canvas.line_height(ink.STRONG) + 2, 8)
            solved = sum(puzzle.id in self._progress.solved for _number, puzzle in entries)
            share = f"{solved} / {len(entries)}"
            with read_as(canvas, f"{stars(difficulty)}, {_('solved')}: {share}"):
                canvas.label(stars(difficulty), head, ink.STRONG.inked(theme.SEAT_INKS[0]))
                canvas.label(share, head, ink.SMALL, "right")
            rule(canvas, head)
        across = int((column.rest.w + _GAP) // (width + _GAP))
        for start in range(0, len(entries), across):
            cells = column.take(height, _GAP).columns(across, _GAP)
            for (number, puzzle), cell in zip(entries[start:], cells, strict=False):
                self._draw_puzzle(page, Box.around(cell.centre, width, height), number, puzzle)

    def _draw_puzzle(self, page: Page, cell: Box, number: int, puzzle: Puzzle) -> None:
        canvas, id = page.canvas, f"puzzle:{number}"
        solved, missed = puzzle.id in self._progress.solved, puzzle.id in self._progress.missed
        state = _("solved") if solved else _("not solved") if missed else ""
        page.offer(Action(id, str(number), partial(self._open, puzzle), on=solved, value=state).control(cell))
        card = cell.moved(0, -3 * (page.controls.hovered == id))
        due = _RIPPLE * (1 - cell.x / canvas.box.w)  # those on the left turn first
        turned = solved * min(1, max(0, 1 - (self._turning - due) / _TURN))
        side = Box.around(card.centre, card.w * abs(math.cos(turned * math.pi)), card.h)
        with canvas.clipped(side.inset(-4 * (not turned), -4)):
            if turned > 0.5:
                canvas.fill(side, theme.LEAF, 4)
                canvas.outline(side, theme.RULE, 4, 1.4)
                flower, figure = card.inset(4).cut_top(34)
                canvas.tulip(flower.centre, 30)
            else:
                figure = Box.around(card.centre, 27, 27)
                canvas.card(None, card.centre, card.w)
                canvas.fill(figure, theme.PLAQUE if missed else theme.LEAF, figure.w / 2)
            style = ink.TAG._replace(size=13, colour=theme.LEAF if missed else theme.INK)
            canvas.label(str(number), figure.inset(2, 0), style, "centre")

    def _pick(self, index: int) -> None:
        self._shown, self._scroll = THEMES[index], Scroll()

    def _open(self, puzzle: Puzzle) -> None:
        self.close()
        self._go(to.PlayPuzzle(puzzle, self._progress))
