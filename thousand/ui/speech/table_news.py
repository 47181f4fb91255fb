"""Tells the table aloud. All that happens between two of the person's turns is gathered into one message."""

from collections.abc import Callable, Mapping

from thousand.engine import events
from thousand.engine.board import Phase
from thousand.engine.view import View
from thousand.ui.speech.event_phrases import decided, happening
from thousand.ui.speech.general_phrases import keys_hint
from thousand.ui.speech.position_phrases import changes
from thousand.ui.speech.table_answers import TableAnswers
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.drafts import Draft
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.cast import Players
from thousand.ui.words.moments import fortune
from thousand.ui.words.scores import headline
from thousand.ui.words.wording import spoken


class TableNews:
    def __init__(self, stage: Stage, players: Players, answers: Callable[[], TableAnswers]) -> None:
        self._stage = stage
        self._players = players
        self._answers = answers  # as the table stands at each moment
        self._gathered: list[str] = []
        self._due = False  # what is gathered is not to wait for the person's turn
        self._tricks = 0  # taken since that turn
        self._followed: View | None = None  # where the events have led
        self._lost = False  # the table has since been set some other way: resumed, undone, or by a lesson
        self._asked: tuple[Draft | None, list[str]] = None, []
        self._remarks: Mapping[int, str] = {}
        self._note = ""
        self._greeted = False

    def notice_jump(self) -> None:
        """Notice if the table has been set by anything but an event."""
        view = self._stage.beat.view
        self._lost |= view is not self._followed and view != self._followed
        self._followed = view

    def see(self, beat: Beat, remarks: Mapping[int, str]) -> None:
        self._gathered += self._told(beat)
        if remarks != self._remarks:
            self._gathered += [f"{self._players.name(seat)}: {line}" for seat, line in remarks.items()]
        self._followed, self._remarks = beat.view, remarks
        if isinstance(beat.event, events.Dealt):
            self._lost = False
        elif isinstance(beat.event, events.TrickWon):
            self._tricks += 1
            self._due |= self._tricks > 1 or beat.view.seat == beat.view.seating.sits_out

    def take(self, draft: Draft | None, prompt: Prompt, coaching: Coaching) -> list[str]:
        """What is to be said now. It is said only once."""
        self.notice_jump()
        view, busy = self._stage.beat.view, self._stage.busy
        waits = not busy and bool(draft or prompt.rows or prompt.timeline)
        news = []
        if waits or self._due or (not busy and view.phase is Phase.OVER):
            news, self._gathered, self._due = self._gathered, [], False
        if not waits:
            self._asked = None, []
            return news
        asked = self._answers().prompt_lines(draft, prompt, coaching)
        known = self._asked[1] if draft is self._asked[0] and not self._lost else []
        note = spoken(prompt.note)
        if note and note == self._note:  # it may stay up for several turns
            known = [*known, note, *self._answers().pointed_at(coaching, note)]
        self._note = note
        fresh = [line for line in asked if line not in known]
        if prompt.timeline:  # a review counts the decisions that it has weighed
            fresh = [line for line in fresh if _uncounted(line) not in map(_uncounted, known)]
        if self._lost:
            position = self._position(stepping=prompt.timeline is not None)
            fresh = [*fresh, *position] if prompt.advice and not prompt.timeline else [*position, *fresh]
        if not self._greeted:
            fresh.append(keys_hint())
        self._asked, self._tricks, self._lost, self._greeted = (draft, asked), 0, False, True
        return list(dict.fromkeys([*news, *fresh]))

    def _position(self, *, stepping: bool) -> list[str]:
        return self._answers().trick_so_far() if stepping else self._answers().position()

    def _told(self, beat: Beat) -> list[str]:
        view, players = beat.view, self._players
        match beat.unannounced or beat.event:
            case events.Dealt(hand=hand) | events.HandSeen(hand=hand) as event if hand:
                return [*happening(event, view, players), *self._answers().dealt(hand, view)]
            case events.TalonTaken(declarer) as event if declarer == view.seat:
                return [*happening(event, view, players), *self._answers().dealt(view.hand, view)]
            case moments.Decided(made=made):
                return [decided(made=made)]
            case moments.Scored(result) if result.winners:  # no sheet of the round will follow
                return [headline(view, result, players), *changes(result, players)]
            case moments.FortuneTurned(seat, reason):
                return [*fortune(seat, reason, players)]
            case event if isinstance(event, events.Event):
                return happening(event, view, players)
        return []


def _uncounted(line: str) -> str:
    return "".join(letter for letter in line if not letter.isdecimal())
