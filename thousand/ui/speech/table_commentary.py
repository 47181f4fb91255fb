"""The table's commentary: it passes what the table shows to `TableNews` and `TableAnswers`."""

from collections.abc import Mapping

from thousand.engine.cards import Card
from thousand.ui.intents import Intent, Key, Question, RankKey
from thousand.ui.shell.preferences import Preferences
from thousand.ui.speech.general_phrases import joined
from thousand.ui.speech.output import SpeechOutput
from thousand.ui.speech.position_phrases import marked
from thousand.ui.speech.pronunciation import rank_aloud
from thousand.ui.speech.table_answers import TableAnswers
from thousand.ui.speech.table_news import TableNews
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.commentary import Commentary
from thousand.ui.table.drafts import Draft
from thousand.ui.table.driver import Coaching, Driver
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.controls import Control
from thousand.ui.words.language import _


class TableCommentary(Commentary):
    def __init__(self, driver: Driver, preferences: Preferences, speech: SpeechOutput) -> None:
        self._driver = driver
        self._preferences = preferences
        self._speech = speech
        self._news = TableNews(driver.stage, driver.players, self._answers)

    @property
    def speaking(self) -> bool:
        return self._speech.busy

    @property
    def is_on(self) -> bool:
        return self._speech.on

    def answers_instead(self, intent: Intent) -> bool:
        """By ear, the keys of the side panels only read them out."""
        if not self._speech.on:
            return False
        answers = self._answers()
        match intent:
            case Key.VALUES:
                lines = answers.card_values()
            case Key.CARDS_PLAYED:
                lines = answers.cards_out()
            case RankKey(rank) if all(card.rank is not rank for card in self._driver.stage.beat.view.hand):
                lines = [
                    _("Not in your hand: {rank}.").format(rank=rank_aloud(rank, self._preferences.language))
                ]
            case Key.UNDO if any(tool.id == "undo" and tool.run for tool in self._driver.tools()):
                self._speech.say(_("Taken back."))
                return False
            case _:
                return False
        self._speech.say(joined(lines), kept=False)
        return True

    def before_beats(self) -> None:
        if self._speech.on:
            self._news.notice_jump()

    def see(self, beat: Beat, remarks: Mapping[int, str]) -> None:
        if self._speech.on:
            self._news.see(beat, remarks)

    def news(self, draft: Draft | None, prompt: Prompt, coaching: Coaching) -> list[str]:
        return self._news.take(draft, prompt, coaching)

    def about(self, control: Control, draft: Draft | None) -> list[str]:
        if control.id == "cards-played-legend":
            return self._answers().cards_out()
        return self._answers().about_card(control.id, draft) if draft else []

    def answer(
        self,
        question: Question,
        draft: Draft | None,
        prompt: Prompt,
        coaching: Coaching,
        card_tags: Mapping[Card, str],
    ) -> list[str]:
        driver, answers = self._driver, self._answers()
        if question is Question.HAND:
            return [*answers.to(question), *marked(card_tags)]
        if question is Question.CHOICES:
            asked = [] if driver.stage.busy else answers.prompt_lines(draft, prompt, coaching)
            tools = [*driver.tools(), *driver.look_back_buttons()]
            return [*(asked or answers.to(question)), *answers.choices(draft, prompt, tools)]
        return answers.to(question)

    def _answers(self) -> TableAnswers:
        driver, preferences = self._driver, self._preferences
        return TableAnswers(
            driver.stage.beat, driver.players, driver.untaught, preferences.settings, preferences.language
        )
