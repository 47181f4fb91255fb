"""The settings in force. A change applies at once and is kept."""

from dataclasses import replace
from typing import Any

from thousand.engine.rules import Rules
from thousand.storage.store import Store
from thousand.ui.system import Window, preferred_locales
from thousand.ui.words.language import best_language, use_language


class Preferences:
    def __init__(self, store: Store, window: Window, language: str | None) -> None:
        self._store = store
        self._window = window
        self.settings = self._stored = store.load_settings()
        self.language = language or self.settings.language or best_language(preferred_locales())
        self._is_new = not (self.settings.tutorial_offered or store.has_played())
        self._apply()

    @property
    def rules(self) -> Rules:
        """The rules of the next game."""
        return self.settings.rules_in(self.language)

    @property
    def reduced_motion(self) -> bool:
        return self.settings.speed == "instant"

    @property
    def first_start(self) -> bool:
        """Whether the person has yet to say if they know the game."""
        return self._is_new and not self.settings.tutorial_offered

    def welcome(self, *, newcomer: bool) -> None:
        if newcomer:
            self.settings = self.settings.for_newcomer()
        self.change(
            tutorial_offered=True,
            first_game=newcomer,
            explaining=newcomer,
            deck=self.settings.deck or "satin",
        )

    def seated(self, rules: Rules) -> Rules:
        """These rules, but for the number of players that is chosen for the next game."""
        return replace(rules, players=self.rules.players)

    def change(self, **settings: Any) -> None:
        self.settings = self.settings.changed(**settings)
        self.language = settings.get("language", self.language)
        self._apply()
        self._store.save_settings(self.settings, self._stored)
        self._stored = self.settings

    def _apply(self) -> None:
        use_language(self.language, self.settings.indices_in(self.language))
        self._window.fill_screen(self.settings.fullscreen)
