"""What the table and the coach have to say, and the buttons that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from thousand.ui.table.panels.keypad import Keypad
from thousand.ui.table.panels.results import Results
from thousand.ui.table.panels.timeline import Timeline
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.wording import Text


@dataclass(frozen=True, kw_only=True)
class Prompt:
    title: str = ""
    detail: Text = ""
    advice: Text = ""  # what the coach says in a lesson, a hint or a review; it replaces the title
    note: Text = ""  # a short comment by the coach, which leaves the title in place
    remark: Text = ""  # a further comment by the coach, in smaller type
    alert: str = ""  # why something was refused
    keypad: Keypad | None = None
    rows: Sequence[Sequence[Action]] = ()  # the buttons that belong to the coach's words
    timeline: Timeline | None = None
    results: Results | None = None
    aside: Sequence[Action] = ()  # buttons with fixed places on the table: see Layout.aside

    @property
    def coach_speaks(self) -> bool:
        return bool(self.advice or self.note or self.remark or any(self.rows))

    def under(self, coach: "Prompt | None") -> "Prompt":
        """This prompt with the coach's words above it. The title gives way to advice."""
        if coach is None:
            return self
        return Prompt(
            title=coach.title or ("" if coach.advice else self.title),
            detail=self.detail or coach.detail,
            advice=coach.advice,
            note=coach.note,
            remark=coach.remark,
            alert=self.alert or coach.alert,
            keypad=self.keypad,
            rows=(*self.rows, *coach.rows),
            timeline=coach.timeline,
            results=coach.results,
            aside=(*self.aside, *coach.aside),
        )
