"""A scene: one screen or dialog. Only the one on top of the stack runs, so the game waits under a menu."""

from abc import ABC, abstractmethod

from thousand.ui.intents import Intent, Press, Question
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import Control, Controls
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.pointer import Pointer


class Scene(ABC):
    is_table = False
    felt: str | None = None  # the id of a stop, whose felt and room replace those in the settings

    def __init__(self) -> None:
        self.controls = Controls(Pointer())  # the stack hands it the window's own pointer

    @property
    def typing(self) -> bool:
        """Whether the letter keys are text, not shortcuts."""
        return False

    def handle(self, intent: Intent) -> None:
        self.controls.handle(intent)

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to draw."""
        return False

    def prepare(self, canvas: Canvas) -> None:  # noqa: B027 (most scenes have nothing to do)
        """Catch up with the latest input and the window's size, so that drawing need change nothing."""

    @abstractmethod
    def draw(self, page: Page) -> None: ...

    def draw_as_backdrop(self, page: Page) -> None:
        """What shows around a dialog that is open over this scene."""
        self.draw(page)

    # The next four are called only while speech is on.

    def spoken(self) -> list[str]:
        """Its text, for the ear. It is told when the scene opens, and wherever it changes."""
        return self.controls.description.text

    def news(self) -> list[str]:
        """Whatever else it has to say in this frame."""
        return []

    def about(self, control: Control) -> list[str]:
        """What the eye would notice of a control, beyond its own description."""
        return []

    def answer(self, question: Question) -> list[str]:
        return []


class Dialog(Scene):
    """A scene that lies over a picture of the screen beneath it, which is usually dimmed."""

    clears_table = False  # show an empty table behind it, as a large dialog would leave only slivers in sight
    dims_table = True  # False for what lies on the table as a part of it
    is_a_glance = False  # closing it loses nothing, so a click beside it does that

    def __init__(self) -> None:
        super().__init__()
        self.closed = False

    def handle(self, intent: Intent) -> None:
        if self.is_a_glance and isinstance(intent, Press) and self.controls.is_beside_the_sheet(intent.point):
            self.close()
        else:
            super().handle(intent)

    def close(self) -> None:
        self.closed = True
