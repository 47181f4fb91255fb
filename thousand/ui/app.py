"""The stack of scenes, and one frame of it: input, then time, then drawing."""

import gc
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import pygame

from thousand.engine import RecordError
from thousand.storage.match import Match
from thousand.storage.reading import read_match
from thousand.storage.store import Store
from thousand.ui.intents import Dropped, Hover, Intent, Key, Quit, Release, interpret
from thousand.ui.paint.canvas import Canvas, Look
from thousand.ui.scene import Dialog, Scene
from thousand.ui.scenes.keys import Keys
from thousand.ui.scenes.message import Message, notice_message
from thousand.ui.sound import Speaker
from thousand.ui.system import Window, preferred_locales
from thousand.ui.widgets.controls import Controls, Pointer
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _, best_language, use_language
from thousand.ui.worker import Thinker

LONGEST_STEP = 0.1  # after a stall, motion carries on from where it was
_DIM = (110, 110, 115)
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


@dataclass(frozen=True)
class Routes:
    """The scenes that others lead back to. They are passed in so that no two scenes import each other."""

    title: Callable[["App"], Scene]
    new_game: Callable[["App"], Scene]
    table: Callable[["App", Match], Scene]


class App:
    def __init__(
        self,
        window: Window,
        store: Store,
        thinker: Thinker,
        routes: Routes,
        seeds: Iterator[int],
        now: Callable[[], datetime],
        language: str | None = None,
    ) -> None:
        self.window = window
        self.store = store
        self.thinker = thinker
        self.routes = routes
        self.seeds = seeds
        self.now = now
        self.settings = store.load_settings()
        self.language = language or self.settings.language or best_language(preferred_locales())
        self.speaker = Speaker()
        self.pointer = Pointer()
        self.match: Match | None = None  # the latest one played, for a crash report
        self.running = True
        self.minimised = False
        self.canvas = Canvas(window.surface, self._look())
        self._stale = True
        self._backdrop: pygame.Surface | None = None
        self._windowed_size = self.settings.window
        self._apply_settings()
        self.scenes = [routes.title(self)]

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def return_to(self, scene: Scene) -> None:
        self._restack(self.scenes[: self.scenes.index(scene) + 1])

    def show(self, scene: Scene) -> None:
        """Leave every open scene for this one."""
        self._restack([scene])

    def go_home(self) -> None:
        self.show(self.routes.title(self))

    def play(self, match: Match) -> None:
        self.show(self.routes.table(self, match))

    def change(self, **settings: Any) -> None:
        """Change some settings, apply them at once and keep them."""
        self.settings = replace(self.settings, **settings)
        self.language = settings.get("language", self.language)
        self._apply_settings()
        self.store.save_settings(self.settings)

    def quit(self) -> None:
        self.running = False
        if self._windowed_size != self.settings.window:
            self.change(window=self._windowed_size)

    def frame(self, events: Iterable[pygame.event.Event], seconds: float) -> bool:
        """Returns whether the window's picture has changed."""
        self.pointer.now += seconds
        drew = False
        self._fit_canvas()
        for event in events:
            self._note_window(event)
            intent = interpret(event, self.canvas.box.w / max(1, self.window.size[0]))
            if intent and self.running:
                # A press or key must meet the controls as they are now, not as they were before the last one.
                drew |= not isinstance(intent, Hover | Release) and self._draw()
                self._handle(intent)
        if self.minimised:
            return False
        self._stale |= self.scene.update(min(seconds, LONGEST_STEP))
        for notice in self.store.take_notices():
            self.push(notice_message(self, notice))
        self.window.take_text(self.scene.typing)
        return self._draw() or drew

    def _handle(self, intent: Intent) -> None:
        scene = self.scene
        lit = scene.controls.lit_id
        match intent:
            case Quit():
                self.quit()
            case Dropped(path):
                self._open(path)
            case Key.FULL_SCREEN:
                self.change(fullscreen=not self.settings.fullscreen)
            case Key.MUTE if not scene.typing:
                self.change(muted=not self.settings.muted)
            case Key.HELP if not isinstance(scene, Keys):
                self.push(Keys(self))
            case _:
                scene.handle(intent)
        idle_pointer = (
            isinstance(intent, Hover) and scene.controls.lit_id == lit and not scene.controls.pressed
        )
        self._stale |= not idle_pointer

    def _open(self, path: Path) -> None:
        try:
            self.play(read_match(path))
        except RecordError as error:
            self.push(Message(self, _("This file cannot be opened"), str(error)))

    def _note_window(self, event: pygame.event.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED):
            self.minimised = False
        self._stale |= event.type in _EXPOSED

    def _restack(self, scenes: list[Scene]) -> None:
        self.scenes = scenes
        self._stale = True
        self._backdrop = None

    def _apply_settings(self) -> None:
        use_language(self.language)
        self.speaker.volume = 0 if self.settings.muted else self.settings.volume / 100
        self.window.fill_screen(self.settings.fullscreen)
        self._backdrop = None

    def _look(self) -> Look:
        chosen = self.settings
        pixels = self.window.surface.get_size()
        return Look(pixels, chosen.felt, chosen.back, chosen.four_colour, chosen.large_text)

    def _fit_canvas(self) -> None:
        look = self._look()
        if look.pixels != self.canvas.look.pixels and not self.settings.fullscreen:
            self._windowed_size = self.window.size
        if look != self.canvas.look:
            self.canvas = Canvas(self.window.surface, look)
            self._stale, self._backdrop = True, None
            gc.collect()  # the old canvas's caches hold themselves, and Python cannot see how large they are
        self.canvas.surface = self.window.surface

    def _draw(self) -> bool:
        if not self._stale:
            return False
        self._fit_canvas()
        controls = self.scene.controls
        lit = controls.lit_id
        if isinstance(self.scene, Dialog):
            self._draw_backdrop()
        page = Page(self.canvas, controls)
        self.scene.draw(page)
        page.finish()
        self._stale = controls.lit_id != lit  # it was drawn for the controls of the frame before
        return True

    def _draw_backdrop(self) -> None:
        surface = self.canvas.surface
        if self._backdrop is None:
            beneath = next(scene for scene in reversed(self.scenes) if not isinstance(scene, Dialog))
            beneath.draw_as_backdrop(Page(self.canvas, Controls(self.pointer)))
            self._backdrop = pygame.Surface(surface.get_size(), 0, surface)
            self._backdrop.fill(_DIM)
            self._backdrop.blit(surface, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(self._backdrop, (0, 0))
