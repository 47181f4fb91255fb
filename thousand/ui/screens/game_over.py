"""The end of a game. A win is gilded and leads to stronger rivals; a loss is quiet and offers a rematch."""

from dataclasses import replace
from functools import partial

from thousand.coach.story import Story
from thousand.players import CAST, PERSON, seated
from thousand.storage.match import Match
from thousand.storage.rivals import next_opponents
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.widgets.story import draw_story
from thousand.ui.words.cast import Players, player_name
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.moments import ending_headline
from thousand.ui.words.names import level_names, number

_STARS = ((-132, -48, 10), (-104, -80, 6), (-112, 26, 6), (132, -48, 10), (104, -80, 6), (112, 26, 6))


class GameOver(Dialog):
    def __init__(self, go: Go, preferences: Preferences, match: Match) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences
        self._match = match
        self._story = Story.of(match.game, PERSON)
        self._players = Players(match.players)
        self._won = PERSON in match.game.winners

    def draw(self, page: Page) -> None:
        go, canvas, game, won = self._go, page.canvas, self._match.game, self._won
        canvas.room()  # cleared, or slivers of the people and their labels would show round the edges
        frame = Box.around(canvas.box.centre, 776, min(canvas.box.h - 16, 640))
        sheet(canvas, frame)
        title, rest = frame.inset(22, 16).cut_top(46)
        note, rest = rest.cut_top(24, 4)
        podium, rest = rest.cut_top(rest.h * (0.41 if won else 0.32), 4)
        footer, chart = rest.cut_bottom(HEIGHT, 10)
        style = theme.Style(38, theme.CRIMSON, bold=True) if won else ink.TITLE
        page.title = ending_headline(game.winners, self._players)
        canvas.label(page.title, title, style, "centre")
        canvas.label(self._note(), note, ink.SMALL, "centre")
        first, second, third = sorted(
            game.rules.seats, key=lambda seat: (seat not in game.winners, -game.totals[seat])
        )
        for seat, box in zip((second, first, third), podium.inset(40, 0).columns(3), strict=True):
            self._draw_player(canvas, box, seat)
        review = partial(go, to.Review(game, self._players, self._story.index))
        draw_story(page, chart, self._story, game, self._players, review)
        harder = self._harder_game()
        anew = won and not harder
        actions = [
            Action("leave", _("Title screen"), partial(go, "title"), key=Key.BACK),
            Action(
                "scores", _("Score sheet"), partial(go, to.ScoreSheet(game, self._players)), key=Key.SCORES
            ),
            Action("new-game", _("New game"), partial(go, "new game"), primary=anew, default=anew),
            harder
            or Action(
                "rematch",
                _("Rematch"),
                partial(go, to.Rematch(self._match)),
                primary=not won,
                default=not won,
            ),
        ]
        button_row(page, footer, actions)

    def _harder_game(self) -> Action | None:
        faces = next_opponents(self._match.players)
        if faces is None or not self._won or self._match.opened:
            return None
        names = [player_name(CAST[face]) for face in faces]
        if len(names) == 2:
            label = _("Next up: {left} and {right}").format(left=names[0], right=names[1])
        else:
            label = _("Next up: {names}").format(names=" · ".join(names))
        level = level_names()[str(CAST[faces[0]].level)]
        return Action(
            "next-pair", label, partial(self._take_on, faces), primary=True, default=True, tip=lambda: level
        )

    def _take_on(self, faces: tuple[str, ...]) -> None:
        self._preferences.change(opponents=faces)
        self._go(to.Rematch(replace(self._match, players=seated(self._match.players[PERSON], faces))))

    def _note(self) -> str:
        count = self._match.game.rounds_scored
        facts = [ngettext("{count} round", "{count} rounds", count).format(count=count)]
        facts += [_("assisted")] * self._match.assisted
        return " · ".join(facts) if self._won else _("The cards will turn. Another game?")

    def _draw_player(self, canvas: Canvas, box: Box, seat: int) -> None:
        game, colour = self._match.game, theme.SEAT_COLOURS[seat]
        winner = seat in game.winners
        total, rest = box.cut_bottom(32)
        name, rest = rest.cut_bottom(26)
        size = (rest.h - 4) * (0.66 if self._won else 1) * (1 if winner else 0.76)
        x, y = rest.centre[0], rest.bottom - size / 2 - 2
        if winner and seat == PERSON:
            draw_laurels(canvas, (x, y), size)
            for across, down, radius in _STARS:
                canvas.star((x + across, y + down), radius, theme.CRIMSON)
        face, inward = self._players[seat].face, x > canvas.box.centre[0] + 1
        canvas.portrait(face, "happy" if winner else "calm", (x, y), size, colour, flipped=inward)
        canvas.label(self._players.name(seat), name, ink.STRONG, "centre", may_cut=True)
        canvas.label(
            number(game.totals[seat]), total, theme.Style(26 if winner else 20, colour, bold=True), "centre"
        )
