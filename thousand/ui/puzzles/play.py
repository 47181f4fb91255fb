"""A puzzle at the table: one decision, and then the verdict, the reason and the open hands.

A miss leaves the hands closed, so that it can be tried again. Only the first answer is recorded.
"""

from dataclasses import replace
from functools import partial

from thousand.coach.advice import Mistake
from thousand.coach.count import bid_or_pass, count_at
from thousand.coach.drawbacks import faults_beside
from thousand.coach.review import why
from thousand.engine import Game
from thousand.engine.moves import Move, Pass
from thousand.engine.round import Round
from thousand.engine.rules import Rules
from thousand.engine.talon import cards_of
from thousand.players import PERSON
from thousand.storage.puzzles import PROGRESS, Puzzle, PuzzleProgress
from thousand.storage.store import Store
from thousand.ui.inquiry import Inquiry
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.sound import Sound
from thousand.ui.table.animation.beats import Beat, move_beats, resting
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.cards.arrangement import at_rest, turned_up
from thousand.ui.table.drafts.base import move_id
from thousand.ui.table.driver import Coaching, Driver, Turn
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.counting import count_text
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move
from thousand.ui.words.moves import move_label
from thousand.ui.words.names import rules_name
from thousand.ui.words.puzzling import lesson_text, outcome_text, task
from thousand.ui.words.reasons import reason_text
from thousand.ui.words.skill import stars
from thousand.ui.worker import Thinker

_PAUSE = 0.6  # seconds after an answer, so that a double click cannot press the next button


