"""Opens the statistics, the past games and the person's level."""

from functools import partial
from typing import assert_never

from thousand.storage.level import LEDGER, Ledger
from thousand.storage.match import Match
from thousand.storage.statistics import Report, figures
from thousand.storage.summary import Summary
from thousand.ui.career.level import YourLevel
from thousand.ui.career.past_games import PastGames
from thousand.ui.career.statistics import StatisticsDialog
from thousand.ui.play.judging import Judging
from thousand.ui.services import Feature, Services
from thousand.ui.shell import to
from thousand.ui.words.cast import Players


class CareerRoutes(Feature):
    def __init__(self, go: to.Go, services: Services, judging: Judging) -> None:
        super().__init__(go, services)
        self._judging = judging

    def open(self, place: to.InCareer) -> None:
        services = self.services
        match place:
            case "statistics":
                dialog = StatisticsDialog(self.go)
                services.stack.push(dialog)
                self._count_games(dialog, whole=False)
            case to.PastGames(summaries):
                services.stack.push(
                    PastGames(summaries, services.preferences.settings.tables, self._open_game)
                )
            case "level":
                services.read(partial(services.store.read, LEDGER), self._show_level)
            case _:
                assert_never(place)

    def _count_games(self, dialog: StatisticsDialog, *, whole: bool) -> None:
        """First show what is quickly had, and then what needs an earlier release's games to be replayed."""
        store = self.services.store

        def count() -> Report:
            return figures(store.summaries(with_given_up=True, whole=whole))

        def show(report: Report) -> None:
            dialog.figures, dialog.some_unreadable = report, store.has_unreadable_games()
            if not report.whole:
                self._count_games(dialog, whole=True)

        self.services.read_history(count, show)

    def _open_game(self, summary: Summary) -> None:
        def show(match: Match | None) -> None:
            if match:
                self.go(to.ScoreSheet(match.game, Players(match.players)))

        self.services.read(partial(self.services.store.open, summary), show)

    def _show_level(self, ledger: Ledger | None) -> None:
        if ledger:  # or else it could not be read, and the store says why
            self._judging.take_up(ledger)
            self.services.stack.push(
                YourLevel(self.go, self.services.preferences, lambda: self._judging.ledger)
            )
