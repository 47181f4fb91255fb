"""Which screen leads to which. Every scene is built here, and is handed only what it uses.

The table and the larger screens are imported on the way to them, so that the title need not wait for them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from thousand.engine import Game, RecordError
from thousand.engine.rules import Rules
from thousand.engine.view import View
from thousand.players import CAST
from thousand.storage.learning import Chapter
from thousand.storage.level import LEDGER, Ledger
from thousand.storage.match import Match
from thousand.storage.puzzles import PROGRESS, Progress, Puzzle, Theme
from thousand.storage.rivals import records
from thousand.storage.store import Store
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.ui.screens.about import About
from thousand.ui.screens.chapters import Chapters
from thousand.ui.screens.keys import Keys
from thousand.ui.screens.level import YourLevel
from thousand.ui.screens.menu import Menu
from thousand.ui.screens.message import Message
from thousand.ui.screens.new_game import NewGame
from thousand.ui.screens.past_games import PastGames
from thousand.ui.screens.puzzles import Puzzles
from thousand.ui.screens.round_result import RoundResult
from thousand.ui.screens.round_so_far import RoundSoFar
from thousand.ui.screens.score_sheet import ScoreSheet
from thousand.ui.screens.settings import SettingsDialog
from thousand.ui.screens.start import Start
from thousand.ui.screens.statistics import StatisticsDialog
from thousand.ui.screens.title import Title
from thousand.ui.screens.unfinished_games import GiveUp, UnfinishedGames
from thousand.ui.screens.waiting import Waiting
from thousand.ui.shell.navigator import Actions
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.stack import Stack
from thousand.ui.sound import Speaker
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.faults import fault_text
from thousand.ui.words.language import _
from thousand.ui.words.notices import notices_text
from thousand.ui.worker import Thinker

if TYPE_CHECKING:
    from thousand.ui.play.examiner import Examiner
    from thousand.ui.play.match import MatchPlay
    from thousand.ui.table.driver import Driver
    from thousand.ui.table.scene import Table

T = TypeVar("T")


@dataclass
class Routes:
    stack: Stack
    preferences: Preferences
    store: Store
    thinker: Thinker
    speaker: Speaker
    seeds: Iterator[int]
    now: Callable[[], datetime]
    playing: "MatchPlay | None" = None  # the latest match, for a crash report

    @cached_property
    def examiner(self) -> "Examiner":
        from thousand.ui.play.examiner import Examiner

        return Examiner(self.store, self.thinker)

    def back(self) -> None:
        self.stack.pop()

    def leave(self) -> None:
        self.stack.leave_screen()

    def quit(self) -> None:
        self.stack.running = False

    def title(self) -> None:
        title = Title(self, self.preferences)
        self.stack.show(title)
        self.from_disk(self.store.unfinished, title.offer)

    def new_game(self) -> None:
        choices = partial(NewGame, self, self.preferences, self._start().begin)
        self.from_disk(self.store.summaries, lambda past: self.stack.push(choices(records(past))))

    def todays_deals(self) -> None:
        from thousand.ui.daily.days import Days

        Days(self, self.stack, self._table, self.preferences, self.store, self.thinker, self.now).show_today()

    def first_game(self) -> None:
        self._start().begin()

    def unfinished_games(self, games: Sequence[Unfinished]) -> None:
        self.stack.push(UnfinishedGames(self, games))

    def resume(self, game: Unfinished) -> None:
        load = partial(self.store.load_unfinished, game.id)
        self.from_disk(load, lambda match: self.play(match) if match else self.title())

    def give_up(self, game: Unfinished, then: Callable[[], None] | None = None) -> None:
        onward = then or self.title
        shelve = partial(self.store.give_up, game.id, self.now())
        self.stack.push(GiveUp(game, partial(self.from_disk, shelve, lambda _done: onward())))

    def house_rules(self) -> None:
        from thousand.ui.screens.house_rules import HouseRules

        self.stack.push(HouseRules(self, self.preferences))

    def rulebook(self, rules: Rules) -> None:
        from thousand.ui.screens.rulebook import Rulebook

        self.stack.push(Rulebook(rules))

    def settings(self) -> None:
        self.stack.push(SettingsDialog(self.preferences, self.speaker))

    def keys(self) -> None:
        if not isinstance(self.stack.top, Keys):
            self.stack.push(Keys())

    def about(self) -> None:
        self.stack.push(About(self.store.folder))

    def statistics(self) -> None:
        history = partial(self.store.summaries, with_given_up=True)
        self.from_disk(history, lambda summaries: self.stack.push(StatisticsDialog(self, summaries)))

    def past_games(self, summaries: Sequence[Summary]) -> None:
        def show(match: Match | None) -> None:
            if match:
                self.score_sheet(match.game, Players(match.players))

        self.stack.push(PastGames(summaries, lambda one: self.from_disk(partial(self.store.open, one), show)))

    def message(self, title: str, text: str, actions: Sequence[Action] = ()) -> None:
        self.stack.push(Message(title, text, actions))

    def notices(self) -> None:
        if notices := self.store.take_notices():
            self.message(*notices_text(notices))

    def from_disk(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        answer = self.store.ask(question)
        if answer.done():
            then(answer.result())
        else:
            self.stack.push(Waiting(answer, then))

    def open_file(self, path: Path) -> None:
        self.from_disk(partial(self.store.read_record, path), partial(self.open_record, path))

    def open_record(self, path: Path, found: Match | RecordError) -> None:
        if isinstance(found, Match):
            self.play(found)
            return
        # The engine's own line says more, to those who read its language.
        detail = f"\n\n{found}" if self.preferences.language == "en" and any(found.place) else ""
        self.message(_("This file cannot be opened"), f"{path.name}\n\n{fault_text(found)}{detail}")

    def play(self, match: Match) -> None:
        from thousand.ui.play.match import MatchPlay

        self.playing = MatchPlay(match, self, self.preferences, self.thinker, self.store, self.examiner)
        self.stack.show(self._table(self.playing))

    def rematch(self, match: Match) -> None:
        self.play(match.rematch(next(self.seeds), self.now()))

    def learn(self) -> None:
        self.stack.push(Chapters(self, self.preferences))

    def lesson(self, chapter: Chapter) -> None:
        from thousand.ui.play.tutorial import Tutorial

        self.stack.show(self._table(Tutorial(chapter, self, self.preferences, self.thinker)))

    def review(self, game: Game, players: Players, index: int) -> None:
        from thousand.ui.play.review import Review

        self.stack.push(self._table(Review(game, players, index, self, self.thinker)))

    def practice(self, game: Game, players: Players, original: Game | None = None) -> None:
        from thousand.ui.play.practice import Practice

        self.stack.push(self._table(Practice(game, players, self, self.preferences, self.thinker, original)))

    def puzzles(self, theme: Theme | None = None) -> None:
        def show(progress: Progress | None) -> None:
            if progress:
                self.stack.push(Puzzles(self, progress, self.preferences.rules, theme))

        self.from_disk(partial(self.store.read, PROGRESS), show)

    def puzzle(self, puzzle: Puzzle, progress: Progress) -> None:
        from thousand.ui.play.puzzle import PuzzlePlay

        players = Players((self.preferences.settings.person, CAST["nina"], CAST["viktor"]))
        driver = PuzzlePlay(puzzle, progress, self.preferences.rules, players, self, self.thinker, self.store)
        self.stack.push(self._table(driver))

    def level(self) -> None:
        def show(ledger: Ledger | None) -> None:
            if ledger:
                self.examiner.take_up(ledger)
                self.stack.push(YourLevel(self, self.preferences.settings.face, lambda: self.examiner.ledger))

        self.from_disk(partial(self.store.read, LEDGER), show)

    def resume_judging(self) -> None:
        """Of the rounds that an earlier run left waiting."""
        self.from_disk(partial(self.store.read, LEDGER), self.examiner.take_up)

    def menu(self, rules: Rules, entries: Actions) -> None:
        self.stack.push(Menu(self, rules, entries))

    def round_so_far(self, view: View, players: Players) -> None:
        self.stack.push(RoundSoFar(view, players))

    def round_result(
        self,
        game: Game,
        players: Players,
        caption: Callable[[], str],
        actions: Actions,
        original: Game | None = None,
    ) -> None:
        self.stack.push(RoundResult(game, players, caption, actions, original))

    def score_sheet(self, game: Game, players: Players) -> None:
        self.stack.push(ScoreSheet(game, players, partial(self.review, game, players)))

    def game_over(self, match: Match) -> None:
        from thousand.ui.screens.game_over import GameOver

        self.stack.push(GameOver(self, self.preferences, match))

    def _start(self) -> Start:
        return Start(self, self.preferences, self.store, self.seeds, self.now)

    def _table(self, driver: "Driver") -> "Table":
        from thousand.ui.table.scene import Table

        return Table(driver, self, self.preferences, self.speaker)
