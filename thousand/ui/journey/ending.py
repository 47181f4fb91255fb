"""The end of the line: the king and his queen are married again, with everyone round the table."""

from functools import partial

from thousand.journey.stops import MOST_STARS, STOPS
from thousand.storage.journey import Journey
from thousand.ui.far.company import cloth
from thousand.ui.far.scene import FarScene, Light
from thousand.ui.far.things import draw_confetti, draw_ribbon
from thousand.ui.intents import Key
from thousand.ui.journey.greeting import KING, QUEEN
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.figures import Posture
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import centred, fitting, ribbon, ribbon_height
from thousand.ui.words.journey import stars_text
from thousand.ui.words.language import _

_ARRIVAL = 3.0  # seconds
_MEETING = 0.55  # the share of them that the two cards take to meet
_ROSE = (255, 150, 140)
# The last hosts sit in the middle, and those who were met first sit furthest out.
_GUESTS = tuple(dict.fromkeys(face for stop in reversed(STOPS) for face in stop.hosts))
_WORDS = theme.Style(19)


class JourneyEnd(FarScene):
    def __init__(self, go: to.Go, preferences: Preferences, journey: Journey) -> None:
        super().__init__(preferences, _ARRIVAL)
        self.felt = STOPS[-1].id
        self._go = go
        self._journey = journey

    @property
    def _married(self) -> float:
        """How much has been shown of what follows the meeting."""
        return max(0, (self.arrived - _MEETING) / (1 - _MEETING))

    def company(self) -> list[tuple[str, Posture]]:
        return [
            (face, Posture("happy" if self._married else "calm", looking_up=True, with_tea=index % 3 == 2))
            for index, face in enumerate(_GUESTS)
        ]

    def light(self) -> Light:
        return _ROSE, 0.5 * self._married

    def draw_things(self, page: Page) -> None:
        canvas, go, staging = page.canvas, self._go, page.canvas.far.staging
        page.title = _("The king has his queen")
        buttons, room = cloth(staging).cut_bottom(56, 10)
        left, rest = room.cut_top(22)[1].cut_left(room.w * 0.29)
        right, middle = rest.cut_right(room.w * 0.29)
        self._draw_the_pair(canvas, middle)
        if not self._married:
            return
        draw_confetti(canvas, self._married, self.figures(canvas))
        draw_ribbon(
            canvas,
            Box.around((staging.stage.centre[0], staging.stage.y + 44), staging.stage.w * 0.7, 56),
            page.title,
        )
        story = _(
            "After forty years the old pack is whole. Vera takes the morning train with you, to see Grandma."
        )
        centred(canvas, left.inset(12), story, fitting(canvas, [story], left.inset(12), _WORDS))
        self._draw_traveller(canvas, right)
        if self.arrived == 1:
            actions = [
                Action("map", _("To the map"), partial(go, to.JourneyMap()), key=Key.BACK),
                Action(
                    "new-game", _("Play a whole game"), partial(go, "new game"), primary=True, default=True
                ),
            ]
            cloth_row(page, buttons, actions)

    def _draw_the_pair(self, canvas: Canvas, box: Box) -> None:
        apart = (1 - min(1, self.arrived / _MEETING)) ** 2
        width = min(box.h * 0.9 / ASPECT, box.w * 0.46)
        if self._married:
            canvas.halo(box.centre, box.h * 1.45, theme.GOLD)
        for side, card in ((-1, KING), (1, QUEEN)):
            x = box.centre[0] + side * (width * 0.46 + apart * box.w * 0.7)
            canvas.large_card(card, (x, box.centre[1]), width, -7 * side)

    def _draw_traveller(self, canvas: Canvas, box: Box) -> None:
        face = Box.around(box.moved(0, -20).centre, 104, 104)
        canvas.portrait(self.preferences.settings.face, "happy", face.centre, face.w, theme.GOLD)
        band = Box(box.x, face.bottom + 8, box.w, ribbon_height(canvas))
        ribbon(canvas, band, stars_text(self._journey.stars, MOST_STARS))
