"""The table. It draws the person's view and passes their moves to whichever controller drives it."""

from thousand.engine import events
from thousand.ui.app import App
from thousand.ui.controllers.base import Controller
from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.scene import Scene
from thousand.ui.scenes.round_so_far import RoundSoFar
from thousand.ui.table.cards import TableCards
from thousand.ui.table.celebration import draw_marriage
from thousand.ui.table.decisions import CardDecision, Decision, Giving, decision_for
from thousand.ui.table.layout import Layout
from thousand.ui.table.plates import draw_calls, draw_plates
from thousand.ui.table.prompt import Prompt, draw_prompt
from thousand.ui.table.stage import HURRY, PACES
from thousand.ui.table.status import draw_status, draw_values
from thousand.ui.widgets.buttons import Action, button_row
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.events import announcement
from thousand.ui.words.language import _

_BAR_STYLE = theme.STRONG._replace(size=13)


class Table(Scene):
    def __init__(self, app: App, controller: Controller) -> None:
        super().__init__(app)
        self.controller = controller
        self.cards = TableCards(self.controls)
        self.decision: Decision | None = None
        self._measured_for = app.canvas.box
        self.layout = Layout(app.canvas.box, app.canvas.card_width)

    def update(self, seconds: float) -> bool:
        stage = self.controller.stage
        seconds *= HURRY if stage.hurried else 1
        beat = stage.beat
        was_moving = self.cards.sprites.moving or isinstance(beat.event, events.Declared)
        acted = self.controller.update()
        if not (acted or was_moving or stage.busy):
            return False
        stage.advance(seconds, PACES[self.app.settings.speed], self.app.speaker.play)
        changed = self._follow()
        self.cards.sprites.advance(seconds)
        return was_moving or acted or changed or stage.beat is not beat

    def draw(self, page: Page) -> None:
        self._follow()
        canvas, layout, controller = page.canvas, self.layout, self.controller
        beat = controller.stage.beat
        shown = beat.view, beat.turn, controller.players, controller.caption(), controller.shows_values
        areas = [box.inset(-2) for box in (layout.left, layout.right, layout.status)]
        canvas.scenery((shown, self.app.language), areas, self._draw_scenery)
        if self.decision is None:
            # Lies under everything and takes every stray click, so that none can play a card.
            hurry = controller.stage.hurry
            page.offer(
                Control("hurry", canvas.box, hurry, default=True, repeats=True, focusable=False, ring=False)
            )
        if isinstance(self.decision, Giving):
            self._draw_gift_places(canvas)
        self.cards.draw(canvas, beat.tableau, self.decision)
        if beat.tableau.talon:
            draw_calls(canvas, layout, beat.view)
        if isinstance(self.decision, CardDecision):
            self.cards.offer(page, layout, self.decision)
        self._draw_bar(page)
        self._draw_words(page)
        self.cards.draw_dragged(canvas)

    def _follow(self) -> bool:
        """Bring the decision and the cards up to date with the controller. Returns whether they changed."""
        controller, canvas, settings = self.controller, self.app.canvas, self.app.settings
        if canvas.box != self._measured_for:
            self._measured_for, self.layout = canvas.box, Layout(canvas.box, canvas.card_width)
        earlier = self.decision
        if not controller.awaits_person:
            self.decision = None
        elif self.decision is None or self.decision.view is not controller.view:
            self.decision = decision_for(controller.view, controller.make)
        if self.decision is not earlier:
            self.controls.chosen = None
        if self.decision and (move := controller.take_suggestion()):
            self.decision.suggest(move)
            self.controls.chosen = None
        tableau, motion = controller.stage.beat.tableau, PACES[settings.speed].motion
        self.cards.pointed_out = controller.pointed_out()
        moved = self.cards.follow(self.layout, tableau, self.decision, settings.hand_order, motion)
        return moved or self.decision is not earlier

    def _draw_scenery(self) -> None:
        canvas, layout, controller = self.app.canvas, self.layout, self.controller
        beat = controller.stage.beat
        draw_status(canvas, layout.status, beat.view, controller.players, controller.caption())
        draw_plates(canvas, layout, beat.view, controller.players, beat.turn)
        if controller.shows_values:
            draw_values(canvas, layout.right)

    def _draw_gift_places(self, canvas: Canvas) -> None:
        for seat, text in ((1, "← {}"), (2, "{} →")):
            box = self.layout.gift_pose(seat).box
            canvas.outline(box.inset(2), theme.MUTED, box.w * CORNER, 1.5)
            name = text.format(self.controller.players.name(seat))
            canvas.label(name, Box(box.x - 24, box.y - 23, box.w + 48, 20), theme.STRONG, "centre")

    def _draw_bar(self, page: Page) -> None:
        app, controller = self.app, self.controller
        view = controller.stage.beat.view
        left = [
            Action("menu", _("Menu"), controller.open_menu, key=Key.BACK),
            Action(
                "last-trick",
                _("Last trick") if view.tricks else _("Bids"),
                lambda: app.push(RoundSoFar(app, view, controller.players)),
                key=Key.LAST_TRICK,
            ),
            Action("values", _("Values"), controller.toggle_values, key=Key.VALUES),
        ]
        right = controller.tools()
        wants = [
            sum(page.canvas.text_width(a.label, _BAR_STYLE) + 36 for a in side) for side in (left, right)
        ]
        left_box, right_box = self.layout.bar.cut_left(self.layout.bar.w * wants[0] / sum(wants), 8)
        button_row(page, left_box, left, "left", _BAR_STYLE)
        button_row(page, right_box, right, "right", _BAR_STYLE)
        gap = Box.around(self.layout.bar.centre, self.layout.bar.w - 2 * max(wants), self.layout.bar.h)
        if view.declarer is not None and page.canvas.text_width(controller.caption(), theme.BODY) < gap.w:
            page.canvas.label(controller.caption(), gap, theme.BODY, "centre")

    def _draw_words(self, page: Page) -> None:
        controller = self.controller
        stage = controller.stage
        room = self.layout.middle.cut_top(self.layout.status.h + 4)[1]
        if event := stage.beat.event:
            title, note = announcement(event, stage.beat.view, controller.players)
            if isinstance(event, events.Declared):
                progress = stage.progress if PACES[self.app.settings.speed].motion else 1
                draw_marriage(page.canvas, room, event.declaration.marriage, title, note, progress)
            else:
                draw_prompt(page, room, Prompt(title, note))
        elif not stage.busy:
            asked = self.decision.prompt() if self.decision else Prompt()
            draw_prompt(page, room, asked.under(controller.coaching()))
