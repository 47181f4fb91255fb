"""One of a day's deals at the table: the person's try, with no hint and no undo, and the expert's."""

from functools import partial

from thousand.engine import Game
from thousand.storage.day_deals import Deals
from thousand.ui.daily.expert import EXPERT, table_with
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.play.collecting import Collecting
from thousand.ui.play.explaining import without_the_untaught
from thousand.ui.play.replay import Replay
from thousand.ui.play.turns import Turns
from thousand.ui.services import Services
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Coaching, Driver, Turn
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.days import deal_caption
from thousand.ui.words.language import _
from thousand.ui.worker import AtOnce


class DealPlay(Driver):
    def __init__(self, open_day: OpenDay, index: int, go: Go, services: Services) -> None:
        day, preferences = open_day.day, services.preferences
        game = day.game(index, day.own)
        players = Players(table_with(preferences.settings.person))
        # The opponents are quick, so the day can be played with no worker.
        self.turns = Turns(game, players, day.deals.seed(index), go, AtOnce(), preferences, self._round_over)
        self._collecting = Collecting(self.turns, services)
        super().__init__(self.turns.stage, players)
        self._open_day = open_day
        self._index = index
        self._go = go
        self._preferences = preferences
        self.turns.watchers.append(lambda: open_day.keep(index, self.turns.game))
        self.turns.add_ceremony()
        if not day.own[index].moves:
            self.turns.show_deal(game)

    def update(self) -> bool:
        return self.turns.update()

    def turn(self) -> Turn | None:
        return without_the_untaught(self.turns.turn(), self._preferences.settings)

    def coaching(self) -> Coaching:
        return Coaching(self.turns.shortcut())

    def caption(self) -> str:
        return deal_caption(self._index)

    def menu(self) -> list[Action]:
        return day_menu(self._go, self._open_day.day.deals)

    def tools(self) -> list[Action]:
        return []

    def _round_over(self) -> None:
        self._go(to.BesideTheExpert(self._open_day.day.deals, self._index, self._collecting.won))


class ExpertReplay(Replay):
    def __init__(self, game: Game, go: Go) -> None:
        super().__init__(game, Players(table_with(EXPERT)), 0, go)

    def caption(self) -> str:
        return _("The expert in your seat")


def day_menu(go: Go, deals: Deals) -> list[Action]:
    return [Action("calendar", _("Calendar"), partial(go, to.Calendar(deals)))]
