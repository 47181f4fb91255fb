"""After a deal: what the person scored, beside what the expert did with the same cards."""

from functools import cache, partial

from thousand.coach.feats import feat
from thousand.engine import Game
from thousand.players import PERSON, Player
from thousand.ui.daily.expert import EXPERT, EXPERTS_COLOUR, table_with
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.daily.play import day_menu
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.dialog import draw_blank_dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import star
from thousand.ui.words.cast import Players
from thousand.ui.words.days import deal_caption, praise, wait_text
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, signed
from thousand.ui.words.scores import headline

_FACE = 112
_STAR = 40


class BesideTheExpert(Dialog):
    clears_table = True

    def __init__(self, go: Go, open_day: OpenDay, index: int, person: Player) -> None:
        super().__init__()
        self._open_day = open_day
        self._index = index
        self._players = Players(table_with(person))
        self._go = go
        self._replayed = cache(partial(open_day.day.game, index))
        self._own = self._replayed(open_day.day.own)

    def draw(self, page: Page) -> None:
        canvas, lead = page.canvas, self._open_day.day.lead(self._index)
        praised = None if lead is None else praise(lead, feat(self._own.rounds[-1], PERSON))
        height = _FACE + 76 + 5 * canvas.line_height(ink.BODY)
        body = draw_blank_dialog(page, praised or _("The deal is over"), 760, height, self._actions())
        caption, body = body.cut_top(canvas.line_height(ink.SMALL), 10)
        canvas.label(deal_caption(self._index), caption, ink.SMALL, "centre")
        own, expert = body.inset(40, 0).columns(2, 50)
        starred = self._open_day.day.earns_star(self._index)
        self._draw_side(canvas, own, self._own, self._players, "happy" if starred else "calm")
        star(canvas, (body.centre[0], body.y + _FACE / 2), _STAR, earned=starred)
        mood: Mood = "thinking"
        if lead is not None:
            mood = "surprised" if lead > 0 else "happy"
        self._draw_side(canvas, expert, self._expert, Players(table_with(EXPERT)), mood)

    def _actions(self) -> list[Action]:
        go, day = self._go, self._open_day.day
        menu = partial(go, to.Menu(day.rules, partial(day_menu, go, day.deals)))
        replay = None if day.lead(self._index) is None else partial(go, to.ExpertPlay(self._expert))
        onward = _("The day's result") if day.due is None else _("Next deal")
        return [
            Action("menu", _("Menu"), menu, icon="list", key=Key.BACK),
            Action("review", _("Review the round"), partial(go, to.Review(self._own, self._players, 0))),
            Action("expert", _("See the expert's play"), replay),
            Action("continue", onward, partial(go, to.NextDeal(day.deals)), primary=True, default=True),
        ]

    @property
    def _expert(self) -> Game:
        return self._replayed(self._open_day.day.expert)

    def _draw_side(self, canvas: Canvas, box: Box, game: Game, players: Players, mood: Mood) -> None:
        face, rest = box.cut_top(_FACE, 2)
        name, rest = rest.cut_top(30)
        level = players[PERSON].level
        seat = EXPERTS_COLOUR if level else PERSON
        canvas.portrait(
            players[PERSON].face, mood, face.centre, _FACE, theme.SEAT_COLOURS[seat], flipped=bool(level)
        )
        called = players.name(PERSON) + (f" · {level_names()[level]}" if level else "")
        canvas.label(called, name, ink.STRONG.inked(theme.SEAT_INKS[seat]), "centre", may_cut=True)
        if not game.results:
            canvas.paragraph(wait_text(failed=self._open_day.failed), rest.cut_top(8)[1], ink.SMALL, "centre")
            return
        figure, words = rest.cut_top(54)
        points = game.totals[PERSON]
        canvas.label(
            signed(points), figure, ink.LARGE_FIGURE.inked(ink.of_change(points, own=not level)), "centre"
        )
        canvas.caption(headline(game.rounds[-1], game.results[-1], players), words, ink.BODY)
