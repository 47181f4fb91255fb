"""The interface between the table and what is played on it: a match, a lesson, a puzzle or a review."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from thousand.coach.advice import Figures
from thousand.engine.cards import Card, Cards
from thousand.engine.moves import Move
from thousand.engine.view import View
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players

Topic = Literal["badges", "rings", "crowns", "barrel", "contract", "limit", "plain lead", "tools"]


class Turn(NamedTuple):
    """A move that the person is to make."""

    view: View
    make: Callable[[Move], None]
    untaught: frozenset[Topic] = frozenset()


@dataclass(frozen=True)
class Coaching:
    """What a hint, a lesson or a review adds to the table."""

    prompt: Prompt | None = None  # words and buttons to join the table's own
    pointed_out: Cards = ()  # the cards that the words speak of
    suggestion: Move | None = None  # for the table to bring within one click
    spot: Spot | None = field(default=None, kw_only=True)  # the part of the table that the words speak of
    figures: Figures = field(default_factory=Figures)  # to show on the cards and the amounts
    faulted: Cards = field(default=(), kw_only=True)  # the cards of a move that is being blamed
    tags: Mapping[Card, str] = field(default_factory=dict)  # a word or a figure above a card of the hand
    is_grave: bool = field(default=False, kw_only=True)  # the words are no occasion for a thumbs-up
    awaited: bool = False  # a hint is on its way, and will move the focus


class Driver(ABC):
    """A driver holds the whole game. The table sees only the stage, and the person's view on their turn."""

    teaches_values = False  # the card of values starts on the table, whatever the settings say
    felt: str | None = None  # replaces the felt chosen in the settings

    def __init__(self, stage: Stage, players: Players) -> None:
        self.stage = stage
        self.players = players

    @property
    def untaught(self) -> frozenset[Topic]:
        """What is left off the table, since the learner has not met it yet."""
        return frozenset()

    @abstractmethod
    def update(self) -> bool:
        """Do whatever is due. Returns whether anything was."""

    @abstractmethod
    def turn(self) -> Turn | None:
        """The move that the person is to make now, if there is one."""

    @abstractmethod
    def caption(self) -> str:
        """A few words on what is being played, such as the number of the round."""

    @abstractmethod
    def menu(self) -> list[Action]:
        """The entries that this driver adds to the Esc menu."""

    def tools(self) -> list[Action]:
        """The buttons at the top right."""
        return self.menu()

    def look_back_buttons(self) -> list[Action]:
        """Buttons such as the score sheet, for the bottom left corner."""
        return []

    def coaching(self) -> Coaching:
        return Coaching()
