"""The end of a game. A win is gilded; a loss is quiet, and offers a rematch."""

from functools import partial

from thousand.engine.seats import SEATS
from thousand.storage.match import PERSON, Match
from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import draw_race
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.moments import ending_headline
from thousand.ui.words.names import number

_STARS = ((-98, -12, 9), (-74, -42, 6), (-78, 26, 5), (98, -12, 9), (74, -42, 6), (78, 26, 5))


class GameOver(Dialog):
    def __init__(self, go: Navigator, match: Match) -> None:
        super().__init__()
        self._go = go
        self._match = match
        self._players = Players(match.players)
        self._won = PERSON in match.game.winners

    def draw(self, page: Page) -> None:
        go, canvas, game, won = self._go, page.canvas, self._match.game, self._won
        frame = Box.around(canvas.box.centre, 740, 572)
        canvas.panel(frame, *((theme.GOLD, 2.5) if won else (theme.EDGE, 1)))
        title, rest = frame.inset(22, 16).cut_top(50)
        note, rest = rest.cut_top(24, 8)
        podium, rest = rest.cut_top(176, 8)
        footer, chart = rest.cut_bottom(HEIGHT, 14)
        style = theme.Style(38, theme.BRIGHT_GOLD, bold=True) if won else theme.TITLE
        canvas.label(ending_headline(game.winners, self._players), title, style, "centre")
        canvas.label(self._note(), note, theme.SMALL, "centre")
        first, second, third = sorted(SEATS, key=lambda seat: (seat not in game.winners, -game.totals[seat]))
        for seat, box in zip((second, first, third), podium.inset(40, 0).columns(3), strict=True):
            self._draw_player(canvas, box, seat)
        draw_race(canvas, chart, game, self._players)
        actions = [
            Action("leave", _("Title screen"), go.title, key=Key.BACK),
            Action("scores", _("Score sheet"), partial(go.score_sheet, game, self._players), key=Key.SCORES),
            Action("new-game", _("New game"), go.new_game, primary=won, default=won),
            Action(
                "rematch", _("Rematch"), partial(go.rematch, self._match), primary=not won, default=not won
            ),
        ]
        button_row(page, footer, actions)

    def _note(self) -> str:
        count = self._match.game.rounds_scored
        facts = [ngettext("{count} round", "{count} rounds", count).format(count=count)]
        facts += [_("assisted")] * self._match.assisted
        return " · ".join(facts if self._won else [_("The cards will turn. Another game?"), *facts])

    def _draw_player(self, canvas: Canvas, box: Box, seat: int) -> None:
        game, colour = self._match.game, theme.SEAT_COLOURS[seat]
        winner = seat in game.winners
        total, rest = box.cut_bottom(32)
        name, rest = rest.cut_bottom(26)
        size = 112 if winner else 80
        x, y = rest.centre[0], rest.bottom - size / 2 - 2
        if winner and seat == PERSON:
            canvas.halo((x, y), size * 1.4, theme.BRIGHT_GOLD)
            for across, down, radius in _STARS:
                canvas.star((x + across, y + down), radius, theme.BRIGHT_GOLD)
        canvas.portrait(self._players[seat].face, "happy" if winner else "calm", (x, y), size, colour)
        canvas.label(self._players.name(seat), name, theme.STRONG, "centre", may_cut=True)
        canvas.label(
            number(game.totals[seat]), total, theme.Style(26 if winner else 20, colour, bold=True), "centre"
        )
