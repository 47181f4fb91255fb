"""The journey's own screen: the map, beside the ticket of the stop that is chosen on it."""

from functools import partial

from thousand.journey.attempt import Attempt
from thousand.journey.stop import Stop
from thousand.journey.stops import MOST_STARS, STOPS
from thousand.storage.journey import LOSSES_TO_PASS, Journey
from thousand.ui.intents import Key
from thousand.ui.journey.railway import draw_railway
from thousand.ui.journey.ticket import WIDTH, draw_ticket, rules_button
from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.scene import Scene
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet, star
from thousand.ui.words.chapters import CHAPTERS
from thousand.ui.words.journey import stars_text
from thousand.ui.words.language import _, ngettext


class JourneyOverview(Scene):
    def __init__(self, go: to.Go, face: str, chosen: Stop | None, journey: Journey) -> None:
        super().__init__()
        self._go = go
        self._face = face
        self._journey = journey
        self._choose(chosen or journey.current)

    def draw(self, page: Page) -> None:
        canvas, journey, stop = page.canvas, self._journey, self._chosen
        page.title = _("The journey")
        canvas.room()
        room = canvas.box.inset(10)
        whole = Box.around(room.centre, min(room.w, 1100), min(room.h, 660))
        ticket, country = whole.cut_right(max(WIDTH, whole.w * 0.345), 10)
        sheet(canvas, country, tulips=False)
        head, land = country.inset(12).cut_top(62)
        self._draw_head(page, head.inset(12))
        draw_railway(page, land, journey, stop, self._face, self._choose)
        rows = [self._extras(), self._start_buttons()]
        draw_ticket(page, ticket, self._scroll, stop, journey.visit(stop).stars, None, rows, self._note())

    def draw_as_backdrop(self, page: Page) -> None:
        page.canvas.room()

    def _draw_head(self, page: Page, box: Box) -> None:
        canvas = page.canvas
        home = Action("leave", _("Title screen"), partial(self._go, "title"), icon="house", key=Key.BACK)
        button(page, box.cut_left(box.h)[0], home)
        canvas.label(page.title, box.inset(104, 0), ink.TITLE, "centre")
        tally = box.cut_right(100)[0]
        star(canvas, (tally.x + 12, tally.centre[1]), 12)
        canvas.label(f"{self._journey.stars} / {MOST_STARS}", tally.cut_left(28)[1], ink.STRONG)
        page.offer(Control("stars", tally, label=stars_text(self._journey.stars, MOST_STARS), role="text"))

    def _note(self) -> str:
        journey, stop = self._journey, self._chosen
        if not journey.is_open(stop):
            return ngettext(
                "A star at the stop before opens it, and so does {count} loss there.",
                "A star at the stop before opens it, and so do {count} losses there.",
                LOSSES_TO_PASS,
            ).format(count=LOSSES_TO_PASS)
        is_ahead = STOPS.index(stop) > STOPS.index(journey.furthest)
        return _("Know the game? You may begin here.") if is_ahead else ""

    def _extras(self) -> list[Action]:
        go, stop = self._go, self._chosen
        lessons = [chapter for chapter in CHAPTERS if chapter == stop.lesson]
        actions = [Action("lesson", _("Lesson"), partial(go, to.Lesson(chapter))) for chapter in lessons]
        if stop is STOPS[-1] and self._journey.finished:
            actions.append(Action("ending", _("The ending"), partial(go, to.JourneyEnd(self._journey))))
        return [*actions, rules_button(go, stop)]

    def _start_buttons(self) -> list[Action]:
        under_way, is_open = self._journey.under_way, self._journey.is_open(self._chosen)
        solid = partial(Action, "start", primary=True, default=True)
        if under_way and under_way.stop is self._chosen:
            return [
                Action("anew", _("New cards"), self._take_seat, icon="arrow-counter-clockwise"),
                solid(_("Continue"), partial(self._go, to.AtStop(under_way, self._journey))),
            ]
        return [solid(_("Take your seat"), self._take_seat if is_open else None)]

    def _take_seat(self) -> None:
        journey, stop = self._journey, self._chosen
        begin = partial(
            self._go, to.AtStop(Attempt.begin(stop, journey.visit(stop).tries), journey, fresh=True)
        )
        if not journey.under_way:
            begin()
            return
        stay = Action(
            "close", _("Cancel"), partial(self._go, "back"), primary=True, default=True, key=Key.BACK
        )
        text = _("Your rounds there will be dropped. The stars that you have won stay.")
        question = _("Leave “{stop}” unfinished?").format(stop=_(journey.under_way.stop.name))
        self._go(to.Message(question, text, [Action("confirm", _("Take your seat"), begin), stay]))

    def _choose(self, stop: Stop) -> None:
        self._chosen, self._scroll = stop, Scroll()
