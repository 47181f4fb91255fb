"""A stop at the table: turns and help over its picked deals, kept in the journey's own file."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from thousand.coach.losses import Slip
from thousand.journey.attempt import Attempt
from thousand.players import seated
from thousand.storage.journey import JOURNEY, Journey
from thousand.storage.store import Store
from thousand.ui.journey.hindsight import costliest
from thousand.ui.journey.ticket import goal_lines
from thousand.ui.play.between_rounds import after_a_round, score_sheet
from thousand.ui.play.explaining import Explaining
from thousand.ui.play.finishing import finishing
from thousand.ui.play.help import Help
from thousand.ui.play.turns import Turns
from thousand.ui.shell import to
from thousand.ui.shell.jobs import Jobs
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching, Driver, Topic, Turn
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.days import star_sign
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move
from thousand.ui.worker import Thinker

_HALF_WAY = 500  # while every total is below it, the barrel is too far off to be shown


class StopPlay(Driver):
    def __init__(
        self,
        place: to.AtStop,
        go: to.Go,
        preferences: Preferences,
        thinker: Thinker,
        store: Store,
        jobs: Jobs,
    ) -> None:
        self.attempt = place.attempt
        self._journey = place.journey
        self._greeting_due = place.fresh
        self._regretted = place.regretted
        self._shown = self.attempt  # lags behind, so that no star lights before the table has shown why
        self._go = go
        self._store = store
        self._jobs = jobs
        self._slip: Future[Slip | None] | None = None
        self._before = self._journey
        game = self.attempt.game
        players = Players(seated(preferences.settings.person, self.attempt.stop.hosts))
        self.turns = Turns(game, players, self.attempt.seed, go, thinker, preferences, self._round_over)
        self.help = Help(self.turns, thinker, preferences, self._mark_helped)
        self._explaining = Explaining(self.turns, preferences, racing=self._racing)
        super().__init__(self.turns.stage, players)
        self.felt = self.attempt.stop.id
        self.turns.add_ceremony()
        if place.fresh:
            self._change(partial(Journey.begun, attempt=self.attempt))
            preferences.change(first_game=False)  # after these picked deals, a first game needs none
        else:
            self._change(partial(Journey.kept, attempt=self.attempt))
        if not game.rounds[-1].moves:
            self.turns.show_deal(game)
        self.turns.watchers.append(self._move_on)

    @property
    def _racing(self) -> bool:
        return any(standing.total >= _HALF_WAY for standing in self.turns.view.standings)

    @property
    def untaught(self) -> frozenset[Topic]:
        return frozenset() if self._racing else frozenset({"barrel"})

    def update(self) -> bool:
        if self._greeting_due:
            self._greeting_due = False
            self._go(to.Greeting(self.attempt.stop))
            return True
        if not self.stage.busy:
            self._shown = self.attempt
        return self.help.update() or self.turns.update()

    def turn(self) -> Turn | None:
        return self.turns.turn()

    def coaching(self) -> Coaching:
        helped = self.help.coaching()
        words = helped.prompt or Prompt()
        if self._regretted and not words.advice:
            note = _("Last time it went wrong here. {made} Find something better, or press Hint.")
            made = about_move(self._regretted, self.turns.view).made
            return replace(helped, prompt=replace(words, note=note.format(made=made)), spot=Spot("hint"))
        return self._explaining.added_to(helped)

    def caption(self) -> str:
        number, count = self.turns.game.round_number, len(self.attempt.packs)
        return _("Round {number} of {count}").format(number=number, count=count)

    def tools(self) -> list[Action]:
        shown = self._shown
        stars = [star_sign(star in shown.on_course) for star in range(len(shown.stop.stars))]
        lines = zip(stars, goal_lines(shown.stop, shown), strict=True)
        goals = "\n".join(f"{star} {goal}" for star, goal in lines)
        ticket = partial(self._go, to.Ticket(shown))
        return [
            Action("ticket", _("Ticket"), ticket, sign="".join(stars), value=goals),
            *self.help.tools(),
        ]

    def look_back_buttons(self) -> list[Action]:
        return [score_sheet(self._go, self.turns.game, self.players)]

    def menu(self) -> list[Action]:
        return [
            *finishing(self.turns, self._go, self._mark_helped),
            Action("map", _("To the map"), partial(self._go, to.JourneyMap(self.attempt.stop))),
        ]

    def _move_on(self) -> None:
        self._regretted = None
        self._keep(replace(self.attempt, game=self.turns.game))

    def _keep(self, attempt: Attempt) -> None:
        if attempt != self.attempt:
            self.attempt = attempt
            self._change(partial(Journey.kept, attempt=attempt))
            if attempt.over and not attempt.stars:
                self._slip = costliest(attempt.game, self._jobs)

    def _change(self, change: Callable[[Journey], Journey]) -> None:
        self._journey = change(self._journey)
        self._store.start_changing(JOURNEY, change)

    def _mark_helped(self) -> None:
        self._keep(replace(self.attempt, helped=True))

    def _round_over(self) -> None:
        def actions() -> list[Action]:
            label = _("The stop's result") if self.attempt.over else _("Next round")
            return after_a_round(self._go, self.turns.game, self.players, self.menu, label, self._go_on)

        self._go(to.RoundResult(self.turns.game, self.players, self.caption, actions))

    def _go_on(self) -> None:
        self._go("back")
        if self.attempt.over:
            self._go(to.StopResult(self.attempt, self._before, self._journey, self._slip))
        else:
            self.turns.show_deal(self.attempt.dealt().game)
