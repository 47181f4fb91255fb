"""What the table asks of whatever drives it."""

from abc import ABC, abstractmethod

from thousand.engine import Game
from thousand.engine.cards import Card, Cards
from thousand.engine.moves import Move
from thousand.storage.match import PERSON
from thousand.ui.app import App
from thousand.ui.scenes.menu import Menu
from thousand.ui.table.beats import resting
from thousand.ui.table.prompt import Prompt
from thousand.ui.table.stage import Stage
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.names import Players


class Controller(ABC):
    """It holds the whole game, and the table sees only `view` and the stage."""

    def __init__(self, app: App, game: Game, players: Players) -> None:
        self.app = app
        self.game = game
        self.view = game.view(PERSON)
        self.players = players
        self.shows_values = app.settings.reference
        self.stage = Stage(resting(self.view))

    @abstractmethod
    def update(self) -> bool:
        """Do whatever is due. Returns whether anything was."""

    @abstractmethod
    def caption(self) -> str:
        """A few words on what is being played, such as the number of the round."""

    @abstractmethod
    def tools(self) -> list[Action]:
        """The buttons at the top right."""

    @abstractmethod
    def menu(self) -> list[Action]:
        """Its own entries in the Esc menu."""

    @abstractmethod
    def coaching(self) -> Prompt | None:
        """Words and buttons to join the table's own prompt."""

    @abstractmethod
    def pointed_out(self) -> Cards:
        """The cards that the coaching speaks of."""

    def open_menu(self) -> None:
        self.app.push(Menu(self.app, self.game.rules, self.menu))

    def toggle_values(self) -> None:
        self.shows_values = not self.shows_values
        self.app.change(reference=self.shows_values)

    @property
    def awaits_person(self) -> bool:
        return False

    def make(self, move: Move) -> None:
        """The person's move. The table sends one only while the controller awaits it."""
        raise NotImplementedError

    def take_suggestion(self) -> Move | None:
        """A move that the table should set up for the person, once."""
        return None


def cards_of(move: Move) -> Cards:
    return tuple(value for value in vars(move).values() if isinstance(value, Card))
