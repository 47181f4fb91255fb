"""The person's level: their place among the opponents, its course, and where the points go."""

from collections.abc import Callable
from functools import partial

from thousand.bots import LEVELS
from thousand.players import opponents_at
from thousand.storage.level import FEWEST_ROUNDS, Ledger, Level, Part, level_of, place_of
from thousand.storage.puzzles import Theme
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.chart import FEWEST_POINTS, Series, line_chart
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import centred, heading, meter
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.chapters import Chapter, headings
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, only_for_three
from thousand.ui.words.skill import part_names, place_text, trend_text

REMEDIES: dict[Part, tuple[Chapter, Theme]] = {
    "bidding": ("counting", "bid"),
    "giving": ("giving", "gift"),
    "declaring": ("declaring", "lead"),
    "defending": ("defending", "defence"),
}
_FACE = 56
_OWN_FACE = 62


class YourLevel(Dialog):
    def __init__(self, go: Go, preferences: Preferences, ledger: Callable[[], Ledger]) -> None:
        """The ledger is asked for at each frame, as rounds may still be being judged."""
        super().__init__()
        self._go = go
        self._face = preferences.settings.face
        self._notes = only_for_three(preferences.rules)
        self._latest = ledger
        self._ledger = ledger()
        self._level = level_of(self._ledger.judged)

    def update(self, seconds: float) -> bool:
        if self._latest() is self._ledger:
            return False
        self._ledger = self._latest()
        self._level = level_of(self._ledger.judged)
        return True

    def draw(self, page: Page) -> None:
        canvas, level = page.canvas, self._level
        height = 440 if canvas.look.large_text or level else 320
        body = dialog(
            page,
            " · ".join([_("Your level"), *self._notes]),
            776,
            height,
            [*self._remedies(), closing(self.close)],
        )
        headline, body = body.cut_top(canvas.line_height(ink.HEADING))
        canvas.label(
            place_text(level.place) if level else _("Too few rounds"),
            headline,
            ink.HEADING.inked(theme.INK),
            "centre",
        )
        basis, body = body.cut_top(canvas.line_height(ink.SMALL), 6)
        canvas.label(self._basis(), basis, ink.SMALL, "centre")
        scale, body = body.cut_top(_OWN_FACE + _FACE + 22 + canvas.line_height(ink.SMALL), 10)
        with read_as(canvas):
            _draw_scale(canvas, scale, self._face, level)
        if level:
            parts = body.inset(body.w / 5, 0)
            if len(level.course) >= FEWEST_POINTS:
                course, parts = body.columns(2, 28)
                _draw_course(canvas, course, level)
            _draw_parts(canvas, parts, level)
        else:
            meter(
                canvas,
                Box.around(scale.cut_top(28)[0].centre, 280, 8),
                len(self._ledger.judged) / FEWEST_ROUNDS,
            )
            centred(canvas, body, _promise(), ink.BODY)

    def _remedies(self) -> list[Action]:
        if not self._level:
            return []
        chapter, puzzles = REMEDIES[self._level.weakest]
        lesson = _("Lesson: {title}").format(title=headings()[chapter].title)
        return [
            Action("lesson", lesson, partial(self._go, to.Lesson(chapter))),
            Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles(puzzles))),
        ]

    def _basis(self) -> str:
        if self._level:
            text = _("Points lost per round: {points} · Rounds counted: {count}")
            told = text.format(points=round(max(0, self._level.lost)), count=self._level.rounds)
        else:
            text = _("Rounds judged: {count} of {needed}")
            told = text.format(count=len(self._ledger.judged), needed=FEWEST_ROUNDS)
        waiting = _("Not yet judged: {count}").format(count=len(self._ledger.waiting))
        return f"{told} · {waiting}" if self._ledger.waiting else told


def _promise() -> str:
    return _(
        "Each round that you play with no help is compared with the expert's play of the same cards, "
        "so luck does not count. About two games are enough to place you among the opponents."
    )


def _draw_scale(canvas: Canvas, box: Box, face: str, level: Level | None) -> None:
    """The opponents stand under the line, and the person above it."""
    step, y = box.w / (len(LEVELS) + 0.2), box.y + _OWN_FACE + 10

    def x_of(place: float) -> float:
        return box.x + (place + 0.7) * step

    track = Box(x_of(-0.5), y - 3, x_of(len(LEVELS) - 1) - x_of(-0.5), 6)
    canvas.fill(track, theme.RULE, 3)
    if level:
        x = x_of(level.place)
        canvas.fill(track._replace(w=x - track.x), theme.CRIMSON, 3)
        canvas.line([(x - 9, y - 14), (x + 9, y - 14), (x, y - 2)], theme.CRIMSON, 0)
        canvas.portrait(face, "happy", (x, box.y + _OWN_FACE / 2), _OWN_FACE, theme.GOLD)
    for place, name in enumerate(LEVELS):
        x, (left, right) = x_of(place), opponents_at((name, name))
        canvas.fill(Box.around((x, y), 4, 12), theme.FADED_INK, 2)
        middle = y + 10 + _FACE / 2
        canvas.portrait(left, "calm", (x - _FACE / 2 - 1, middle), _FACE, theme.FAINT_RULE)
        canvas.portrait(right, "calm", (x + _FACE / 2 + 1, middle), _FACE, theme.FAINT_RULE, flipped=True)
        caption = (
            Box.around((x, y), step, box.h)._replace(y=box.y).cut_bottom(canvas.line_height(ink.SMALL))[0]
        )
        canvas.label(level_names()[name], caption, ink.SMALL, "centre")


def _draw_course(canvas: Canvas, box: Box, level: Level) -> None:
    colour = {"rising": theme.GAIN, "falling": theme.LOSS}.get(level.trend or "", theme.INK)
    chart = heading(canvas, box, trend_text(level.trend), ink.STRONG.inked(colour))
    marks = {float(place): level_names()[name] for place, name in enumerate(LEVELS)}
    line_chart(canvas, chart, [Series("", [place_of(lost) for lost in level.course], theme.CRIMSON)], marks)


def _draw_parts(canvas: Canvas, box: Box, level: Level) -> None:
    rows = heading(canvas, box, _("Where the points go"), ink.STRONG).rows(len(level.parts))
    most = max(1.0, *level.parts.values())
    for (part, name), row in zip(part_names().items(), rows, strict=True):
        points, weakest = max(0.0, level.parts[part]), part == level.weakest
        style = ink.SMALL._replace(colour=theme.CRIMSON, bold=True) if weakest else ink.SMALL.inked(theme.INK)
        caption, row = row.cut_left(row.w * 0.45, 6)
        figure, row = row.cut_right(canvas.text_width("000", style), 6)
        canvas.label(name, caption, style)
        canvas.label(str(round(points)), figure, style, "right")
        meter(
            canvas, Box.around(row.centre, row.w, 7), points / most, theme.CRIMSON if weakest else theme.BRASS
        )
