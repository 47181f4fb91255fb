"""The calls to Prism, the library that reaches the screen readers and the system's own voices."""

import time
from contextlib import suppress
from typing import Any, NamedTuple

from thousand.ui.system import screen_reader

_START_UP_SECONDS = 0.3  # a back end reports that it is silent until it has begun to speak
_USUAL_PACE = 18  # letters a second
_SLOWEST_PACE = 5
_SPARE_SECONDS = 2
# Prism's names for the systems' own voices. Its other back ends are screen readers.
_SYSTEM_VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL")
# A Mac lists its novelty voices among its ordinary ones, in no fixed order.
_PLAIN_MAC_VOICES = ("Samantha", "Daniel", "Kyoko", "Zosia", "Milena")


class Utterance(NamedTuple):
    text: str
    language: str


def load_prism() -> Any:
    """Imports the library only now, so that a player who wants no speech never waits for it."""
    import prism  # type: ignore[import-untyped]

    return prism.Context()


class BackEnd:
    """The best of Prism's back ends that works. Any call may block or raise."""

    def __init__(self, readers_only: bool) -> None:
        self._context = load_prism()  # kept, because it must outlive the back end
        self._native, self._name = self._open_best(readers_only)
        self.is_screen_reader = self._name not in _SYSTEM_VOICES
        self._features = self._native.features
        self._language = ""
        self._began = 0.0  # when the last text was sent
        self._letters = 0  # the length of that text, or 0 once it has been stopped
        self._stopped = False

    def stop(self) -> None:
        """A back end that cannot stop is interrupted by the next text instead."""
        self._letters = 0
        self._stopped = True
        if self._features.supports_stop:
            self._native.stop()

    def say(self, utterances: list[Utterance]) -> None:
        """Sends them as one text, which a screen reader also shows in braille."""
        text = " ".join(utterance.text for utterance in utterances)
        self._choose_voice(utterances[-1].language)
        interrupt = self._stopped and not self._features.supports_stop
        self._native.output(text, interrupt)
        # A Japanese character is three bytes, and takes about as long to say as three letters.
        self._letters = len(text.encode()) if self._language == "ja" else len(text)
        self._began = time.monotonic()
        self._stopped = False

    def is_speaking(self) -> bool:
        """Asks the back end if it can tell, and otherwise estimates from the length of the text."""
        if not self._letters:
            return False
        seconds = time.monotonic() - self._began
        if seconds < _START_UP_SECONDS:
            return True
        if self._features.supports_is_speaking:
            longest_possible = _SPARE_SECONDS + self._letters / _SLOWEST_PACE
            return seconds < longest_possible and bool(self._native.speaking)
        return seconds < self._letters / _USUAL_PACE

    def _open_best(self, readers_only: bool) -> tuple[Any, str]:
        """Returns the first back end that opens, in Prism's order of preference, and its name."""
        for index in range(self._context.backends_count):
            candidate = self._context.id_of(index)
            # UI Automation accepts speech whenever any program is listening, and most of those are mute.
            if candidate.name == "UIA":
                continue
            if candidate.name in _SYSTEM_VOICES and readers_only and screen_reader() != "running":
                continue
            with suppress(Exception):  # it is not installed, or not running
                return self._context.create(candidate), candidate.name
        raise LookupError("no back end answers")

    def _choose_voice(self, language: str) -> None:
        """Switches a system voice to the language. A screen reader keeps the voice that its user chose."""
        is_new_language = language != self._language
        self._language = language
        if self.is_screen_reader or not is_new_language:
            return
        native = self._native
        current = ""  # the language of the voice in use, such as "en-GB"
        with suppress(Exception):  # not every back end can tell
            current = native.get_voice_language(native.voice)
        on_mac = self._name == "AV_SPEECH"  # there the voice in use is only the first of its language
        if current.startswith(language) and not on_mac:
            return
        with suppress(Exception):  # if there is no voice for the language, the current one stays
            voices = range(native.voices_count)
            fitting = [number for number in voices if native.get_voice_language(number).startswith(language)]
            native.voice = self._best_mac_voice(fitting, current) if on_mac else fitting[0]

    def _best_mac_voice(self, voices: list[int], accent: str) -> int:
        """Prefers a plain voice to a novelty, and then the system's own accent to another."""

        def merit(number: int) -> tuple[bool, bool]:
            is_plain = self._native.get_voice_name(number).startswith(_PLAIN_MAC_VOICES)
            return is_plain, self._native.get_voice_language(number) == accent

        return max(voices, key=merit)
