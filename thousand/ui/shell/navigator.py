"""How a scene goes to another without knowing it. `ui/routes.py` says what each way leads to."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from thousand.engine import Game
from thousand.engine.rules import Rules
from thousand.engine.view import View
from thousand.storage.learning import Chapter
from thousand.storage.match import Match
from thousand.storage.puzzles import Progress, Puzzle, Theme
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players

Actions = Callable[[], list[Action]]  # made at each drawing, in the language of the moment

T = TypeVar("T")


class Navigator(Protocol):
    def back(self) -> None:
        """Close the dialog on top."""

    def leave(self) -> None:
        """Close the screen on top, with its dialogs."""

    def quit(self) -> None: ...

    def title(self) -> None: ...

    def new_game(self) -> None: ...

    def todays_deals(self) -> None: ...

    def first_game(self) -> None:
        """Deal at once, with the choices as they stand."""

    def unfinished_games(self, games: Sequence[Unfinished]) -> None: ...

    def resume(self, game: Unfinished) -> None: ...

    def give_up(self, game: Unfinished, then: Callable[[], None] | None = None) -> None:
        """It asks first. Afterwards it leads to the title screen, unless told otherwise."""

    def house_rules(self) -> None: ...

    def rulebook(self, rules: Rules) -> None: ...

    def settings(self) -> None: ...

    def keys(self) -> None: ...

    def about(self) -> None: ...

    def statistics(self) -> None: ...

    def past_games(self, summaries: Sequence[Summary]) -> None: ...

    def message(self, title: str, text: str, actions: Sequence[Action] = ()) -> None: ...

    def notices(self) -> None:
        """Tell whatever has gone wrong with the player's files, if anything has."""

    def from_disk(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        """Ask the store something and act on the answer: at once, unless a file is busy."""

    def open_file(self, path: Path) -> None: ...

    def play(self, match: Match) -> None: ...

    def rematch(self, match: Match) -> None: ...

    def learn(self) -> None:
        """The list of chapters."""

    def lesson(self, chapter: Chapter) -> None: ...

    def review(self, game: Game, players: Players, index: int) -> None: ...

    def practice(self, game: Game, players: Players, original: Game | None = None) -> None: ...

    def puzzles(self, theme: Theme | None = None) -> None: ...

    def puzzle(self, puzzle: Puzzle, progress: Progress) -> None: ...

    def level(self) -> None: ...

    def menu(self, rules: Rules, entries: Actions) -> None: ...

    def round_so_far(self, view: View, players: Players) -> None: ...

    def round_result(
        self,
        game: Game,
        players: Players,
        caption: Callable[[], str],
        actions: Actions,
        original: Game | None = None,
    ) -> None: ...

    def score_sheet(self, game: Game, players: Players) -> None: ...

    def game_over(self, match: Match) -> None: ...
