"""A day while it is open: it keeps the person's moves, and has the expert play the same cards meanwhile."""

from functools import partial

from thousand.engine import Game
from thousand.storage.days import Day, day_file, first_unfinished
from thousand.storage.store import Store
from thousand.ui.daily.expert import expert_turn
from thousand.ui.inquiry import Inquiry
from thousand.ui.worker import Thinker

_PATIENCE = 120  # seconds for a move: the work is fixed, so a slow machine takes as long as it must


class OpenDay:
    def __init__(self, day: Day, store: Store, thinker: Thinker) -> None:
        self.day = day
        self.failed = False  # the expert could not think, and is not asked again while the day is open
        self._store = store
        self._thinker = thinker
        self._dealt = day.begun
        self._asked: Inquiry[Game] | None = None

    def keep(self, index: int, game: Game) -> None:
        """The person's round as it stands."""
        self._dealt = True
        self._change(self.day.with_own(index, game))

    def update(self) -> bool:
        """Move the expert on. Returns whether a round of the expert's has just ended, or failed."""
        index = first_unfinished(self.day.expert)
        if index is None or self.failed or not self._dealt:
            return False
        if self._asked is None:
            self._ask(index, self.day.game(index, self.day.expert))
        elif self._asked.settled():
            game, self._asked = self._asked.answer, None
            if game is None:
                self.failed = True
            elif game.results:
                self._change(self.day.with_expert(index, game))
            else:
                self._ask(index, game)
        return self.failed or self.day.expert[index].points is not None

    def _ask(self, index: int, game: Game) -> None:
        self._asked = Inquiry(
            self._thinker, partial(expert_turn, game, self.day.deals.seed(index)), _PATIENCE
        )

    def _change(self, day: Day) -> None:
        self.day = day
        self._store.start_changing(day_file(day.deals, day.rules), day.laid_over)
