"""Home: the chosen room, with the opponents waiting and each way to play lying on the table."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from thousand.album.feats import FEATS
from thousand.engine.cards import parse_cards
from thousand.journey.stops import MOST_STARS
from thousand.players import PERSON
from thousand.storage.day_deals import DEALERS
from thousand.storage.days import Day
from thousand.storage.journey import Journey
from thousand.storage.unfinished import Unfinished
from thousand.ui.far.company import between_heads, cloth
from thousand.ui.far.scene import FarScene
from thousand.ui.far.things import draw_prop, draw_sign
from thousand.ui.home import things
from thousand.ui.home.things import Thing
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.figures import Posture
from thousand.ui.shell import to
from thousand.ui.shell.collection import Collection
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import button_face, cloth_button
from thousand.ui.widgets.fans import draw_fan
from thousand.ui.widgets.icon_row import draw_icon_line
from thousand.ui.widgets.page import Page
from thousand.ui.words.album import feats_text
from thousand.ui.words.chapters import PATH
from thousand.ui.words.journey import stars_text, stop_number
from thousand.ui.words.language import _
from thousand.ui.words.names import number

_MAIN_BUTTON = 290, 76
_SIDE_BUTTON = 132, 44
_MAIN_WORDS = theme.Style(34, theme.INK, face="display")
_MAIN_LINE = theme.SMALL_STRONG.inked(theme.INK)
_WIDEST_ROW = 980
_WAITING = (
    Posture("happy", cards=7, looking_up=True),
    Posture("calm", looking_up=True, with_tea=True),
    Posture("calm", looking_up=True),
)


class Title(FarScene):
    def __init__(
        self, go: Go, preferences: Preferences, collection: Collection, now: Callable[[], datetime]
    ) -> None:
        super().__init__(preferences)
        self.today = now().date()
        self._go = go
        self._collection = collection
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
        return super().update(seconds) or past_midnight

    def company(self) -> list[tuple[str, Posture]]:
        players = (self._games[0].heading if self._games else self.preferences.settings).players
        return [(player.face, posture) for player, posture in zip(players[1:], _WAITING, strict=False)]

    def draw_things(self, page: Page) -> None:
        canvas, staging = page.canvas, page.canvas.far.staging
        page.title = _("Thousand")
        wall = between_heads(staging, self.figures(canvas))
        draw_sign(
            canvas, Box.around((staging.stage.centre[0], wall.centre[1]), staging.stage.w * 0.41, wall.h)
        )
        top, rest = cloth(staging).cut_top(9)[1].cut_top(_MAIN_BUTTON[1] + 8, 6)
        foot, row = rest.cut_top(10)[1].cut_bottom(34, 16)
        if not staging.is_compact:
            draw_prop(canvas, (top.right - 76, top.bottom + 6), 0.62)
        self._draw_game(page, Box.around(top.centre, *_MAIN_BUTTON))
        ways = [self._journey_thing(), self._day_thing(), *self._learning_things(), self._album_thing()]
        things.draw_things(page, Box.around(row.centre, min(row.w, _WIDEST_ROW), row.h), ways)
        draw_icon_line(page, foot, self._other_screens())

    def _draw_game(self, page: Page, box: Box) -> None:
        """The gold button that plays or continues, with the other games beside it."""
        canvas, main = page.canvas, self._main_action()
        line, name = button_face(page, box, main).inset(12, 4).cut_bottom(24)
        canvas.label(_("Continue") if self._games else main.label, name, _MAIN_WORDS, "centre")
        canvas.label(main.value, line, _MAIN_LINE, "centre")
        anew = Box(box.right + 14, box.centre[1] - _SIDE_BUTTON[1] / 2, *_SIDE_BUTTON)
        if self._games:
            cloth_button(page, anew, Action("new-game", _("New game"), partial(self._go, "new game")))
        if len(self._games) > 1 or any(game.heading.opened for game in self._games):
            label = f"{_('All games')} ({len(self._games)})"
            show = partial(self._go, to.UnfinishedGames(self._games))
            cloth_button(page, anew._replace(x=box.x - 14 - anew.w), Action("unfinished", label, show))
        else:
            draw_fan(canvas, Box(box.x - 134, box.y + 4, 120, box.h + 2), parse_cards("AS KH QH"))

    def _main_action(self) -> Action:
        main = partial(Action, primary=True, default=True)
        if not self._games:
            return main("new-game", _("Play"), partial(self._go, "new game"), value=_("A race to 1000"))
        latest = self._games[0]
        line = _("Round {number} · you have {total}").format(
            number=latest.round_number, total=number(latest.totals[PERSON])
        )
        return main("continue", _("Continue the game"), partial(self._go, to.Resume(latest)), value=line)

    def _journey_thing(self) -> Thing:
        journey, line = self._journey or Journey(), ""
        if self._journey:
            line = stars_text(journey.stars, MOST_STARS) if journey.finished else stop_number(journey.current)
        action = Action("journey", _("The journey"), partial(self._go, to.JourneyMap()), value=line)
        return Thing(
            action, partial(things.draw_postcards, journey.current.id, f"{journey.stars}/{MOST_STARS}"), 1.35
        )

    def _day_thing(self) -> Thing:
        played, line = [False] * len(DEALERS), ""
        if self._day:
            played = [attempt.points is not None for attempt in self._day.own]
            line = _("Deals: {done} of {count}").format(done=sum(played), count=len(played))
        action = Action("daily", _("Today's deals"), partial(self._go, "today"), value=line)
        return Thing(action, partial(things.draw_calendar, self.today, played), 1.15)

    def _learning_things(self) -> list[Thing]:
        done = [chapter in self.preferences.settings.chapters_done for chapter in PATH]
        line = _("Lessons: {done} of {count}").format(done=sum(done), count=len(PATH))
        lessons = Action("tutorial", _("Learn"), partial(self._go, "lessons"), value=line)
        puzzles = Action("puzzles", _("Puzzles"), partial(self._go, to.Puzzles()))
        return [Thing(lessons, partial(things.draw_book, done)), Thing(puzzles, things.draw_puzzle, 0.9)]

    def _album_thing(self) -> Thing:
        line = feats_text(self._collection.album.count, len(FEATS))
        return Thing(
            Action("statistics", _("Album"), partial(self._go, "statistics"), value=line), things.draw_album
        )

    def _other_screens(self) -> list[Action]:
        go, rules = self._go, self.preferences.rules
        return [
            Action("rules", _("Rules"), partial(go, to.Rulebook(rules)), icon="book-open"),
            Action("settings", _("Settings"), partial(go, "settings"), icon="gear"),
            Action("about", _("About"), partial(go, "about"), icon="info"),
            Action("quit", _("Quit"), partial(go, "quit"), icon="power"),
        ]
