"""A day at a glance, beside the calendar: each deal's score, and the expert's."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from thousand.coach.feats import feat
from thousand.players import PERSON
from thousand.storage.day_deals import Deals
from thousand.ui.daily.calendar import Month
from thousand.ui.daily.expert import EXPERT, EXPERTS_COLOUR, table_with
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.system import copy_text
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import baize, slip, star
from thousand.ui.widgets.reading import read_as
from thousand.ui.words import days as words
from thousand.ui.words.cast import Players, player_name
from thousand.ui.words.language import _
from thousand.ui.words.names import only_for_three, signed

_TABLE = 236
_FACE = 30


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
        self._feat = max(filter(None, (feat(game.rounds[-1], PERSON) for game in finished)), default=None)

    def update(self, seconds: float) -> bool:
        day, month = self._open_day.day, self._month
        if self._now().date() == month.today:
            return False
        untouched = day.deals == Deals(month.today) and not day.begun
        self._go("today" if untouched else to.Calendar(day.deals, month.first))
        return True

    def draw(self, page: Page) -> None:
        canvas, day = page.canvas, self._open_day.day
        height = 290 + 5 * canvas.line_height(ink.BODY)
        body = dialog(page, words.deals_title(day.deals, self._month.today), 820, height, self._actions())
        calendar, rest = body.cut_right(body.w * 0.43, 20)
        facts, rest = rest.cut_top(32, 2)
        canvas.caption(
            " · ".join([words.deals_facts(day, self._tables), *only_for_three(self._rules)]),
            facts,
            ink.SMALL,
            "left",
        )
        table, rest = rest.cut_top(_TABLE, 12)
        positions = words.position_names()
        places = baize(canvas, table).inset(8, 14).columns(len(positions), 8)
        for index, (position, place) in enumerate(zip(positions, places, strict=True)):
            with read_as(canvas, *self._scores_of(index, position)):
                self._draw_deal(page, place, index, position)
        self._draw_outcome(canvas, rest)
        with read_as(canvas, words.month_name(self._month.first)):
            self._month.draw(page, calendar, day, self._language, self._go)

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

    def _scores_of(self, index: int, position: str) -> list[str]:
        day = self._open_day.day
        points = {self._person: day.own[index].points, EXPERT: day.expert[index].points}
        scores = [f"{player_name(who)}: {signed(made)}" for who, made in points.items() if made is not None]
        told = ", ".join([position, *scores, *"★" * day.earns_star(index)])
        return [] if day.own[index].points is None else [told]

    def _draw_deal(self, page: Page, place: Box, index: int, position: str) -> None:
        """A card that lies face down until the deal is played: the expert's score would tell of the hands."""
        canvas, day = page.canvas, self._open_day.day
        caption, above = place.cut_bottom(34, 2)
        width = min(above.w, above.h / ASPECT)
        card = Box.around(above.centre, width, width * ASPECT)
        canvas.caption(position, caption, theme.STRONG._replace(size=13))
        if day.own[index].points is None:
            canvas.card(None, card.centre, card.w - 4, 3 * (1 - index))
            return
        slip(canvas, card, 7, theme.LEAF)
        canvas.outline(card.inset(3), theme.RULE, 5)
        top, scores = card.inset(8, 8).cut_top(card.h * 0.36)
        star(canvas, top.centre, top.h * 0.44, earned=day.earns_star(index))
        sides = (
            ("review", self._person, PERSON, day.own, self._review, _("Review the round")),
            ("expert", EXPERT, EXPERTS_COLOUR, day.expert, self._replay, _("See the expert's play")),
        )
        for (name, player, seat, attempts, show, tip), row in zip(sides, scores.rows(2, 2), strict=True):
            face, cell = row.cut_left(_FACE, 3)
            canvas.portrait(player.face, "calm", face.centre, _FACE, theme.SEAT_COLOURS[seat])
            if (points := attempts[index].points) is None:
                canvas.label("…", cell, ink.SMALL, "centre")
            else:
                action = Action(
                    f"{name}:{index}",
                    signed(points),
                    partial(show, index),
                    group=position,
                    tip=partial(str, tip),
                )
                button(page, cell.inset(0, 4), action)

    def _draw_outcome(self, canvas: Canvas, box: Box) -> None:
        day = self._open_day.day
        if day.total_lead is not None:
            line, box = box.cut_top(canvas.line_height(ink.HEADING), 4)
            praise = words.praise(day.total_lead, self._feat) or _("All three deals played")
            canvas.label(praise, line, ink.HEADING)
            text = _("A star is for a gain close to Vera's. Choose a score to step through that round.")
        elif day.due is None or self._open_day.failed:
            text = words.wait_text(failed=self._open_day.failed)
        else:
            text = _(
                "Three picked deals, the same for everyone. Vera, the expert, plays your cards too: come "
                "close to her for a star. No hints or undo, and only the first try counts."
            )
        canvas.paragraph(text, box, ink.SMALL)
