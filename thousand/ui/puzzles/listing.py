"""The puzzles by theme and difficulty, as cards that turn over when they are solved."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from thousand.engine.rules import Rules
from thousand.storage.puzzles import THEMES, Puzzle, PuzzleProgress, Theme
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import WIDE, draw_dialog
from thousand.ui.widgets.inputs import Clickable
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.side_tabs import SideTabs, Tab
from thousand.ui.widgets.tree import LARGE_GAP, SMALL_GAP, Label, Picture, Text, Widget, divider
from thousand.ui.widgets.wrappers import Scrolling, Spoken
from thousand.ui.words.language import _
from thousand.ui.words.names import only_for_three
from thousand.ui.words.skill import about_theme, stars, theme_names

_CARD = 44, 62
_TULIP, _DISC = 30, 27
_LIFT = 3  # of the card under the pointer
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
        due = self._progress.due(self._shown, self._usual)
        solve = partial(self._open, due[0]) if due else None
        actions = [
            Action("close", _("Close"), self.close, default=not due, key=Key.BACK),
            Action("solve", _("Next puzzle"), solve, primary=True, default=bool(due)),
        ]
        tabs = [
            Tab(name, len(self._progress.own) if each == "own" else 0, _EMBLEMS[each])
            for each, name in theme_names().items()
        ]
        body = Row(
            SideTabs(tabs, THEMES.index(self._shown), self._pick),
            Scrolling(Column(Text(about_theme(self._shown)), *self._groups()), self._scroll),
            gap=LARGE_GAP,
        )
        title = " · ".join([_("Puzzles"), *only_for_three(self._usual)])
        draw_dialog(page, title, body, actions, WIDE, steady=True)

    def _groups(self) -> Iterator[Widget]:
        """The cards of each difficulty, under a heading. The person's own moves have no difficulty."""
        numbered = enumerate(self._progress.offered(self._shown, self._usual), 1)
        for difficulty, group in groupby(numbered, key=lambda entry: entry[1].difficulty):
            puzzles = dict(group)
            if self._shown != "own":
                yield self._group_heading(difficulty, list(puzzles.values()))
            yield Grid([self._card(number, puzzle) for number, puzzle in puzzles.items()])

    def _group_heading(self, difficulty: int, puzzles: Sequence[Puzzle]) -> Widget:
        share = f"{sum(puzzle.id in self._progress.solved for puzzle in puzzles)} / {len(puzzles)}"
        words = Row(
            Label(stars(difficulty), ink.STRONG.inked(theme.SEAT_INKS[0])), Label(share, ink.SMALL, "right")
        )
        return Column(Spoken(words, f"{stars(difficulty)}, {_('solved')}: {share}"), divider(), gap=0)

    def _card(self, number: int, puzzle: Puzzle) -> Widget:
        id = f"puzzle:{number}"
        solved, missed = puzzle.id in self._progress.solved, puzzle.id in self._progress.missed

        def paint(canvas: Canvas, cell: Box) -> None:
            card = cell.moved(0, -_LIFT) if self.controls.hovered == id else cell
            _draw_card(canvas, card, number, self._turned(canvas, cell) if solved else 0, missed=missed)

        state = _("solved") if solved else _("not solved") if missed else ""
        action = Action(id, str(number), partial(self._open, puzzle), on=solved, value=state)
        return Clickable(Picture(_CARD, paint), action)

    def _turned(self, canvas: Canvas, card: Box) -> float:
        """How far a solved card has turned over, from 0 to 1. Those on the left turn first."""
        ends_early_by = _RIPPLE * (1 - card.x / canvas.box.w)
        return min(1, max(0, 1 - (self._turning - ends_early_by) / _TURN))

    def _pick(self, index: int) -> None:
        self._shown, self._scroll = THEMES[index], Scroll()

    def _open(self, puzzle: Puzzle) -> None:
        self.close()
        self._go(to.PlayPuzzle(puzzle, self._progress))


def _draw_card(canvas: Canvas, card: Box, number: int, turned: float, *, missed: bool) -> None:
    """Its back with the number on a disc, or once it is more than half turned, a tulip above the number."""
    edge_on = Box.around(card.centre, card.w * abs(math.cos(turned * math.pi)), card.h)
    with canvas.clipped(edge_on.inset(0 if turned else -SMALL_GAP, -SMALL_GAP)):
        if turned > 0.5:
            canvas.fill(edge_on, theme.LEAF, radius=4)
            canvas.outline(edge_on, theme.RULE, radius=4, width=1.4)
            flower, figure = card.inset(SMALL_GAP).cut_top(_TULIP + SMALL_GAP)
            canvas.tulip(flower.centre, _TULIP)
        else:
            figure = Box.around(card.centre, _DISC, _DISC)
            canvas.card(None, card.centre, card.w)
            canvas.fill(figure, theme.PLAQUE if missed else theme.LEAF, _DISC / 2)
        style = ink.SMALL_STRONG.inked(theme.LEAF if missed else theme.INK)
        canvas.label(str(number), figure.inset(2, 0), style, "centre")
