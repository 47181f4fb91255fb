"""Help in a round: hints and undo."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thousand.coach.advice import Hint
from thousand.coach.hints import hint
from thousand.players import PERSON
from thousand.ui.inquiry import Inquiry
from thousand.ui.intents import Key
from thousand.ui.play.turns import Turns
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching, cards_of, figures_beside
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.coaching import hint_text, legend, reason_text
from thousand.ui.words.counting import count_tags, count_text
from thousand.ui.words.language import _
from thousand.ui.words.wording import one_after_another
from thousand.ui.worker import Thinker


class Help:
    def __init__(
        self,
        turns: Turns,
        thinker: Thinker,
        preferences: Preferences,
        on_use: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_use` is called whenever the person gets a hint or undoes a move."""
        self._turns = turns
        self._thinker = thinker
        self._preferences = preferences
        self._on_use = on_use
        self._in_full = False  # the person has pressed "Why?"
        self._inquiry: Inquiry[Hint] | None = None
        self._failed = False
        self._hint: Hint | None = None
        self._may_undo: bool | None = None  # found when first needed, as that takes a replay
        turns.watchers.append(self._forget)

    def update(self) -> bool:
        """Take the worker's hint once it has come and the table is still. Returns whether it did."""
        if not (self._inquiry and self._inquiry.settled() and self._turns.awaits_person):
            return False
        self._hint = self._inquiry.answer
        self._failed = self._inquiry.failed
        self._inquiry = None
        if self._hint and self._turns.view.has_choice:
            self._on_use()
        return True

    def tools(self) -> list[Action]:
        if self._may_undo is None:
            game = self._turns.game
            self._may_undo = game.to_move is not None and game.rounds[-1].may_undo(PERSON)
        return [
            Action(
                "undo",
                _("Undo"),
                self._undo if self._may_undo else None,
                icon="arrow-u-up-left",
                key=Key.UNDO,
            ),
            Action(
                "hint",
                _("Hint"),
                self._ask_for_hint if self._turns.falls_to_person else None,
                icon="lightbulb",
                key=Key.HINT,
            ),
        ]

    def coaching(self) -> Coaching:
        shortcut = self._turns.shortcut()
        prompt = shortcut or Prompt()
        if self._hint:
            return self._advising(self._hint, prompt)
        if self._failed:
            return Coaching(replace(prompt, advice=_("The hint could not be worked out. Try again.")))
        if self._inquiry:
            return Coaching(replace(prompt, advice=_("Thinking...")), awaited=True)
        return Coaching(shortcut)

    def _advising(self, hint: Hint, prompt: Prompt) -> Coaching:
        """Adds a hint to the prompt. A newcomer gets the figures only after pressing "Why?"."""
        view = self._turns.view
        figures = figures_beside(hint.move, hint.figures)
        tags = count_tags(hint.count) if hint.count else {}
        count = count_text(hint.count) if hint.count else ""
        coaching = Coaching(prompt, cards_of(hint.move), hint.move, tags=tags)

        has_more = bool(legend(figures) or hint.remark)
        if has_more and self._preferences.settings.explaining and not self._in_full:
            advice = hint_text(hint, view, with_figures=False)
            rows = [*prompt.rows, [Action("why", _("Why?"), self._explain_in_full)]]
            return replace(coaching, prompt=replace(prompt, advice=advice, remark=count, rows=rows))

        reason = reason_text(hint.remark, view) if hint.remark else ""
        # The legend is written out only after "Why?". Otherwise each figure has it as a tooltip.
        remark = one_after_another([reason, legend(figures)]) if self._in_full else (reason or count)
        prompt = replace(prompt, advice=hint_text(hint, view), remark=remark)
        return replace(coaching, prompt=prompt, figures=figures)

    def _explain_in_full(self) -> None:
        self._in_full = True

    def _ask_for_hint(self) -> None:
        question = partial(hint, self._turns.view, self._turns.position_seed)
        self._hint = None
        self._failed = False
        self._inquiry = self._inquiry or Inquiry(self._thinker, question)

    def _undo(self) -> None:
        self._on_use()
        game = self._turns.game
        self._turns.jump_to(game.rewound(game.rounds[-1].undoable(PERSON)[-1]))

    def _forget(self) -> None:
        if self._inquiry:
            self._inquiry.cancel()
        self._inquiry = self._hint = self._may_undo = None
        self._failed = self._in_full = False
