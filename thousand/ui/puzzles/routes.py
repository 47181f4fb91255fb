"""Opens the list of puzzles, or one of them at the table."""

from functools import partial
from typing import assert_never

from thousand.players import CAST
from thousand.storage.puzzles import PROGRESS, PuzzleProgress, Theme
from thousand.ui.play.tables import table_for
from thousand.ui.puzzles.listing import Puzzles
from thousand.ui.puzzles.play import PuzzlePlay
from thousand.ui.services import Feature
from thousand.ui.shell import to
from thousand.ui.words.cast import Players


class PuzzleRoutes(Feature):
    def open(self, place: to.InPuzzles) -> None:
        go, services, preferences = self.go, self.services, self.services.preferences
        match place:
            case to.Puzzles(theme):
                services.read(partial(services.store.read, PROGRESS), partial(self._show_list, theme))
            case to.PlayPuzzle(puzzle, progress):
                players = Players((preferences.settings.person, CAST["nina"], CAST["viktor"]))
                play = PuzzlePlay(
                    puzzle, progress, preferences.rules, players, go, services.thinker, services.store
                )
                services.stack.push(table_for(play, go, services))
            case _:
                assert_never(place)

    def _show_list(self, theme: Theme | None, progress: PuzzleProgress | None) -> None:
        preferences = self.services.preferences
        if progress:  # or else it could not be read, and the store says why
            still = preferences.reduced_motion
            self.services.stack.push(Puzzles(self.go, progress, preferences.rules, theme, still=still))
