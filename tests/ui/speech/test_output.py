"""When speech is on, what becomes one message, and how messages are read back."""

import pytest

from tests.ui.speech.parts import preferences_with
from tests.ui.voices import RecordingVoice
from thousand.ui.speech.output import SpeechOutput

EARLIER, LATER = 1, -1
NOTHING_BEFORE, NOTHING_SINCE = "Nothing was said before that.", "Nothing has been said since."


class Speaker:
    """A `SpeechOutput` on a computer whose screen reader the test starts and stops."""

    def __init__(self, monkeypatch):
        self.reader = "none"
        self.voices = []  # each one that has been opened
        self.shown = []  # the messages put on the screen
        self.preferences = preferences_with(speech=True)
        self.speech = SpeechOutput(self.preferences, self._open)
        monkeypatch.setattr("thousand.ui.speech.output.screen_reader", lambda: self.reader)

    def _open(self, readers_only):
        self.voices.append(RecordingVoice().open(readers_only))
        return self.voices[-1]

    def frame(self, *sentences):
        """Returns what the voices were given."""
        for sentence in sentences:
            self.speech.say(sentence)
        self.speech.update(self.shown.append)
        return "".join(voice.heard() for voice in self.voices)

    def read_back(self, *steps):
        heard = []
        for step in steps:
            self.speech.read_back(step)
            heard.append(self.frame())
        return heard

    def find_reader(self, reader):
        self.reader = reader
        self.speech.look_for_reader()


@pytest.fixture
def speaker(monkeypatch):
    return Speaker(monkeypatch)


def test_reading_back_stops_at_each_end(speaker):
    assert speaker.read_back(EARLIER, LATER) == [NOTHING_BEFORE, NOTHING_SINCE]
    speaker.frame("One")
    speaker.frame("Two", "Three")
    assert speaker.read_back(EARLIER, EARLIER, EARLIER, EARLIER) == [
        "Two. Three.",
        "One.",
        NOTHING_BEFORE,
        NOTHING_BEFORE,
    ]
    assert speaker.read_back(LATER, LATER, EARLIER) == ["Two. Three.", NOTHING_SINCE, "One."]


def test_after_a_new_message_reading_back_starts_from_it(speaker):
    speaker.frame("One")
    speaker.frame("Two")
    speaker.read_back(EARLIER, EARLIER)
    speaker.frame("Three")
    assert speaker.read_back(EARLIER, EARLIER) == ["Three.", "Two."]


def test_what_is_not_kept_is_said_but_neither_read_back_nor_loses_the_place(speaker):
    speaker.speech.say("Focus", kept=False)
    assert speaker.frame("One") == "Focus. One."
    speaker.frame("Two")
    speaker.read_back(EARLIER)
    speaker.speech.say("Focus", kept=False)
    speaker.frame()
    assert speaker.read_back(EARLIER) == ["One."]


def test_the_latest_two_hundred_messages_can_be_read_back(speaker):
    for number in range(201):
        speaker.frame(str(number))
    assert speaker.read_back(*[EARLIER] * 201)[-2:] == ["1.", NOTHING_BEFORE]


def test_a_message_is_pronounced_and_punctuated_in_the_language_in_force(speaker):
    speaker.preferences.language = "ja"
    assert speaker.frame("Q♥", "はい") == "ハートのクイーン。はい。"


def test_nothing_is_said_or_kept_while_speech_is_off(speaker):
    speaker.speech.say("Too late")
    speaker.preferences.change(speech=False)
    assert not speaker.speech.busy and speaker.frame() == ""
    speaker.speech.say("Unheard")
    speaker.preferences.change(speech=True)
    speaker.speech.say("")
    assert not speaker.speech.has_words
    assert speaker.read_back(EARLIER) == [NOTHING_BEFORE]


def test_switching_is_announced_and_stored_but_not_read_back(speaker):
    speaker.frame("One")
    speaker.speech.switch()
    assert (speaker.frame(), speaker.preferences.settings.speech) == ("Speech is off.", False)
    speaker.speech.switch()
    assert (speaker.frame(), speaker.preferences.settings.speech) == ("Speech is on.", True)
    assert speaker.read_back(EARLIER) == ["One."]


