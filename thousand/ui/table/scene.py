"""The table. It draws the person's view and passes their moves to whichever driver drives it."""

from thousand.engine import events
from thousand.engine.moves import Move
from thousand.ui.intents import Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.shell.navigator import Navigator
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.sound import Speaker
from thousand.ui.table.cards import TableCards
from thousand.ui.table.celebration import draw_marriage
from thousand.ui.table.decisions import CardDecision, Decision, Giving, decision_for
from thousand.ui.table.driver import Driver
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
    def __init__(self, driver: Driver, go: Navigator, preferences: Preferences, speaker: Speaker) -> None:
        super().__init__()
        self.driver = driver
        self.cards = TableCards(self.controls)
        self.decision: Decision | None = None
        self._go = go
        self._preferences = preferences
        self._speaker = speaker
        self._shows_values = driver.teaches_values or preferences.settings.reference
        self._suggested: Move | None = None
        self.layout = Layout(Box(0, 0, 0, 0), 0)  # until the first drawing tells the window's size

    def update(self, seconds: float) -> bool:
        stage = self.driver.stage
        seconds *= HURRY if stage.hurried else 1
        beat = stage.beat
        was_moving = self.cards.sprites.moving or isinstance(beat.event, events.Declared)
        acted = self.driver.update()
        if not (acted or was_moving or stage.busy):
            return False
        stage.advance(seconds, PACES[self._preferences.settings.speed], self._speaker.play)
        changed = self._follow()
        self.cards.sprites.advance(seconds)
        return was_moving or acted or changed or stage.beat is not beat

    def draw(self, page: Page) -> None:
        if page.canvas.box != self.layout.window:
            self.layout = Layout(page.canvas.box, page.canvas.card_width)
        self._follow()
        canvas, layout, driver = page.canvas, self.layout, self.driver
        beat = driver.stage.beat
        canvas.room()
        self._draw_scenery(canvas)
        if self.decision is None:
            # Lies under everything and takes every stray click, so that none can play a card.
            hurry = driver.stage.hurry
            page.offer(
                Control("hurry", canvas.box, hurry, default=True, repeats=True, focusable=False, ring=False)
            )
        if isinstance(self.decision, Giving):
            self._draw_gift_places(canvas)
        self.cards.draw(canvas, beat.arrangement, self.decision)
        if beat.arrangement.talon:
            draw_calls(canvas, layout, beat.view)
        if isinstance(self.decision, CardDecision):
            self.cards.offer(page, layout, self.decision)
        self._draw_bar(page)
        self._draw_words(page)
        self.cards.draw_dragged(canvas)

    def _follow(self) -> bool:
        """Bring the decision and the cards up to date with the driver. Returns whether they changed."""
        driver, settings = self.driver, self._preferences.settings
        turn, coaching = driver.turn(), driver.coaching()
        earlier = self.decision
        if turn is None:
            self.decision = None
        elif self.decision is None or self.decision.view is not turn.view:
            self.decision = decision_for(turn.view, turn.make)
        if self.decision is not earlier:
            self.controls.chosen = None
        if self.decision and coaching.suggestion and coaching.suggestion is not self._suggested:
            self.decision.suggest(coaching.suggestion)
            self.controls.chosen = None
        self._suggested = coaching.suggestion
        arrangement, motion = driver.stage.beat.arrangement, PACES[settings.speed].motion
        self.cards.pointed_out = coaching.pointed_out
        moved = self.cards.follow(self.layout, arrangement, self.decision, settings.hand_order, motion)
        return moved or self.decision is not earlier

    def _draw_scenery(self, canvas: Canvas) -> None:
        layout, driver = self.layout, self.driver
        beat = driver.stage.beat
        draw_status(canvas, layout.status, beat.view, driver.players, driver.caption())
        draw_plates(canvas, layout, beat.view, driver.players, beat.turn)
        if self._shows_values:
            draw_values(canvas, layout.right)

    def _draw_gift_places(self, canvas: Canvas) -> None:
        for seat, text in ((1, "← {}"), (2, "{} →")):
            box = self.layout.gift_pose(seat).box
            canvas.outline(box.inset(2), theme.MUTED, box.w * CORNER, 1.5)
            name = text.format(self.driver.players.name(seat))
            canvas.label(name, Box(box.x - 24, box.y - 23, box.w + 48, 20), theme.STRONG, "centre")

    def _draw_bar(self, page: Page) -> None:
        go, driver = self._go, self.driver
        view = driver.stage.beat.view
        left = [
            Action("menu", _("Menu"), lambda: go.menu(view.rules, driver.menu), key=Key.BACK),
            Action(
                "last-trick",
                _("Last trick") if view.tricks else _("Bids"),
                lambda: go.round_so_far(view, driver.players),
                key=Key.LAST_TRICK,
            ),
            Action("values", _("Values"), self._toggle_values, key=Key.VALUES),
        ]
        right = driver.tools()
        wants = [
            sum(page.canvas.text_width(a.label, _BAR_STYLE) + 36 for a in side) for side in (left, right)
        ]
        left_box, right_box = self.layout.bar.cut_left(self.layout.bar.w * wants[0] / sum(wants), 8)
        button_row(page, left_box, left, "left", _BAR_STYLE)
        button_row(page, right_box, right, "right", _BAR_STYLE)
        gap = Box.around(self.layout.bar.centre, self.layout.bar.w - 2 * max(wants), self.layout.bar.h)
        if view.declarer is not None and page.canvas.text_width(driver.caption(), theme.BODY) < gap.w:
            page.canvas.label(driver.caption(), gap, theme.BODY, "centre")

    def _toggle_values(self) -> None:
        self._shows_values = not self._shows_values
        self._preferences.change(reference=self._shows_values)

    def _draw_words(self, page: Page) -> None:
        driver = self.driver
        stage = driver.stage
        room = self.layout.middle.cut_top(self.layout.status.h + 4)[1]
        if event := stage.beat.event:
            title, note = announcement(event, stage.beat.view, driver.players)
            if isinstance(event, events.Declared):
                progress = stage.progress if PACES[self._preferences.settings.speed].motion else 1
                draw_marriage(page.canvas, room, event.declaration.marriage, title, note, progress)
            else:
                draw_prompt(page, room, Prompt(title, note))
        elif not stage.busy:
            asked = self.decision.prompt() if self.decision else Prompt()
            draw_prompt(page, room, asked.under(driver.coaching().prompt))
