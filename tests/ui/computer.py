"""A stand-in for Prism and for the system's signs of a screen reader, under the game's real voice."""

import threading
from types import SimpleNamespace

from thousand.ui.speech.voice import SystemVoice

# In the order in which Prism offers them.
BACK_ENDS = ("NVDA", "VOICE_OVER", "ORCA", "ONE_CORE", "AV_SPEECH")


class Computer:
    """A test sets `sign`, `running` and `voices`, and reads `said`."""

    backends_count = len(BACK_ENDS)

    def __init__(self, monkeypatch):
        self.sign = "none"  # what `screen_reader` answers
        self.running = set()  # the back ends that work
        self.voices = [("Zira", "en-US")]
        self.said = []  # the back end, its voice and the text
        self.asked_for = []  # each back end that the game has tried to open
        self.may_open = threading.Event()
        self.may_open.set()
        self._opened = []
        monkeypatch.setattr("thousand.ui.speech.back_end.load_prism", lambda: self)
        monkeypatch.setattr("thousand.ui.speech.voice.BETWEEN_TRIES", 0)
        monkeypatch.setattr("thousand.ui.speech.back_end._START_UP_SECONDS", 0)
        for module in ("output", "back_end"):
            monkeypatch.setattr(f"thousand.ui.speech.{module}.screen_reader", lambda: self.sign)

    def open_voice(self, readers_only):
        self._opened.append(SystemVoice(readers_only))
        return self._opened[-1]

    def shut_down(self):
        self.may_open.set()
        for voice in self._opened:
            voice.close()

    @property
    def last_voice_failed(self):
        return self._opened[-1].failed

    def heard_from(self, name):
        return " ".join(text for back_end, _voice, text in self.said if back_end == name)

    def id_of(self, number):
        return SimpleNamespace(name=BACK_ENDS[number])

    def create(self, which):
        self.asked_for.append(which.name)
        if which.name not in self.running:
            raise RuntimeError("not available")
        self.may_open.wait()
        return _BackEnd(self, which.name)


class _BackEnd:
    features = SimpleNamespace(supports_stop=False, supports_is_speaking=True)
    speaking = False

    def __init__(self, computer, name):
        self._computer, self._name = computer, name
        self.voice = 0
        self.voices_count = len(computer.voices)

    def get_voice_name(self, number):
        return self._computer.voices[number][0]

    def get_voice_language(self, number):
        return self._computer.voices[number][1]

    def output(self, text, interrupt):
        if self._name not in self._computer.running:
            raise RuntimeError("not available")
        self._computer.said.append((self._name, self.get_voice_name(self.voice), text))
