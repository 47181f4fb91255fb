"""A day at a glance, beside the calendar: each deal's score, and the expert's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from thousand.players import Player
from thousand.ui.daily.calendar import Month
from thousand.ui.daily.expert import EXPERT
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import change_colour
from thousand.ui.words.cast import player_name
from thousand.ui.words.days import deals_facts, deals_title, lead_sign, lead_text, position_names, wait_text
from thousand.ui.words.language import _
from thousand.ui.words.names import signed

_FACE = 48
_ROW = 44
_SCORE = 84


@dataclass(frozen=True)
class Ways:
    """What can be done with an open day."""

    play: Callable[[], None]
    review: Callable[[int], None]
    replay: Callable[[int], None]  # the expert's round
    copy: Callable[[int], None]  # given the total lead
    more: Callable[[], None]


class Overview(Dialog):
    def __init__(self, open_day: OpenDay, month: Month, person: Player, language: str, ways: Ways) -> None:
        super().__init__()
        self.open_day = open_day
        self.month = month
        self.ways = ways
        self._person = person
        self._language = language

    def update(self, seconds: float) -> bool:
        return self.open_day.update()

    def draw(self, page: Page) -> None:
        canvas, day = page.canvas, self.open_day.day
        height = 270 + 5 * canvas.line_height(theme.BODY)
        body = dialog(page, deals_title(day.deals, self.month.today), 820, height, self._actions())
        calendar, rest = body.cut_right(body.w * 0.46, 24)
        facts, rest = rest.cut_top(canvas.line_height(theme.SMALL), 6)
        canvas.label(deals_facts(day), facts, theme.SMALL)
        faces, rest = rest.cut_top(_FACE + canvas.line_height(theme.SMALL), 4)
        self._draw_faces(canvas, faces)
        for index, position in enumerate(position_names()):
            row, rest = rest.cut_top(_ROW, 5)
            self._draw_deal(page, row, index, position)
        self._draw_outcome(canvas, rest.cut_top(6)[1])
        self.month.draw(page, calendar, day, self._language)

    def _actions(self) -> list[Action]:
        day, ways = self.open_day.day, self.ways
        close = Action("close", _("Close"), self.close, key=Key.BACK)
        if day.due is not None:
            label = _("Continue") if day.begun else _("Deal the cards")
            return [close, Action("start", label, ways.play, primary=True, default=True)]
        copy = None if day.total_lead is None else partial(ways.copy, day.total_lead)
        return [
            close,
            Action("copy", _("Copy the result"), copy),
            Action("more", _("Three more"), ways.more, primary=True, default=True),
        ]

    def _draw_faces(self, canvas: Canvas, box: Box) -> None:
        _position, own, expert = _columns(box)
        for cell, player, colour in ((own, self._person, theme.GOLD), (expert, EXPERT, theme.GOOD)):
            face, caption = cell.cut_top(_FACE)
            canvas.portrait(player.face, "calm", face.centre, _FACE, colour)
            canvas.label(player_name(player), caption, theme.SMALL.inked(colour), "centre", may_cut=True)

    def _draw_deal(self, page: Page, row: Box, index: int, position: str) -> None:
        canvas, day = page.canvas, self.open_day.day
        canvas.fill(row, theme.WELL, 8)
        words, own, expert = _columns(row)
        sign, words = words.cut_right(22)
        canvas.caption(position, words.inset(10, 0), theme.BODY, "left")
        if (lead := day.lead(index)) is not None:
            canvas.label(lead_sign(lead), sign, theme.TAG.inked(change_colour(lead)), "centre")
        played = day.own[index].points is not None  # until then the expert's score would tell of the cards
        for name, cell, attempts, show, tip in (
            ("review", own, day.own, self.ways.review, _("Review the round")),
            ("expert", expert, day.expert, self.ways.replay, _("See the expert's play")),
        ):
            if played and (points := attempts[index].points) is not None:
                action = Action(
                    f"{name}:{index}", signed(points), partial(show, index), tip=partial(str, tip)
                )
                button(page, cell.inset(4), action)
            else:
                canvas.label("…" if played else "–", cell, theme.SMALL, "centre")

    def _draw_outcome(self, canvas: Canvas, box: Box) -> None:
        day = self.open_day.day
        if day.total_lead is not None:
            line, box = box.cut_top(canvas.line_height(theme.HEADING), 4)
            canvas.label(lead_text(day.total_lead), line, theme.HEADING)
            text = _("Choose a score to step through that round.")
        elif day.due is None or self.open_day.failed:
            text = wait_text(failed=self.open_day.failed)
        else:
            text = _(
                "The same three deals for everyone. Vera, the expert, plays your cards too: can you "
                "score more? No hints or undo, and only the first try counts."
            )
        canvas.paragraph(text, box, theme.SMALL)


def _columns(row: Box) -> tuple[Box, Box, Box]:
    expert, rest = row.cut_right(_SCORE)
    own, position = rest.cut_right(_SCORE)
    return position, own, expert
