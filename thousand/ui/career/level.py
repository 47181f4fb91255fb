"""The person's level: their place among the opponents, its course, and where the points go."""

from collections.abc import Callable
from functools import partial

from thousand.bots import LEVELS
from thousand.players import opponents_at
from thousand.storage.level import FEWEST_ROUNDS, Ledger, Level, Part, level_of, place_of
from thousand.storage.puzzles import Theme
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.chart import Plot
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import baize, centred, heading, meter
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.chapters import Chapter, headings
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, only_for_three, signed
from thousand.ui.words.skill import NEAR, part_names, place_text, trend_text

REMEDIES: dict[Part, tuple[Chapter, Theme]] = {
    "bidding": ("counting", "bid"),
    "giving": ("giving", "gift"),
    "declaring": ("declaring", "lead"),
    "defending": ("defending", "defence"),
}
_EMBLEMS: dict[Part, Emblem] = {
    "bidding": "bell",
    "giving": "wrapped-gift",
    "declaring": "ring",
    "defending": "shield",
}
_FACE = 50
_OWN_FACE = 58
_FEWEST_POINTS = 3  # of a line that is worth a chart
_RIVAL = 62
_LANE = ink.HAND.inked(theme.CREAM)
_RISE = 20  # from one step to the next
_DOTS = 9  # of the trail, for each step


class YourLevel(Dialog):
    def __init__(self, go: Go, preferences: Preferences, ledger: Callable[[], Ledger]) -> None:
        """The ledger is asked for at each frame, as rounds may still be being judged."""
        super().__init__()
        self._go = go
        self._face = preferences.settings.face
        self._notes = only_for_three(preferences.rules)
        self._latest = ledger
        self._ledger = ledger()
        self._shows_chart = False
        self._level = level_of(self._ledger.judged)

    def update(self, seconds: float) -> bool:
        if self._latest() is self._ledger:
            return False
        self._ledger = self._latest()
        self._level = level_of(self._ledger.judged)
        return True

    def draw(self, page: Page) -> None:
        canvas, level = page.canvas, self._level
        height = 456 if canvas.appearance.large_text or level else 370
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
        if level and self._shows_chart:
            with read_as(canvas):
                _draw_course(canvas, baize(canvas, body), self._face, level)
            return
        stairs, body = body.cut_top(_OWN_FACE + _FACE + 3 * _RISE + 41 + canvas.line_height(ink.TAG), 14)
        with read_as(canvas):
            _draw_stairs(canvas, baize(canvas, stairs), self._face, level)
        if level:
            _draw_parts(canvas, body, level)
        else:
            bar, body = body.cut_top(20)
            meter(canvas, Box.around(bar.centre, 280, 8), len(self._ledger.judged) / FEWEST_ROUNDS)
            centred(canvas, body, _promise(), ink.BODY)

    def _turn(self) -> None:
        self._shows_chart = not self._shows_chart

    def _remedies(self) -> list[Action]:
        if not self._level:
            return []
        chapter, puzzles = REMEDIES[self._level.weakest]
        lesson = _("Lesson: {title}").format(title=headings()[chapter].title)
        chart = Action("chart", _("Chart"), self._turn, on=self._shows_chart, role="switch", repeats=True)
        return [
            *[chart] * (len(self._level.course) >= _FEWEST_POINTS),
            Action("lesson", lesson, partial(self._go, to.Lesson(chapter))),
            Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles(puzzles))),
        ]

    def _basis(self) -> str:
        if self._level:
            return trend_text(self._level.trend)
        text = _("Rounds judged: {count} of {needed}")
        told = text.format(count=len(self._ledger.judged), needed=FEWEST_ROUNDS)
        waiting = _("Not yet judged: {count}").format(count=len(self._ledger.waiting))
        return f"{told} · {waiting}" if self._ledger.waiting else told


def _promise() -> str:
    return _(
        "Each round that you play with no help is compared with the expert's play of the same cards, "
        "so luck does not count. About two games are enough to place you among the opponents."
    )


