"""Walks a learner through one chapter on the real table. It stores only that the chapter is done."""

from dataclasses import replace
from functools import partial

from thousand.engine import Game
from thousand.engine.moves import Move
from thousand.engine.talon import cards_of
from thousand.players import CAST, PERSON
from thousand.ui.intents import Key
from thousand.ui.lessons.scripts import SCRIPTS
from thousand.ui.lessons.scripts.steps import (
    Begin,
    DealOn,
    Debrief,
    Exercise,
    PlayOut,
    Reply,
    Say,
    Step,
    has_won,
    untaught,
)
from thousand.ui.play.help import Help
from thousand.ui.play.turns import Turns
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.table.animation.beats import resting
from thousand.ui.table.driver import Coaching, Driver, Topic, Turn
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.chapters import PATH, Chapter, headings
from thousand.ui.words.language import _
from thousand.ui.worker import Thinker


class Tutorial(Driver):
    def __init__(self, chapter: Chapter, go: Go, preferences: Preferences, thinker: Thinker) -> None:
        self._script = SCRIPTS[chapter]()
        self._script_settings = preferences.settings  # those under which its text was translated
        opening = next(step for step in self._script if isinstance(step, Begin))
        players = Players((preferences.settings.person, CAST["ola"], CAST["boris"])[: opening.players])
        self.turns = Turns(
            opening.game(), players, 0, go, thinker, preferences, self._round_over, is_lesson=True
        )
        self.help = Help(self.turns, thinker, preferences)
        super().__init__(self.turns.stage, players)
        self.turns.add_ceremony()
        self.teaches_values = chapter != PATH[0]  # the first chapter shows the values at its own moment
        self._chapter = chapter
        self._go = go
        self._preferences = preferences
        self._index = 0
        self._replied = 0  # how many moves of the current Reply have been played
        self._went_wrong = False  # the learner has tried a wrong move in the current Exercise
        self._free_play_index = 0  # of the PlayOut step that ended last
        self._history: list[tuple[int, Game]] = []  # each step and position at which the learner acted
        self.update()

    @property
    def step(self) -> Step:
        # New settings may mean a new language or new card letters, so the script is translated again.
        if self._script_settings is not self._preferences.settings:
            self._script = SCRIPTS[self._chapter]()
            self._script_settings = self._preferences.settings
        return self._script[self._index]

    @property
    def untaught(self) -> frozenset[Topic]:
        # A step begins only when the animation before it has ended. The first always counts.
        steps_begun = self._index if self.stage.busy else self._index + 1
        return untaught(self._script[: max(1, steps_begun)])

    def update(self) -> bool:
        """Carry out the current step, unless it waits for the learner."""
        step = self.step
        if isinstance(step, PlayOut):
            return self.help.update() or self.turns.update()
        if self.stage.busy:
            return False
        match step:
            case Begin() if step.moves:
                self.turns.jump_to(step.game())
            case Begin():
                self.turns.show_deal(step.game())
            case DealOn(deal):
                self.turns.show_deal(self.turns.game.deal(deal))
            case Reply(moves) if self._replied < len(moves):
                self.turns.play(moves[self._replied])
                self._replied += 1
                return True
            case Say() | Exercise() | Debrief():
                return False
        self._go_to_step(self._index + 1)
        return True

    def turn(self) -> Turn | None:
        asked = isinstance(self.step, Exercise) and not self.stage.busy
        free = isinstance(self.step, PlayOut) and self.turns.awaits_person
        return Turn(self.turns.view, self._try_move, self.untaught) if asked or free else None

    def caption(self) -> str:
        """The chapter's title and the progress through it, counting only the steps that wait."""
        stops = [
            index
            for index, step in enumerate(self._script)
            if isinstance(step, Say | Exercise | PlayOut | Debrief)
        ]
        reached = len([index for index in stops if index < self._index]) + 1
        return f"{headings()[self._chapter].title} · {reached}/{len(stops)}"

    def tools(self) -> list[Action]:
        hint = next(tool for tool in self.help.tools() if tool.id == "hint")
        return [
            Action(
                "back",
                _("Step back"),
                self._step_back if self._history else None,
                icon="arrow-u-up-left",
                key=Key.UNDO,
            ),
            hint if isinstance(self.step, PlayOut) else replace(hint, run=None),
        ]

    def look_back_buttons(self) -> list[Action]:
        return [Action("chapters", _("Lessons"), partial(self._go, "lessons"), icon="book-open")]

    def menu(self) -> list[Action]:
        return self.look_back_buttons()

    def coaching(self) -> Coaching:
        if self.stage.busy:
            return Coaching()
        match self.step:
            case Say(text, spot, cards, tags=tags):
                return Coaching(
                    Prompt(advice=text, rows=[self._onward_buttons()]), cards, spot=spot, tags=tags
                )
            case Debrief(won) if has_won(self.turns.view):
                return Coaching(Prompt(advice=won, rows=[self._onward_buttons()]))
            case Debrief(lost=lost):
                return Coaching(Prompt(advice=lost, rows=[self._buttons_after_a_loss()]))
            case Exercise() as exercise:
                return self._exercise_coaching(exercise)
            case PlayOut() as free if self.turns.awaits_person:
                return self._free_play_coaching(free)
        return Coaching()

    def _exercise_coaching(self, exercise: Exercise) -> Coaching:
        words = Prompt(advice=exercise.otherwise if self._went_wrong else exercise.text)
        if exercise.quiz and not self._went_wrong:
            return Coaching(words, spot=exercise.spot)
        move = exercise.accepted[0]
        cards = cards_of(move)
        suggestion = None if cards else move  # cards are only pointed out, but a button gets the focus
        return Coaching(words, cards, suggestion, spot=exercise.spot, tags=exercise.tags)

    def _free_play_coaching(self, free: PlayOut) -> Coaching:
        """A hint if one was asked for, and otherwise the first cue that applies."""
        helped = self.help.coaching()
        words = helped.prompt or Prompt()
        cue = next((cue for cue in free.cues if cue.applies(self.turns.view)), None)
        if words.advice or not cue:
            return helped
        held = tuple(card for card in cue.cards if card in self.turns.view.hand)
        return replace(helped, prompt=replace(words, note=cue.text), pointed_out=held, spot=cue.spot)

    def _onward_buttons(self) -> list[Action]:
        """The button to the next step, or at the chapter's last step, the ways to go on from it."""
        onward = partial(Action, primary=True, default=True)
        if self._index < len(self._script) - 1:
            return [onward("next", _("Next"), self._next_step)]
        later = PATH[PATH.index(self._chapter) + 1 :] if self._chapter in PATH else ()
        if not later:
            return [onward("play", _("Play a game"), self._open_new_game)]
        study = partial(self._go, to.Lesson(later[0]))
        if self._chapter == PATH[0]:
            return [
                Action("next-lesson", _("Next lesson"), study),
                onward("journey", _("Start the journey"), partial(self._go, to.JourneyMap())),
            ]
        return [
            Action("play", _("Play a game"), self._open_new_game),
            onward("next-lesson", _("Next lesson"), study),
        ]

    def _buttons_after_a_loss(self) -> list[Action]:
        onward = replace(self._onward_buttons()[-1], primary=False, default=False)
        return [onward, Action("again", _("Try again"), self._restart_free_play, primary=True, default=True)]

    def _next_step(self) -> None:
        self._history.append((self._index, self.turns.game))
        self._go_to_step(self._index + 1)

    def _try_move(self, move: Move) -> None:
        step = self.step
        if isinstance(step, Exercise) and move not in step.accepted:
            self._went_wrong = True
            self.turns.jump_to(self.turns.game)  # cards that were offered go back to the hand
            return
        self._history.append((self._index, self.turns.game))
        self.turns.play(move)
        if isinstance(step, Exercise):
            self._go_to_step(self._index + 1)

    def _step_back(self) -> None:
        index, game = self._history.pop()
        self._go_to_step(index)
        self.turns.jump_to(game)
        self.stage.cut_to(resting(game.view(PERSON), game.results[-1] if game.to_move is None else None))

    def _round_over(self) -> None:
        self._free_play_index = self._index
        self._go_to_step(self._index + 1)
        self._go(to.RoundResult(self.turns.game, self.players, self.caption, self._after_result))

    def _after_result(self) -> list[Action]:
        def again() -> None:
            self._go("back")
            self._restart_free_play()

        onward = Action("continue", _("Next"), partial(self._go, "back"), primary=True, default=True)
        if isinstance(self.step, Debrief) and not has_won(self.turns.view):
            return [onward]  # the next step says what went wrong, and offers another try itself
        return [Action("again", _("Try again"), again), onward]

    def _restart_free_play(self) -> None:
        self._step_back()
        while self._history[-1][0] == self._free_play_index:
            self._step_back()

    def _go_to_step(self, index: int) -> None:
        """Reaching the last step marks the chapter as done, unless its free play was lost."""
        self._index = index
        self._replied = 0
        self._went_wrong = False
        done = self._preferences.settings.chapters_done
        is_lost = any(isinstance(step, Debrief) for step in self._script) and not has_won(self.turns.view)
        if index == len(self._script) - 1 and not is_lost and self._chapter not in done:
            self._preferences.change(chapters_done=(*done, self._chapter))

    def _open_new_game(self) -> None:
        self._go("title")
        self._go("new game")
