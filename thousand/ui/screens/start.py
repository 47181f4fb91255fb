"""From the choices on the new-game screen to a dealt game, by way of giving up the one in progress."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from thousand.players import PERSON
from thousand.storage.match import Match
from thousand.storage.store import Store
from thousand.storage.unfinished import Unfinished
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.preferences import Preferences


@dataclass(frozen=True)
class Start:
    go: Navigator
    preferences: Preferences
    store: Store
    seeds: Iterator[int]
    now: Callable[[], datetime]

    def begin(self) -> None:
        self.go.from_disk(self.store.unfinished, self._ask_or_deal)

    def _ask_or_deal(self, games: Sequence[Unfinished]) -> None:
        if games and not games[0].heading.opened:  # the person's own games come first
            self.go.give_up(games[0], self._deal)
        else:
            self._deal()

    def _deal(self) -> None:
        chosen, rules = self.preferences.settings, self.preferences.rules
        dealer = PERSON if chosen.first_game else None  # the dealer is furthest from the forced opening
        self.preferences.change(rules=rules, tutorial_offered=True, first_game=False)
        self.go.play(
            Match.new(
                rules,
                next(self.seeds),
                chosen.name,
                chosen.levels,
                chosen.short,
                self.now(),
                opponents=chosen.opponents,
                face=chosen.face,
                dealer=dealer,
            )
        )