def _draw_stairs(canvas: Canvas, box: Box, face: str, level: Level | None) -> None:
    """Each pair of opponents has a step, and the person climbs over them."""
    felt = theme.FELTS[canvas.appearance.felt]
    flight = box.inset(_OWN_FACE + 16, 0)
    steps = flight.columns(len(LEVELS), 3)

    def tread(place: float) -> Point:
        top = box.y + _OWN_FACE + 12 + _RISE * (len(LEVELS) - 1 - place)
        return flight.x + (place + 0.5) * flight.w / len(LEVELS), top

    for place, (name, column) in enumerate(zip(LEVELS, steps, strict=True)):
        step = column.cut_top(tread(place)[1] - box.y)[1]
        reached = level is not None and level.place >= place - NEAR
        with canvas.clipped(box):
            canvas.fill(step._replace(h=step.h + 8), theme.HONEY if reached else theme.TINT, 6)
            canvas.outline(step._replace(h=step.h + 12).inset(3), theme.RULE, 4)
        x, y = step.centre[0], step.y + 9 + _FACE / 2
        for side, opponent in zip((-1, 1), opponents_at((name, name)), strict=True):
            centre = x + side * (_FACE / 2 + 2), y
            canvas.portrait(opponent, "calm", centre, _FACE, theme.RULE, flipped=side > 0)
        caption = step.cut_top(11 + _FACE)[1].cut_top(canvas.line_height(ink.TAG))[0]
        canvas.label(level_names()[name], caption.inset(8, 0), ink.TAG._replace(size=13), "centre")
    own = level.place if level else -0.5
    for dot in range(-_DOTS // 3, _DOTS * (len(LEVELS) - 1) + 1):
        x, y = tread(dot / _DOTS)
        colour = theme.GOLD if dot / _DOTS < own else theme.mixed(felt, theme.CREAM, 0.3)
        canvas.fill(Box.around((x, y - _OWN_FACE / 2 - 6), 5, 5), colour, 3)
    x, y = tread(own) if level else (box.x + _OWN_FACE / 2 + 8, box.bottom)
    canvas.portrait(face, "happy" if level else "calm", (x, y - _OWN_FACE / 2 - 6), _OWN_FACE, theme.GOLD)


def _draw_course(canvas: Canvas, box: Box, face: str, level: Level) -> None:
    """Each pair of opponents holds a line across the felt, and the person's trail runs between them."""
    places = [place_of(lost) for lost in level.course]
    low, high = min(0, *places), max(len(LEVELS) - 1, *places)
    rivals, lanes = box.inset(18, _RIVAL / 2 + 18).cut_left(2 * _RIVAL, 10)
    faint = theme.mixed(theme.FELTS[canvas.appearance.felt], theme.CREAM, 0.3)
    names, lanes = lanes.cut_left(max(canvas.text_width(name, _LANE) for name in level_names().values()), 20)
    plot = Plot(lanes.cut_right(_OWN_FACE / 2)[1], len(places) - 1, low, high)
    for place, name in enumerate(LEVELS):
        row = Box(rivals.x, plot.at(0, place)[1], rivals.w, 0)
        for cell, opponent in zip(row.columns(2), opponents_at((name, name)), strict=True):
            canvas.portrait(opponent, "calm", cell.centre, _RIVAL - 2, theme.RULE)
        canvas.label(level_names()[name], row._replace(x=names.x, w=names.w), _LANE)
        canvas.fill(Box(lanes.x, row.y, lanes.w, 1.4), faint)
    trail = [plot.at(step, place) for step, place in enumerate(places)]
    canvas.line(trail, theme.GOLD, 4)
    canvas.star(trail[0], 10, theme.BRIGHT_GOLD)
    canvas.portrait(face, "calm" if level.trend == "falling" else "happy", trail[-1], _OWN_FACE, theme.GOLD)


def _draw_parts(canvas: Canvas, box: Box, level: Level) -> None:
    """Each part of the game has the emblem of its lesson, and the costliest is ringed."""
    lost = _("The points that slip away in a round: {points}").format(points=round(max(0, level.lost)))
    cells = heading(canvas, box, lost, ink.STRONG).inset(30, 0).columns(len(level.parts), 8)
    for (part, name), cell in zip(part_names().items(), cells, strict=True):
        points, weakest = round(max(0.0, level.parts[part])), part == level.weakest
        colour = theme.CRIMSON if weakest else theme.INK
        caption, above = cell.cut_bottom(canvas.line_height(ink.BODY) + 6)
        size = min(above.h - 6, 76)
        disc = Box.around((above.centre[0], above.bottom - size / 2), size, size)
        figure = Box(disc.right + 4, disc.y, cell.right - disc.right, disc.h * 0.6)
        canvas.fill(disc, theme.LEAF, size)
        canvas.outline(disc, theme.CRIMSON if weakest else theme.RULE, size, 3 if weakest else 1.5)
        canvas.emblem(_EMBLEMS[part], disc.centre, size * 0.62)
        with read_as(canvas, f"{name}: {points}"):
            canvas.label(signed(-points), figure, ink.HAND._replace(size=26, colour=colour))
            canvas.caption(name, caption, ink.BODY._replace(colour=colour, bold=weakest))
