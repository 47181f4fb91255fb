"""Which of the day's screens leads to which."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

from thousand.storage.day_deals import Deals
from thousand.storage.days import Day, day_file
from thousand.storage.players import Player
from thousand.storage.store import Store
from thousand.ui.daily.calendar import Month, dates_of
from thousand.ui.daily.comparison import Comparison
from thousand.ui.daily.expert import EXPERT, table_with
from thousand.ui.daily.overview import Overview, Ways
from thousand.ui.daily.play import DealPlay
from thousand.ui.daily.replay import ExpertReplay
from thousand.ui.daily.sitting import Sitting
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
    def _person(self) -> Player:
        return Player(self.preferences.settings.face, self.preferences.settings.name)

    @property
    def _players(self) -> Players:
        return Players(table_with(self._person))

    def _read(self, deals: Deals, *, replayed: bool = True) -> Day | None:
        rules = self.preferences.settings.rules_in(self.preferences.language)
        return self.store.read(day_file(deals, rules, replayed=replayed))

    def _open(self, read: Callable[[], Day | None], then: Callable[[Sitting], None]) -> None:
        """A day that cannot be read is not offered afresh, and the store tells the player why."""
        self.go.from_disk(read, lambda day: then(Sitting(day, self.store, self.thinker)) if day else None)

    def _choose(self, when: date) -> None:
        self._open(partial(self._read, Deals(when)), lambda sitting: self._show(sitting, when))

    def _show(self, sitting: Sitting, month: date) -> None:
        def read() -> dict[date, Day | None]:
            return {when: self._read(Deals(when), replayed=False) for when in dates_of(month)}

        self.go.from_disk(read, partial(self._show_with, sitting))

    def _show_with(self, sitting: Sitting, days: dict[date, Day | None]) -> None:
        month = Month(min(days), days, self.now().date(), self._choose, partial(self._show, sitting))
        ways = Ways(
            play=partial(self._play, sitting),
            review=partial(self._review, sitting),
            replay=partial(self._replay, sitting),
            copy=lambda lead: self._copy(result_line(sitting.day, lead)),
            more=partial(self._open, partial(self._next_unfinished, sitting.day.deals), self._play),
        )
        if isinstance(shown := self.stack.top, Overview):  # it stays, so that the focus does
            shown.sitting, shown.month, shown.ways = sitting, month, ways
        else:
            self.stack.push(Overview(sitting, month, self._person, self.preferences.language, ways))

    def _next_unfinished(self, deals: Deals) -> Day | None:
        deals = deals.following
        while (day := self._read(deals)) and day.due is None:
            deals = deals.following
        return day

    def _play(self, sitting: Sitting) -> None:
        index = sitting.day.due
        if index is None:
            self._leave_table(sitting)
            return
        menu, over = partial(self._menu, sitting), partial(self._compare, sitting, index)
        play = DealPlay(sitting, index, self._players, self.go, self.preferences, menu, over)
        self.stack.show(self.table(play))

    def _menu(self, sitting: Sitting) -> list[Action]:
        return [
            Action("calendar", _("Calendar"), partial(self._leave_table, sitting)),
            Action("leave", _("Title screen"), self.go.title),
        ]

    def _leave_table(self, sitting: Sitting) -> None:
        self.go.title()
        self._show(sitting, sitting.day.deals.day)

    def _compare(self, sitting: Sitting, index: int) -> None:
        def actions() -> list[Action]:
            day = sitting.day
            menu = partial(self.go.menu, day.rules, partial(self._menu, sitting))
            replay = None if day.lead(index) is None else partial(self._replay, sitting, index)
            onward = _("The day's result") if day.due is None else _("Next deal")
            return [
                Action("menu", _("Menu"), menu, key=Key.BACK),
                Action("review", _("Review the round"), partial(self._review, sitting, index)),
                Action("expert", _("See the expert's play"), replay),
                Action("continue", onward, partial(self._play, sitting), primary=True, default=True),
            ]

        self.stack.push(Comparison(sitting, index, self._players, actions))

    def _review(self, sitting: Sitting, index: int) -> None:
        self.go.review(sitting.day.game(index, sitting.day.own), self._players, 0)

    def _replay(self, sitting: Sitting, index: int) -> None:
        game = sitting.day.game(index, sitting.day.expert)
        self.stack.push(self.table(ExpertReplay(game, Players(table_with(EXPERT)), 0, self.go)))

    def _copy(self, line: str) -> None:
        self.go.message(_("Copied") if copy_text(line) else _("The clipboard could not be used"), line)
