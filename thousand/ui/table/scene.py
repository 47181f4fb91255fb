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
from thousand.ui.table.scenery import Scenery
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import HURRY, Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _
from thousand.ui.words.moments import with_doubling

_SUIT_STEPS: dict[Intent, int] = {Key.PREVIOUS_SUIT: -1, Key.NEXT_SUIT: 1}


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
        # These stand in until prepare() gives the real ones.
        self._window = Box(0, 0, 801, 601)
        self._card_width = 100.0
        self.layout = Layout(self._window, self._card_width, driver.stage.beat.view.seating)
        self._go = go
        self._preferences = preferences
        self._sounds = sounds
        self._commentary = commentary
        self._announcer = Announcer(driver.players)
        self._shows_values = driver.teaches_values or preferences.settings.reference
        self._coaching = Coaching()

    def handle(self, intent: Intent) -> None:
        if self._coaching.awaited and intent in (Key.ACCEPT, Key.SPACE):
            return  # the key is meant for the hint's move, and must not play the card that has the focus now
        if intent in _SUIT_STEPS:
            self.cards.focus_on_a_suit(_SUIT_STEPS[intent])
        super().handle(intent)
        self._commentary.after_input(intent)

    def update(self, seconds: float) -> bool:
        stage = self.driver.stage
        if self._commentary.speaking:  # play waits for the voice, but moving cards still reach their places
            moving = self.cards.sprites.moving
            self.cards.sprites.advance(seconds)
            return moving
        mood_ended = self.reactions.advance(seconds)
        news_ended = self._announcer.advance(seconds)
        if stage.hurried:
            seconds *= HURRY_FACTOR
        was_moving = self.cards.sprites.moving or stage.busy
        acted = self.driver.update()
        if not (acted or was_moving or stage.busy):
            return mood_ended or news_ended
        self._commentary.before_beats()
        begun = stage.advance(seconds, PACES[self._preferences.settings.speed])
        for beat in begun:
            self.reactions.see(beat)
            self._announcer.see(beat)
            self._commentary.see(beat, self._remarks())
        heard = [beat.sound for beat in begun if beat.sound]
        had_draft = self.draft is not None
        self._follow()
        if heard:
            self._sounds.play(heard[-1])
        elif self.draft and not had_draft:
            self._sounds.play("turn")
        self.cards.sprites.advance(seconds)
        return True

    def prepare(self, canvas: Canvas) -> None:
        self._window = canvas.box
        self._card_width = canvas.card_width
        self._follow()

    def draw(self, page: Page) -> None:
        self._draw(page, self._prompt())

    def draw_as_backdrop(self, page: Page) -> None:
        """The prompt is left out, since scraps of its words and keys would show round the dialog."""
        self._draw(page, Prompt(timeline=self._prompt().timeline))

    def _draw(self, page: Page, prompt: Prompt) -> None:
        """Draw the table in layers, from the felt upward."""
        driver, layout, stage = self.driver, self.layout, self.driver.stage
        beat, untaught = stage.beat, driver.untaught
        page.title = with_doubling(driver.caption(), beat.view)
        settings = self._preferences.settings
        progress = stage.progress if PACES[settings.speed].motion else 1
        totals = totals_shown(beat, progress)
        counts = [count if settings.running_points else None for count in counts_shown(beat, progress)]
        if self.draft is None and not prompt.rows:
            self._offer_hurry(page)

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

        look_back = driver.look_back_buttons()
        top = self._draw_tools(page, [action for action in look_back if action.icon])
        if prompt.timeline:
            prompt.timeline.draw(page, top)
        else:
            draw_race(
                page, top, totals, beat.view.rules, driver.players, with_hurdle="barrel" not in untaught
            )

        scenery.draw_bubbles(self._remarks(), playing_on=not prompt.rows and not layout.face_up)
        room = self._room_for_words(page, prompt)
        if Celebration(page, layout, room, self.cards.places, beat, driver.players, progress).draw():
            prompt = Prompt()  # a celebration has its own words
        worded = [action for action in look_back if not action.icon]
        self._draw_prompt(page, room, replace(prompt, aside=(*prompt.aside, *worded)), scenery.has_ring)
        if spot := self._coaching.spot:
            draw_spotlight(page, layout, top, spot)
        self.cards.draw_dragged(page.canvas)

    def _offer_hurry(self, page: Page) -> None:
        """An invisible control under all the others. A click that hits nothing else speeds up the play."""
        hurry = Action(HURRY, _("Hurry"), self.driver.stage.hurry, default=True, repeats=True)
        page.offer(replace(hurry.control(self.layout.window), focusable=False, ring=False))

    def _draw_prompt(self, page: Page, room: Box, prompt: Prompt, has_ring: bool) -> None:
        layout, players = self.layout, self.driver.players
        fans = [chair.hand for chair in layout.chairs[1:]]
        page.pictured = [*fans, *(chair.portrait for chair in layout.chairs)]
        keep_clear = [*fans, layout.trick_ring] if has_ring else fans
        coach_is_free = all(players[seat].face != COACH for seat in layout.seating.seats)
        PromptPanel(page, layout, room, keep_clear, coach_is_free, self.cards.spoken_of).draw(prompt)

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
        """The free space below whatever lies in the middle of the table, and above the hand and its tags."""
        room = self.layout.words
        # A keypad always leaves room for tags, so that no key moves when a hint brings them.
        if self.cards.worths or self.cards.tags or prompt.keypad:
            room = room.cut_bottom(TAG_HEIGHT)[1]
        in_the_way = [box for box in page.claimed.values() if box.meets(room) and box.y < room.centre[1]]
        top = max((box.bottom + 6 for box in in_the_way), default=room.y)
        return room.cut_top(top - room.y)[1]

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
        if coaching.spot == Spot("values"):
            self._shows_values = True
        self.cards.pointed_out = coaching.pointed_out
        self.cards.tags = coaching.tags
        self.cards.show_worths(coaching.figures.worths, self.draft)
        if self.draft:
            self.draft.figures = coaching.figures
        motion = PACES[settings.speed].motion
        self.cards.follow(self.layout, driver.stage.beat.arrangement, self.draft, settings.hand_order, motion)

    def _lay_out(self) -> None:
        beat, layout = self.driver.stage.beat, self.layout
        seating, face_up = beat.view.seating, beat.arrangement.face_up
        if (self._window, seating, face_up) != (layout.window, layout.seating, layout.face_up):
            self.layout = Layout(self._window, self._card_width, seating, face_up=face_up)

    def _prompt(self) -> Prompt:
        """The question of the person's turn, or else the coach's words, or else the latest news."""
        stage = self.driver.stage
        coaching = self._coaching.prompt
        if self.draft and not stage.busy:
            return self.draft.prompt().under(coaching)
        if coaching and not stage.busy and replace(coaching, aside=()) != Prompt():
            return coaching
        return replace(self._announcer.prompt(stage.beat), aside=coaching.aside if coaching else ())

    def _confirm(self, question: str, detail: str, yes: Action) -> None:
        """Ask in a dialog before doing what cannot be taken back."""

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

    def _draw_tools(self, page: Page, look_back: Sequence[Action]) -> Box:
        """The buttons in the corner and along the top. Returns the room that they leave at the top."""
        driver = self.driver
        view = driver.stage.beat.view
        if "tools" not in driver.untaught:
            label = _("Last trick") if view.tricks else _("Bids")
            show_round = partial(self._go, to.RoundSoFar(view, driver.players))
            tools = [Action("last-trick", label, show_round, icon="cards", key=Key.LAST_TRICK)]
            if not self.layout.face_up:
                tools += self._panel_switches()
            draw_corner(page, self.layout, [*tools, *look_back])
        open_menu = partial(self._go, to.Menu(view.rules, driver.menu))
        menu = Action("menu", _("Menu"), open_menu, icon="list", key=Key.BACK)
        return draw_top_bar(page, self.layout.bar, menu, driver.tools(), page.title, doubled=view.doubled)

    def _panel_switches(self) -> list[Action]:
        switch = partial(Action, role="switch", repeats=True)
        cards_played = switch(
            "cards-played",
            _("Cards played"),
            self._toggle_cards_played if self.driver.stage.beat.view.given else None,
            icon="squares-four",
            on=self._preferences.settings.cards_played,
            key=Key.CARDS_PLAYED,
        )
        values = switch(
            "values", _("Values"), self._toggle_values, icon="coins", on=self._shows_values, key=Key.VALUES
        )
        return [cards_played, values]

    def _toggle_cards_played(self) -> None:
        self._preferences.change(cards_played=not self._preferences.settings.cards_played)

    def _toggle_values(self) -> None:
        self._shows_values = not self._shows_values
        self._preferences.change(reference=self._shows_values)
