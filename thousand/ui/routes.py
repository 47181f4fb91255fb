"""Sends each destination to the feature that opens it.

A feature is imported the first time that it is needed, so that the title screen waits for none of the others.
This is the only lazy loading in the ui. The imports are written out so that PyInstaller finds them.
"""

from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from thousand.storage.match import Match
from thousand.ui.home.routes import HomeRoutes
from thousand.ui.services import Feature, Services
from thousand.ui.shell import to

if TYPE_CHECKING:
    from thousand.ui.game.routes import GameRoutes

# What a first game needs, in pieces that each take about one frame to import.
_PRELOADED = (
    "thousand.ui.menus.routes",
    "thousand.ui.new_game.routes",
    "thousand.coach.reasons",
    "thousand.ui.table.scene",
    "thousand.ui.speech.table_commentary",
    "thousand.ui.game.routes",
    "thousand.ui.rounds.routes",
)


class Routes:
    """This is the `go` that scenes call. It has an attribute for each name in `to.FEATURES`."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.home = HomeRoutes(self, services)

    def __call__(self, place: to.Destination) -> None:
        if place == "back":
            self._services.stack.pop()
        elif place == "leave":
            self._services.stack.leave_screen()
        else:
            getattr(self, to.feature_of(place)).open(place)

    def preload(self) -> Iterator[None]:
        """A job for the frames in which the title is read, so that the first deal need not wait."""
        for module in _PRELOADED:
            import_module(module)
            yield

    @property
    def latest_match(self) -> Match | None:
        """The one played last, if any has been. Asking imports nothing, so a crash report may."""
        is_loaded = "game" in vars(self)
        return self.game.playing.saving.match if is_loaded and self.game.playing else None

    @cached_property
    def menus(self) -> Feature:
        from thousand.ui.menus.routes import MenuRoutes

        return MenuRoutes(self, self._services)

    @cached_property
    def settings(self) -> Feature:
        from thousand.ui.settings.routes import SettingsRoutes

        return SettingsRoutes(self, self._services)

    @cached_property
    def new_game(self) -> Feature:
        from thousand.ui.new_game.routes import NewGameRoutes

        return NewGameRoutes(self, self._services)

    @cached_property
    def game(self) -> "GameRoutes":
        from thousand.ui.game.routes import GameRoutes

        return GameRoutes(self, self._services)

    @cached_property
    def rounds(self) -> Feature:
        from thousand.ui.rounds.routes import RoundRoutes

        return RoundRoutes(self, self._services)

    @cached_property
    def career(self) -> Feature:
        from thousand.ui.career.routes import CareerRoutes

        return CareerRoutes(self, self._services, self.game.judging)

    @cached_property
    def lessons(self) -> Feature:
        from thousand.ui.lessons.routes import LessonRoutes

        return LessonRoutes(self, self._services)

    @cached_property
    def puzzles(self) -> Feature:
        from thousand.ui.puzzles.routes import PuzzleRoutes

        return PuzzleRoutes(self, self._services)

    @cached_property
    def daily(self) -> Feature:
        from thousand.ui.daily.routes import DailyRoutes

        return DailyRoutes(self, self._services)

    @cached_property
    def journey(self) -> Feature:
        from thousand.ui.journey.routes import JourneyRoutes

        return JourneyRoutes(self, self._services)
