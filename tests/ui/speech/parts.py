"""The parts of speech, put together without a window."""

from types import SimpleNamespace

from thousand.players import PERSON, SOMEONE, seated
from thousand.storage.settings import Settings
from thousand.ui.speech.general_phrases import joined
from thousand.ui.speech.table_answers import TableAnswers
from thousand.ui.table.animation.beats import resting
from thousand.ui.table.drafts import draft_for
from thousand.ui.table.driver import Turn
from thousand.ui.words.cast import Players

PLAYERS = Players(seated(SOMEONE, ["ola", "boris", "mila"]))


def text(sentences):
    return joined(sentences).replace("\u00a0", " ")


def beat_of(game):
    return resting(game.view(PERSON))


def answers_in(game, untaught=(), **settings):
    return TableAnswers(beat_of(game), PLAYERS, frozenset(untaught), Settings(**settings), "en")


def draft_in(game):
    return draft_for(Turn(game.view(PERSON), lambda move: None, frozenset()), lambda *question: None)


class Output:
    """Stands in for `SpeechOutput`, and notes each sentence with whether it is kept for reading back."""

    def __init__(self):
        self.on = True
        self.said = []

    @property
    def has_words(self):
        return bool(self.said)

    def say(self, words, *, kept=True):
        if words:
            self.said.append((words, kept))

    def heard(self):
        said, self.said = self.said, []
        return said


def preferences_with(language="en", **settings):
    def change(**changes):
        preferences.settings = preferences.settings.changed(**changes)

    preferences = SimpleNamespace(settings=Settings(**settings), language=language, change=change)
    return preferences
