"""The voice: a thread that speaks through a screen reader, or else through the system's own voice."""

import logging
import re
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Protocol

from thousand.ui.speech.back_end import BackEnd, Utterance
from thousand.ui.system import ON_MAC

HUNG = 10  # seconds in one call to the back end, after which the voice counts as failed
STALLED = 1  # seconds in one call, after which the game stops waiting for the voice
_MAC_OPENING = 120 + HUNG  # macOS may ask about Personal Voice, and Prism waits 120 seconds for the answer
TRIES = 3  # to reconnect, as a screen reader may be restarting
BETWEEN_TRIES = 1.0  # seconds
_POLL_SECONDS = 0.05
# SAPI and speech-dispatcher take <...> as commands, and Apple's voices and eSpeak take [[...]].
_NOT_TEXT = re.compile(r"[\s<>\[\]\x00-\x1f\x7f-\x9f\ud800-\udfff]+")

log = logging.getLogger(__name__)


class Voice(Protocol):
    """What `SpeechOutput` speaks through. No call blocks or raises."""

    def say(self, text: str, language: str) -> None:
        """Say this after whatever is being said."""

    def stop(self) -> None:
        """Fall silent, and drop what was still to be said."""

    def close(self) -> None: ...

    @property
    def speaking(self) -> bool: ...

    @property
    def failed(self) -> bool:
        """Whether there is nothing to speak with, or the back end has died or hung."""

    @property
    def through_reader(self) -> bool:
        """Whether a screen reader has answered. This is known as soon as the voice has opened."""


def plain(text: str) -> str:
    """The text without any character that a back end could take for a command."""
    return _NOT_TEXT.sub(" ", text).strip()


class SystemVoice:
    """It speaks from a thread, because VoiceOver listens only to the process that has the window.

    With `readers_only`, the system's own voice speaks only in place of a screen reader that is running and
    cannot be reached, such as Narrator.
    """

    def __init__(self, readers_only: bool) -> None:
        self._readers_only = readers_only
        self._commands: SimpleQueue[Utterance | None] = SimpleQueue()  # None is the command to stop
        self._sent = 0  # how many commands have been queued
        self._finished = 0  # how many of them have been carried out to the end
        self._busy_since: float | None = None  # when the thread entered the back end, if it is in there
        self._ended = False
        self._opening = False
        self._back_end: BackEnd | None = None
        threading.Thread(target=self._serve, name="voice", daemon=True).start()

    def say(self, text: str, language: str) -> None:
        if text := plain(text):
            self._send(Utterance(text, language))

    def stop(self) -> None:
        self._send(None)

    def close(self) -> None:
        self._ended = True
        self.stop()

    @property
    def speaking(self) -> bool:
        return self._finished < self._sent and not self._ended and self._seconds_busy() < STALLED

    @property
    def failed(self) -> bool:
        limit = _MAC_OPENING if ON_MAC and self._opening else HUNG
        return self._ended or self._seconds_busy() > limit

    @property
    def through_reader(self) -> bool:
        back_end = self._back_end  # read once, as the other thread may change it
        return back_end is not None and back_end.is_screen_reader

    def _send(self, command: Utterance | None) -> None:
        self._sent += 1
        self._commands.put(command)

    def _seconds_busy(self) -> float:
        since = self._busy_since
        return 0 if since is None else time.monotonic() - since

    # The rest runs in the voice's thread.

    def _serve(self) -> None:
        waiting: list[Utterance] = []
        received = 0
        speaking = False
        try:
            while not self._ended:
                is_idle = self._back_end is not None and not speaking
                stop = False
                for command in self._receive(timeout=None if is_idle else _POLL_SECONDS):
                    received += 1
                    if command is None:
                        waiting.clear()
                        stop = True
                    else:
                        waiting.append(command)
                self._busy_since = time.monotonic()
                speaking = self._speak_or_reconnect(waiting, stop)
                self._busy_since = None
                if not speaking:
                    self._finished = received
        except Exception as error:  # whatever the library raises, the game plays on
            log.info("no speech: %r", error)
        self._ended = True
        self._back_end = None

    def _receive(self, timeout: float | None) -> list[Utterance | None]:
        """Waits for one command, and returns it with all the others that are queued."""
        commands = []
        with suppress(Empty):
            commands.append(self._commands.get(timeout=timeout))
            while True:
                commands.append(self._commands.get_nowait())
        return commands

    def _speak_or_reconnect(self, waiting: list[Utterance], stop: bool) -> bool:
        """If a back end that was working fails, try to reconnect. The last failure is raised."""
        retries = TRIES if self._back_end else 0
        for _ in range(retries):
            try:
                self._back_end = self._back_end or self._open()
                return _speak(self._back_end, waiting, stop)
            except Exception as error:
                log.info("speech has broken off: %r", error)
                self._back_end = None
                time.sleep(BETWEEN_TRIES)
            if self._ended:  # closed meanwhile, so nothing more is to be said
                return False
        self._back_end = self._open()
        return _speak(self._back_end, waiting, stop)

    def _open(self) -> BackEnd:
        self._opening = True
        try:
            return BackEnd(self._readers_only)
        finally:
            self._busy_since = time.monotonic()  # the time spent opening does not count towards HUNG
            self._opening = False


def _speak(back_end: BackEnd, waiting: list[Utterance], stop: bool) -> bool:
    """Says and clears `waiting` if the back end is free. Returns whether the back end is speaking."""
    if stop:
        back_end.stop()
    if back_end.is_speaking():  # some back ends drop a message when the next arrives, so the next waits
        return True
    if not waiting:
        return False
    back_end.say(waiting)
    waiting.clear()
    return True
