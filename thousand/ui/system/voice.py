"""The one seam to speech: a screen reader if there is one, or else the system's own voice."""

import logging
import re
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Protocol

from thousand.ui.system.readers import screen_reader
from thousand.ui.system.sdl import ON_MAC

HUNG = 10  # seconds in one call, after which the voice has failed
STALLED = 1  # and after which nothing waits for it
_MAC_OPENING = 120 + HUNG  # macOS may ask about Personal Voice, and Prism waits 120 seconds for the answer
TRIES, BETWEEN_TRIES = 3, 1.0  # a screen reader may be restarting
_POLL = 0.05
_TO_BEGIN = 0.3  # a voice calls itself silent until it has begun
_USUAL_PACE, _SLOWEST_PACE = 18, 5  # letters a second
_OWN_VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL")
# A Mac lists its novelty voices among these, in no fixed order.
_PLAIN_MAC_VOICES = ("Samantha", "Daniel", "Kyoko", "Zosia", "Milena")
# SAPI and speech-dispatcher take <...> as commands, and Apple's voices and eSpeak take [[...]].
_NOT_TEXT = re.compile(r"[\s<>\[\]\x00-\x1f\x7f-\x9f\ud800-\udfff]+")

log = logging.getLogger(__name__)


class Voice(Protocol):
    """No call waits or raises."""

    def say(self, text: str, language: str) -> None:
        """After whatever is being said."""

    def stop(self) -> None:
        """Fall silent, and drop what was still to be said."""

    def close(self) -> None: ...

    @property
    def speaking(self) -> bool: ...

    @property
    def failed(self) -> bool:
        """There is nothing to speak with, or it has died or hung."""

    @property
    def through_reader(self) -> bool:
        """A screen reader has answered. That is found out as the voice opens, before anything is said."""


def plain(text: str) -> str:
    return _NOT_TEXT.sub(" ", text).strip()


def back_ends() -> Any:
    """Loads the library, which a player who wants no speech never pays for."""
    import prism  # type: ignore[import-untyped]

    return prism.Context()


class _Words(NamedTuple):
    text: str
    language: str


class SystemVoice:
    """It speaks from a thread, not a process, as VoiceOver hears only the one that has the window.

    With `readers_only`, the system's own voice speaks only in place of a screen reader that is running and
    cannot be reached, such as Narrator.
    """

    def __init__(self, readers_only: bool) -> None:
        self._readers_only = readers_only
        self._orders: SimpleQueue[_Words | None] = SimpleQueue()  # None is an order to stop
        self._given = self._done = 0
        self._busy_since: float | None = None
        self._ended = self._opening = False
        self._mouth: _Mouth | None = None
        threading.Thread(target=self._serve, name="voice", daemon=True).start()

    def say(self, text: str, language: str) -> None:
        if text := plain(text):
            self._order(_Words(text, language))

    def stop(self) -> None:
        self._order(None)

    def close(self) -> None:
        self._ended = True
        self.stop()

    @property
    def speaking(self) -> bool:
        return self._done < self._given and not self._ended and self._busy_for() < STALLED

    @property
    def failed(self) -> bool:
        patience = _MAC_OPENING if ON_MAC and self._opening else HUNG
        return self._ended or self._busy_for() > patience

    @property
    def through_reader(self) -> bool:
        mouth = self._mouth
        return mouth is not None and not mouth.own_voice

    def _order(self, order: _Words | None) -> None:
        self._given += 1
        self._orders.put(order)

    def _busy_for(self) -> float:
        since = self._busy_since
        return 0 if since is None else time.monotonic() - since

    def _serve(self) -> None:
        waiting: list[_Words] = []
        taken, talking = 0, False
        try:
            while not self._ended:
                stop = False
                for order in self._take(_POLL if talking or not self._mouth else None):
                    taken += 1
                    waiting, stop = ([*waiting, order], stop) if order else ([], True)
                self._busy_since = time.monotonic()
                talking = self._insist(waiting, stop)
                self._busy_since = None
                if not talking:
                    self._done = taken
        except Exception as error:  # whatever the library raises, the game plays on
            log.info("no speech: %r", error)
        self._ended, self._mouth = True, None

    def _take(self, wait: float | None) -> list[_Words | None]:
        orders = []
        with suppress(Empty):
            orders.append(self._orders.get(timeout=wait))
            while True:
                orders.append(self._orders.get_nowait())
        return orders

    def _insist(self, waiting: list[_Words], stop: bool) -> bool:
        """One that has spoken before is sought again."""
        for _ in range(TRIES if self._mouth else 0):
            try:
                self._mouth = self._mouth or self._open()
                return self._mouth.attend(waiting, stop)
            except Exception as error:
                log.info("speech has broken off: %r", error)
                self._mouth = None
                time.sleep(BETWEEN_TRIES)
        self._mouth = self._open()
        return self._mouth.attend(waiting, stop)

    def _open(self) -> "_Mouth":
        self._opening = True
        try:
            return _Mouth(self._readers_only)
        finally:
            self._busy_since = time.monotonic()
            self._opening = False


