"""What the game says aloud: whether it does, in what order, and what has been said."""

import math
from collections import deque
from collections.abc import Callable

from thousand.ui.paint.wrap import unmarked
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.speech import general_phrases as phrases
from thousand.ui.speech.pronunciation import aloud, punctuated
from thousand.ui.speech.voice import Voice
from thousand.ui.system import Reader, screen_reader

_KEPT = 200  # messages
_LOOK_EVERY = 2  # seconds


class SpeechOutput:
    def __init__(self, preferences: Preferences, open_voice: Callable[[bool], Voice]) -> None:
        self._reader: Reader = "none"
        self._reader_answered = False  # which settles a "perhaps"
        self._until_look = math.inf  # seconds; the first look waits until the window is up
        self._preferences = preferences
        self.open_voice = open_voice  # it is told whether it may speak only for a screen reader
        self._voice: Voice | None = None
        self._opened_for_readers = False
        self._silenced = False  # a screen reader, by F2: until the person asks again, or the next start
        self._failed = False  # until the person asks again, or a screen reader starts
        self._asked = preferences.settings.speech
        self._sentences: list[tuple[str, bool]] = []  # of this frame, and whether each is to be kept
        self._history: deque[str] = deque(maxlen=_KEPT)
        self._back = 0  # how far back the history has been read

    @property
    def on(self) -> bool:
        wanted = self._preferences.settings.speech or (self._has_reader and not self._silenced)
        return wanted and not self._failed

    @property
    def busy(self) -> bool:
        """Whether something is still being said. What must not run ahead of speech waits on this."""
        return self.on and bool(self._sentences or (self._voice and self._voice.speaking))

    @property
    def has_words(self) -> bool:
        """Whether this frame has anything to say."""
        return bool(self._sentences)

    def look_for_reader(self) -> None:
        before, self._reader = self._reader, screen_reader()
        self._until_look = _LOOK_EVERY
        if self._reader != before:
            self.close()  # the next voice is the best that there is now
            self._reader_answered = False
            if self._reader == "running":
                self._failed = False
        if self._reader == "perhaps" and not (self._voice or self._reader_answered):
            self._open()  # to learn, in silence, whether one answers

    def watch_for_reader(self, seconds: float) -> None:
        """In each frame, as a screen reader may start or stop at any time."""
        self._until_look -= seconds
        if self._until_look <= 0:
            self.look_for_reader()

    def say(self, text: str, *, kept: bool = True) -> None:
        """Everything said in one frame is one message. What is `kept` can be read back."""
        if self.on and text:
            self._sentences.append((aloud(unmarked(text), self._preferences.language), kept))

    def interrupt(self) -> None:
        if self._voice:
            self._voice.stop()

    def read_back(self, step: int) -> None:
        """An earlier message for 1, and a later one for -1."""
        wanted = self._back + step
        if 0 < wanted <= len(self._history):
            self._back = wanted
            self.say(self._history[-wanted], kept=False)
        else:
            self.say(phrases.end_of_history(earlier=step > 0), kept=False)

    def switch(self) -> None:
        """A screen reader is silenced only until the next start, so that a slip cannot lock its user out."""
        on = not self.on
        if not on and self._voice:
            self._voice.say(phrases.switched(on=False), self._preferences.language)
        self._silenced, self._failed = not on and self._has_reader, False
        self._preferences.change(speech=on and not self._has_reader)
        self.say(phrases.switched(on=True), kept=False)

    def update(self, go: to.Go) -> None:
        """At the end of each frame."""
        asked, self._asked = self._asked, self._preferences.settings.speech
        if self._asked and not asked:
            self._silenced = self._failed = False
        self._check_voice(go)
        sentences, self._sentences = self._sentences, []
        if not (sentences and self.on):
            return
        if kept := [text for text, keep in sentences if keep]:
            self._history.append(phrases.joined(kept))
            self._back = 0
        voice = self._voice or self._open()
        message, language = phrases.joined(text for text, _keep in sentences), self._preferences.language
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
        self._voice, self._opened_for_readers = self.open_voice(self._readers_only), self._readers_only
        return self._voice

    def _check_voice(self, go: to.Go) -> None:
        if not self._voice:
            return
        if self._voice.through_reader and self._reader == "perhaps":
            self._reader_answered, self._failed = True, False
        if self._opened_for_readers != self._readers_only:
            # The setting has changed since it was opened. It may first finish "Speech is off."
            if self._sentences or not self._voice.speaking:
                self.close()
        elif self._voice.failed:
            self._lose_voice(go)

    def _lose_voice(self, go: to.Go) -> None:
        """Nothing is wrong if it spoke only for a screen reader, and that has been turned off."""
        self.close()
        self._reader_answered = False
        if screen_reader() != self._reader:
            self.look_for_reader()
        elif self.on:
            go(to.Message(*phrases.no_voice()))
            self._failed = True
