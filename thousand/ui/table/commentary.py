"""What the table asks of whatever describes it aloud. The real one is in `ui/speech/table_commentary.py`."""

from collections.abc import Mapping
from typing import Protocol

from thousand.engine.cards import Card
from thousand.ui.intents import Intent, Question
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.drafts import Draft
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.controls import Control


class Commentary(Protocol):
    @property
    def speaking(self) -> bool:
        """Whether something is still being said. Play waits until it has been."""

    @property
    def is_on(self) -> bool:
        """Whether the game is being spoken."""

    def answers_instead(self, intent: Intent) -> bool:
        """Answer a key that only asks while speech is on. Returns whether this was one."""

    def before_beats(self) -> None:
        """The stage is about to advance."""

    def see(self, beat: Beat, remarks: Mapping[int, str]) -> None:
        """A beat has begun. `remarks` holds what is in each seat's bubble."""

    def news(self, draft: Draft | None, prompt: Prompt, coaching: Coaching) -> list[str]:
        """The sentences that are due in this frame."""

    def about(self, control: Control, draft: Draft | None) -> list[str]:
        """What to add to the description of the control in focus."""

    def answer(
        self,
        question: Question,
        draft: Draft | None,
        prompt: Prompt,
        coaching: Coaching,
        card_tags: Mapping[Card, str],
    ) -> list[str]:
        """The answer to a question key. `card_tags` holds what is written above the cards of the hand."""