class _Mouth:
    """One of the library's back ends. Any call may wait or raise."""

    def __init__(self, readers_only: bool) -> None:
        self._context = back_ends()  # which must outlive the back end
        self._back_end, self._name = self._best(readers_only)
        self.own_voice = self._name in _OWN_VOICES
        self._can = self._back_end.features
        self._language = ""
        self._began = self._letters = 0.0
        self._cut_short = False

    def attend(self, waiting: list[_Words], stop: bool) -> bool:
        """Returns whether it is still talking. Some drop a message when the next comes, so that waits."""
        if stop:
            self._letters, self._cut_short = 0, True
            if self._can.supports_stop:
                self._back_end.stop()
        talking = self._talking()
        if talking or not waiting:
            return talking
        text = " ".join(words.text for words in waiting)
        self._take_voice_for(waiting[-1].language)
        self._back_end.output(text, self._cut_short and not self._can.supports_stop)  # and in braille
        waiting.clear()
        # By its bytes a Japanese character counts three letters, about as long as it takes to say.
        letters = len(text.encode()) if self._language == "ja" else len(text)
        self._began, self._letters, self._cut_short = time.monotonic(), letters, False
        return True

    def _talking(self) -> bool:
        """As the back end tells it, for as long as that can be true; or else by the length of the text."""
        seconds = time.monotonic() - self._began
        if not self._letters:
            return False
        if seconds < _TO_BEGIN:
            return True
        if self._can.supports_is_speaking:
            return seconds < 2 + self._letters / _SLOWEST_PACE and bool(self._back_end.speaking)
        return seconds < self._letters / _USUAL_PACE

    def _best(self, readers_only: bool) -> tuple[Any, str]:
        for which in map(self._context.id_of, range(self._context.backends_count)):
            # UI Automation accepts speech whenever any program is listening, and most of those are mute.
            if which.name == "UIA":
                continue
            if which.name in _OWN_VOICES and readers_only and screen_reader() != "running":
                continue
            with suppress(Exception):  # it is not installed, or not running
                return self._context.create(which), which.name
        raise LookupError("no back end answers")

    def _take_voice_for(self, language: str) -> None:
        """A screen reader keeps the voice that its user gave it."""
        before, self._language, back_end = self._language, language, self._back_end
        if not self.own_voice or language == before:
            return
        usual = ""  # the language of the voice in use, such as "en-GB"
        with suppress(Exception):  # not every back end can tell
            usual = back_end.get_voice_language(back_end.voice)
        on_mac = self._name == "AV_SPEECH"  # where that voice is merely the first of the system's language
        if usual.startswith(language) and not on_mac:
            return
        with suppress(Exception):  # with no voice for the language, the usual one will have to do
            voices = range(back_end.voices_count)
            fitting = [
                number for number in voices if back_end.get_voice_language(number).startswith(language)
            ]
            back_end.voice = self._plainest_on_mac(fitting, usual) if on_mac else fitting[0]

    def _plainest_on_mac(self, voices: list[int], accent: str) -> int:
        def merit(number: int) -> tuple[bool, bool]:
            is_plain = self._back_end.get_voice_name(number).startswith(_PLAIN_MAC_VOICES)
            return is_plain, self._back_end.get_voice_language(number) == accent

        return max(voices, key=merit)
