"""Opens a day's calendar and its deals, and holds the day that is open."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import assert_never

from thousand.storage.day_deals import Deals
from thousand.storage.days import Day, day_file
from thousand.storage.spare_sets import day_to_play
from thousand.ui.daily.beside import BesideTheExpert
from thousand.ui.daily.calendar import Month, dates_of
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.daily.overview import Overview
from thousand.ui.daily.play import DealPlay, ExpertReplay
from thousand.ui.play.tables import table_for
from thousand.ui.services import Feature, Services
from thousand.ui.shell import to


class DailyRoutes(Feature):
    def __init__(self, go: to.Go, services: Services) -> None:
        super().__init__(go, services)
        self.open_day: OpenDay | None = None  # it outlives its scenes, so that the expert plays on

    def open(self, place: to.InDaily) -> None:
        go, services = self.go, self.services
        match place:
            case "today":
                self.open_day = None
                go(to.Calendar(Deals(services.now().date())))
            case to.Calendar(deals, month):
                self._with_day(deals, partial(self._show_calendar, month or deals.day))
            case to.NextDeal(deals, or_more):
                self._with_day(deals, partial(self._next_deal, or_more))
            case to.BesideTheExpert(deals):
                self._with_day(deals, partial(self._show_result, place))
            case to.ExpertPlay(game):
                services.stack.push(table_for(ExpertReplay(game, go), go, services))
            case _:
                assert_never(place)

    def _with_day(self, deals: Deals, then: Callable[[OpenDay], None]) -> None:
        """Open this day, unless it is open already."""
        services = self.services

        def opened(day: Day | None) -> None:
            if day:  # or else it could not be read, and the store says why
                self.open_day = OpenDay(day, services.store, services.jobs)
                then(self.open_day)

        if self.open_day and self.open_day.day.deals == deals:
            then(self.open_day)
        else:
            services.read(partial(day_to_play, services.store, deals, services.preferences.rules), opened)

    def _show_calendar(self, month: date, open_day: OpenDay) -> None:
        services, stack = self.services, self.services.stack
        files = {when: day_file(Deals(when), services.preferences.rules) for when in dates_of(month)}

        def show(days: dict[date, Day | None]) -> None:
            shown = Month(min(days), days, services.now().date())
            overview = Overview(self.go, services.preferences, open_day, shown, services.now)
            if isinstance(stack.top, Overview):
                stack.swap(overview)
            else:
                stack.push(overview)

        if stack.scenes[0].is_table:  # the calendar opens over the title screen
            self.go("title")
        services.read(lambda: {when: services.store.read(file) for when, file in files.items()}, show)

    def _next_deal(self, or_more: bool, open_day: OpenDay) -> None:
        deals, index = open_day.day.deals, open_day.day.due
        if index is None:
            self.go(to.NextDeal(deals.following, or_more) if or_more else to.Calendar(deals))
        else:
            play = DealPlay(open_day, index, self.go, self.services)
            self.services.stack.replace_all(table_for(play, self.go, self.services))

    def _show_result(self, place: to.BesideTheExpert, open_day: OpenDay) -> None:
        self.services.stack.push(BesideTheExpert(self.go, self.services.preferences, open_day, place))
        self.go(to.FeatsWon(place.feats))
