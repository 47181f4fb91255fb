"""A day at a glance, beside the calendar: each deal's score, and the expert's."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from thousand.coach.highlights import highlight
from thousand.players import PERSON
from thousand.storage.day_deals import Deals
from thousand.ui.daily.calendar import Month, calendar
from thousand.ui.daily.expert import EXPERT, EXPERTS_COLOUR, table_with
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.system import copy_text
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.dialog import WIDE, draw_dialog
from thousand.ui.widgets.inputs import Button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip, star
from thousand.ui.widgets.tree import (
    GAP,
    LARGE_GAP,
    SMALL_GAP,
    Drawing,
    Label,
    Text,
    Widget,
    card_picture,
    portrait,
    space,
)
from thousand.ui.widgets.wrappers import Panel, Spoken, Steady, on_felt
from thousand.ui.words import days as words
from thousand.ui.words.cast import Players, player_name
from thousand.ui.words.language import _
from thousand.ui.words.names import only_for_three, signed

_CARD = 106, 148
_FACE = 30
_STAR = 22


class Overview(Dialog):
    def __init__(
        self, go: Go, preferences: Preferences, open_day: OpenDay, month: Month, now: Callable[[], datetime]
    ) -> None:
        super().__init__()
        self._go = go
        self._open_day = open_day
        self._month = month
        self._now = now
        self._person = preferences.settings.person
        self._rules = preferences.rules
        self._tables = preferences.settings.tables
        self._language = preferences.language
        day = open_day.day
        finished = (day.game(index, day.own) for index, own in enumerate(day.own) if own.points is not None)
        self._highlight = max(
            filter(None, (highlight(game.rounds[-1], PERSON) for game in finished)), default=None
        )

    def update(self, seconds: float) -> bool:
        day, month = self._open_day.day, self._month
        if self._now().date() == month.today:
            return False
        untouched = day.deals == Deals(month.today) and not day.begun
        self._go("today" if untouched else to.Calendar(day.deals, month.first))
        return True

    def draw(self, page: Page) -> None:
        day = self._open_day.day
        facts = " · ".join([words.deals_facts(day, self._tables), *only_for_three(self._rules)])
        deals = (self._deal(index, position) for index, position in enumerate(words.position_names()))
        body = Row(
            Column(
                Text(facts, ink.SMALL), on_felt(Panel(Row(*deals), (0, GAP))), *self._outcome(), at_top=True
            ),
            calendar(self._month, day, self._language, self._go, self.controls.hovered),
            gap=LARGE_GAP,
        )
        draw_dialog(page, words.deals_title(day.deals, self._month.today), body, self._actions(), WIDE)

    def _actions(self) -> list[Action]:
        day = self._open_day.day
        play = partial(self._go, to.NextDeal(day.deals, or_more=True))
        close = Action("close", _("Close"), self.close, key=Key.BACK)
        if day.due is not None:
            label = _("Continue") if day.begun else _("Deal the cards")
            return [close, Action("start", label, play, primary=True, default=True)]
        copy = None if day.total_lead is None else partial(self._copy, day.total_lead)
        return [
            close,
            Action("copy", _("Copy the result"), copy),
            Action("more", _("Three more"), play, primary=True, default=True),
        ]

    def _review(self, index: int) -> None:
        day = self._open_day.day
        self._go(to.Review(day.game(index, day.own), Players(table_with(self._person)), 0))

    def _replay(self, index: int) -> None:
        day = self._open_day.day
        self._go(to.ExpertPlay(day.game(index, day.expert)))

    def _copy(self, lead: int) -> None:
        line = words.result_line(self._open_day.day, lead)
        self._go(to.Message(_("Copied") if copy_text(line) else _("The clipboard could not be used"), line))

    def _deal(self, index: int, position: str) -> Widget:
        """A card that lies face down until the deal is played: the expert's score would tell of the hands."""
        caption = Text(position, ink.SMALL_STRONG.inked(theme.CREAM), "centre")
        if self._open_day.day.own[index].points is None:
            return Spoken(Column(card_picture(None, _CARD[0], angle=3 * (1 - index)), caption, at_top=True))
        card = Steady(self._result_card(index, position), [space(height=_CARD[1])])
        return Spoken(Column(card, caption, at_top=True), self._result_text(index, position))

    def _result_card(self, index: int, position: str) -> Widget:
        day = self._open_day.day
        earned = day.earns_star(index)
        sign = Drawing(2 * _STAR + GAP, lambda canvas, box: star(canvas, box.centre, _STAR, earned=earned))
        own = Action(f"review:{index}", "", partial(self._review, index), group=position)
        experts = Action(f"expert:{index}", "", partial(self._replay, index), group=position)
        contents = Column(
            sign,
            _score(self._person.face, PERSON, day.own[index].points, own, _("Review the round")),
            _score(
                EXPERT.face, EXPERTS_COLOUR, day.expert[index].points, experts, _("See the expert's play")
            ),
            gap=SMALL_GAP,
        )
        return Panel(contents, (GAP, GAP), _draw_card)

    def _result_text(self, index: int, position: str) -> str:
        day = self._open_day.day
        points = {self._person: day.own[index].points, EXPERT: day.expert[index].points}
        scores = [f"{player_name(who)}: {signed(made)}" for who, made in points.items() if made is not None]
        return ", ".join([position, *scores, "★"] if day.earns_star(index) else [position, *scores])

    def _outcome(self) -> list[Widget]:
        day = self._open_day.day
        if day.total_lead is not None:
            praise = words.praise(day.total_lead, self._highlight) or _("All three deals played")
            text = _(
                "A star is for a round nearly as good as Vera's. Choose a score to step through that round."
            )
            return [Label(praise, ink.HEADING), Text(text, ink.SMALL)]
        if day.due is None or self._open_day.failed:
            return [Text(words.wait_text(failed=self._open_day.failed), ink.SMALL)]
        text = _(
            "Three picked deals, the same for everyone. Vera, the expert, plays your cards too: come "
            "close to her for a star. No hints or undo, and only the first try counts."
        )
        return [Text(text, ink.SMALL)]


def _score(face: str, seat: int, points: int | None, action: Action, tip: str) -> Widget:
    """A face, and its points on a button that steps through its round."""
    if points is None:
        figure: Widget = Label("…", ink.SMALL, "centre")
    else:
        figure = Button(replace(action, label=signed(points), tip=lambda: tip), _FACE, fills_width=True)
    return Row(portrait(face, "calm", _FACE, theme.SEAT_COLOURS[seat]), figure, gap=SMALL_GAP)


def _draw_card(canvas: Canvas, box: Box) -> None:
    slip(canvas, box, radius=7, colour=theme.LEAF)
    canvas.outline(box.inset(3), theme.RULE, radius=5)
