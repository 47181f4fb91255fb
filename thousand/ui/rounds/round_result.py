"""How a round ended. The score pad slides on to the table, and the round's line is written on it."""

from collections.abc import Callable, Sequence

from thousand.album.feats import Feat
from thousand.engine import Game
from thousand.players import PERSON
from thousand.storage.bests import Bests
from thousand.ui.intents import Intent, Key
from thousand.ui.paint.box import Box
from thousand.ui.rounds.result_layout import ResultLayout, menu_button
from thousand.ui.rounds.result_words import draw_headline, draw_note
from thousand.ui.rounds.sums import Sums
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Actions
from thousand.ui.speech.position_phrases import changes
from thousand.ui.table.panels.toolbars import tool_button
from thousand.ui.widgets.buttons import HEIGHT, Action, button, offer_hurry
from thousand.ui.widgets.cloth_buttons import cloth_button
from thousand.ui.widgets.pad import Scores, leaf
from thousand.ui.widgets.pad_marks import draw_key
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.pencil import draw_pencil
from thousand.ui.words.album import good_news
from thousand.ui.words.bests import new_bests
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.moments import with_doubling
from thousand.ui.words.names import signed
from thousand.ui.words.scores import count_line, dealers_line, explanation, headline

_SLIDING, _WRITING = 0.25, 0.45  # seconds
_ARRIVAL = _SLIDING + _WRITING


class RoundResult(Dialog):
    dims_table = False

    def __init__(
        self,
        game: Game,
        players: Players,
        caption: Callable[[], str],
        actions: Actions,
        original: Game | None = None,
        *,
        still: bool = True,
        feats: Sequence[Feat] = (),
        with_key: bool = True,
    ) -> None:
        """`original` is how the round ended when it counted, if this was practice."""
        super().__init__()
        self._feats = feats
        self._with_key = with_key
        self._new_bests: Sequence[str] = ()
        self._round, self._result = game.rounds[-1], game.results[-1]
        self._players = players
        self._caption = caption
        self._actions = actions
        self._original = original
        self._scores = Scores(game, players)
        self._sums = Sums(self._round, self._result, players)
        self._shows_sums = False
        self._seconds_left = 0 if still else _ARRIVAL  # until the new line is written

    def show_bests(self, beaten: Bests) -> None:
        self._new_bests = new_bests(beaten)

    def handle(self, intent: Intent) -> None:
        # While the pad arrives, every key does what Enter does, which is to hurry it.
        super().handle(Key.ACCEPT if self._seconds_left and isinstance(intent, Key) else intent)

    def update(self, seconds: float) -> bool:
        was_moving = self._seconds_left > 0
        self._seconds_left = max(0, self._seconds_left - seconds)
        return was_moving

    def draw(self, page: Page) -> None:
        layout, played = ResultLayout.of(page.canvas.staging), self._round
        page.title = headline(played, self._result, self._players)
        own_change = self._result.points(PERSON) if played.declarer == PERSON else 0
        draw_headline(page, layout.headline, page.title, own_change)
        draw_note(page, "takings", layout.takings, count_line(played, self._players))
        draw_note(page, "dealer", layout.dealer, dealers_line(played, self._result, self._players))
        news = "\n".join(self._real_game()) or "\n\n".join(self._good_news())  # a practice sets no record
        draw_note(page, "news", layout.news, news, starred=bool(self._good_news()))
        if not self._seconds_left:
            self._draw_buttons(page, layout)
            if not news:
                draw_pencil(page.canvas, (layout.news.x + 14, layout.news.bottom - 44))
        self._draw_pad(page, layout.pad)
        if self._seconds_left:
            offer_hurry(page, self._hurry)

    def spoken(self) -> list[str]:
        played, result, players = self._round, self._result, self._players
        notes = count_line(played, players), dealers_line(played, result, players)
        told = [*changes(result, played.rules, players), *self._real_game(), *self._good_news()]
        if self._shows_sums:
            told += filter(None, notes)
            told += [
                f"{players.name(seat)}: {explanation(played, result, seat)}" for seat in played.seating.seats
            ]
        return told

    def _good_news(self) -> list[str]:
        return good_news(self._feats, self._new_bests)

    def _real_game(self) -> list[str]:
        """After a practice, how the round ended when it counted."""
        if not self._original:
            return []
        played, result = self._original.rounds[-1], self._original.results[-1]
        players = self._players
        return [
            _("In the real game: {result}").format(result=headline(played, result, players)),
            *(f"{players.name(seat)}\u00a0{signed(result.change(seat))}" for seat in played.seating.seats),
        ]

    def _draw_buttons(self, page: Page, layout: ResultLayout) -> None:
        for action in self._actions():
            if action.icon:
                tool_button(page, menu_button(page.canvas.staging), action)
            else:
                cloth_button(page, layout.main_button if action.primary else layout.other_button, action)

    def _draw_pad(self, page: Page, box: Box) -> None:
        canvas = page.canvas
        still_to_slide = max(0, self._seconds_left - _WRITING) / _SLIDING
        box = box.moved(0, (canvas.box.bottom - box.y) * still_to_slide**2)
        page.claim("pad", box)
        canvas.shadow(box.cut_right(12)[0].moved(2, 2), 5)  # only the strip that shows
        title = with_doubling(self._caption(), self._round)
        foot, body = leaf(canvas, box, title, slim=True).cut_bottom(HEIGHT + 6)
        turner, key = foot.inset(10, 5).cut_right(foot.w * 0.38, 6)
        if self._shows_sums:
            self._sums.draw(page, body)
        else:
            self._scores.draw_latest(page, body, written=max(0, 1 - self._seconds_left / _WRITING))
            if self._with_key:
                draw_key(canvas, key)
        if not self._seconds_left:
            label = _("Score sheet") if self._shows_sums else _("The sums")
            button(page, turner, Action("sums", label, self._turn, repeats=True, key=Key.SCORES))

    def _hurry(self) -> None:
        self._seconds_left = 0

    def _turn(self) -> None:
        self._shows_sums = not self._shows_sums
