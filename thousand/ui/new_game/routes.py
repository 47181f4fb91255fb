"""Opens the choices for a new game, and deals it."""

from collections.abc import Sequence
from typing import assert_never

from thousand.storage.rivals import tallies_by_rival
from thousand.storage.unfinished import Unfinished
from thousand.ui.new_game.dialog import NewGame, chosen_match
from thousand.ui.new_game.house_rules import HouseRules
from thousand.ui.services import Feature
from thousand.ui.shell import to


class NewGameRoutes(Feature):
    def open(self, place: to.InNewGame) -> None:
        services, store = self.services, self.services.store
        match place:
            case "new game":
                dialog = NewGame(self.go, services.preferences)
                services.stack.push(dialog)
                services.read_history(lambda: tallies_by_rival(store.summaries()), dialog.show_tallies)
            case "house rules":
                services.stack.push(HouseRules(self.go, services.preferences))
            case "deal":
                services.read(store.unfinished, self._make_room_and_deal)
            case _:
                assert_never(place)

    def _make_room_and_deal(self, unfinished: Sequence[Unfinished]) -> None:
        """Each size of table has one game of the person's own, so one in progress there is given up first."""
        size = self.services.preferences.rules.players
        own = [game for game in unfinished if not game.heading.opened and len(game.totals) == size]
        if own:
            self.go(to.GiveUp(own[0], then=self._deal))
        else:
            self._deal()

    def _deal(self) -> None:
        services = self.services
        match = chosen_match(
            services.preferences, next(services.seeds), services.now(), seeded=services.seeded
        )
        self.go(to.PlayMatch(match))
