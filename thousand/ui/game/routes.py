"""Opens a game at the table and its end, and holds the game that is being played."""

from functools import partial
from pathlib import Path
from typing import assert_never

from thousand.storage.level import LEDGER
from thousand.ui.game.game_over import GameOver
from thousand.ui.game.match import MatchPlay
from thousand.ui.game.story import HowItWent
from thousand.ui.play.judging import Judging
from thousand.ui.play.tables import table_for
from thousand.ui.services import Feature, Services
from thousand.ui.shell import to
from thousand.ui.words.language import _


class GameRoutes(Feature):
    def __init__(self, go: to.Go, services: Services) -> None:
        super().__init__(go, services)
        self.playing: MatchPlay | None = None  # the latest, for a crash report
        self.judging = Judging(services.store, services.jobs)

    def open(self, place: to.InGame) -> None:
        services = self.services
        match place:
            case to.PlayMatch(match):
                self.playing = MatchPlay(match, self.go, services, self.judging)
                services.stack.replace_all(table_for(self.playing, self.go, services))
            case to.Rematch(match):
                self.go(to.PlayMatch(match.rematch(next(services.seeds), services.now())))
            case to.GameOver(match, feats):
                ending = GameOver(self.go, services.preferences, place)
                services.stack.push(ending)
                services.read_history(partial(services.store.bests_beaten, match), ending.show_bests)
                self.go(to.FeatsWon(feats))
            case to.HowItWent(game, players):
                services.stack.push(HowItWent(self.go, game, players))
            case to.Export(match):
                services.read(partial(services.store.export, match), self._say_where_exported)
            case _:
                assert_never(place)

    def resume_judging(self) -> None:
        """Of the rounds that an earlier run left waiting."""
        self.services.read(partial(self.services.store.read, LEDGER), self.judging.take_up, blocking=False)

    def _say_where_exported(self, path: Path | None) -> None:
        title = _("The record is saved") if path else _("The record could not be saved")
        self.go(to.Message(title, str(path or self.services.store.folder)))
