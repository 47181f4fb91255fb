"""Opens the album, a feat's page and the past games."""

from functools import partial
from typing import assert_never

from thousand.storage.level import LEDGER, Ledger
from thousand.storage.match import Match
from thousand.storage.statistics import Report, figures
from thousand.storage.summary import Summary
from thousand.ui.career.album import AlbumDialog, PageName
from thousand.ui.career.feats import FeatPage
from thousand.ui.career.past_games import PastGames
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
            case "statistics" | "level":
                services.read(partial(services.store.read, LEDGER), partial(self._show_album, place))
            case to.FeatPage(feat):
                keepsake = services.collection.album.won.get(feat.id)
                services.stack.push(FeatPage(self.go, feat, keepsake, services.preferences.settings.person))
            case to.PastGames(summaries):
                services.stack.push(
                    PastGames(summaries, services.preferences.settings.tables, self._open_game)
                )
            case _:
                assert_never(place)

    def _count_games(self, dialog: AlbumDialog, *, whole: bool) -> None:
        """First show what is quickly had, and then what needs an earlier release's games to be replayed."""
        store = self.services.store

        def count() -> Report:
            in_progress = [Summary.of(match) for match in store.games_in_progress()]
            return figures(store.summaries(with_given_up=True, whole=whole), in_progress)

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

    def _show_album(self, place: str, ledger: Ledger | None) -> None:
        """If the ledger could not be read, the store says why."""
        services = self.services
        self._judging.take_up(ledger)
        services.collection.read()
        page: PageName = "level" if place == "level" else "feats"
        dialog = AlbumDialog(
            self.go, services.preferences, services.collection, lambda: self._judging.ledger, page
        )
        services.stack.push(dialog)
        self._count_games(dialog, whole=False)
