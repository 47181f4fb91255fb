"""Where a scene can go: `go("title")`, `go(to.Rulebook(rules))`. A feature's routes build what is there."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from thousand.album.feats import Feat
from thousand.engine import Game, RecordError
from thousand.engine.moves import Move
from thousand.engine.rules import Rules
from thousand.engine.view import View
from thousand.journey.attempt import Attempt
from thousand.journey.stop import Stop
from thousand.storage import journey, puzzles
from thousand.storage.day_deals import Deals
from thousand.storage.match import Match
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.chapters import Chapter

if TYPE_CHECKING:  # the coach is slow to load, and the title does without it
    from thousand.coach.losses import Slip

Actions = Callable[[], list[Action]]  # made at each drawing, in the language of the moment


class Message(NamedTuple):
    title: str
    text: str
    actions: Sequence[Action] = ()


class Menu(NamedTuple):
    rules: Rules
    entries: Actions


class Rulebook(NamedTuple):
    rules: Rules


class UnfinishedGames(NamedTuple):
    games: Sequence[Unfinished]


class Resume(NamedTuple):
    game: Unfinished


class GiveUp(NamedTuple):
    game: Unfinished
    then: Callable[[], None] | None = None  # once it is given up; with None, go to the title screen


class PastGames(NamedTuple):
    summaries: Sequence[Summary]


class File(NamedTuple):
    path: Path
    found: Match | RecordError | None = None  # if it has been read already


class Export(NamedTuple):
    match: Match


class PlayMatch(NamedTuple):
    match: Match


class Rematch(NamedTuple):
    match: Match


class GameOver(NamedTuple):
    match: Match
    feats: Sequence[Feat] = ()  # that its last round has added to the album


class HowItWent(NamedTuple):
    game: Game
    players: Players


class FeatsWon(NamedTuple):
    feats: Sequence[Feat]


class FeatPage(NamedTuple):
    feat: Feat


class RoundSoFar(NamedTuple):
    view: View
    players: Players


class RoundResult(NamedTuple):
    game: Game
    players: Players
    caption: Callable[[], str]
    actions: Actions
    original: Game | None = None  # how the round first ended, if this was a practice
    match: Match | None = None  # if the round counts, and so may have beaten a personal best
    feats: Sequence[Feat] = ()


class ScoreSheet(NamedTuple):
    game: Game
    players: Players


class Review(NamedTuple):
    game: Game
    players: Players
    round_index: int


class Practice(NamedTuple):
    game: Game
    players: Players
    original: Game | None = None


class Lesson(NamedTuple):
    chapter: Chapter


class Puzzles(NamedTuple):
    theme: puzzles.Theme | None = None


class PlayPuzzle(NamedTuple):
    puzzle: puzzles.Puzzle
    progress: puzzles.PuzzleProgress


class Calendar(NamedTuple):
    deals: Deals
    month: date | None = None  # if not their own


class NextDeal(NamedTuple):
    deals: Deals
    or_more: bool = False  # when these are done, three more and not the calendar


class BesideTheExpert(NamedTuple):
    deals: Deals
    deal: int
    feats: Sequence[Feat] = ()


class ExpertPlay(NamedTuple):
    game: Game


class JourneyMap(NamedTuple):
    stop: Stop | None = None  # whose ticket is shown, if not the one that the player has come to
    came_from: Stop | None = None  # the train runs from here, to a stop that has just opened


class AtStop(NamedTuple):
    attempt: Attempt
    journey: journey.Journey
    fresh: bool = False  # a new try
    greeted: bool = False
    regretted: Move | None = None  # what was done here in the try that was lost


class Greeting(NamedTuple):
    stop: Stop


class Ticket(NamedTuple):
    attempt: Attempt


class StopResult(NamedTuple):
    attempt: Attempt
    before: journey.Journey
    after: journey.Journey
    slip: "Future[Slip | None] | None"  # after a loss: the costliest decision, if any was


class JourneyEnd(NamedTuple):
    journey: journey.Journey


# Each feature's destinations. "deal" begins a game with the choices as they stand, and "notices" tells what
# has gone wrong with the player's files, if anything has.
InHome = Literal["title", "notices"] | UnfinishedGames | Resume | GiveUp | File
InMenus = Literal["keys", "about", "quit"] | Menu | Message | Rulebook
InSettings = Literal["settings"]
InNewGame = Literal["new game", "house rules", "deal"]
InGame = PlayMatch | Rematch | GameOver | HowItWent | Export
InRounds = RoundResult | FeatsWon | RoundSoFar | ScoreSheet | Review | Practice
InCareer = Literal["statistics", "level"] | FeatPage | PastGames
InLessons = Literal["lessons"] | Lesson
InPuzzles = Puzzles | PlayPuzzle
InDaily = Literal["today"] | Calendar | NextDeal | BesideTheExpert | ExpertPlay
InJourney = JourneyMap | AtStop | Greeting | Ticket | StopResult | JourneyEnd

# By the name of the folder in ui/ whose routes.py opens them.
FEATURES = {
    "menus": InMenus,
    "home": InHome,
    "settings": InSettings,
    "new_game": InNewGame,
    "game": InGame,
    "rounds": InRounds,
    "career": InCareer,
    "lessons": InLessons,
    "puzzles": InPuzzles,
    "daily": InDaily,
    "journey": InJourney,
}

# "back" closes the dialog on top, and "leave" closes the screen on top with its dialogs.
Destination = (
    Literal["back", "leave"]
    | (InHome | InMenus | InSettings | InNewGame | InGame | InRounds)
    | (InCareer | InLessons | InPuzzles | InDaily | InJourney)
)
Go = Callable[[Destination], None]


def feature_of(place: Destination) -> str:
    name_or_class = place if isinstance(place, str) else type(place)
    return next(feature for feature, places in FEATURES.items() if name_or_class in _members(places))


@cache
def _members(places: object) -> frozenset[object]:
    """The names and the classes in a union of destinations."""
    parts = get_args(places)
    return frozenset().union(*map(_members, parts)) if parts else frozenset({places})
