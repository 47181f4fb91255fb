"""A screen in the far view: a room, the people in it, and things on the cloth before them."""

from abc import abstractmethod
from collections.abc import Sequence

from thousand.ui.far.company import seated
from thousand.ui.intents import Intent, Key
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.figures import Figure, Posture, draw_figure
from thousand.ui.paint.theme import Colour
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.table.people.life import Blinks
from thousand.ui.widgets.buttons import offer_hurry
from thousand.ui.widgets.page import Page

Light = tuple[Colour, float]  # and its strength, from 0 to 1
WARM: Light = (255, 214, 110), 0.4
COLD: Light = (52, 66, 124), 0.72
_MOST_FIGURES = 8


class FarScene(Scene):
    def __init__(self, preferences: Preferences, arrival: float = 0) -> None:
        """`arrival` is the seconds that its things take to come into place. Any press hurries them."""
        super().__init__()
        self.preferences = preferences
        self.arrived = 1.0 if preferences.reduced_motion or not arrival else 0.0
        self._arrival = arrival
        self._blinks = Blinks(range(_MOST_FIGURES))

    @abstractmethod
    def company(self) -> Sequence[tuple[str, Posture]]:
        """Each character who is there, and how they sit."""

    @abstractmethod
    def draw_things(self, page: Page) -> None:
        """Everything but the room and the people."""

    def light(self) -> Light | None:
        return None

    def figures(self, canvas: Canvas) -> list[Figure]:
        return seated(canvas.far.staging, [face for face, _ in self.company()])

    def handle(self, intent: Intent) -> None:
        self._blinks.notice(intent)
        super().handle(Key.ACCEPT if self.arrived < 1 and isinstance(intent, Key) else intent)

    def update(self, seconds: float) -> bool:
        was_arriving = self.arrived < 1
        if was_arriving:
            self.arrived = min(1, self.arrived + seconds / self._arrival)
        return self._blinks.advance(seconds, still=self.preferences.reduced_motion) or was_arriving

    def draw(self, page: Page) -> None:
        self.draw_as_backdrop(page)
        self.draw_things(page)
        if self.arrived < 1:
            offer_hurry(page, self._arrive)

    def draw_as_backdrop(self, page: Page) -> None:
        canvas = page.canvas
        canvas.room(far=True)
        if light := self.light():
            colour, strength = light
            canvas.wash(colour, strength * min(1, 3 * self.arrived), far=True)
        for index, (figure, (_face, posture)) in enumerate(
            zip(self.figures(canvas), self.company(), strict=True)
        ):
            draw_figure(canvas, figure, posture._replace(blinking=index in self._blinks.closed))

    def _arrive(self) -> None:
        self.arrived = 1
