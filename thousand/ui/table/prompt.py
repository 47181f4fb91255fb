"""What the table and the coach have to say, and the buttons that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from thousand.ui.table.panels.keypad import Keypad
from thousand.ui.table.panels.timeline import Timeline
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.wording import Text


@dataclass(frozen=True, kw_only=True)
class Prompt:
    title: str = ""
    detail: Text = ""
    advice: Text = ""  # the coach's voice: a lesson, a hint or a review
    note: Text = ""  # a word in passing, which leaves the question as it is
    remark: Text = ""  # the same voice, lower
    alert: str = ""  # why something was refused
    keypad: Keypad | None = None
    rows: Sequence[Sequence[Action]] = ()
    timeline: Timeline | None = None
    aside: Sequence[Action] = ()  # each has its own place on the table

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
            aside=(*self.aside, *coach.aside),
        )
