"""A puzzle at the table: one decision, and then the verdict, the reason and the open hands."""

from dataclasses import replace
from functools import partial

from thousand.coach.advice import Mistake
from thousand.coach.review import why
from thousand.engine.moves import Move
from thousand.engine.round import Round
from thousand.engine.rules import Rules
from thousand.players import PERSON
from thousand.storage.puzzles import PROGRESS, Progress, Puzzle
from thousand.storage.store import Store
from thousand.ui.inquiry import Inquiry
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.table.arrangement import at_rest, turned_up
from thousand.ui.table.beats import Beat, move_beats, resting
from thousand.ui.table.driver import Coaching, Driver, Turn, cards_of
from thousand.ui.table.prompt import Prompt
from thousand.ui.table.stage import Stage
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import rules_name
from thousand.ui.words.skill import answer_text, lesson_text, outcome_text, stars, task
from thousand.ui.worker import Thinker


class PuzzlePlay(Driver):
    def __init__(
        self,
        puzzle: Puzzle,
        progress: Progress,
        usual: Rules,
        players: Players,
        go: Go,
        thinker: Thinker,
        store: Store,
    ) -> None:
        self.puzzle = puzzle
        self.view = puzzle.position.view(PERSON)
        super().__init__(Stage(resting(self.view)), players)
        self._progress = progress
        self._usual = usual
        self._go = go
        self._thinker = thinker
        self._store = store
        self._made: Move | None = None
        self._asked: Inquiry[Mistake] | None = None
        self._heard = False

    def update(self) -> bool:
        if self._heard or not (self._asked and self._asked.settled()):
            return False
        self._heard = True
        return True

    def turn(self) -> Turn | None:
        return None if self._made or self.stage.busy else Turn(self.view, self._answer)

    def caption(self) -> str:
        grade = "" if self.puzzle.theme == "own" else f"{stars(self.puzzle.difficulty)} "
        return grade + rules_name(self.view.rules)

    def menu(self) -> list[Action]:
        return [Action("leave", _("All puzzles"), self._leave)]

    def records(self) -> list[Action]:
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
        if not (self._made and self._asked):
            return Coaching(Prompt(advice=task(self.view, self.puzzle.theme)))
        due = self._progress.due(self.puzzle.theme, self._usual)
        others = [each for each in due if not self.puzzle.spoils(each)]
        onward = partial(self._go_on, others[0]) if others else self._leave
        label = _("Next puzzle") if others else _("All puzzles")
        (right, wrong), solved = self._contrast(self._made), self._made in self.puzzle.answers
        if case := self._asked.answer:
            lesson = lesson_text(case, wrong, self.view)
        else:
            lesson = _("The reason could not be worked out.") if self._asked.failed else _("Thinking...")
        outcome = outcome_text(self._made, solved, self.view)
        told = f"✓ {outcome}\n{lesson}" if solved else f"{outcome}\n{answer_text(right, self.view)} {lesson}"
        row = [Action("onward", label, onward, primary=True, default=True)]
        return Coaching(Prompt(advice=told, rows=[row]), cards_of(right))

    def _answer(self, move: Move) -> None:
        self._made, self._progress = move, self._progress.after(self.puzzle, move)
        self._store.start_changing(PROGRESS, lambda progress: progress.after(self.puzzle, move))
        self._asked = Inquiry(self._thinker, partial(why, self.view, *self._contrast(move), 0))
        solved = move in self.puzzle.answers
        # The pause keeps a double click on the answer from reaching the next button.
        self.stage.add(
            [replace(_face_up(self.puzzle.position), hold=0.6, sound="made" if solved else "missed")]
        )

    def _contrast(self, made: Move) -> tuple[Move, Move]:
        """A right answer and a wrong one, of which one is the person's."""
        return (made, self.puzzle.trap) if made in self.puzzle.answers else (self.puzzle.answers[0], made)

    def _watch(self) -> None:
        position = self.puzzle.position.restarted()
        self.stage.cut_to(resting(position.view(PERSON)))
        for move in self.puzzle.position.moves:
            before, position = position, position.play(move)
            self.stage.add(move_beats(before.view(PERSON), position.view(PERSON)))

    def _go_on(self, puzzle: Puzzle) -> None:
        self._go("leave")
        self._go(to.Puzzle(puzzle, self._progress))

    def _leave(self) -> None:
        self._go("leave")
        self._go(to.Puzzles(self.puzzle.theme))


def _face_up(position: Round) -> Beat:
    view = position.view(PERSON)
    return Beat(view, turned_up(at_rest(view), position))
