"""A stop at the table: turns and help over its picked deals, kept in the journey's own file."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from thousand.coach.losses import Slip
from thousand.engine.moves import Pass
from thousand.engine.view import View
from thousand.journey.attempt import UNAIDED_STAR, WINNING_STAR, Attempt
from thousand.journey.goals import Do, is_open
from thousand.players import seated
from thousand.storage.journey import JOURNEY, Journey
from thousand.ui.journey.hindsight import costliest
from thousand.ui.journey.ticket import goal_lines
from thousand.ui.play.between_rounds import after_a_round, score_sheet
from thousand.ui.play.collecting import Collecting, Merit
from thousand.ui.play.explaining import Explaining
from thousand.ui.play.finishing import finishing
from thousand.ui.play.help import Help
from thousand.ui.play.turns import Turns
from thousand.ui.services import Services
from thousand.ui.shell import to
from thousand.ui.table.driver import Coaching, Driver, Topic, Turn
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.days import star_sign
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move

_CONTRACTS = ("contract", "auction", "raise")  # as kinds of round, and as deeds
_HALF_WAY = 500  # while every total is below it, the barrel is too far off to be shown


class StopPlay(Driver):
    def __init__(self, place: to.AtStop, go: to.Go, services: Services) -> None:
        preferences, thinker = services.preferences, services.thinker
        self.attempt = place.attempt
        self._journey = place.journey
        self._regretted = place.regretted
        self._shown = self.attempt  # lags behind, so that no star lights before the table has shown why
        self._go = go
        self._store = services.store
        self._jobs = services.jobs
        self._slip: Future[Slip | None] | None = None
        self._before = self._journey
        game = self.attempt.game
        players = Players(seated(preferences.settings.person, self.attempt.stop.hosts))
        self.turns = Turns(game, players, self.attempt.seed, go, thinker, preferences, self._round_over)
        self.help = Help(self.turns, thinker, preferences, self._mark_helped)
        # Rounds count from 1. After going back to a choice, the person has seen all the later cards.
        self._helped_until = (
            len(self.attempt.packs) if place.regretted else len(game.rounds) if self.attempt.helped else 0
        )
        self._collecting = Collecting(
            self.turns, services, lambda: Merit(len(self.turns.game.rounds) > self._helped_until)
        )
        self._explaining = Explaining(self.turns, preferences, racing=self._racing)
        super().__init__(self.turns.stage, players)
        self.felt = self.attempt.stop.id
        self.turns.add_ceremony()
        self.turns.reasons_to_play_on.append(self._has_a_star_open)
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
        if not self.stage.busy:
            self._shown = self.attempt
        return self.help.update() or self.turns.update()

    def turn(self) -> Turn | None:
        return self._explaining.taught(self.turns.turn())

    def coaching(self) -> Coaching:
        helped = self.help.coaching()
        words = helped.prompt or Prompt()
        if self._regretted and not words.advice:
            note = _("Last time it went wrong here. {made} Find something better, or press Hint.")
            made = about_move(self._regretted, self.turns.view).made
            return replace(helped, prompt=replace(words, note=note.format(made=made)), spot=Spot("hint"))
        if helped.suggestion == Pass() and self._is_dealt_for_a_star:
            remark = _("That is best for points. For a star, you would have to bid.")
            return replace(helped, prompt=replace(words, remark=words.remark or remark))
        return self._explaining.added_to(helped)

    @property
    def _is_dealt_for_a_star(self) -> bool:
        """Whether this round was picked for the person to declare, and a star still lacks a contract."""
        stop, game = self.attempt.stop, self.attempt.game
        goals = (goal for goal in stop.stars if isinstance(goal, Do) and goal.deed in _CONTRACTS)
        is_lacking = any(goal.progress(game).done < goal.times for goal in goals)
        return is_lacking and stop.rounds[game.round_number - 1] in _CONTRACTS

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
            *map(self._with_its_price, self.help.tools()),
        ]

    def _with_its_price(self, tool: Action) -> Action:
        is_won = UNAIDED_STAR in self._before.visit(self.attempt.stop).stars
        if is_won or self.attempt.helped:
            return tool
        price = _("{help}. The third star is won without it.").format(help=tool.label)
        return replace(tool, tip=lambda: price)

    def look_back_buttons(self) -> list[Action]:
        return [score_sheet(self._go, self.turns.game, self.players)]

    def menu(self) -> list[Action]:
        return [
            *finishing(self.turns, self._go, self._mark_helped),
            Action("map", _("To the map"), partial(self._go, to.JourneyMap(self.attempt.stop))),
        ]

    def _has_a_star_open(self, view: View) -> bool:
        attempt, won = self.attempt, self._before.visit(self.attempt.stop).stars
        unwon = (
            goal for star, goal in enumerate(attempt.stop.stars) if star == WINNING_STAR or star not in won
        )
        return any(is_open(goal, attempt.game, view) for goal in unwon)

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
        self._helped_until = max(self._helped_until, len(self.turns.game.rounds))
        self._keep(replace(self.attempt, helped=True))

    def _round_over(self) -> None:
        def actions() -> list[Action]:
            label = _("The stop's result") if self.attempt.over else _("Next round")
            return after_a_round(self._go, self.turns.game, self.players, self.menu, label, self._go_on)

        self._go(
            to.RoundResult(self.turns.game, self.players, self.caption, actions, feats=self._collecting.won)
        )

    def _go_on(self) -> None:
        self._go("back")
        if self.attempt.over:
            self._go(to.StopResult(self.attempt, self._before, self._journey, self._slip))
        else:
            self.turns.show_deal(self.attempt.dealt().game)
