"""Decides whether speech is on, joins each frame's sentences into one message, and keeps the history."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from thousand.ui.paint.wrap import unmarked
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.speech import general_phrases as phrases
from thousand.ui.speech.pronunciation import aloud, punctuated
from thousand.ui.speech.voice import Voice
from thousand.ui.system import Reader, screen_reader

_HISTORY_LENGTH = 200  # messages
_LOOK_EVERY = 2  # seconds


class _Sentence(NamedTuple):
    text: str
    kept: bool  # whether it goes into the history


class SpeechOutput:
    """Speech is on while the setting asks for it, or while a screen reader is running."""

    def __init__(self, preferences: Preferences, open_voice: Callable[[bool], Voice]) -> None:
        """`open_voice` is told whether the voice may speak only for a screen reader."""
        self._reader: Reader = "none"
        self._reader_answered = False  # a screen reader that was only "perhaps" running has answered
        self._until_look = math.inf  # seconds; the first look waits until the window is up
        self._preferences = preferences
        self.open_voice = open_voice
        self._voice: Voice | None = None
        self._opened_for_readers = False
        self._silenced = False  # F2 has turned speech off although a screen reader is running
        self._failed = False  # no voice answered; cleared by turning speech on, or when a reader starts
        self._setting_was_on = preferences.settings.speech  # in the last frame
        self._sentences: list[_Sentence] = []  # said in this frame
        self._history: deque[str] = deque(maxlen=_HISTORY_LENGTH)
        self._steps_back = 0  # how far back the history has been read

    @property
    def on(self) -> bool:
        wanted = self._preferences.settings.speech or (self._has_reader and not self._silenced)
        return wanted and not self._failed

    @property
    def busy(self) -> bool:
        """Whether something is still being said. The table waits while it is."""
        return self.on and bool(self._sentences or (self._voice and self._voice.speaking))

    @property
    def has_words(self) -> bool:
        """Whether this frame has anything to say."""
        return bool(self._sentences)

    def look_for_reader(self) -> None:
        before, self._reader = self._reader, screen_reader()
        self._until_look = _LOOK_EVERY
        if self._reader != before:
            self.close()  # so that the next message opens whichever back end is now the best
            self._reader_answered = False
            if self._reader == "running":
                self._failed = False
        if self._reader == "perhaps" and not (self._voice or self._reader_answered):
            self._open()  # it says nothing, but finds out whether a screen reader answers

    def watch_for_reader(self, seconds: float) -> None:
        """Called in each frame, because a screen reader may start or stop at any time."""
        self._until_look -= seconds
        if self._until_look <= 0:
            self.look_for_reader()

    def say(self, text: str, *, kept: bool = True) -> None:
        """Everything said in one frame is one message. What is `kept` can be read back."""
        if self.on and text:
            self._sentences.append(_Sentence(aloud(unmarked(text), self._preferences.language), kept))

    def interrupt(self) -> None:
        if self._voice:
            self._voice.stop()

    def read_back(self, step: int) -> None:
        """Repeat a message from the history: an earlier one if `step` is 1, and a later one if it is -1."""
        wanted = self._steps_back + step
        if 0 < wanted <= len(self._history):
            self._steps_back = wanted
            self.say(self._history[-wanted], kept=False)
        else:
            self.say(phrases.end_of_history(earlier=step > 0), kept=False)

    def switch(self) -> None:
        """Turn speech on or off.

        A screen reader is silenced only until the next start, so that a slip cannot lock its user out.
        """
        on = not self.on
        if not on and self._voice:
            self._voice.say(phrases.switched(on=False), self._preferences.language)
        self._silenced = self._has_reader and not on
        self._failed = False
        self._preferences.change(speech=on and not self._has_reader)
        self.say(phrases.switched(on=True), kept=False)  # which does nothing if speech is now off

    def update(self, go: to.Go) -> None:
        """Send this frame's sentences to the voice. Called at the end of each frame."""
        setting_is_on = self._preferences.settings.speech
        if setting_is_on and not self._setting_was_on:
            self._silenced = self._failed = False
        self._setting_was_on = setting_is_on
        self._check_voice(go)
        sentences, self._sentences = self._sentences, []
        if not (sentences and self.on):
            return
        if kept := [sentence.text for sentence in sentences if sentence.kept]:
            self._history.append(phrases.joined(kept))
            self._steps_back = 0
        voice = self._voice or self._open()
        message = phrases.joined(sentence.text for sentence in sentences)
        language = self._preferences.language
        voice.say(punctuated(message, language), language)

    def close(self) -> None:
        if self._voice:
            self._voice.close()
            self._voice = None

    @property
    def _has_reader(self) -> bool:
        return self._reader == "running" or self._reader_answered

    @property
    def _readers_only(self) -> bool:
        return self._failed or not self._preferences.settings.speech

    def _open(self) -> Voice:
        self._opened_for_readers = self._readers_only
        self._voice = self.open_voice(self._readers_only)
        return self._voice

    def _check_voice(self, go: to.Go) -> None:
        """Close a voice that has failed, or that was opened under another setting."""
        if not self._voice:
            return
        if self._voice.through_reader and self._reader == "perhaps":
            self._reader_answered = True
            self._failed = False
        if self._opened_for_readers != self._readers_only:
            # Unless there is something new to say, let it finish "Speech is off."
            if self._sentences or not self._voice.speaking:
                self.close()
        elif self._voice.failed:
            self._lose_voice(go)

    def _lose_voice(self, go: to.Go) -> None:
        """Tell the person that the voice has failed, unless their screen reader has started or stopped."""
        self.close()
        self._reader_answered = False
        if screen_reader() != self._reader:
            self.look_for_reader()
        elif self.on:
            go(to.Message(*phrases.no_voice()))
            self._failed = True
