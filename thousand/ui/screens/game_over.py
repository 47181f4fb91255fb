"""The end of a game: who won, and how the race went."""

from thousand.engine.seats import SEATS
from thousand.storage.match import PERSON, Match
from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.dialog import dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import draw_race
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import number


class GameOver(Dialog):
    def __init__(self, go: Navigator, match: Match) -> None:
        super().__init__()
        self._match = match
        self._players = Players(match.players)
        self._go = go

    def draw(self, page: Page) -> None:
        go, canvas, game = self._go, page.canvas, self._match.game
        actions = [
            Action("leave", _("Title screen"), go.title, key=Key.BACK),
            Action("scores", _("Score sheet"), lambda: go.score_sheet(game, self._players), key=Key.SCORES),
            Action("new-game", _("New game"), go.new_game, primary=True, default=True),
        ]
        podium, rest = dialog(page, self._title(), 680, 340, actions).cut_top(96, 10)
        ranking = sorted(SEATS, key=lambda seat: (seat not in game.winners, -game.totals[seat]))
        for seat, box in zip(ranking, podium.columns(3, 10), strict=True):
            won = seat in game.winners
            canvas.fill(box, theme.GOLD if won else theme.WELL, 10)
            ink = theme.INK if won else theme.CREAM
            name, total = box.inset(10).cut_top(28)
            shown = f"★ {self._players.name(seat)}" if won else self._players.name(seat)
            canvas.label(shown, name, theme.HEADING.inked(ink), "centre", may_cut=True)
            canvas.label(number(game.totals[seat]), total, theme.Style(34, ink, bold=True), "centre")
        note, chart = rest.cut_bottom(22, 8)
        draw_race(canvas, chart, game, self._players)
        rounds = ngettext("{count} round", "{count} rounds", len(game.rounds)).format(count=len(game.rounds))
        canvas.label(f"{rounds} · " + _("assisted") if self._match.assisted else rounds, note, theme.SMALL)

    def _title(self) -> str:
        winners = self._match.game.winners
        if len(winners) > 1:
            return _("You share the win!") if PERSON in winners else _("Your opponents share the win")
        return self._players.either(winners[0], _("You win!"), _("{name} wins"))
