"""Help in a round: hints and undo."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from thousand.coach.advice import Figures, Hint
from thousand.coach.hints import hint
from thousand.engine.board import Phase
from thousand.engine.moves import Contract
from thousand.engine.talon import cards_of
from thousand.players import PERSON
from thousand.ui.inquiry import Inquiry
from thousand.ui.intents import Key
from thousand.ui.play.turns import Turns
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.coaching import hint_text
from thousand.ui.words.counting import count_text
from thousand.ui.words.language import _
from thousand.ui.words.odds import dots
from thousand.ui.words.reasons import reason_text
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
        self._is_asked_early = False  # while the others were still playing to the trick
        self._failed = False
        self._hint: Hint | None = None
        self._may_undo: bool | None = None  # found when first needed, as that takes a replay
        turns.watchers.append(self._forget)

    def update(self) -> bool:
        """Take the worker's hint once it has come and the table is still. Returns whether it did."""
        if self._is_asked_early and self._turns.game.to_move in (PERSON, None):
            self._is_asked_early = False
            if self._turns.falls_to_person:
                self._ask_for_hint()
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
                self._ask_for_hint if self._turns.falls_to_person or self._is_waiting_to_play else None,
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
        """Adds a hint to the prompt: a move, a reason and a chance. The rest waits behind "Why?"."""
        view, players = self._turns.view, self._turns.players
        arithmetic = [count_text(hint.count)] if hint.count else []
        if hint.arithmetic:
            arithmetic.append(reason_text(hint.arithmetic, hint.move, view, players))
        remark = dots(hint.odds, view, players) if hint.odds else ""
        prompt = replace(prompt, advice=hint_text(hint, view, players), remark=remark)
        if self._in_full:
            prompt = replace(prompt, remark=" ".join(arithmetic) or remark)
        elif arithmetic or hint.figures != Figures():
            prompt = replace(prompt, rows=[*prompt.rows, [Action("why", _("Why?"), self._explain_in_full)]])
        figures = hint.figures if self._in_full else Figures()
        return Coaching(prompt, cards_of(hint.move), hint.move, figures=figures)

    def _explain_in_full(self) -> None:
        self._in_full = True

    @property
    def _is_waiting_to_play(self) -> bool:
        view = self._turns.view
        return view.phase is Phase.PLAY and view.to_move != PERSON and bool(view.hand)

    def _ask_for_hint(self) -> None:
        if not self._turns.falls_to_person:
            self._is_asked_early = True
            return
        if self._hint:  # asked for again, it says why
            self._explain_in_full()
            return
        question = partial(hint, self._turns.view, self._turns.position_seed)
        self._failed = False
        self._inquiry = self._inquiry or Inquiry(self._thinker, question)

    def _undoable(self) -> list[int]:
        """A contract that named itself would at once do so again, so the undo goes on past it."""
        played, turns = self._turns.game.rounds[-1], self._turns
        if Contract(played.bid) not in played.moves:
            return played.undoable(PERSON)
        automatic = [len(at.moves) for at, _ in played.choices(PERSON) if turns.is_automatic(at.view(PERSON))]
        return [index for index in played.undoable(PERSON) if index not in automatic]

    def _undo(self) -> None:
        self._on_use()
        self._is_asked_early = False
        game = self._turns.game
        self._turns.jump_to(game.rewound(self._undoable()[-1]))

    def _forget(self) -> None:
        if self._inquiry:
            self._inquiry.cancel()
        self._inquiry = self._hint = self._may_undo = None
        self._failed = self._in_full = False
