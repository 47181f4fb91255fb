"""The table's news. Everything that happens between two of the person's turns becomes one message."""

from collections.abc import Callable, Mapping

from thousand.engine import events
from thousand.engine.board import Phase
from thousand.engine.view import View
from thousand.ui.intents import Key
from thousand.ui.speech.event_phrases import decided, happening
from thousand.ui.speech.general_phrases import keys_hint
from thousand.ui.speech.position_phrases import changes
from thousand.ui.speech.table_answers import TableAnswers
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.drafts import Draft, Playing
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.moments import fortune
from thousand.ui.words.moves import no_choice
from thousand.ui.words.scores import headline
from thousand.ui.words.wording import spoken


class TableNews:
    def __init__(self, stage: Stage, players: Players, answers: Callable[[], TableAnswers]) -> None:
        self._stage = stage
        self._players = players
        self._answers = answers  # gives the answers for the table as it stands now
        self._gathered: list[str] = []  # sentences about events, not yet said
        self._due = False  # they are to be said now, without waiting for the person's turn
        self._tricks = 0  # taken since the person's last turn
        self._last_view: View | None = None
        self._jumped = False  # the position has changed with no event: by resuming, an undo or a lesson
        self._last_draft: Draft | None = None
        self._last_prompt: list[str] = []  # the lines of the prompt that the person has heard
        self._last_note = ""
        self._last_rule = ""  # what a lead would declare
        self._last_shortcut = ""
        self._last_remarks: Mapping[int, str] = {}
        self._keys_told = False
        self._is_choosing_a_card = False

    def notice_jump(self) -> None:
        """Notice if the position has been changed by anything but an event."""
        view = self._stage.beat.view
        if view is not self._last_view and view != self._last_view:  # the first test only saves time
            self._jumped = True
        self._last_view = view

    def see(self, beat: Beat, remarks: Mapping[int, str]) -> None:
        """Gather the sentences for a beat that has begun, and for any new remarks."""
        self._gathered += self._sentences_for(beat)
        if remarks != self._last_remarks:
            self._gathered += [
                _("{name} says: {words}").format(name=self._players.name(seat), words=line)
                for seat, line in remarks.items()
            ]
        if beat.raised or isinstance(beat.unannounced, events.CardPlayed):
            self._is_choosing_a_card = False
        self._last_view = beat.view
        self._last_remarks = remarks
        if isinstance(beat.event, events.Dealt):
            self._jumped, self._last_rule = False, ""
        elif isinstance(beat.event, events.TrickWon):
            self._tricks += 1
            # When tricks go by with no turn for the person, each is reported as it ends.
            if self._tricks > 1 or beat.view.seat == beat.view.seating.sits_out:
                self._due = True

    def take(self, draft: Draft | None, prompt: Prompt, coaching: Coaching) -> list[str]:
        """Returns what is to be said now. Nothing is returned twice."""
        self.notice_jump()
        is_still = not self._stage.busy
        awaits_person = is_still and bool(draft or prompt.rows or prompt.timeline)
        round_is_over = is_still and self._stage.beat.view.phase is Phase.OVER
        news = []
        if awaits_person or round_is_over or self._due:
            news, self._gathered = self._gathered, []
            self._due = False
        if not awaits_person:
            self._last_draft = None
            self._last_prompt = []
            return news
        lines = self._with_position(self._unheard_lines(draft, prompt, coaching), prompt)
        news += [line for line in dict.fromkeys(lines) if line not in news]
        shortcut = next((action.label for action in prompt.aside if action.key is Key.CLAIM), "")
        if shortcut and shortcut != self._last_shortcut:
            news.append(_("The key C: {action}.").format(action=shortcut))
        self._last_shortcut = shortcut
        if not self._keys_told:
            news.append(keys_hint())
            self._keys_told = True
        self._is_choosing_a_card = isinstance(draft, Playing)
        self._tricks = 0
        self._jumped = False
        return news

    def _unheard_lines(self, draft: Draft | None, prompt: Prompt, coaching: Coaching) -> list[str]:
        """The lines of the prompt that the person has not heard yet. They count as heard from now on."""
        lines = self._answers().prompt_lines(draft, prompt, coaching)
        last_draft = self._last_draft
        heard = self._last_prompt if draft is last_draft and not self._jumped else []
        note = spoken(prompt.note)
        if note and note == self._last_note:  # a note may stay up for several turns
            heard = [*heard, note, *self._answers().pointed_at(coaching, note)]
        self._last_draft = draft
        self._last_prompt = lines
        self._last_note = note
        if isinstance(draft, Playing) and (rule := spoken(prompt.detail)):  # it stays up from lead to lead
            heard = [*heard, rule] if rule == self._last_rule and draft is not last_draft else heard
            self._last_rule = rule
        if prompt.timeline:  # a review counts its progress, and a new count alone is not news
            return [line for line in lines if _without_digits(line) not in map(_without_digits, heard)]
        return [line for line in lines if line not in heard]

    def _with_position(self, lines: list[str], prompt: Prompt) -> list[str]:
        """After a jump, adds how things now stand. A review reads the open cards only with a verdict."""
        if not self._jumped:
            return lines
        if prompt.timeline:
            cards = self._answers().open_cards() if prompt.advice else []
            return [*self._answers().trick_so_far(), *lines, *cards]
        if prompt.advice:
            return [*lines, *self._answers().position()]
        return [*self._answers().position(), *lines]

    def _sentences_for(self, beat: Beat) -> list[str]:
        view, players, language = beat.view, self._players, self._answers().language
        match beat.unannounced or beat.event:
            case None if beat.raised:
                return [_("Forced.")]
            case events.Dealt(hand=hand) | events.HandSeen(hand=hand) as event if hand:
                return [*happening(event, view, players, language), *self._answers().dealt(hand, view)]
            case events.TalonTaken(declarer) as event if declarer == view.seat:
                return [
                    *happening(event, view, players, language),
                    *self._answers().married_by_the_talon(view),
                ]
            case events.CardPlayed(seat) if seat == view.seat and self._is_choosing_a_card:
                return []  # the person has just heard that card, and chosen it
            case moments.NoChoice(before):
                return [*no_choice(before)]
            case moments.Decided(made=made):
                return [decided(made=made)]
            case moments.Scored(result) if result.winners:  # the game is over, so no round result will open
                return [headline(view, result, players), *changes(result, view.rules, players)]
            case moments.FortuneTurned(seat, reason):
                return [*fortune(seat, reason, players)]
            case event if isinstance(event, events.Event):
                return happening(event, view, players, language)
        return []


def _without_digits(line: str) -> str:
    return "".join(letter for letter in line if not letter.isdecimal())
