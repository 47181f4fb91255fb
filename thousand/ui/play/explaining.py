"""Tips for a newcomer: each badge and each rule is explained once, and the hand's count is shown."""

from dataclasses import replace

from thousand.coach.count import count_at
from thousand.engine.view import View
from thousand.storage.settings import Settings
from thousand.ui.play.firsts import First, firsts
from thousand.ui.play.turns import Turns
from thousand.ui.shell.preferences import Preferences
from thousand.ui.table.driver import Coaching, Topic, Turn
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.counting import count_note, first_count
from thousand.ui.words.firsts import first_texts


class Explaining:
    def __init__(self, turns: Turns, preferences: Preferences, *, racing: bool = True) -> None:
        """`racing` is False for a game that ends long before 1000, which gets no tip about the race."""
        self._racing = racing
        self._turns = turns
        self._preferences = preferences
        self._tip = self._next_tip()
        self._shown = False  # whether that tip has been on the screen
        self._counted_at: View | None = None  # the position at which a count was last shown
        turns.watchers.append(self._on_new_position)

    def added_to(self, coaching: Coaching) -> Coaching:
        """Adds the count or a tip to the coaching, unless the coach already has something to say."""
        words = coaching.prompt or Prompt()
        is_wanted = self._preferences.settings.explaining and self._turns.awaits_person
        if not is_wanted or words.advice or words.title:
            return coaching
        view = self._turns.view
        # There is room for only one note. The first count goes before any tip, and later counts after it.
        count = count_at(view)
        is_first_count = self._counted_at in (None, view)
        is_forced = self._tip is not None and self._tip.name == "forced"  # this tip has no later chance
        if count and ((is_first_count and not is_forced) or not self._tip):
            self._counted_at = self._counted_at or view
            note = first_count(count) if is_first_count else count_note(count)
            return replace(coaching, prompt=replace(words, note=note))
        if not self._tip:
            return coaching
        self._shown = True
        name, spot = self._tip
        return replace(coaching, prompt=replace(words, note=first_texts(view.rules)[name]), spot=spot)

    def taught(self, turn: Turn | None) -> Turn | None:
        return without_the_untaught(turn, self._preferences.settings, self._tip.name if self._tip else "")

    def _on_new_position(self) -> None:
        if self._tip and self._shown:
            self._preferences.change(explained=(*self._preferences.settings.explained, self._tip.name))
        self._tip = self._next_tip()
        self._shown = False

    def _next_tip(self) -> First | None:
        settings = self._preferences.settings
        if not settings.explaining:
            return None
        untold = (first for first in firsts(self._turns.view) if first.name not in settings.explained)
        return next((first for first in untold if self._racing or first.spot != Spot("race")), None)


def without_the_untaught(turn: Turn | None, settings: Settings, tip: str = "") -> Turn | None:
    """A veteran needs no word on the limit. A beginner gets no button that a tip has not explained."""
    left_out: set[Topic] = set()
    if not settings.explaining:
        left_out.add("limit")
    elif "plain_lead" not in (*settings.explained, tip):
        left_out.add("plain lead")
    return turn and turn._replace(untaught=turn.untaught | left_out)
