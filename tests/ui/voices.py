"""The voice of the tests, which writes down what it is given."""

from thousand.ui.speech.voice import plain


class RecordingVoice:
    def __init__(self):
        self.said = []
        self.stops = 0
        self.readers_only = None  # as it was last opened
        self.speaking = False  # a test sets these three
        self.failed = False
        self.through_reader = False

    def open(self, readers_only):
        self.readers_only = readers_only
        return self

    def say(self, text, language):
        self.said.append(plain(text))

    def stop(self):
        self.stops += 1
        self.speaking = False

    def close(self):
        self.speaking = False

    def heard(self):
        """Everything since this was last asked."""
        said, self.said = self.said, []
        return " ".join(said)


def listen(person):
    """Give the game a voice that this test can hear. Speech is still off."""
    voice = RecordingVoice()
    person.app.speech.open_voice = voice.open
    return voice
