"""A replay with the coach's verdict on the person's decisions. It opens on a summary."""

from dataclasses import replace
from functools import partial

from thousand.coach.advice import Assessment, Mistake
from thousand.coach.count import count_at
from thousand.coach.review import assess, bad_luck
from thousand.engine import Game
from thousand.players import PERSON
from thousand.ui.inquiry import Inquiry
from thousand.ui.play.replay import Replay
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Coaching, cards_of, figures_beside
from thousand.ui.table.panels.timeline import Timeline
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words import reviewing as words
from thousand.ui.words.cast import Players
from thousand.ui.words.coaching import legend, loss_text, mistake_text
from thousand.ui.words.counting import count_tags, count_text
from thousand.ui.words.language import _
from thousand.ui.words.scores import headline
from thousand.ui.worker import Thinker

SUMMARY = -1  # the step before the first
_LISTED = 3  # how many of the costliest decisions the summary lists


class Review(Replay):
    def __init__(self, game: Game, players: Players, index: int, go: Go, thinker: Thinker) -> None:
        super().__init__(game, players, index, go)
        self._thinker = thinker
        self._unjudged = self.played.decisions(PERSON)  # the steps that are still to be assessed
        self._judging: Inquiry[Assessment] | None = None
        self._failed = False
        self.assessed: dict[int, Assessment] = {}
        self.show(SUMMARY)

    @property
    def mistakes(self) -> dict[int, Mistake]:
        return {step: each.mistake for step, each in self.assessed.items() if each.mistake}

    def update(self) -> bool:
        """Assess the next decision. Only one is asked at a time, so leaving the review frees the worker."""
        if not self._unjudged:
            return False
        step = self._unjudged[0]
        if self._judging is None:
            question = partial(assess, self.views[step], self.played.moves[step], step)
            self._judging = Inquiry(self._thinker, question)
        if not self._judging.settled():
            return False
        if self._judging.answer:
            self.assessed[step] = self._judging.answer
            self._unjudged = self._unjudged[1:]
        else:
            self._failed = True
            self._unjudged = []
        self._judging = None
        return True

    def tools(self) -> list[Action]:
        # After the last costly move, the button goes round to the first.
        later = [step for step in self.mistakes if step > self.step] or list(self.mistakes)
        onward = partial(self.show, later[0]) if later else None
        return [
            Action("mistake", _("Next costly move"), onward, icon="magnifying-glass", repeats=True),
            *super().tools(),
        ]

    def look_back_buttons(self) -> list[Action]:
        from_here = None if self.game.to_move is None else partial(self._practise, self.game)
        return [
            Action("try", _("Try it from here"), from_here),
            Action("again", _("Play this deal again"), partial(self._practise, self.positions[0])),
        ]

    def coaching(self) -> Coaching:
        move = self.next_move
        assessed = self.assessed.get(self.step)
        if self.step == SUMMARY or move is None:
            return Coaching(self._summary())
        if assessed is None:
            return super().coaching()
        count = count_at(self.view)
        figures = assessed.figures
        if assessed.mistake:
            figures = figures_beside(assessed.mistake.better, figures)
        prompt = Prompt(detail=count_text(count) if count else legend(figures), timeline=self.timeline())
        tags = count_tags(count) if count else {}
        if mistake := assessed.mistake:
            prompt = replace(prompt, advice=mistake_text(mistake, move, self.view))
            return Coaching(prompt, cards_of(mistake.better), figures=figures, tags=tags)
        title = words.next_move_text(move, self.view, self.players)
        return Coaching(replace(prompt, title=title), figures=figures, tags=tags)

    def timeline(self) -> Timeline:
        costly = {step: each.mistake is not None for step, each in self.assessed.items()}
        return replace(super().timeline(), first=SUMMARY, costly=costly)

    def show(self, step: int) -> None:
        super().show(max(0, step))
        self.step = step

    def _summary(self) -> Prompt:
        result = self.positions[-1].results[-1]
        mistakes = self.mistakes
        unlucky = bad_luck(self.views[-1], self.assessed.values())
        deserves_praise = bool(self.assessed) and not unlucky and result.change(PERSON) >= 0
        if self._failed:
            detail = _("The review could not be finished, so some costly moves may be missing.")
        elif self._unjudged:
            detail = words.progress_text(len(self.assessed), len(self.assessed) + len(self._unjudged))
        else:
            detail = words.verdict(len(mistakes), praised=deserves_praise)
        costliest = [] if self._unjudged else sorted(mistakes, key=lambda step: -mistakes[step].points)
        return Prompt(
            title=headline(self.played, result, self.players),
            remark=words.bad_luck_text(unlucky) if unlucky else "",
            detail=detail,
            rows=[[self._link(step, mistakes[step]) for step in sorted(costliest[:_LISTED])]],
            timeline=self.timeline(),
        )

    def _link(self, step: int, mistake: Mistake) -> Action:
        label = f"{words.place_name(self.views[step])}  {loss_text(mistake.points, mistake.percent)}"
        return Action(f"mistake:{step}", label, partial(self.show, step))

    def _practise(self, position: Game) -> None:
        self._go(to.Practice(position, self.players, self.positions[-1]))
