"""What is at each destination. Every scene is built here, and is handed only what it uses.

The table and the larger screens are imported on the way to them, so that the title need not wait for them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, assert_never

from thousand.engine import Game, RecordError
from thousand.players import CAST
from thousand.storage.bests import Bests
from thousand.storage.day_deals import Deals
from thousand.storage.days import Day, day_file
from thousand.storage.journey import JOURNEY
from thousand.storage.match import Match
from thousand.storage.notices import CannotWrite
from thousand.storage.store import Store
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.ui.home.title import Title
from thousand.ui.home.unfinished_games import GiveUp, UnfinishedGames
from thousand.ui.home.unsaved import Unsaved
from thousand.ui.home.welcome import Welcome
from thousand.ui.menus.menu import Menu
from thousand.ui.menus.message import Message
from thousand.ui.shell import to
from thousand.ui.shell.jobs import Jobs
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.speech import Speech
from thousand.ui.shell.stack import Stack
from thousand.ui.shell.waiting import Waiting
from thousand.ui.sound import Sounds
from thousand.ui.words.bests import new_bests
from thousand.ui.words.cast import Players
from thousand.ui.words.faults import fault_text
from thousand.ui.words.language import _
from thousand.ui.words.notices import notices_text
from thousand.ui.worker import Thinker

if TYPE_CHECKING:
    from thousand.storage.level import Ledger
    from thousand.ui.career.statistics import StatisticsDialog
    from thousand.ui.daily.open_day import OpenDay
    from thousand.ui.game.game_over import GameOver
    from thousand.ui.game.judging import Judging
    from thousand.ui.game.match import MatchPlay
    from thousand.ui.rounds.round_result import RoundResult
    from thousand.ui.table.driver import Driver

_SHORT_GLANCE = 0.03  # seconds

T = TypeVar("T")


@dataclass
class Routes:
    stack: Stack
    preferences: Preferences
    store: Store
    thinker: Thinker
    jobs: Jobs
    sounds: Sounds
    speech: Speech
    seeds: Iterator[int]
    now: Callable[[], datetime]
    seeded: bool  # the first of the seeds was given on the command line
    playing: "MatchPlay | None" = None  # the latest match, for a crash report
    open_day: "OpenDay | None" = None  # it outlives its scenes, so that the expert plays on

    @cached_property
    def judging(self) -> "Judging":
        from thousand.ui.game.judging import Judging

        return Judging(self.store, self.jobs)

    def __call__(self, place: to.Destination) -> None:
        push, store, preferences = self.stack.push, self.store, self.preferences
        match place:
            case "back":
                self.stack.pop()
            case "leave":
                self.stack.leave_screen()
            case "quit":
                self._quit()
            case "title" if preferences.first_start:
                self.stack.show(Welcome(self, preferences))
            case "title":
                self.stack.show(title := Title(self, preferences, self.now))
                self.from_disk(store.unfinished, title.offer)
                self._fill_in(partial(store.read, JOURNEY), title.show_journey)
                self._fill_in(
                    partial(store.read, day_file(Deals(title.today), preferences.rules)), title.show_day
                )
            case "new game":
                from thousand.storage.rivals import records
                from thousand.storage.statistics import Tally
                from thousand.ui.new_game.dialog import NewGame

                tallies: dict[str, Tally] = {}
                push(NewGame(self, preferences, tallies))
                self._fill_in(lambda: records(store.summaries()), tallies.update)
            case "deal":
                self.from_disk(store.unfinished, self._make_room_and_deal)
            case "house rules":
                from thousand.ui.new_game.house_rules import HouseRules

                push(HouseRules(self, preferences))
            case "lessons":
                from thousand.ui.lessons.chapters import Chapters

                push(Chapters(self, preferences))
            case "level":
                from thousand.storage.level import LEDGER

                self._with(partial(store.read, LEDGER), self._show_level)
            case "statistics":
                from thousand.ui.career.statistics import StatisticsDialog

                push(dialog := StatisticsDialog(self))
                self._count_for(dialog, whole=False)
            case "settings":
                from thousand.ui.settings.dialog import SettingsDialog

                push(settings := SettingsDialog(preferences, self.sounds))
                self._fill_in(partial(store.read, JOURNEY), settings.offer_prizes)
            case "keys":
                from thousand.ui.menus.keys import Keys

                if not isinstance(self.stack.top, Keys):
                    push(Keys(with_speech=self.speech.on))
            case "about":
                from thousand.ui.menus.about import About

                push(About(store.folder))
            case "notices":
                if notices := store.take_notices():
                    push(Message(*notices_text(notices)))
            case to.Message():
                push(Message(*place))
            case to.Menu():
                push(Menu(self, *place))
            case to.Rulebook(rules):
                from thousand.ui.menus.rulebook import Rulebook

                push(Rulebook(rules, preferences.settings.tables))
            case to.UnfinishedGames(games):
                push(UnfinishedGames(self, games, preferences.settings.tables))
            case to.Resume(unfinished):
                load = partial(store.load_unfinished, unfinished.id)
                self.from_disk(load, lambda match: self(to.PlayMatch(match) if match else "title"))
            case to.GiveUp(unfinished):
                self._give_up(unfinished, partial(self, "title"))
            case to.PastGames(summaries):
                from thousand.ui.career.past_games import PastGames

                push(PastGames(summaries, preferences.settings.tables, self._open_past))
            case to.File(path, found):
                self._open(path, found)
            case to.Export(match):
                self.from_disk(partial(store.export, match), self._exported)
            case to.PlayMatch(match):
                from thousand.ui.game.match import MatchPlay

                self.playing = MatchPlay(match, self, preferences, self.thinker, store, self.judging)
                self.stack.show(self._table(self.playing))
            case to.Rematch(match):
                self(to.PlayMatch(match.rematch(next(self.seeds), self.now())))
            case to.GameOver(match):
                from thousand.ui.game.game_over import GameOver

                self._show_result(GameOver(self, preferences, match), match.game)
            case to.RoundSoFar():
                from thousand.ui.rounds.round_so_far import RoundSoFar

                push(RoundSoFar(*place))
            case to.RoundResult():
                from thousand.ui.rounds.round_result import RoundResult

                self._show_result(RoundResult(*place), place.game)
            case to.ScoreSheet(game, players):
                from thousand.ui.rounds.score_sheet import ScoreSheet

                push(ScoreSheet(game, players, lambda index: self(to.Review(game, players, index))))
            case to.Review():
                from thousand.ui.rounds.review import Review

                push(self._table(Review(*place, self, self.thinker)))
            case to.Practice(game, players, original):
                from thousand.ui.rounds.practice import Practice

                push(self._table(Practice(game, players, self, preferences, self.thinker, original)))
            case to.Lesson(chapter):
                from thousand.ui.lessons.tutorial import Tutorial

                self.stack.show(self._table(Tutorial(chapter, self, preferences, self.thinker)))
            case to.Puzzles(theme):
                from thousand.storage.puzzles import PROGRESS
                from thousand.ui.puzzles.listing import Puzzles

                read = partial(store.read, PROGRESS)
                listed = partial(Puzzles, still=preferences.settings.speed == "instant")
                self._with(read, lambda progress: push(listed(self, progress, preferences.rules, theme)))
            case to.PlayPuzzle():
                from thousand.ui.puzzles.play import PuzzlePlay

                players = Players((preferences.settings.person, CAST["nina"], CAST["viktor"]))
                push(self._table(PuzzlePlay(*place, preferences.rules, players, self, self.thinker, store)))
            case "today":
                self.open_day = None
                self(to.Calendar(Deals(self.now().date())))
            case to.Calendar(deals, month):
                self._with_day(deals, partial(self._show_calendar, month or deals.day))
            case to.NextDeal(deals, or_more):
                self._with_day(deals, partial(self._next_deal, or_more))
            case to.BesideTheExpert(deals, index):
                from thousand.ui.daily.beside import BesideTheExpert

                person = preferences.settings.person
                self._with_day(deals, lambda day: push(BesideTheExpert(self, day, index, person)))
            case to.ExpertPlay(game):
                from thousand.ui.daily.play import ExpertReplay

                push(self._table(ExpertReplay(game, self)))
            case to.JourneyMap(stop):
                from thousand.ui.journey.overview import JourneyOverview

                overview = partial(JourneyOverview, self, preferences.settings.face, stop)
                self._with(partial(store.read, JOURNEY), lambda journey: self.stack.show(overview(journey)))
            case to.AtStop():
                from thousand.ui.journey.play import StopPlay

                self.stack.show(
                    self._table(StopPlay(place, self, preferences, self.thinker, store, self.jobs))
                )
            case to.Greeting(stop):
                from thousand.ui.journey.hosts import Greeting

                push(Greeting(stop))
            case to.Ticket(attempt):
                from thousand.ui.journey.ticket import Ticket

                push(Ticket(self, attempt))
            case to.StopResult():
                from thousand.ui.journey.hosts import StopResult

                push(StopResult(self, place, still=preferences.settings.speed == "instant"))
            case to.JourneyEnd(journey):
                from thousand.ui.journey.ending import JourneyEnd

                still = preferences.settings.speed == "instant"
                self.stack.show(JourneyEnd(self, preferences.settings.face, journey, still=still))
                self.sounds.play("win")
            case _:
                assert_never(place)

    def from_disk(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        """Ask the store something and act on the answer: at once, unless the disk is slow."""
        answer = self.store.ask(question)
        if answer.done():
            then(answer.result())
        else:
            self.stack.push(Waiting(answer, then))

    def resume_judging(self) -> None:
        """Of the rounds that an earlier run left waiting."""
        from thousand.storage.level import LEDGER

        self._fill_in(partial(self.store.read, LEDGER), self.judging.take_up)

    def _fill_in(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        """As `from_disk`, for what a screen can open without."""
        self.jobs.when(self.store.ask(question, _SHORT_GLANCE), then)

    def _quit(self) -> None:
        def end() -> None:
            self.stack.running = False

        def end_or_ask(trouble: CannotWrite | None) -> None:
            if trouble:
                self.stack.push(Unsaved(trouble, partial(self, "quit"), end))
            else:
                end()

        if isinstance(self.stack.top, Unsaved):  # asked twice
            end()
        else:
            self._fill_in(self.store.unwritten, end_or_ask)

    def _with(self, read: Callable[[], T | None], then: Callable[[T], None]) -> None:
        """What cannot be read is not offered afresh, and the store tells the player why."""
        self.from_disk(read, lambda found: None if found is None else then(found))

    def _table(self, driver: "Driver") -> Scene:
        from thousand.ui.table.scene import Table

        return Table(driver, self, self.preferences, self.sounds, self.speech)

    def _give_up(self, game: Unfinished, then: Callable[[], None]) -> None:
        shelve = partial(self.store.give_up, game.id, self.now())
        agreed = partial(self.from_disk, shelve, lambda _done: then())
        self.stack.push(GiveUp(game, self.preferences.settings.tables, agreed))

    def _make_room_and_deal(self, games: Sequence[Unfinished]) -> None:
        from thousand.ui.new_game.dialog import chosen_match

        def deal() -> None:
            self(
                to.PlayMatch(chosen_match(self.preferences, next(self.seeds), self.now(), seeded=self.seeded))
            )

        if games and not games[0].heading.opened:  # the person's own games come first
            self._give_up(games[0], deal)
        else:
            deal()

    def _show_result(self, result: "RoundResult | GameOver", game: Game) -> None:
        """With any record that it sets, if it is of the person's own match and not a lesson or a practice."""

        def mark(beaten: Bests) -> None:
            result.new_bests = new_bests(beaten)

        self.stack.push(result)
        if self.playing and (match := self.playing.saving.match).game is game:
            self._fill_in(partial(self.store.bests_beaten, match), mark)

    def _count_for(self, dialog: "StatisticsDialog", whole: bool) -> None:
        """First what is quickly had, and then what needs the older games to be replayed."""
        from thousand.storage.statistics import Report, figures

        def show(found: Report) -> None:
            dialog.figures, dialog.some_unreadable = found, self.store.has_unreadable_games()
            if not found.whole:
                self._count_for(dialog, whole=True)

        self._fill_in(lambda: figures(self.store.summaries(with_given_up=True, whole=whole)), show)

    def _open_past(self, summary: Summary) -> None:
        read = partial(self.store.open, summary)
        self._with(read, lambda match: self(to.ScoreSheet(match.game, Players(match.players))))

    def _show_level(self, ledger: "Ledger") -> None:
        from thousand.ui.career.level import YourLevel

        self.judging.take_up(ledger)
        self.stack.push(YourLevel(self, self.preferences, lambda: self.judging.ledger))

    def _open(self, path: Path, found: Match | RecordError | None) -> None:
        if found is None:
            self.from_disk(partial(self.store.read_record, path), partial(self._open, path))
        elif isinstance(found, Match):
            self(to.PlayMatch(found))
        else:
            fault = fault_text(found, in_english=self.preferences.language == "en")
            self(to.Message(_("This file cannot be opened"), f"{path.name}\n\n{fault}"))

    def _exported(self, path: Path | None) -> None:
        title = _("The record is saved") if path else _("The record could not be saved")
        self(to.Message(title, str(path or self.store.folder)))

    def _with_day(self, deals: Deals, then: Callable[["OpenDay"], None]) -> None:
        from thousand.storage.spare_sets import day_to_play
        from thousand.ui.daily.open_day import OpenDay

        def opened(day: Day) -> None:
            self.open_day = OpenDay(day, self.store, self.jobs)
            then(self.open_day)

        if self.open_day and self.open_day.day.deals == deals:
            then(self.open_day)
        else:
            self._with(partial(day_to_play, self.store, deals, self.preferences.rules), opened)

    def _show_calendar(self, month: date, open_day: "OpenDay") -> None:
        from thousand.ui.daily.calendar import Month, dates_of
        from thousand.ui.daily.overview import Overview

        def show(days: dict[date, Day | None]) -> None:
            shown = Month(min(days), days, self.now().date())
            overview = Overview(self, self.preferences, open_day, shown, self.now)
            (self.stack.swap if isinstance(self.stack.top, Overview) else self.stack.push)(overview)

        if not isinstance(self.stack.screen, Title):
            self("title")
        files = {when: day_file(Deals(when), self.preferences.rules) for when in dates_of(month)}
        self.from_disk(lambda: {when: self.store.read(file) for when, file in files.items()}, show)

    def _next_deal(self, or_more: bool, open_day: "OpenDay") -> None:
        from thousand.ui.daily.play import DealPlay

        deals, index = open_day.day.deals, open_day.day.due
        if index is None:
            self(to.NextDeal(deals.following, or_more) if or_more else to.Calendar(deals))
        else:
            self.stack.show(self._table(DealPlay(open_day, index, self, self.preferences)))
