"""Which of the day's screens leads to which."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

from thousand.storage.day_deals import Deals
from thousand.storage.days import Day, day_file
from thousand.storage.store import Store
from thousand.ui.daily.beside import BesideTheExpert
from thousand.ui.daily.calendar import Month, dates_of
from thousand.ui.daily.expert import EXPERT, table_with
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.daily.overview import Overview, Ways
from thousand.ui.daily.play import DealPlay
from thousand.ui.daily.replay import ExpertReplay
from thousand.ui.intents import Key
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.stack import Stack
from thousand.ui.system import copy_text
from thousand.ui.table.driver import Driver
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.days import result_line
from thousand.ui.words.language import _
from thousand.ui.worker import Thinker


@dataclass(frozen=True)
class Days:
    go: Navigator
    stack: Stack
    table: Callable[[Driver], Scene]
    preferences: Preferences
    store: Store
    thinker: Thinker
    now: Callable[[], datetime]

    def show_today(self) -> None:
        self._choose(self.now().date())

    @property
    def _players(self) -> Players:
        return Players(table_with(self.preferences.settings.person))

    def _read(self, deals: Deals, *, replayed: bool = True) -> Day | None:
        return self.store.read(day_file(deals, self.preferences.rules, replayed=replayed))

    def _open(self, read: Callable[[], Day | None], then: Callable[[OpenDay], None]) -> None:
        """A day that cannot be read is not offered afresh, and the store tells the player why."""
        self.go.from_disk(read, lambda day: then(OpenDay(day, self.store, self.thinker)) if day else None)

    def _choose(self, when: date) -> None:
        self._open(partial(self._read, Deals(when)), lambda open_day: self._show(open_day, when))

    def _show(self, open_day: OpenDay, month: date) -> None:
        def read() -> dict[date, Day | None]:
            return {when: self._read(Deals(when), replayed=False) for when in dates_of(month)}

        self.go.from_disk(read, partial(self._show_with, open_day))

    def _show_with(self, open_day: OpenDay, days: dict[date, Day | None]) -> None:
        month = Month(min(days), days, self.now().date(), self._choose, partial(self._show, open_day))
        ways = Ways(
            play=partial(self._play, open_day),
            review=partial(self._review, open_day),
            replay=partial(self._replay, open_day),
            copy=lambda lead: self._copy(result_line(open_day.day, lead)),
            more=partial(self._open, partial(self._next_unfinished, open_day.day.deals), self._play),
        )
        if isinstance(shown := self.stack.top, Overview):  # it stays, so that the focus does
            shown.open_day, shown.month, shown.ways = open_day, month, ways
        else:
            person, language = self.preferences.settings.person, self.preferences.language
            self.stack.push(Overview(open_day, month, person, language, ways))

    def _next_unfinished(self, deals: Deals) -> Day | None:
        deals = deals.following
        while (day := self._read(deals)) and day.due is None:
            deals = deals.following
        return day

    def _play(self, open_day: OpenDay) -> None:
        index = open_day.day.due
        if index is None:
            self._leave_table(open_day)
            return
        menu, over = partial(self._menu, open_day), partial(self._compare, open_day, index)
        play = DealPlay(open_day, index, self._players, self.go, self.preferences, menu, over)
        self.stack.show(self.table(play))

    def _menu(self, open_day: OpenDay) -> list[Action]:
        return [
            Action("calendar", _("Calendar"), partial(self._leave_table, open_day)),
            Action("leave", _("Title screen"), self.go.title),
        ]

    def _leave_table(self, open_day: OpenDay) -> None:
        self.go.title()
        self._show(open_day, open_day.day.deals.day)

    def _compare(self, open_day: OpenDay, index: int) -> None:
        def actions() -> list[Action]:
            day = open_day.day
            menu = partial(self.go.menu, day.rules, partial(self._menu, open_day))
            replay = None if day.lead(index) is None else partial(self._replay, open_day, index)
            onward = _("The day's result") if day.due is None else _("Next deal")
            return [
                Action("menu", _("Menu"), menu, key=Key.BACK),
                Action("review", _("Review the round"), partial(self._review, open_day, index)),
                Action("expert", _("See the expert's play"), replay),
                Action("continue", onward, partial(self._play, open_day), primary=True, default=True),
            ]

        self.stack.push(BesideTheExpert(open_day, index, self._players, actions))

    def _review(self, open_day: OpenDay, index: int) -> None:
        self.go.review(open_day.day.game(index, open_day.day.own), self._players, 0)

    def _replay(self, open_day: OpenDay, index: int) -> None:
        game = open_day.day.game(index, open_day.day.expert)
        self.stack.push(self.table(ExpertReplay(game, Players(table_with(EXPERT)), 0, self.go)))

    def _copy(self, line: str) -> None:
        self.go.message(_("Copied") if copy_text(line) else _("The clipboard could not be used"), line)
