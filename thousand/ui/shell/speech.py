"""What the game says aloud: whether it does, in what order, and what has been said."""

from collections import deque
from collections.abc import Callable

from thousand.ui.paint.wrap import unmarked
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.system import Reader, Voice, screen_reader
from thousand.ui.words import speech as words
from thousand.ui.words.aloud import aloud

_KEPT = 200  # messages


class Speech:
    def __init__(self, preferences: Preferences, open_voice: Callable[[bool], Voice]) -> None:
        self._reader: Reader = "none"
        self._preferences = preferences
        self.open_voice = open_voice  # it is told whether only a screen reader will do
        self._voice: Voice | None = None
        self._given_up = False  # until the person asks again, or the next start
        self._asked = preferences.settings.speech
        self._sentences: list[tuple[str, bool]] = []  # of this frame, and whether each is to be kept
        self._history: deque[str] = deque(maxlen=_KEPT)
        self._back = 0  # how far back the history has been read

    @property
    def on(self) -> bool:
        return not self._given_up and (self._preferences.settings.speech or self._reader != "none")

    @property
    def busy(self) -> bool:
        """Whether something is still being said. What must not run ahead of speech waits on this."""
        return self.on and bool(self._sentences or (self._voice and self._voice.speaking))

    @property
    def has_words(self) -> bool:
        """Whether this frame has anything to say."""
        return bool(self._sentences)

    def look_for_reader(self) -> None:
        self._reader = screen_reader()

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
            self.say(words.end_of_history(earlier=step > 0), kept=False)

    def switch(self) -> None:
        """A screen reader is silenced only until the next start, so that a slip cannot lock its user out."""
        on = not self.on
        if not on and self._voice:
            self._voice.say(words.switched(on=False), self._preferences.language)
        self._given_up = not on
        self._preferences.change(speech=on and self._reader != "running")
        self.say(words.switched(on=True), kept=False)

    def update(self, go: to.Go) -> None:
        """At the end of each frame."""
        asked, self._asked = self._asked, self._preferences.settings.speech
        if self._asked and not asked:
            self._given_up = False
        if self._voice and self._voice.failed:
            self._lose_voice(go)
        sentences, self._sentences = self._sentences, []
        if not (sentences and self.on):
            return
        if kept := [text for text, keep in sentences if keep]:
            self._history.append(words.joined(kept))
            self._back = 0
        self._voice = self._voice or self.open_voice(not self._wanted)
        self._voice.say(words.joined(text for text, _keep in sentences), self._preferences.language)

    def close(self) -> None:
        if self._voice:
            self._voice.close()
            self._voice = None

    @property
    def _wanted(self) -> bool:
        return self._preferences.settings.speech or self._reader == "running"

    def _lose_voice(self, go: to.Go) -> None:
        self.close()
        if self.on and self._wanted:
            go(to.Message(*words.no_voice()))
        self._given_up = True