class PuzzlePlay(Driver):
    def __init__(
        self,
        puzzle: Puzzle,
        progress: PuzzleProgress,
        usual: Rules,
        players: Players,
        go: Go,
        thinker: Thinker,
        store: Store,
    ) -> None:
        """`usual` is the rules that the person plays by, which bear on the choice of the next puzzle."""
        self.puzzle = puzzle
        self.view = puzzle.position.view(PERSON)
        super().__init__(Stage(resting(self.view)), players)
        self._progress = progress
        self._usual = usual
        self._go = go
        self._thinker = thinker
        self._store = store
        self._made: Move | None = None  # the person's answer
        self._is_recorded = False
        self._asked: Inquiry[Mistake] | None = None  # the reason, asked for when the answer is revealed
        self._reason_arrived = False

    def update(self) -> bool:
        if self._reason_arrived or not (self._asked and self._asked.settled()):
            return False
        self._reason_arrived = True
        return True

    def turn(self) -> Turn | None:
        is_open = not (self._made or self.stage.busy or self.puzzle.theme == "bid")  # a bid has two buttons
        return Turn(self.view, self._answer) if is_open else None

    def caption(self) -> str:
        grade = "" if self.puzzle.theme == "own" else f"{stars(self.puzzle.difficulty)} "
        return grade + rules_name(self.view.rules)

    def menu(self) -> list[Action]:
        return [Action("puzzles", _("All puzzles"), self._leave)]

    def look_back_buttons(self) -> list[Action]:
        may_watch = self.puzzle.position.moves and not self._made
        return [
            Action(
                "watch",
                _("From the start"),
                self._watch if may_watch else None,
                icon="clock-counter-clockwise",
            )
        ]

    def coaching(self) -> Coaching:
        if self.stage.busy:
            return Coaching()
        if self._made is None:
            calls = bid_or_pass(self.view) if self.puzzle.theme == "bid" else []
            row = [
                Action(
                    move_id(call),
                    move_label(call, self.view),
                    partial(self._answer, call),
                    default=call == Pass(),
                )
                for call in calls
            ]
            return Coaching(Prompt(advice=task(self.view, self.puzzle.theme), rows=[row]))
        return self._verdict(self._made, self._asked) if self._asked else self._second_chance(self._made)

    def _second_chance(self, made: Move) -> Coaching:
        """What is shown after a wrong answer, while the right one is still hidden."""
        right = self.puzzle.answers[0]
        row = [
            self._play_on_button(made),
            Action("reveal", _("The answer"), partial(self._reveal, made)),
            Action("again", _("Try again"), self._again, primary=True, default=True),
        ]
        told = [outcome_text(made, solved=False, view=self.view)]
        if faults := faults_beside(self.view, made, right):
            told.append(reason_text(faults[0], right, self.view, self.players))
        return Coaching(Prompt(advice="\n".join(told), rows=[row]))

    def _verdict(self, made: Move, asked: Inquiry[Mistake]) -> Coaching:
        """What is shown with the hands open: the right answer, the reason, and the way on."""
        due = self._progress.due(self.puzzle.theme, self._usual)
        others = [each for each in due if not self.puzzle.spoils(each)]
        onward = partial(self._go_on, others[0]) if others else self._leave
        label = _("Next puzzle") if others else _("All puzzles")
        right, _wrong = self._contrast(made)
        if asked.answer:
            lesson = lesson_text(asked.answer, self.view, self.players)
        elif asked.failed:
            lesson = _("The reason could not be worked out.")
        else:
            lesson = _("Thinking...")
        heading = self._heading(made, right)
        row = [self._play_on_button(made), Action("onward", label, onward, primary=True, default=True)]
        words = Prompt(advice=f"{heading}\n{lesson}", rows=[row])
        if count := count_at(self.view):
            return Coaching(replace(words, remark=count_text(count)))
        return Coaching(words, cards_of(right))

    def _heading(self, made: Move, right: Move) -> str:
        if made in self.puzzle.answers:
            return "✓ " + outcome_text(made, solved=True, view=self.view)
        better = about_move(right, self.view).better
        if self.puzzle.theme == "bid":  # it had no second chance, so the wrong answer has not been named yet
            return f"{about_move(made, self.view).made} {better}"
        return better

    def _play_on_button(self, made: Move) -> Action:
        position = self.puzzle.position
        game = Game(position.rules, position.dealer, position.standings, (position,)).play(made)
        return Action("play-on", _("Play it out"), partial(self._go, to.Practice(game, self.players)))

    def _answer(self, move: Move) -> None:
        if not self._is_recorded:
            self._progress = self._progress.after(self.puzzle, move)
            self._store.start_changing(PROGRESS, lambda progress: progress.after(self.puzzle, move))
            self._is_recorded = True
        self._made = move
        solved = move in self.puzzle.answers
        if solved or self.puzzle.theme == "bid":  # with only two choices, a second try is pointless
            self._reveal(move, "made" if solved else "missed")
        else:
            self.stage.add([replace(resting(self.view), hold=_PAUSE, sound="missed")])

    def _reveal(self, made: Move, sound: Sound | None = None) -> None:
        self._asked = Inquiry(self._thinker, partial(why, self.view, *self._contrast(made), 0))
        self.stage.add([replace(_face_up(self.puzzle.position), hold=_PAUSE, sound=sound)])

    def _again(self) -> None:
        self._made = None
        self.stage.add([replace(resting(self.view), hold=_PAUSE)])

    def _contrast(self, made: Move) -> tuple[Move, Move]:
        """A right answer and a wrong one, of which one is the person's."""
        offered = bid_or_pass(self.view) if self.puzzle.theme == "bid" else self.puzzle.answers
        right = next(move for move in offered if move in self.puzzle.answers)
        return (made, self.puzzle.trap) if made in self.puzzle.answers else (right, made)

    def _watch(self) -> None:
        """Animate the round from its deal up to the puzzle's position."""
        position = self.puzzle.position.restarted()
        self.stage.cut_to(resting(position.view(PERSON)))
        for move in self.puzzle.position.moves:
            before, position = position, position.play(move)
            self.stage.add(move_beats(before.view(PERSON), position.view(PERSON)))

    def _go_on(self, puzzle: Puzzle) -> None:
        self._go("leave")
        self._go(to.PlayPuzzle(puzzle, self._progress))

    def _leave(self) -> None:
        self._go("leave")
        self._go(to.Puzzles(self.puzzle.theme))


def _face_up(position: Round) -> Beat:
    view = position.view(PERSON)
    return Beat(view, turned_up(at_rest(view), position))
