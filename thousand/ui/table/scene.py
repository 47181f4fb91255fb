"""The table. It draws the person's view and passes their moves to whatever drives it."""

from dataclasses import replace
from functools import partial

from thousand.coach.reasons import Reason
from thousand.ui.intents import Intent, Key, Question
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.cast import COACH
from thousand.ui.paint.figures import draw_coach
from thousand.ui.paint.staging import Staging
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Scene
from thousand.ui.shell.to import Go
from thousand.ui.sound import Sounds
from thousand.ui.table.animation.announcer import Announcer
from thousand.ui.table.animation.celebration import Celebration, counts_shown, totals_shown
from thousand.ui.table.animation.light import light_the_room
from thousand.ui.table.animation.stage import HURRY_FACTOR, PACES
from thousand.ui.table.cards.own_order import SPOKEN_ORDER
from thousand.ui.table.cards.sprites import ease
from thousand.ui.table.cards.table_cards import TableCards
from thousand.ui.table.commentary import Commentary
from thousand.ui.table.draft_keys import handled_by_the_draft
from thousand.ui.table.drafts import Draft, Giving, Taking, draft_for
from thousand.ui.table.driver import Coaching, Driver
from thousand.ui.table.hand_keys import handled_in_the_hand
from thousand.ui.table.layout import Layout, ReviewLayout
from thousand.ui.table.panels.prompt_panel import PromptPanel
from thousand.ui.table.panels.spotlight import Spot, draw_spotlight
from thousand.ui.table.people.life import Blinks, Leaning
from thousand.ui.table.people.reactions import Reactions
from thousand.ui.table.prompt import Prompt
from thousand.ui.table.scenery import Scenery
from thousand.ui.table.tools import Tools
from thousand.ui.widgets.buttons import Action, offer_hurry
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _
from thousand.ui.words.moments import with_doubling
from thousand.ui.words.reasons import reason_text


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
        self._staging = Staging.of((801, 601), large_text=False)
        self._card_width = 100.0
        self.layout = self._new_layout()
        self._go = go
        self._preferences = preferences
        self._sounds = sounds
        self._commentary = commentary
        self._announcer = Announcer(driver.players)
        self._tools = Tools(driver, go, preferences)
        self._blinks = Blinks(self.layout.seating.seats[1:])
        self._leaning = Leaning()
        self._coaching = Coaching()

    def handle(self, intent: Intent) -> None:
        self._blinks.notice(intent)
        if self._coaching.awaited and intent in (Key.ACCEPT, Key.SPACE):
            return  # the key is meant for the hint's move, and must not play the card that has the focus now
        by_ear = self._commentary.is_on
        if not (
            handled_by_the_draft(intent, self.draft, self.controls, by_ear=by_ear)
            or self._commentary.answers_instead(intent)
            or handled_in_the_hand(intent, self.cards, self.controls, by_ear=by_ear)
        ):
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        played = self._play(seconds)
        leaned = self._lean(seconds)
        blinked = self._blinks.advance(seconds, still=self._is_still)
        return played or leaned or blinked

    def _lean(self, seconds: float) -> bool:
        """The coach leans in while she has something to say. Returns whether she has moved."""
        words = self._coaching.prompt
        is_wanted = words is not None and words.coach_speaks and self._coach_is_free
        return self._leaning.advance(seconds, wanted=is_wanted, still=self._is_still)

    def _play(self, seconds: float) -> bool:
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
        self._staging = canvas.staging
        self._card_width = canvas.card_width
        self._follow()
        self._lean(0)

    def draw(self, page: Page) -> None:
        self._draw(page, self._prompt())

    def draw_as_backdrop(self, page: Page) -> None:
        """The prompt is left out, since scraps of its words and keys would show round the dialog."""
        beat = self.driver.stage.beat
        if beat.result and not self.layout.face_up:  # the round is over, and the cloth is left to the pad
            self._draw_company(page)
            self._scenery(page).draw_bubbles(self._remarks(), playing_on=False)
        else:
            self._draw(page, Prompt(timeline=self._prompt().timeline))

    @property
    def _is_still(self) -> bool:
        return not PACES[self._preferences.settings.speed].motion

    @property
    def _progress(self) -> float:
        return 1 if self._is_still else self.driver.stage.progress

    @property
    def _coach_is_free(self) -> bool:
        return all(self.driver.players[seat].face != COACH for seat in self.layout.seating.seats)

    def _scenery(self, page: Page) -> Scenery:
        driver, beat = self.driver, self.driver.stage.beat
        is_counted = self._preferences.settings.running_points
        counts = [count if is_counted else None for count in counts_shown(beat, self._progress)]
        return Scenery(page, self.layout, beat, driver.players, driver.untaught, counts)

    def _draw_company(self, page: Page) -> None:
        """The room, the people in it, and their plates."""
        scenery, beat = self._scenery(page), self.driver.stage.beat
        page.canvas.room()
        light_the_room(page.canvas, self.layout, beat, self._progress)
        held = [self.cards.held_by(seat) for seat in self.layout.seating.seats]
        scenery.draw_figures(self.reactions, held, self._blinks.closed)
        scenery.draw_plates(totals_shown(beat, self._progress), self.reactions)

    def _draw(self, page: Page, prompt: Prompt) -> None:
        """Draw the table in layers, from the room forward."""
        driver, layout, scenery = self.driver, self.layout, self._scenery(page)
        beat = driver.stage.beat
        page.title = with_doubling(driver.caption(), beat.view)
        if self.draft is None and not (prompt.rows or prompt.timeline):
            offer_hurry(page, driver.stage.hurry)  # under all the other controls

        self._draw_company(page)
        scenery.draw_cloth()
        if isinstance(self.draft, Giving):
            scenery.draw_gift_places()
        if isinstance(self.draft, Taking):
            self.cards.offer_talons(page, layout, self.draft)

        self.cards.draw(page, beat, self.draft, driver.untaught)
        if isinstance(self.draft, Giving):
            scenery.draw_names_of_the_takers()
        if self.draft:
            self.cards.offer(page, layout, self.draft, self._explain)

        self._tools.draw(page, layout)
        if prompt.timeline and isinstance(layout, ReviewLayout):
            prompt.timeline.draw(page, layout.timeline)
        scenery.draw_bubbles(self._remarks(), playing_on=not prompt.rows and not layout.face_up)

        celebration = Celebration(page, layout, self.cards.places, beat, driver.players, self._progress)
        self._draw_prompt(page, Prompt() if celebration.has_words else prompt, scenery)
        scenery.draw_names_in_the_trick()
        celebration.draw()
        if spot := self._coaching.spot:
            draw_spotlight(page, layout, spot)
        self.cards.draw_dragged(page.canvas)

    def _explain(self, reason: Reason) -> str:
        """What a marked card would cost, beside the best."""
        best = self._coaching.figures.best
        return reason_text(reason, best, self.driver.stage.beat.view, self.driver.players) if best else ""

    def _draw_prompt(self, page: Page, prompt: Prompt, scenery: Scenery) -> None:
        """The prompt and the coach, and then whichever side panels her words have left room for."""
        layout = self.layout
        page.pictured = [chair.face for chair in layout.chairs]
        trick = [layout.with_its_name(place) for place in scenery.trick_places.values()]
        keep_clear = [self._tools.panel_boxes(layout), trick]
        has_tags = bool(self.cards.tags)
        PromptPanel(page, layout, keep_clear, self._coach_is_free, self.cards.spoken_of, has_tags).draw(
            prompt
        )
        self._tools.draw_panels(page, layout)
        if self._leaning.share:
            coaching = self._coaching
            pointing = bool(coaching.pointed_out or coaching.spot or coaching.suggestion or coaching.is_grave)
            draw_coach(page.canvas, layout.coach, pointing=pointing, arrived=ease(self._leaning.share))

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
            self._tools.shows_values = True
        raised = driver.stage.beat.raised
        self.cards.pointed_out = (raised,) if raised else coaching.pointed_out
        self.cards.faulted = coaching.faulted
        self.cards.tags = coaching.tags
        self.cards.show_marks(coaching.figures, self.draft)
        if self.draft:
            self.draft.figures = coaching.figures
        motion = PACES[settings.speed].motion
        # By ear, the arrows meet the cards in the order in which the hand is read.
        is_read = self._commentary.is_on and settings.hand_order == "high_first"
        self.cards.usual_order = SPOKEN_ORDER if is_read else ()
        self.cards.follow(self.layout, driver.stage.beat.arrangement, self.draft, settings.hand_order, motion)

    def _lay_out(self) -> None:
        beat, layout = self.driver.stage.beat, self.layout
        seating, face_up = beat.view.seating, beat.arrangement.face_up
        if (self._staging, seating, face_up) != (layout.staging, layout.seating, layout.face_up):
            self.layout = self._new_layout()

    def _new_layout(self) -> Layout:
        beat = self.driver.stage.beat
        faces = [self.driver.players[seat].face for seat in beat.view.seating.seats]
        kind = ReviewLayout if beat.arrangement.face_up else Layout
        return kind(self._staging, self._card_width, beat.view.seating, faces)

    def _prompt(self) -> Prompt:
        """The question of the person's turn, or else the coach's words, or else the latest news."""
        stage = self.driver.stage
        coaching = self._coaching.prompt
        if self.draft and not stage.busy:
            return self.draft.prompt().under(coaching)
        if coaching and coaching.timeline:  # it stays up while a better move is being shown
            return coaching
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
