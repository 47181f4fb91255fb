"""Walks a learner through one chapter on the real table. It stores only that the chapter is done."""

from dataclasses import replace
from functools import partial

from thousand.engine import Game
from thousand.engine.moves import Move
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
from thousand.ui.table.driver import Coaching, Driver, Topic, Turn, cards_of
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.chapters import PATH, Chapter, headings
from thousand.ui.words.language import _
from thousand.ui.worker import Thinker


class Tutorial(Driver):
    def __init__(self, chapter: Chapter, go: Go, preferences: Preferences, thinker: Thinker) -> None:
        self._script, self._written_for = SCRIPTS[chapter](), preferences.settings
        opening = next(step for step in self._script if isinstance(step, Begin))
        players = Players((preferences.settings.person, CAST["ola"], CAST["boris"])[: opening.players])
        self.turns = Turns(opening.game(), players, 0, go, thinker, preferences, self._round_over)
        self.help = Help(self.turns, thinker, preferences)
        super().__init__(self.turns.stage, players)
        self.turns.add_ceremony()
        self.teaches_values = chapter != PATH[0]  # which brings the card out when it speaks of it
        self._chapter = chapter
        self._go = go
        self._preferences = preferences
        self._index = 0
        self._replied = 0  # moves of the current Reply
        self._went_wrong = False
        self._free_play = 0  # the step at which it began
        self._trail: list[tuple[int, Game]] = []  # each step and position at which the learner has acted
        self.update()

    @property
    def step(self) -> Step:
        if self._written_for is not self._preferences.settings:  # the language or the card letters may be new
            self._script, self._written_for = SCRIPTS[self._chapter](), self._preferences.settings
        return self._script[self._index]

    @property
    def untaught(self) -> frozenset[Topic]:
        return untaught(self._script[: self._index + (not self.stage.busy)] or self._script[:1])

    def update(self) -> bool:
        step = self.step
        if isinstance(step, PlayOut):
            return self.help.update() or self.turns.update()
        if self.stage.busy:
            return False
        match step:
            case Begin():
                (self.turns.jump_to if step.moves else self.turns.deal)(step.game())
            case DealOn(deal):
                self.turns.deal(self.turns.game.deal(deal))
            case Reply(moves) if self._replied < len(moves):
                self.turns.play(moves[self._replied])
                self._replied += 1
                return True
            case Say() | Exercise() | Debrief():
                return False
        self._turn_to(self._index + 1)
        return True

    def turn(self) -> Turn | None:
        asked = isinstance(self.step, Exercise) and not self.stage.busy
        free = isinstance(self.step, PlayOut) and self.turns.awaits_person
        return Turn(self.turns.view, self._make, self.untaught) if asked or free else None

    def caption(self) -> str:
        stops = [
            index
            for index, step in enumerate(self._script)
            if isinstance(step, Say | Exercise | PlayOut | Debrief)
        ]
        reached = sum(index < self._index for index in stops) + 1
        return f"{headings()[self._chapter].title} · {reached}/{len(stops)}"

    def tools(self) -> list[Action]:
        hint = next(tool for tool in self.help.tools() if tool.id == "hint")
        return [
            Action(
                "back",
                _("Step back"),
                self._step_back if self._trail else None,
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
                return Coaching(Prompt(advice=text, rows=[self._ways_on()]), cards, spot=spot, tags=tags)
            case Debrief(won) if has_won(self.turns.view):
                return Coaching(Prompt(advice=won, rows=[self._ways_on()]))
            case Debrief(lost=lost):
                return Coaching(Prompt(advice=lost, rows=[self._ways_after_a_loss()]))
            case Exercise() as ask:
                return self._asking(ask)
            case PlayOut() as free if self.turns.awaits_person:
                return self._cueing(free)
        return Coaching()

    def _asking(self, ask: Exercise) -> Coaching:
        words = Prompt(advice=ask.otherwise if self._went_wrong else ask.text)
        if ask.quiz and not self._went_wrong:
            return Coaching(words, spot=ask.spot)
        move = ask.accepted[0]
        return Coaching(words, cards_of(move), None if cards_of(move) else move, spot=ask.spot, tags=ask.tags)

    def _cueing(self, free: PlayOut) -> Coaching:
        helped = self.help.coaching()
        words = helped.prompt or Prompt()
        cue = next((cue for cue in free.cues if cue.applies(self.turns.view)), None)
        if words.advice or not cue:
            return helped
        held = tuple(card for card in cue.cards if card in self.turns.view.hand)
        return replace(helped, prompt=replace(words, note=cue.text), pointed_out=held, spot=cue.spot)

    def _ways_on(self) -> list[Action]:
        onward = partial(Action, primary=True, default=True)
        if self._index < len(self._script) - 1:
            return [onward("next", _("Next"), self._read)]
        later = PATH[PATH.index(self._chapter) + 1 :] if self._chapter in PATH else ()
        if not later:
            return [onward("play", _("Play a game"), self._graduate)]
        study = partial(self._go, to.Lesson(later[0]))
        if self._chapter == PATH[0]:
            return [
                Action("next-lesson", _("Next lesson"), study),
                onward("journey", _("Start the journey"), partial(self._go, to.JourneyMap())),
            ]
        return [
            Action("play", _("Play a game"), self._graduate),
            onward("next-lesson", _("Next lesson"), study),
        ]

    def _ways_after_a_loss(self) -> list[Action]:
        onward = replace(self._ways_on()[-1], primary=False, default=False)
        return [onward, Action("again", _("Try again"), self._again, primary=True, default=True)]

    def _read(self) -> None:
        self._trail.append((self._index, self.turns.game))
        self._turn_to(self._index + 1)

    def _make(self, move: Move) -> None:
        step = self.step
        if isinstance(step, Exercise) and move not in step.accepted:
            self._went_wrong = True
            self.turns.jump_to(self.turns.game)  # cards that were offered go back to the hand
            return
        self._trail.append((self._index, self.turns.game))
        self.turns.play(move)
        if isinstance(step, Exercise):
            self._turn_to(self._index + 1)

    def _step_back(self) -> None:
        index, game = self._trail.pop()
        self._turn_to(index)
        self.turns.jump_to(game)
        self.stage.cut_to(resting(game.view(PERSON), game.results[-1] if game.to_move is None else None))

    def _round_over(self) -> None:
        self._free_play = self._index
        self._turn_to(self._index + 1)
        self._go(to.RoundResult(self.turns.game, self.players, self.caption, self._after_result))

    def _after_result(self) -> list[Action]:
        def again() -> None:
            self._go("back")
            self._again()

        onward = Action("continue", _("Next"), partial(self._go, "back"), primary=True, default=True)
        if isinstance(self.step, Debrief) and not has_won(self.turns.view):
            return [onward]  # the next step says what went wrong, and offers another try itself
        return [Action("again", _("Try again"), again), onward]

    def _again(self) -> None:
        self._step_back()
        while self._trail[-1][0] == self._free_play:
            self._step_back()

    def _turn_to(self, index: int) -> None:
        self._index, self._replied, self._went_wrong = index, 0, False
        done = self._preferences.settings.chapters_done
        is_lost = any(isinstance(step, Debrief) for step in self._script) and not has_won(self.turns.view)
        if index == len(self._script) - 1 and not is_lost and self._chapter not in done:
            self._preferences.change(chapters_done=(*done, self._chapter))

    def _graduate(self) -> None:
        self._go("title")
        self._go("new game")
