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
        self._turns = turns
        self._thinker = thinker
        self._preferences = preferences
        self._on_use = on_use
        self._in_full = False
        self._asked: Inquiry[Hint] | None = None
        self._failed = False
        self._hint: Hint | None = None
        self._may_undo: bool | None = None  # found when first needed, as that takes a replay
        turns.watchers.append(self._forget)

    def update(self) -> bool:
        if not (self._asked and self._asked.settled() and self._turns.awaits_person):
            return False
        self._hint, self._failed, self._asked = self._asked.answer, self._asked.failed, None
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
                self._ask if self._turns.falls_to_person else None,
                icon="lightbulb",
                key=Key.HINT,
            ),
        ]

    def coaching(self) -> Coaching:
        claim = self._turns.shortcut()
        if self._hint:
            return self._advising(self._hint, claim or Prompt())
        if self._failed:
            return Coaching(
                replace(claim or Prompt(), advice=_("The hint could not be worked out. Try again."))
            )
        if self._asked:
            return Coaching(replace(claim or Prompt(), advice=_("Thinking...")), awaited=True)
        return Coaching(claim)

    def _advising(self, hint: Hint, words: Prompt) -> Coaching:
        """A newcomer gets the move and its plain reason, and the figures on asking why."""
        view, figures = self._turns.view, figures_beside(hint.move, hint.figures)
        key = legend(figures)
        counted = [count_text(hint.count)] if hint.count else []
        said = Coaching(
            words, cards_of(hint.move), hint.move, tags=count_tags(hint.count) if hint.count else {}
        )
        if self._preferences.settings.explaining and not self._in_full and (key or hint.remark):
            advice, why = hint_text(hint, view, with_figures=False), Action("why", _("Why?"), self._tell_all)
            brief = replace(
                words, advice=advice, remark=one_after_another(counted), rows=[*words.rows, [why]]
            )
            return replace(said, prompt=brief)
        more = [reason_text(hint.remark, view)] if hint.remark else [] if self._in_full else counted
        if self._in_full:  # otherwise each figure explains itself when pointed at
            more = [*more, key]
        full = replace(words, advice=hint_text(hint, view), remark=one_after_another(more))
        return replace(said, prompt=full, figures=figures)

    def _tell_all(self) -> None:
        self._in_full = True

    def _ask(self) -> None:
        question = partial(hint, self._turns.view, self._turns.position_seed)
        self._hint, self._failed = None, False
        self._asked = self._asked or Inquiry(self._thinker, question)

    def _undo(self) -> None:
        self._on_use()
        game = self._turns.game
        self._turns.jump_to(game.rewound(game.rounds[-1].undoable(PERSON)[-1]))

    def _forget(self) -> None:
        if self._asked:
            self._asked.cancel()
        self._asked = self._hint = self._may_undo = None
        self._failed = self._in_full = False
