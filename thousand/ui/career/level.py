"""The album's page of the level: the person's place among the opponents, and where the points go."""

from collections.abc import Callable
from functools import partial

from thousand.storage.level import FEWEST_ROUNDS, Ledger, Level, Part, level_of
from thousand.storage.puzzles import Theme
from thousand.ui.career.level_pictures import course, stairs
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.paper import meter
from thousand.ui.widgets.tree import GAP, SMALL_GAP, Heading, Label, Picture, Text, Widget, space
from thousand.ui.widgets.wrappers import Panel, Spoken
from thousand.ui.words.chapters import Chapter, headings
from thousand.ui.words.language import _
from thousand.ui.words.names import only_for_three, signed
from thousand.ui.words.skill import part_names, place_text, trend_text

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
_HEADLINE = ink.HEADING.inked(theme.INK)
_METER = 280, 8
_DISC = 56
_FEWEST_POINTS = 3  # of a line that is worth a chart


class LevelPage:
    def __init__(self, go: Go, preferences: Preferences, ledger: Callable[[], Ledger]) -> None:
        """The ledger is asked for at each frame, as rounds may still be being judged."""
        self._go = go
        self._face = preferences.settings.face
        self._notes = only_for_three(preferences.rules)
        self._latest = ledger
        self._ledger = ledger()
        self._shows_chart = False
        self._level = level_of(self._ledger.judged)

    def catch_up(self) -> bool:
        """Returns whether the ledger has changed."""
        if self._latest() is self._ledger:
            return False
        self._ledger = self._latest()
        self._level = level_of(self._ledger.judged)
        return True

    def body(self) -> Widget:
        level = self._level
        return Column(
            Column(
                Label(place_text(level.place) if level else _("Too few rounds"), _HEADLINE, "centre"),
                Label(" · ".join([self._basis(), *self._notes]), ink.SMALL, "centre"),
                gap=0,
            ),
            *self._pictures(),
        )

    def _pictures(self) -> list[Widget]:
        level = self._level
        if level and self._shows_chart:
            return [course(self._face, level)]
        if level:
            return [stairs(self._face, level), _parts(level)]
        share = len(self._ledger.judged) / FEWEST_ROUNDS
        promise = _(
            "Each round that you play with no help is compared with the expert's play of the same cards, "
            "so luck does not count. About two games are enough to place you among the opponents."
        )
        return [
            stairs(self._face, None),
            Panel(Picture(_METER, partial(meter, share=share)), (0, GAP)),
            Text(promise, align="centre"),
        ]

    def _turn(self) -> None:
        self._shows_chart = not self._shows_chart

    def actions(self) -> list[Action]:
        if not self._level:
            return []
        chapter, puzzles = REMEDIES[self._level.weakest]
        lesson = _("Lesson: {title}").format(title=headings()[chapter].title)
        chart = Action("chart", _("Chart"), self._turn, on=self._shows_chart, role="switch", repeats=True)
        remedies = [
            Action("lesson", lesson, partial(self._go, to.Lesson(chapter))),
            Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles(puzzles))),
        ]
        return [chart, *remedies] if len(self._level.course) >= _FEWEST_POINTS else remedies

    def _basis(self) -> str:
        if self._level:
            return trend_text(self._level.trend)
        text = _("Rounds judged: {count} of {needed}")
        told = text.format(count=len(self._ledger.judged), needed=FEWEST_ROUNDS)
        waiting = _("Not yet judged: {count}").format(count=len(self._ledger.waiting))
        return f"{told} · {waiting}" if self._ledger.waiting else told


def _parts(level: Level) -> Widget:
    lost = _("The points that slip away in a round: {points}").format(points=round(max(0, level.lost)))
    return Column(
        Heading(lost, ink.STRONG), Row(*(_part(part, level) for part in part_names())), gap=SMALL_GAP
    )


def _part(part: Part, level: Level) -> Widget:
    """Each part of the game has the emblem of its lesson, and the costliest is ringed."""
    name, points, weakest = part_names()[part], round(max(0.0, level.parts[part])), part == level.weakest
    colour = theme.CRIMSON if weakest else theme.INK

    def paint(canvas: Canvas, disc: Box) -> None:
        canvas.fill(disc, theme.LEAF, _DISC)
        canvas.outline(disc, theme.CRIMSON if weakest else theme.RULE, _DISC, width=3 if weakest else 1.5)
        canvas.emblem(_EMBLEMS[part], disc.centre, _DISC * 0.62)

    figure = Label(signed(-points), ink.LARGE_HAND.inked(colour))
    caption = Text(name, ink.BODY._replace(colour=colour, bold=weakest), "centre")
    picture = Row(space(), Picture((_DISC, _DISC), paint), figure, gap=SMALL_GAP)
    return Spoken(Column(picture, caption, gap=SMALL_GAP, at_top=True), f"{name}: {points}")
