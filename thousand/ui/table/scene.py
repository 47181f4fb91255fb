"""The table. It draws the person's view and passes their moves to whatever drives it."""

from dataclasses import replace
from functools import partial

from thousand.engine.moves import Move
from thousand.ui.intents import Key
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.to import Go
from thousand.ui.sound import Speaker
from thousand.ui.table.announcer import Announcer
from thousand.ui.table.cards import TableCards
from thousand.ui.table.cards_played import draw_cards_played
from thousand.ui.table.celebration import draw_flourish, totals_shown
from thousand.ui.table.drafts import Draft, Giving, draft_for
from thousand.ui.table.driver import Driver
from thousand.ui.table.layout import Layout
from thousand.ui.table.prompt import Prompt, draw_prompt
from thousand.ui.table.race import draw_race
from thousand.ui.table.reactions import Reactions
from thousand.ui.table.scenery import Scenery
from thousand.ui.table.spotlight import Spot, draw_spotlight
from thousand.ui.table.stage import HURRY_FACTOR, PACES
from thousand.ui.table.status import draw_values
from thousand.ui.table.toolbars import draw_corner, draw_top_bar
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import HURRY, Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _


class Table(Scene):
    def __init__(self, driver: Driver, go: Go, preferences: Preferences, speaker: Speaker) -> None:
        super().__init__()
        self.driver = driver
        self.cards = TableCards(self.controls, lambda: speaker.play("refused"))
        self.reactions = Reactions(driver.players)
        self.draft: Draft | None = None
        self.layout = Layout(Box(0, 0, 1, 1), 1)  # until the first drawing tells the window's size
        self._go = go
        self._preferences = preferences
        self._speaker = speaker
        self._announcer = Announcer(driver.players)
        self._shows_values = driver.teaches_values or preferences.settings.reference
        self._suggested: Move | None = None
        self._spot: Spot | None = None
        self._asks_for_a_pause = False

    def update(self, seconds: float) -> bool:
        stage = self.driver.stage
        faded = self.reactions.advance(seconds) | self._announcer.advance(seconds)
        faded |= self._asks_for_a_pause != self.controls.pointer.needs_a_pause
        seconds *= HURRY_FACTOR if stage.hurried else 1
        was_moving = self.cards.sprites.moving or stage.busy
        acted = self.driver.update()
        if not (acted or was_moving or stage.busy):
            return faded
        begun = stage.advance(seconds, PACES[self._preferences.settings.speed])
        for beat in begun:
            self.reactions.see(beat)
            self._announcer.see(beat)
        sounds = [beat.sound for beat in begun if beat.sound]
        had_draft = self.draft is not None
        self._follow()
        if sounds or (self.draft and not had_draft):
            self._speaker.play(sounds[-1] if sounds else "turn")
        self.cards.sprites.advance(seconds)
        return True

    def prepare(self, canvas: Canvas) -> None:
        if canvas.box != self.layout.window:
            self.layout = Layout(canvas.box, canvas.card_width)
        self._asks_for_a_pause = self.controls.pointer.needs_a_pause
        self._follow()

    def draw(self, page: Page) -> None:
        page.title = self.driver.caption()
        canvas, layout, stage = page.canvas, self.layout, self.driver.stage
        beat, prompt = stage.beat, self._prompt()
        progress = stage.progress if PACES[self._preferences.settings.speed].motion else 1
        totals = totals_shown(beat, progress)
        if self.draft is None and not prompt.rows:
            # Lies under everything and takes every stray click, so that none can play a card.
            page.offer(
                Control(
                    HURRY,
                    canvas.box,
                    stage.hurry,
                    label=_("Hurry"),
                    default=True,
                    repeats=True,
                    focusable=False,
                    ring=False,
                )
            )
        scenery = Scenery(canvas, layout, beat, self.driver.players)
        scenery.draw_table(self.driver.caption())
        scenery.draw_people(totals, self.reactions)
        if self._shows_values and not beat.arrangement.face_up:
            draw_values(canvas, layout.side_panel(2))
        if isinstance(self.draft, Giving):
            scenery.draw_gift_places()
        self.cards.draw(canvas, beat, self.draft)
        if self.draft:
            self.cards.offer(page, layout, self.draft)
        race = self._draw_tools(page)
        draw_race(canvas, race, totals, beat.view.rules, self.driver.players)
        remarks = self.reactions.remarks() if self._preferences.settings.remarks else {}
        scenery.draw_bubbles(remarks, playing_on=not prompt.rows and not beat.arrangement.face_up)
        if self._spot:
            draw_spotlight(page, layout, race, self._spot)
        if not draw_flourish(canvas, layout, beat, self.driver.players, progress):
            draw_prompt(page, layout, prompt, raised=bool(self.cards.worths))
        self.cards.draw_dragged(canvas)

    def _follow(self) -> None:
        """Bring the draft and the cards up to date with the driver."""
        driver, settings = self.driver, self._preferences.settings
        turn, coaching, earlier = driver.turn(), driver.coaching(), self.draft
        if turn is None:
            self.draft = None
        elif self.draft is None or self.draft.view is not turn.view:
            self.draft = draft_for(turn, self._confirm)
        if self.draft is not earlier:
            self.controls.chosen = None
        if self.draft and coaching.suggestion and coaching.suggestion is not self._suggested:
            self.draft.suggest(coaching.suggestion)
            self.controls.chosen = None
        self._suggested, self._spot = coaching.suggestion, coaching.spot
        self._shows_values |= self._spot == Spot("values")
        self.cards.pointed_out = coaching.pointed_out
        self.cards.show_worths(coaching.figures.worths, self.draft)
        if self.draft:
            self.draft.figures = coaching.figures
        motion = PACES[settings.speed].motion
        self.cards.follow(self.layout, driver.stage.beat.arrangement, self.draft, settings.hand_order, motion)

    def _prompt(self) -> Prompt:
        stage = self.driver.stage
        if stage.busy:
            return self._announcer.prompt(stage.beat)
        coaching = self.driver.coaching().prompt
        if self.draft is None:
            return coaching or self._announcer.prompt(stage.beat)
        asked = self.draft.prompt().under(coaching)
        return (
            replace(asked, alert=_("Your turn: pause a moment, then choose."))
            if self._asks_for_a_pause
            else asked
        )

    def _confirm(self, question: str, detail: str, yes: Action) -> None:
        def agree() -> None:
            self._go("back")
            if yes.run:
                yes.run()

        no = Action("close", _("Cancel"), partial(self._go, "back"), primary=True, default=True, key=Key.BACK)
        self._go(to.Message(question, detail, [Action("confirm", yes.label, agree), no]))

    def _draw_tools(self, page: Page) -> Box:
        """Returns the room that they leave for the race."""
        go, driver = self._go, self.driver
        view = driver.stage.beat.view
        so_far = _("Last trick") if view.tricks else _("Bids")
        last = Action(
            "last-trick", so_far, lambda: go(to.RoundSoFar(view, driver.players)), key=Key.LAST_TRICK
        )
        panels = [
            Action("cards-played", _("Cards played"), self._toggle_cards_played, key=Key.CARDS_PLAYED),
            Action("values", _("Values"), self._toggle_values, key=Key.VALUES),
        ]
        face_up = driver.stage.beat.arrangement.face_up  # those cards lie where the panels would
        rows = [[last]] if face_up else [[last], panels]
        draw_corner(page, self.layout, [*rows, *([record] for record in driver.records())])
        if self._preferences.settings.cards_played and not face_up:
            draw_cards_played(page, self.layout.side_panel(1), view, driver.players)
        menu = Action("menu", _("Menu"), lambda: go(to.Menu(view.rules, driver.menu)), key=Key.BACK)
        return draw_top_bar(page, self.layout.bar, menu, driver.tools())

    def _toggle_cards_played(self) -> None:
        self._preferences.change(cards_played=not self._preferences.settings.cards_played)

    def _toggle_values(self) -> None:
        self._shows_values = not self._shows_values
        self._preferences.change(reference=self._shows_values)
