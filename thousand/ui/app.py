"""The whole program, put together. Only what starts or tests it sees this."""

import itertools
from datetime import datetime
from random import SystemRandom

from thousand.storage.match import Match
from thousand.storage.store import Store
from thousand.ui.loop import Loop
from thousand.ui.routes import Routes
from thousand.ui.services import Services
from thousand.ui.shell.collection import Collection
from thousand.ui.shell.jobs import Jobs
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.stack import Stack
from thousand.ui.sound import Sounds
from thousand.ui.speech.output import SpeechOutput
from thousand.ui.speech.voice import SystemVoice
from thousand.ui.system import Window
from thousand.ui.worker import Thinker


class App:
    def __init__(
        self, store: Store, thinker: Thinker, seed: int | None = None, language: str | None = None
    ) -> None:
        self.store = store
        self.thinker = thinker
        settings = store.load_settings()
        self.window = Window(settings.window, settings.maximised)
        self.stack = Stack()
        self.jobs = Jobs(thinker)
        self.preferences = Preferences(store, self.window, language)
        self.sounds = Sounds(lambda: self.preferences.settings)
        self.speech = SpeechOutput(self.preferences, SystemVoice)
        seeds = itertools.count(SystemRandom().getrandbits(48) if seed is None else seed)
        self.services = Services(
            stack=self.stack,
            preferences=self.preferences,
            store=store,
            thinker=thinker,
            jobs=self.jobs,
            collection=Collection(store, self.jobs),
            sounds=self.sounds,
            speech=self.speech,
            seeds=seeds,
            seeded=seed is not None,
            now=datetime.now,
        )
        self.go = Routes(self.services)
        self.loop = Loop(
            self.window, self.stack, self.preferences, self.jobs, self.sounds, self.speech, self.go
        )
        self.go("title")

    @property
    def match(self) -> Match | None:
        """The one played last."""
        return self.go.latest_match
