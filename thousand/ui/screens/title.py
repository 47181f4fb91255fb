"""The first screen: the table before a game, with the opponents already waiting."""

from collections.abc import Sequence
from functools import partial

from thousand.players import CAST
from thousand.storage.unfinished import Unfinished
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.room import table_in
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action, button, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.standings import draw_standings, standings_height
from thousand.ui.words.cast import player_name
from thousand.ui.words.language import LANGUAGES, _

_LOGO_SHAPE = 1200 / 540
_NAME = theme.Style(42, theme.BRIGHT_GOLD, bold=True)
_QUIET = theme.STRONG._replace(size=13)
_EMBLEM = 290  # at its tallest
_BUTTON = 44
_PADDING = 14


class Title(Scene):
    def __init__(self, go: Go, preferences: Preferences) -> None:
        super().__init__()
        self._go = go
        self._preferences = preferences
        self._games: Sequence[Unfinished] = ()

    def offer(self, games: Sequence[Unfinished]) -> None:
        self._games = games

    def draw(self, page: Page) -> None:
        canvas = page.canvas
        page.title = _("Thousand")
        canvas.room()
        table = table_in(canvas.box)
        self._draw_languages(page, canvas.box.inset(14).cut_top(34)[0])
        width = 310 + canvas.line_height(theme.BODY) * 9
        height = self._lead_height(canvas, width) + 2 * (_BUTTON + _PADDING) + 8
        whole = Box.around(table.centre, table.w, min(table.h - 32, _EMBLEM + height + 66))
        bottom, rest = whole.cut_bottom(32, 14)
        menu, emblem = rest.cut_bottom(height, 14)
        self._draw_opponents(canvas, table)
        _draw_emblem(canvas, emblem)
        self._draw_menu(page, Box.around(menu.centre, width, menu.h))
        button_row(page, bottom.inset(36, 0), self._other_screens(), "centre", _QUIET)

    def draw_as_backdrop(self, page: Page) -> None:
        page.canvas.room()

    @property
    def _newcomer(self) -> bool:
        return not (self._preferences.settings.tutorial_offered or self._games)

    def _lead_height(self, canvas: Canvas, width: float) -> float:
        """Of what stands above the first button."""
        if self._games:
            return standings_height(canvas) + 12
        return (
            canvas.text_height(_invitation(), theme.BODY, width - 2 * _PADDING) + 10 if self._newcomer else 0
        )

    def _draw_menu(self, page: Page, box: Box) -> None:
        canvas, go = page.canvas, self._go
        canvas.panel(box)
        lead, buttons = box.inset(_PADDING).cut_top(self._lead_height(canvas, box.w))
        new_game = partial(Action, "new-game", _("Play"), partial(go, "new game"))
        learn = partial(Action, "tutorial", _("Learn"), self._learn)
        daily = Action("daily", _("Today's deals"), partial(go, "today"))
        if self._games:
            latest = self._games[0]
            draw_standings(canvas, lead.cut_bottom(12)[1].inset(6, 0), latest.heading.players, latest.totals)
            first = [
                Action("continue", _("Continue"), partial(go, to.Resume(latest)), primary=True, default=True)
            ]
            if len(self._games) > 1 or latest.heading.opened:
                label = f"{_('All games')} ({len(self._games)})"
                first.append(Action("unfinished", label, partial(go, to.UnfinishedGames(self._games))))
            second = [new_game(), daily, learn()]
        elif self._newcomer:
            canvas.paragraph(_invitation(), lead, theme.BODY.inked(theme.BRIGHT_GOLD), "centre")
            first, second = [learn(primary=True, default=True)], [new_game(), daily]
        else:
            first, second = [new_game(primary=True, default=True)], [daily, learn()]
        for row, actions in zip(buttons.rows(2, 8), (first, second), strict=True):
            for cell, action in zip(row.columns(len(actions), 8), actions, strict=True):
                button(page, cell, action, theme.STRONG._replace(size=17))

    def _draw_opponents(self, canvas: Canvas, table: Box) -> None:
        players = (self._games[0].heading if self._games else self._preferences.settings).players
        faces = [player.face for player in players[1:]]
        size, reach = min(canvas.box.h * 0.19, table.w * 0.15), table.w * 0.41
        for seat, (face, side) in enumerate(zip(faces, (-1, 1), strict=False), 1):
            x, y = table.centre[0] + side * reach, table.y + size * 0.5
            canvas.shadow(Box.around((x, y), size, size), size / 2)
            canvas.portrait(face, "happy", (x, y), size, theme.SEAT_COLOURS[seat], flipped=side > 0)
            plate = Box.around((x, y + size * 0.54), size, 30)
            canvas.fill(plate, theme.PANEL, 15)
            canvas.outline(plate, theme.EDGE, 15)
            canvas.label(player_name(CAST[face]), plate.inset(8, 0), theme.STRONG, "centre")

    def _draw_languages(self, page: Page, box: Box) -> None:
        preferences = self._preferences
        speak = [
            Action(
                f"language:{code}",
                name,
                partial(preferences.change, language=code),
                role="option",
                on=code == preferences.language,
            )
            for code, name in LANGUAGES.items()
        ]
        button_row(page, box, speak, "right", _QUIET)

    def _other_screens(self) -> list[Action]:
        go, rules = self._go, self._preferences.rules
        return [
            Action("rules", _("Rules"), partial(go, to.Rulebook(rules))),
            Action("statistics", _("Statistics"), partial(go, "statistics")),
            Action("settings", _("Settings"), partial(go, "settings")),
            Action("about", _("About"), partial(go, "about")),
            Action("quit", _("Quit"), partial(go, "quit")),
        ]

    def _learn(self) -> None:
        if self._newcomer:
            self._preferences.change(tutorial_offered=True)
            self._go(to.Lesson("basics"))
        else:
            self._go("lessons")


def _invitation() -> str:
    return _("New to the game? Learn it at the table in five minutes.")


def _draw_emblem(canvas: Canvas, room: Box) -> None:
    tagline, rest = room.cut_bottom(canvas.line_height(theme.BODY), 2)
    name, logo = rest.cut_bottom(50)
    height = min(logo.h, room.w * 0.6 / _LOGO_SHAPE)
    canvas.image("logo.png", Box.around(logo.cut_bottom(height)[0].centre, height * _LOGO_SHAPE, height))
    canvas.label(_("Thousand"), name.moved(0, 2.5), _NAME.inked(theme.INLAY), "centre")
    canvas.label(_("Thousand"), name, _NAME, "centre")
    canvas.label(_("Three players, 24 cards, and a race to 1000"), tagline, theme.BODY, "centre")
