"""The journey's own screen: the poster, beside the ticket of the stop that is chosen on it."""

from functools import partial

import pygame

from thousand.journey.stop import Stop
from thousand.journey.stops import MOST_STARS, STOPS
from thousand.storage.journey import LOSSES_TO_PASS, Journey
from thousand.ui.intents import Key
from thousand.ui.journey.greeting import KING, QUEEN
from thousand.ui.journey.railway import draw_landmarks, draw_stations, draw_train
from thousand.ui.journey.ticket import WIDTH, draw_ticket, rules_button
from thousand.ui.paint import poster, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Appearance, Canvas
from thousand.ui.paint.poster import Fitting
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_button
from thousand.ui.widgets.controls import Control, Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import centred, fitting, star
from thousand.ui.words.chapters import CHAPTERS
from thousand.ui.words.journey import stars_text
from thousand.ui.words.language import _, ngettext

_RUN = 1.6  # seconds, for the train to reach the next stop
_TITLE = theme.Style(36, theme.LEAF, face="display")
_STORY = theme.Style(15, theme.LEAF)
_BUTTON = 40
_TALLEST_TICKET = 580


class JourneyOverview(Scene):
    def __init__(self, go: to.Go, preferences: Preferences, place: to.JourneyMap, journey: Journey) -> None:
        super().__init__()
        self._go = go
        self._face = preferences.settings.face
        self._journey = journey
        self._came_from = place.came_from or journey.current
        self._run = 0.0 if place.came_from and not preferences.reduced_motion else 1.0
        self._poster: tuple[Appearance, pygame.Surface] | None = None  # too large for the canvas to keep
        self._choose(place.stop or journey.current)

    def update(self, seconds: float) -> bool:
        before, self._run = self._run, min(1, self._run + seconds / _RUN)
        return before < 1

    def prepare(self, canvas: Canvas) -> None:
        if not self._poster or self._poster[0] != canvas.appearance:
            area = canvas.pixels(_fitting(canvas).box(poster.EXTENT))
            self._poster = canvas.appearance, poster.picture(canvas.appearance.pixels, area)

    def draw(self, page: Page) -> None:
        canvas, journey, stop = page.canvas, self._journey, self._chosen
        page.title = _("The journey")
        ticket, free = _parts(canvas)
        self.draw_as_backdrop(page)
        self._draw_head(page, free.inset(12).cut_top(104)[0])
        draw_landmarks(canvas, _fitting(canvas), journey)
        draw_train(canvas, _fitting(canvas), self._came_from, journey.current, self._run, self._face)
        draw_stations(page, _fitting(canvas), journey, stop, self._choose)
        rows = [self._extras(), self._start_buttons()]
        draw_ticket(page, ticket, self._scroll, stop, journey.visit(stop).stars, None, rows, self._note())

    def draw_as_backdrop(self, page: Page) -> None:
        if self._poster:
            page.canvas.picture(self._poster[1], page.canvas.box.centre)

    def _draw_head(self, page: Page, box: Box) -> None:
        """The title, and the story so far: the king, beside his queen or the place where she should be."""
        canvas, journey = page.canvas, self._journey
        top, below = box.cut_top(_BUTTON + 4, 10)
        home = Action("leave", _("Title screen"), partial(self._go, "title"), icon="house", key=Key.BACK)
        cloth_button(page, Box(top.x, top.y, _BUTTON, _BUTTON), home)
        canvas.label(page.title, top.inset(104, 0), _TITLE, "centre")
        tally = top.cut_right(100)[0]
        star(canvas, (tally.x + 12, tally.centre[1]), 12)
        canvas.label(f"{journey.stars} / {MOST_STARS}", tally.cut_left(28)[1], theme.STRONG)
        page.offer(Control("stars", tally, label=stars_text(journey.stars, MOST_STARS), role="text"))
        if journey.finished:
            story = _("The king has his queen again, and Grandma's old pack is whole.")
        else:
            story = _("Grandma's old pack has lost its queen of hearts. You carry the king, to find her.")
        width = min(below.w, 400 * canvas.text_growth)
        cards, words = Box.around(below.centre, width, below.h).cut_left(66, 10)
        style = fitting(canvas, [story], words, _STORY)
        canvas.tint(cards.joined(words).inset(-8, -3), poster.NIGHT_SKY, 10, 190)
        canvas.card(KING, cards.moved(-15, 0).centre, 30, 7)
        canvas.card(QUEEN if journey.finished else None, cards.moved(15, 0).centre, 30, -7)
        centred(canvas, words, story, style, "left")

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
            actions.append(Action("ending", _("Ending"), partial(go, to.JourneyEnd(self._journey))))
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
            self._go,
            to.AtStop(journey.next_try(stop), journey, fresh=True, greeted=True),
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


def _parts(canvas: Canvas) -> tuple[Box, Box]:
    """The ticket's frame, and the part of the window that it leaves to the poster."""
    stage, window = canvas.staging.stage, canvas.box
    whole = Box.around(window.centre, min(window.w, stage.w + 160), window.h)
    side, free = whole.cut_right(WIDTH + 10)
    return Box.around(side.moved(-5, 0).centre, WIDTH, min(side.h - 20, _TALLEST_TICKET)), free


def _fitting(canvas: Canvas) -> Fitting:
    return Fitting.of(canvas.box, _parts(canvas)[1])
