"""Opens the title screen, continues or gives up a game in progress, opens a file, and reports on bad ones."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import assert_never

from thousand.engine import RecordError
from thousand.storage.day_deals import Deals
from thousand.storage.days import day_file
from thousand.storage.journey import JOURNEY
from thousand.storage.match import Match
from thousand.storage.unfinished import Unfinished
from thousand.ui.home.title import Title
from thousand.ui.home.welcome import Welcome
from thousand.ui.services import Feature
from thousand.ui.shell import to
from thousand.ui.words.faults import fault_text
from thousand.ui.words.language import _
from thousand.ui.words.notices import notices_text


class HomeRoutes(Feature):
    def open(self, place: to.InHome) -> None:
        services = self.services
        match place:
            case "title" if services.preferences.first_start:
                services.stack.replace_all(Welcome(self.go, services.preferences))
            case "title":
                self._show_title()
            case "notices":
                if notices := services.store.take_notices():
                    self.go(to.Message(*notices_text(notices)))
            case to.UnfinishedGames(games):
                from thousand.ui.home.unfinished_games import UnfinishedGames  # the title needs no dialogs

                services.stack.push(UnfinishedGames(self.go, games, services.preferences.settings.tables))
            case to.Resume(game):
                services.read(partial(services.store.load_unfinished, game.id), self._resume)
            case to.GiveUp(game, then):
                self._ask_to_give_up(game, then)
            case to.File(path, found):
                self._open_file(path, found)
            case _:
                assert_never(place)

    def _show_title(self) -> None:
        services, store = self.services, self.services.store
        title = Title(self.go, services.preferences, services.collection, services.now)
        today = day_file(Deals(title.today), services.preferences.rules)
        services.stack.replace_all(title)
        services.read(store.unfinished, title.offer)
        services.read(partial(store.read, JOURNEY), title.show_journey, blocking=False)
        services.read(partial(store.read, today), title.show_day, blocking=False)
        services.collection.read()

    def _resume(self, match: Match | None) -> None:
        self.go(to.PlayMatch(match) if match else "title")

    def _ask_to_give_up(self, game: Unfinished, then: Callable[[], None] | None) -> None:
        from thousand.ui.home.unfinished_games import GiveUp

        services = self.services
        go_on = then or partial(self.go, "title")

        def give_up() -> None:
            services.read(partial(services.store.give_up, game.id, services.now()), lambda _done: go_on())

        services.stack.push(GiveUp(game, services.preferences.settings.tables, give_up))

    def _open_file(self, path: Path, found: Match | RecordError | None) -> None:
        if found is None:
            self.services.read(partial(self.services.store.read_record, path), partial(self._open_file, path))
        elif isinstance(found, Match):
            self.go(to.PlayMatch(found))
        else:
            fault = fault_text(found, in_english=self.services.preferences.language == "en")
            self.go(to.Message(_("This file cannot be opened"), f"{path.name}\n\n{fault}"))
