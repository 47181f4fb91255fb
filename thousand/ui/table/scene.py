"""The table. It draws the person's view and passes their moves to whatever drives it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from thousand.ui.intents import Intent, Key, Question
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.to import Go
from thousand.ui.sound import Sounds
from thousand.ui.table.animation.announcer import Announcer
from thousand.ui.table.animation.celebration import Celebration, counts_shown, totals_shown
from thousand.ui.table.animation.stage import HURRY_FACTOR, PACES
from thousand.ui.table.cards.marks import TAG_HEIGHT
from thousand.ui.table.cards.table_cards import TableCards
from thousand.ui.table.commentary import Commentary
from thousand.ui.table.drafts import Draft, Giving, Taking, draft_for
from thousand.ui.table.driver import Coaching, Driver
from thousand.ui.table.layout import Layout
from thousand.ui.table.panels.cards_played import draw_cards_played
from thousand.ui.table.panels.prompt_panel import COACH, PromptPanel
from thousand.ui.table.panels.race import draw_race
from thousand.ui.table.panels.spotlight import Spot, draw_spotlight
from thousand.ui.table.panels.toolbars import draw_corner, draw_top_bar
from thousand.ui.table.panels.values import draw_values
from thousand.ui.table.people.reactions import Reactions
from thousand.ui.table.prompt import Prompt
from thousand.ui.table.rehearsal import Rehearsal
from thousand.ui.table.scenery import Scenery
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import HURRY, Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _
from thousand.ui.words.moments import with_doubling

_BY_SUIT: dict[Intent, int] = {Key.PREVIOUS_SUIT: -1, Key.NEXT_SUIT: 1}


class Table(Scene):
    is_table = True

    def __init__(
        self, driver: Driver, go: Go, preferences: Preferences, sounds: Sounds, commentary: Commentary
    ) -> None:
        super().__init__()
        self.driver = driver
        self.felt = driver.felt
        self.cards = TableCards(self.controls, lambda: sounds.play("refused"))
        self.reactions = Reactions(driver.players)
        self.draft: Draft | None = None
        self._window = Box(0, 0, 801, 601), 100.0  # its box and a card's width, until the first drawing tells
        self.layout = Layout(*self._window, driver.stage.beat.view.seating)
        self._go = go
        self._preferences = preferences
        self._sounds = sounds
        self._commentary = commentary
        self._announcer = Announcer(driver.players)
        self._shows_values = driver.teaches_values or preferences.settings.reference
        self._coaching = Coaching()
        self._rehearsal = Rehearsal(driver.players)

    def handle(self, intent: Intent) -> None:
        if self._coaching.awaited and intent in (Key.ACCEPT, Key.SPACE):  # it was meant for the hint's move
            return
        if intent in _BY_SUIT:
            self.cards.focus_on_a_suit(_BY_SUIT[intent])
        super().handle(intent)
        self._commentary.after_input(intent)

    def update(self, seconds: float) -> bool:
        stage = self.driver.stage
        if self._commentary.speaking:  # play waits, and only the cards finish their way
            moving = self.cards.sprites.moving
            self.cards.sprites.advance(seconds)
            return moving
        faded = self.reactions.advance(seconds) | self._announcer.advance(seconds)
        seconds *= HURRY_FACTOR if stage.hurried else 1
        was_moving = self.cards.sprites.moving or stage.busy
        acted = self.driver.update()
        if not (acted or was_moving or stage.busy):
            return faded
        self._commentary.before_beats()
        begun = stage.advance(seconds, PACES[self._preferences.settings.speed])
        for beat in begun:
            self.reactions.see(beat)
            self._announcer.see(beat)
            self._commentary.see(beat, self._remarks())
        heard = [beat.sound for beat in begun if beat.sound]
        had_draft = self.draft is not None
        self._follow()
        if heard or (self.draft and not had_draft):
            self._sounds.play(heard[-1] if heard else "turn")
        self.cards.sprites.advance(seconds)
        return True

    def prepare(self, canvas: Canvas) -> None:
        self._window = canvas.box, canvas.card_width
        self._follow()
        self._rehearsal.keep_up(canvas, self.layout, self.driver.stage.beat.view)

    def draw(self, page: Page) -> None:
        self._draw(page, self._prompt())

    def draw_as_backdrop(self, page: Page) -> None:
        """With no words or keys, which would stick out in scraps from under the dialog."""
        self._draw(page, Prompt(timeline=self._prompt().timeline))

    def _draw(self, page: Page, prompt: Prompt) -> None:
        driver, layout, stage = self.driver, self.layout, self.driver.stage
        beat, untaught = stage.beat, driver.untaught
        page.title = with_doubling(driver.caption(), beat.view)
        settings = self._preferences.settings
        progress = stage.progress if PACES[settings.speed].motion else 1
        totals = totals_shown(beat, progress)
        if self.draft is None and not prompt.rows:
            # Lies under everything and takes every stray click, so that none can play a card.
            hurry = Action(HURRY, _("Hurry"), stage.hurry, default=True, repeats=True).control(layout.window)
            page.offer(replace(hurry, focusable=False, ring=False))
        counts = [count if settings.running_points else None for count in counts_shown(beat, progress)]
        scenery = Scenery(page, layout, beat, driver.players, untaught, counts)
        scenery.draw_table()
        scenery.draw_people(totals, self.reactions)
        if isinstance(self.draft, Giving):
            scenery.draw_gift_places()
        if isinstance(self.draft, Taking):
            self.cards.offer_talons(page, layout, self.draft)
        self._draw_panels(page)
        self.cards.draw(page, beat, self.draft, untaught)
        if self.draft:
            self.cards.offer(page, layout, self.draft)
        records = driver.look_back_buttons()
        middle = self._draw_tools(page, [record for record in records if record.icon])
        if prompt.timeline:
            prompt.timeline.draw(page, middle)
        else:
            draw_race(
                page, middle, totals, beat.view.rules, driver.players, with_hurdle="barrel" not in untaught
            )
        scenery.draw_bubbles(self._remarks(), playing_on=not prompt.rows and not layout.face_up)
        worded, room = [record for record in records if not record.icon], self._room_for_words(page, prompt)
        if Celebration(page, layout, room, self.cards.places, beat, driver.players, progress).draw():
            prompt = Prompt()
        fans = [chair.hand for chair in layout.chairs[1:]]
        page.pictured = [*fans, *(chair.portrait for chair in layout.chairs)]
        coach_is_free = all(driver.players[seat].face != COACH for seat in beat.view.seating.seats)
        voices = PromptPanel(
            page,
            layout,
            room,
            [*fans, *[layout.trick_ring] * scenery.has_ring],
            coach_is_free,
            self.cards.spoken_of,
        )
        voices.draw(replace(prompt, aside=(*prompt.aside, *worded)))
        if spot := self._coaching.spot:
            draw_spotlight(page, layout, middle, spot)
        self.cards.draw_dragged(page.canvas)

    def spoken(self) -> list[str]:
        return []

    def news(self) -> list[str]:
        return self._commentary.news(self.draft, self._prompt(), self._coaching)

    def about(self, control: Control) -> list[str]:
        return self._commentary.about(control, self.draft)

    def answer(self, question: Question) -> list[str]:
        prompt = self._prompt()
        return self._commentary.answer(question, self.draft, prompt, self._coaching, self.cards.figures)

    def _remarks(self) -> dict[int, str]:
        return self.reactions.remarks() if self._preferences.settings.remarks else {}

    def _room_for_words(self, page: Page, prompt: Prompt) -> Box:
        """Below whatever lies in the middle of the table, and above the hand and its tags."""
        tagged = self.cards.worths or self.cards.tags or prompt.keypad  # a hint's tags must move no key
        room = self.layout.words.cut_bottom(TAG_HEIGHT * bool(tagged))[1]
        above = (
            box.bottom + 6 for box in page.claimed.values() if box.meets(room) and box.y < room.centre[1]
        )
        return room.cut_top(max(above, default=room.y) - room.y)[1]

    def _follow(self) -> None:
        """Bring the draft and the cards up to date with the driver."""
        driver, settings = self.driver, self._preferences.settings
        self._lay_out()
        turn, coaching, earlier = driver.turn(), driver.coaching(), self.draft
        if turn is None:
            self.draft = None
        elif self.draft is None or self.draft.view is not turn.view:
            self.draft = draft_for(turn, self._confirm)
        if self.draft is not earlier:
            self.controls.chosen = None
        if self.draft and coaching.suggestion and coaching.suggestion is not self._coaching.suggestion:
            self.draft.suggest(coaching.suggestion)
            self.controls.chosen = None
        self._coaching = coaching
        self._shows_values |= coaching.spot == Spot("values")
        self.cards.pointed_out, self.cards.tags = coaching.pointed_out, coaching.tags
        self.cards.show_worths(coaching.figures.worths, self.draft)
        if self.draft:
            self.draft.figures = coaching.figures
        motion = PACES[settings.speed].motion
        self.cards.follow(self.layout, driver.stage.beat.arrangement, self.draft, settings.hand_order, motion)

    def _lay_out(self) -> None:
        beat, layout = self.driver.stage.beat, self.layout
        seating, face_up = beat.view.seating, beat.arrangement.face_up
        if (self._window[0], seating, face_up) != (layout.window, layout.seating, layout.face_up):
            self.layout = Layout(*self._window, seating, face_up=face_up)

    def _prompt(self) -> Prompt:
        stage = self.driver.stage
        coaching = self._coaching.prompt
        if self.draft and not stage.busy:
            return self.draft.prompt().under(coaching)
        if coaching and not stage.busy and replace(coaching, aside=()) != Prompt():
            return coaching
        return replace(self._announcer.prompt(stage.beat), aside=coaching.aside if coaching else ())

    def _confirm(self, question: str, detail: str, yes: Action) -> None:
        def agree() -> None:
            self._go("back")
            if yes.run:
                yes.run()

        no = Action("close", _("Cancel"), partial(self._go, "back"), primary=True, default=True, key=Key.BACK)
        self._go(to.Message(question, detail, [Action("confirm", yes.label, agree), no]))

    def _draw_panels(self, page: Page) -> None:
        view = self.driver.stage.beat.view
        if self.layout.face_up:  # those cards lie where the panels would
            return
        if self._shows_values:
            draw_values(page, self.layout.side_panel("right"))
        if self._preferences.settings.cards_played and view.given:
            draw_cards_played(page, self.layout.side_panel("left"), view, self.driver.players)

    def _draw_tools(self, page: Page, records: Sequence[Action]) -> Box:
        """Returns the room that they leave at the top."""
        go, driver = self._go, self.driver
        view = driver.stage.beat.view
        so_far = partial(go, to.RoundSoFar(view, driver.players))
        tools = [
            Action(
                "last-trick",
                _("Last trick") if view.tricks else _("Bids"),
                so_far,
                icon="cards",
                key=Key.LAST_TRICK,
            )
        ]
        if not self.layout.face_up:
            switch = partial(Action, role="switch", repeats=True)
            track, tracking = (
                self._toggle_cards_played if view.given else None,
                self._preferences.settings.cards_played,
            )
            tools += [
                switch(
                    "cards-played",
                    _("Cards played"),
                    track,
                    icon="squares-four",
                    on=tracking,
                    key=Key.CARDS_PLAYED,
                ),
                switch(
                    "values",
                    _("Values"),
                    self._toggle_values,
                    icon="coins",
                    on=self._shows_values,
                    key=Key.VALUES,
                ),
            ]
        if "tools" not in driver.untaught:
            draw_corner(page, self.layout, [*tools, *records])
        menu = Action(
            "menu", _("Menu"), partial(go, to.Menu(view.rules, driver.menu)), icon="list", key=Key.BACK
        )
        return draw_top_bar(page, self.layout.bar, menu, driver.tools(), page.title, doubled=view.doubled)

    def _toggle_cards_played(self) -> None:
        self._preferences.change(cards_played=not self._preferences.settings.cards_played)

    def _toggle_values(self) -> None:
        self._shows_values = not self._shows_values
        self._preferences.change(reference=self._shows_values)
