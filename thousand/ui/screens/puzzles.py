"""The puzzles by theme and difficulty, with those that are solved ticked."""

from functools import partial
from itertools import groupby

from thousand.engine.rules import Rules
from thousand.storage.puzzles import THEMES, Progress, Puzzle, Theme
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.side_tabs import Tab, side_tabs
from thousand.ui.words.language import _
from thousand.ui.words.skill import about_theme, stars, theme_names

_ACROSS = 11
_CELL = 34
_GAP = 5


class Puzzles(Dialog):
    def __init__(self, go: Go, progress: Progress, usual: Rules, shown: Theme | None) -> None:
        super().__init__()
        self._progress = progress
        self._go = go
        self._usual = usual
        self._shown = shown or next(
            (each for each in ("own", *THEMES) if progress.due(each, usual)), THEMES[0]
        )

    def draw(self, page: Page) -> None:
        canvas, puzzles, due = (
            page.canvas,
            self._progress.puzzles(self._shown),
            self._progress.due(self._shown, self._usual),
        )
        solve = partial(self._open, due[0]) if due else None
        actions = [
            Action("close", _("Close"), self.close, default=not due, key=Key.BACK),
            Action("solve", _("Next puzzle"), solve, primary=True, default=bool(due)),
        ]
        body = dialog(page, _("Puzzles"), 776, 434 if canvas.look.large_text else 360, actions)
        tabs = [Tab(name, len(self._progress.own) * (each == "own")) for each, name in theme_names().items()]
        pane = side_tabs(page, body, tabs, THEMES.index(self._shown), self._pick)
        rest = canvas.paragraph(about_theme(self._shown), pane, ink.BODY).cut_top(10)[1]
        for difficulty, group in groupby(enumerate(puzzles, 1), key=lambda entry: entry[1].difficulty):
            entries = list(group)
            if self._shown != "own":
                heading, rest = rest.cut_top(canvas.line_height(ink.HEADING), 2)
                canvas.label(stars(difficulty), heading, ink.HEADING)
                solved = sum(puzzle.id in self._progress.solved for _number, puzzle in entries)
                canvas.label(f"{solved} / {len(entries)}", heading, ink.SMALL, "right")
            for start in range(0, len(entries), _ACROSS):
                row, rest = rest.cut_top(_CELL, _GAP)
                for (number, puzzle), cell in zip(entries[start:], row.columns(_ACROSS, _GAP), strict=False):
                    self._draw_puzzle(page, cell, number, puzzle)

    def _draw_puzzle(self, page: Page, cell: Box, number: int, puzzle: Puzzle) -> None:
        solved = puzzle.id in self._progress.solved
        opening, sign = partial(self._open, puzzle), "" if solved else None
        button(page, cell, Action(f"puzzle:{number}", str(number), opening, sign=sign, on=solved))
        if solved:
            page.canvas.fill(cell, theme.GAIN, 8)
            page.canvas.label("✓", cell, ink.STRONG.inked(theme.INK), "centre")
        elif puzzle.id in self._progress.missed:
            page.canvas.fill(cell.inset(8, 3).cut_bottom(3)[0], theme.LOSS, 1.5)

    def _pick(self, index: int) -> None:
        self._shown = THEMES[index]

    def _open(self, puzzle: Puzzle) -> None:
        self.close()
        self._go(to.Puzzle(puzzle, self._progress))
