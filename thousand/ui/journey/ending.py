"""The end of the line: everyone whom the player met on the way comes to the club."""

import math
from functools import partial

from thousand.journey.stops import MOST_STARS, STOPS
from thousand.storage.journey import Journey
from thousand.ui.intents import Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Scene
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.dialog import draw_blank_dialog
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import baize, centred, ribbon, ribbon_height, star
from thousand.ui.words.journey import stars_text
from thousand.ui.words.language import _

_ARRIVAL = 1.2  # seconds
_HOSTS = tuple(dict.fromkeys(face for stop in STOPS for face in stop.hosts))


class JourneyEnd(Scene):
    def __init__(self, go: to.Go, face: str, journey: Journey, *, still: bool) -> None:
        super().__init__()
        self.felt = STOPS[-1].id
        self._go = go
        self._face = face
        self._journey = journey
        self._arrived = 1.0 if still else 0.0  # how much of the arrival has been shown

    def update(self, seconds: float) -> bool:
        before, self._arrived = self._arrived, min(1, self._arrived + seconds / _ARRIVAL)
        return before < 1

    def draw(self, page: Page) -> None:
        canvas, go = page.canvas, self._go
        canvas.room()
        actions = [
            Action("map", _("To the map"), partial(go, to.JourneyMap()), key=Key.BACK),
            Action("new-game", _("Play a whole game"), partial(go, "new game"), primary=True, default=True),
        ]
        body = draw_blank_dialog(page, _("A member of the club"), 780, 440, actions)
        party, rest = body.cut_top(body.h * 0.52, 8)
        stamps, words = rest.cut_bottom(76, 4)
        self._draw_party(canvas, party)
        speech = _(
            "Everyone came by the last train to see it. "
            "From today there is a chair for you at every table on the line."
        )
        band, words = words.cut_bottom(ribbon_height(canvas))
        centred(canvas, words.inset(30, 0), speech, ink.BODY)
        ribbon(canvas, band, stars_text(self._journey.stars, MOST_STARS))
        for stop, cell in zip(STOPS, stamps.columns(len(STOPS), 4), strict=True):
            stamp, row = cell.cut_top(cell.w, 2)
            canvas.fill(stamp, theme.TINT, 8)
            canvas.emblem(stop.picture[0], stamp.centre, stamp.w * 0.72)
            for goal, spot in enumerate(row.cut_top(16)[0].inset(5, 0).columns(len(stop.stars))):
                star(canvas, spot.centre, 7.5, earned=goal in self._journey.visit(stop).stars)

    def _draw_party(self, canvas: Canvas, box: Box) -> None:
        baize(canvas, box, STOPS[-1].felt)
        (x, y), size = box.centre, box.h * 0.44
        draw_laurels(canvas, (x, y + size * 0.34), size, self._arrived)
        canvas.portrait(self._face, "happy", (x, y + size * 0.34), size, theme.GOLD)
        for index, face in enumerate(_HOSTS[: math.ceil(self._arrived * len(_HOSTS))]):
            side = 1 if index % 2 else -1
            place = (len(_HOSTS) - 1 - index) // 2  # counted outwards from the person
            centre = x + side * box.w * (0.235 + place * 0.064), y + box.h * (0.21 if place % 2 else -0.21)
            colour = theme.SEAT_COLOURS[1 + index % (len(theme.SEAT_COLOURS) - 1)]
            canvas.portrait(face, "happy", centre, size * 0.78, colour, flipped=side > 0)
