"""Home: the table before a game, with the opponents waiting and a tile for each way to play."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial

from thousand.engine.cards import parse_cards
from thousand.engine.standing import GOAL
from thousand.journey.stop import Stop
from thousand.journey.stops import MOST_STARS
from thousand.players import PERSON
from thousand.storage.days import Day
from thousand.storage.journey import Journey
from thousand.storage.unfinished import Unfinished
from thousand.ui.home.tile import Tile, tile_row
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.icon_row import IconRow
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.widgets.peak import draw_peak
from thousand.ui.words.cast import player_name
from thousand.ui.words.chapters import PATH
from thousand.ui.words.dates import month_names
from thousand.ui.words.journey import stars_text, stop_number
from thousand.ui.words.language import _
from thousand.ui.words.names import number

_LOGO_SHAPE = 1200 / 540
_NAME = theme.Style(42, theme.BRIGHT_GOLD, face="display")
_WIDEST = 980
_NAME_HEIGHT = 56
_ROSE = (232, 200, 194)
_SKY, _MEADOW = (196, 220, 230), (156, 186, 122)
_FAN = "KH QH AS"


class Title(Scene):
    def __init__(self, go: Go, preferences: Preferences, now: Callable[[], datetime]) -> None:
        super().__init__()
        self.today = now().date()
        self._go = go
        self._preferences = preferences
        self._now = now
        self._games: Sequence[Unfinished] = ()
        self._day: Day | None = None
        self._journey: Journey | None = None

    def offer(self, games: Sequence[Unfinished]) -> None:
        self._games = games

    def show_day(self, day: Day | None) -> None:
        self._day = day

    def show_journey(self, journey: Journey | None) -> None:
        self._journey = journey

    def update(self, seconds: float) -> bool:
        past_midnight = self._now().date() != self.today
        if past_midnight:
            self._go("title")
        return past_midnight

    def draw(self, page: Page) -> None:
        canvas, stage = page.canvas, page.canvas.staging.stage
        page.title = _("Thousand")
        canvas.room()
        whole = Box.around(stage.centre, min(stage.w - 44, _WIDEST), stage.h - 24)
        other_screens = IconRow(self._other_screens(), on_felt=True)
        icons, rest = whole.cut_bottom(other_screens.height(canvas, whole.w), 12)
        # The logo stands on the rim, and the name lies on the cloth, where it can be read in any room.
        emblem, tiles = rest.cut_top(canvas.staging.horizon + 36 + _NAME_HEIGHT - rest.y, 14)
        self._draw_opponents(canvas)
        _draw_emblem(canvas, emblem)
        tile_row(
            page, tiles, [self._play_tile(canvas), self._journey_tile(), self._day_tile(), self._learn_tile()]
        )
        other_screens.draw(page, icons)

    def draw_as_backdrop(self, page: Page) -> None:
        page.canvas.room()

    def _play_tile(self, canvas: Canvas) -> Tile:
        go, felt = self._go, theme.FELTS[canvas.appearance.felt]
        anew = partial(go, "new game")
        if not self._games:
            play = Action("new-game", _("Play"), anew, value=_("A race to 1000"), default=True)
            return Tile(play, _("Play"), felt, _draw_fan)
        latest, links = self._games[0], [Action("new-game", _("New game"), anew)]
        if len(self._games) > 1 or latest.heading.opened:
            every = partial(go, to.UnfinishedGames(self._games))
            links.append(
                Action("unfinished", f"{_('All games')} ({len(self._games)})", every, icon="dots-three")
            )
        line = _("Round {number}").format(number=latest.round_number)
        resume = Action(
            "continue", _("Continue the game"), partial(go, to.Resume(latest)), value=line, default=True
        )
        return Tile(
            resume, _("Resume"), felt, partial(_draw_standings, latest), latest.totals[PERSON] / GOAL, links
        )

    def _journey_tile(self) -> Tile:
        journey, line, progress = self._journey or Journey(), "", None
        if self._journey:
            line = stars_text(journey.stars, MOST_STARS) if journey.finished else stop_number(journey.current)
            progress = journey.stars / MOST_STARS
        action = Action("journey", _("The journey"), partial(self._go, to.JourneyMap()), value=line)
        return Tile(action, _("The journey"), _SKY, partial(_draw_train, journey.current), progress)

    def _day_tile(self) -> Tile:
        line, progress = "", None
        if self._day:
            played, count = sum(attempt.points is not None for attempt in self._day.own), len(self._day.own)
            line, progress = _("Deals: {done} of {count}").format(done=played, count=count), played / count
        action = Action("daily", _("Today's deals"), partial(self._go, "today"), value=line)
        return Tile(action, _("Today"), theme.HONEY, partial(_draw_date, self.today), progress)

    def _learn_tile(self) -> Tile:
        done = sum(chapter in self._preferences.settings.chapters_done for chapter in PATH)
        line = _("Lessons: {done} of {count}").format(done=done, count=len(PATH))
        action = Action("tutorial", _("Learn"), partial(self._go, "lessons"), value=line)
        puzzles = Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles()))
        return Tile(action, _("Learn"), _ROSE, _draw_teacher, done / len(PATH), [puzzles])

    def _draw_opponents(self, canvas: Canvas) -> None:
        players = (self._games[0].heading if self._games else self._preferences.settings).players
        stage = canvas.staging.stage
        size = stage.h * 0.18
        # The first sits on the left and the last on the right. One alone sits on the right.
        sides = {1: -1, len(players) - 1: 1}
        for seat, side in sides.items():
            x = stage.centre[0] + side * stage.w * 0.3
            centre = x, canvas.staging.rim_at(x) - size * 0.2
            canvas.shadow(Box.around(centre, size, size), size / 2)
            canvas.portrait(
                players[seat].face, "happy", centre, size, theme.SEAT_COLOURS[seat], flipped=side > 0
            )

    def _other_screens(self) -> list[Action]:
        go, rules = self._go, self._preferences.rules
        return [
            Action("rules", _("Rules"), partial(go, to.Rulebook(rules)), icon="book-open"),
            Action("statistics", _("Statistics"), partial(go, "statistics"), icon="chart-bar"),
            Action("settings", _("Settings"), partial(go, "settings"), icon="gear"),
            Action("about", _("About"), partial(go, "about"), icon="info"),
            Action("quit", _("Quit"), partial(go, "quit"), icon="power"),
        ]


def _draw_emblem(canvas: Canvas, room: Box) -> None:
    name, logo = room.cut_bottom(_NAME_HEIGHT)
    height = min(logo.h, room.w * 0.56 / _LOGO_SHAPE)
    canvas.image("logo.png", Box.around(logo.cut_bottom(height)[0].centre, height * _LOGO_SHAPE, height))
    canvas.label(_("Thousand"), name, _NAME, "centre")


def _draw_fan(canvas: Canvas, box: Box) -> None:
    (x, y), width = box.centre, min(box.h * 0.56, box.w * 0.39)
    for place, card in enumerate(parse_cards(_FAN), -1):
        canvas.card(card, (x + place * width * 0.52, y + abs(place) * width * 0.08 - 2), width, -14 * place)


def _draw_standings(game: Unfinished, canvas: Canvas, box: Box) -> None:
    """The names and totals of a game in progress, on a leaf of the score pad."""
    slip(canvas, leaf := box.inset(10, 8), 4, theme.LEAF)
    binding, rest = leaf.cut_top(10, 2)
    canvas.fill(binding, theme.CRIMSON, 3)
    rows = rest.inset(8, 1).rows(len(game.totals))
    style = ink.HAND._replace(size=min(19, rows[0].h * 0.6))
    for seat, (player, row) in enumerate(zip(game.heading.players, rows, strict=True)):
        total, name = row.cut_right(min(row.w / 2, canvas.text_width("−000", style)), 2)
        canvas.fill(row.cut_top(1)[0], theme.FAINT_RULE if seat else theme.LEAF)
        canvas.label(player_name(player), name, style.inked(theme.SEAT_INKS[seat]), may_cut=True)
        canvas.label(number(game.totals[seat]), total, style, "right", may_cut=True)


def _draw_train(stop: Stop, canvas: Canvas, box: Box) -> None:
    """The journey's picture: a train on its way to the sign of this stop."""
    meadow, size = box.cut_bottom(box.h * 0.36)[0], min(box.h * 0.56, box.w * 0.5)
    for across, height in ((0.48, 0.6), (0.66, 0.88)):
        draw_peak(canvas, (box.x + box.w * across, meadow.y + 1), size * height)
    canvas.fill(meadow, _MEADOW, 5)
    canvas.fill(meadow.cut_top(8)[0], _MEADOW)
    rail = meadow.bottom - meadow.h * 0.26
    sign = Box.around((box.x + box.w * 0.21, meadow.y - size * 0.42), size * 0.64, size * 0.64)
    canvas.fill(Box(sign.centre[0] - 2, sign.y, 4, rail - 8 - sign.y), theme.BRASS)
    canvas.fill(sign, theme.CRIMSON, sign.w)
    canvas.fill(sign.inset(2.5), theme.LEAF, sign.w)
    canvas.emblem(stop.picture[0], sign.centre, sign.w * 0.66)
    for sleeper in Box(box.x + 4, rail + 2, box.w - 8, 4).columns(11, box.w / 22):
        canvas.fill(sleeper, theme.BRASS)
    canvas.fill(Box(box.x, rail, box.w, 2.5), theme.INK)
    canvas.emblem("locomotive", (box.x + box.w * 0.6, rail - size * 0.47), size * 1.1)


def _draw_date(today: date, canvas: Canvas, box: Box) -> None:
    side = min(box.w * 0.72, box.h * 0.8)
    leaf = Box.around(box.centre, side * 1.04, side)
    canvas.shadow(leaf, 8)
    canvas.fill(leaf, theme.LEAF, 8)
    month, day = leaf.cut_top(leaf.h * 0.29)
    canvas.fill(month, theme.CRIMSON, 8)
    canvas.fill(month.cut_bottom(8)[0], theme.CRIMSON)
    style = ink.TAG._replace(size=leaf.w * 0.14, colour=theme.LEAF)
    canvas.label(month_names()[today.month - 1], month.inset(4, 0), style, "centre")
    canvas.label(str(today.day), day, ink.FIGURE._replace(size=day.h * 0.74), "centre")


def _draw_teacher(canvas: Canvas, box: Box) -> None:
    (x, y), size = box.centre, min(box.h * 0.76, box.w * 0.58)
    canvas.card(None, (x + size * 0.36, y), size * 0.64, -11)
    canvas.portrait("vera", "happy", (x - size * 0.22, y), size, theme.LEAF)
