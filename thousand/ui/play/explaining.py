"""For a newcomer: each badge and each rule explains itself once, and a hand shows its count."""

from dataclasses import replace

from thousand.coach.count import count_at
from thousand.engine.view import View
from thousand.ui.play.firsts import First, firsts
from thousand.ui.play.turns import Turns
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.counting import count_tags, count_text
from thousand.ui.words.firsts import first_texts


class Explaining:
    def __init__(self, turns: Turns, preferences: Preferences, *, racing: bool = True) -> None:
        """Without `racing`, the game ends long before 1000, and how to get there is not told."""
        self._racing = racing
        self._turns = turns
        self._preferences = preferences
        self._due = self._find()
        self._shown = False
        self._counted_at: View | None = None
        turns.watchers.append(self._move_on)

    def added_to(self, coaching: Coaching) -> Coaching:
        """It gives way to whatever the coach has to say."""
        words = coaching.prompt or Prompt()
        is_wanted = self._preferences.settings.explaining and self._turns.awaits_person
        if not is_wanted or words.advice or words.title:
            return coaching
        view = self._turns.view
        # There is room for one thing. The first count comes before any tip, and the later ones after.
        if (count := count_at(view)) and not (self._due and self._counted_at not in (None, view)):
            self._counted_at = view
            return replace(coaching, prompt=replace(words, note=count_text(count)), tags=count_tags(count))
        if not self._due:
            return coaching
        self._shown = True
        name, spot = self._due
        return replace(coaching, prompt=replace(words, note=first_texts(view.rules)[name]), spot=spot)

    def _move_on(self) -> None:
        if self._due and self._shown:
            self._preferences.change(explained=(*self._preferences.settings.explained, self._due.name))
        self._due, self._shown = self._find(), False

    def _find(self) -> First | None:
        settings = self._preferences.settings
        if not settings.explaining:
            return None
        untold = (first for first in firsts(self._turns.view) if first.name not in settings.explained)
        return next((first for first in untold if self._racing or first.spot != Spot("race")), None)
