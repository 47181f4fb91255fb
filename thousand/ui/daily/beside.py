"""After a deal: what the person scored, beside what the expert did with the same cards."""

from thousand.engine import Game
from thousand.players import PERSON
from thousand.ui.daily.expert import EXPERT, table_with
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.shell.navigator import Actions
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import change_colour
from thousand.ui.words.cast import Players
from thousand.ui.words.days import deal_caption, lead_text, wait_text
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, signed
from thousand.ui.words.scores import headline

_FACE = 96


class BesideTheExpert(Dialog):
    def __init__(self, open_day: OpenDay, index: int, players: Players, actions: Actions) -> None:
        super().__init__()
        self._open_day = open_day
        self._index = index
        self._players = players
        self._actions = actions
        self._replay()

    def update(self, seconds: float) -> bool:
        changed = self._open_day.update()
        if changed:
            self._replay()
        return changed

    def draw(self, page: Page) -> None:
        canvas, lead = page.canvas, self._open_day.day.lead(self._index)
        frame = Box.around(canvas.box.centre, 760, 410)
        canvas.panel(frame, *((theme.GOLD, 2.5) if lead and lead > 0 else (theme.EDGE, 1)))
        caption, rest = frame.inset(22, 16).cut_top(22)
        title, rest = rest.cut_top(44, 12)
        footer, body = rest.cut_bottom(HEIGHT, 16)
        canvas.label(deal_caption(self._index), caption, theme.SMALL, "centre")
        outcome = _("The deal is over") if lead is None else lead_text(lead)
        canvas.label(outcome, title, theme.Style(26, bold=True), "centre")
        own, expert = body.columns(2, 10)
        mood: Mood = "happy" if lead and lead > 0 else "calm"
        self._draw_side(canvas, own, self._own, self._players, mood)
        mood = "thinking" if lead is None else "surprised" if lead > 0 else "happy"
        self._draw_side(canvas, expert, self._expert, Players(table_with(EXPERT)), mood)
        button_row(page, footer, self._actions())

    def _replay(self) -> None:
        day = self._open_day.day
        self._own, self._expert = (day.game(self._index, attempts) for attempts in (day.own, day.expert))

    def _draw_side(self, canvas: Canvas, box: Box, game: Game, players: Players, mood: Mood) -> None:
        canvas.fill(box, theme.WELL, 12)
        face, rest = box.inset(14, 12).cut_top(_FACE, 2)
        name, rest = rest.cut_top(30)
        level = players[PERSON].level
        canvas.portrait(players[PERSON].face, mood, face.centre, _FACE, theme.GOOD if level else theme.GOLD)
        called = players.name(PERSON) + (f" · {level_names()[level]}" if level else "")
        canvas.label(called, name, theme.STRONG, "centre", may_cut=True)
        if not game.results:
            canvas.paragraph(
                wait_text(failed=self._open_day.failed), rest.cut_top(8)[1], theme.SMALL, "centre"
            )
            return
        figure, words = rest.cut_top(54)
        points = game.totals[PERSON]
        canvas.label(signed(points), figure, theme.Style(38, change_colour(points), bold=True), "centre")
        canvas.caption(headline(game.rounds[-1], game.results[-1], players), words, theme.BODY)