def test_the_voice_may_finish_saying_that_speech_is_off_and_the_table_does_not_wait(speaker):
    speaker.frame("One")
    [voice] = speaker.voices
    speaker.speech.switch()
    voice.speaking = True
    speaker.frame()
    assert voice.speaking and not speaker.speech.busy


def test_new_words_do_not_wait_for_a_voice_opened_under_the_other_setting(speaker):
    speaker.find_reader("running")
    speaker.frame("One")
    speaker.voices[0].speaking = True
    speaker.preferences.change(speech=False)
    speaker.frame("Two")
    assert [voice.readers_only for voice in speaker.voices] == [False, True]


def test_a_reader_is_looked_for_every_two_seconds_but_not_before_the_window_is_up(speaker):
    speaker.preferences.change(speech=False)
    speaker.reader = "running"
    speaker.speech.watch_for_reader(100)
    assert not speaker.speech.on
    speaker.speech.look_for_reader()
    speaker.reader = "none"
    speaker.speech.watch_for_reader(1.75)
    assert speaker.speech.on
    speaker.speech.watch_for_reader(0.25)
    assert not speaker.speech.on


def test_the_voice_is_opened_again_only_when_the_reader_changes(speaker):
    counts = []
    for reader in ("none", "none", "running", "running"):
        speaker.find_reader(reader)
        speaker.frame("One")
        counts.append(len(speaker.voices))
    assert counts == [1, 1, 2, 2]


@pytest.mark.parametrize("how", ["its sign goes", "its voice fails"])
def test_a_doubtful_reader_counts_from_its_answer_until_it_is_gone(speaker, how):
    speaker.preferences.change(speech=False)
    speaker.find_reader("perhaps")
    speaker.frame()
    assert not speaker.speech.on
    speaker.voices[0].through_reader = True
    speaker.frame()
    assert speaker.speech.on
    if how == "its sign goes":
        speaker.find_reader("none")
    else:
        speaker.voices[0].failed = True
    speaker.frame()
    assert not speaker.speech.on and speaker.shown == []


def test_a_failed_voice_is_told_of_once_and_turning_the_setting_on_tries_again(speaker):
    speaker.frame("One")
    speaker.voices[0].failed = True
    assert speaker.frame("Two") == speaker.frame("Three") == ""
    assert [message.title for message in speaker.shown] == ["No speech"]
    for on in (False, True):
        speaker.preferences.change(speech=on)
        speaker.frame()
    assert speaker.frame("Four") == "Four."


def test_a_voice_that_fails_as_its_reader_stops_is_not_told_of(speaker):
    speaker.find_reader("running")
    speaker.frame("One")
    speaker.reader = "none"
    speaker.voices[0].failed = True
    assert speaker.frame("Two") == "Two." and speaker.shown == []


def test_turning_the_setting_on_ends_the_silencing_of_a_reader(speaker):
    speaker.find_reader("running")
    speaker.speech.switch()
    speaker.frame()
    assert not speaker.speech.on
    for on in (True, False):
        speaker.preferences.change(speech=on)
        speaker.frame()
    assert speaker.speech.on


def test_a_silenced_reader_speaks_again_after_a_second_switch(speaker):
    speaker.find_reader("running")
    speaker.speech.switch()
    assert speaker.frame("One") == ""
    speaker.speech.switch()
    assert (speaker.frame(), speaker.preferences.settings.speech) == ("Speech is on.", False)


def test_switching_tries_a_failed_voice_again(speaker):
    speaker.frame("One")
    speaker.voices[0].failed = True
    speaker.frame()
    speaker.speech.switch()
    assert speaker.frame() == "Speech is on."


def test_a_doubtful_reader_is_asked_through_one_voice(speaker):
    for _ in range(2):
        speaker.find_reader("perhaps")
    assert len(speaker.voices) == 1


def test_a_frame_with_no_words_opens_no_voice_and_holds_nothing_up(speaker):
    speaker.frame()
    assert speaker.voices == [] and not speaker.speech.busy
