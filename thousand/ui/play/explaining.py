"""For a newcomer: each badge and each rule explains itself once, on a turn of theirs where it shows."""

from dataclasses import replace

from thousand.ui.play.firsts import First, firsts
from thousand.ui.play.turns import Turns
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.firsts import first_texts


class Explaining:
    def __init__(self, turns: Turns, preferences: Preferences) -> None:
        self._turns = turns
        self._preferences = preferences
        self._due = self._find()
        self._shown = False
        turns.watchers.append(self._move_on)

    def added_to(self, coaching: Coaching) -> Coaching:
        """It gives way to whatever the coach has to say."""
        words = coaching.prompt or Prompt()
        if not (self._due and self._turns.awaits_person) or words.advice or words.title:
            return coaching
        self._shown = True
        name, spot = self._due
        words = replace(words, note=first_texts(self._turns.view.rules)[name])
        return replace(coaching, prompt=words, spot=spot)

    def _move_on(self) -> None:
        if self._due and self._shown:
            self._preferences.change(explained=(*self._preferences.settings.explained, self._due.name))
        self._due, self._shown = self._find(), False

    def _find(self) -> First | None:
        settings = self._preferences.settings
        if not settings.explaining:
            return None
        return next(
            (first for first in firsts(self._turns.view) if first.name not in settings.explained), None
        )
