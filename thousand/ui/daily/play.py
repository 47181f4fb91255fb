"""One of a day's deals at the table: turns and saving, with no hint and no undo."""

from collections.abc import Callable

from thousand.ui.daily.open_day import OpenDay
from thousand.ui.play.ceremony import add_ceremony
from thousand.ui.play.turns import Turns
from thousand.ui.shell.navigator import Actions, Navigator
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching, Driver, Turn
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.days import deal_caption
from thousand.ui.worker import AtOnce


class DealPlay(Driver):
    def __init__(
        self,
        open_day: OpenDay,
        index: int,
        players: Players,
        go: Navigator,
        preferences: Preferences,
        menu: Actions,
        round_over: Callable[[], None],
    ) -> None:
        day = open_day.day
        game = day.game(index, day.own)
        # The opponents are quick, and never queue for the worker behind the expert.
        self.turns = Turns(game, players, day.deals.seed(index), go, AtOnce(), preferences, round_over)
        super().__init__(self.turns.stage, players)
        self._open_day = open_day
        self._index = index
        self._menu = menu
        self.turns.watchers.append(lambda: open_day.keep(index, self.turns.game))
        add_ceremony(self.turns)
        if not day.own[index].moves:
            self.turns.deal(game)

    def update(self) -> bool:
        self._open_day.update()
        return self.turns.update()

    def turn(self) -> Turn | None:
        return self.turns.turn()

    def coaching(self) -> Coaching:
        return Coaching(self.turns.claim_prompt())

    def caption(self) -> str:
        return deal_caption(self._index)

    def menu(self) -> list[Action]:
        return self._menu()

    def tools(self) -> list[Action]:
        return []
