"""One frame of the window: input, then time, then drawing."""

import gc
from collections.abc import Iterable

import pygame

from thousand.ui.intents import (
    Digit,
    Dropped,
    Hover,
    Intent,
    Interpreter,
    Key,
    Press,
    Question,
    Quit,
    RankKey,
    Release,
    Typed,
)
from thousand.ui.paint.canvas import Appearance, Canvas
from thousand.ui.paint.pack import Pack
from thousand.ui.paint.strokes import Stroke
from thousand.ui.shell import to
from thousand.ui.shell.jobs import Jobs
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.stack import Stack
from thousand.ui.shell.to import Go
from thousand.ui.sound import Sounds
from thousand.ui.speech.general_phrases import sound_switched
from thousand.ui.speech.output import SpeechOutput
from thousand.ui.speech.screen_commentary import ScreenCommentary
from thousand.ui.system import Window, return_freed_memory
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.page import Page
from thousand.ui.words.keys import stall_text

LONGEST_STEP = 0.1  # the most seconds that a frame may count, so that a stall skips no animation
_DIM = (144, 142, 144)
_EXPOSED = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class Loop:
    def __init__(
        self,
        window: Window,
        stack: Stack,
        preferences: Preferences,
        jobs: Jobs,
        sounds: Sounds,
        speech: SpeechOutput,
        go: Go,
    ) -> None:
        self._window = window
        self._stack = stack
        self._preferences = preferences
        self._jobs = jobs
        self._sounds = sounds
        self._speech = speech
        self._commentary = ScreenCommentary(speech)
        self._go = go
        self._input = Interpreter()
        self.minimised = False
        self._in_front = True
        self._was_stalled = False
        self.canvas = Canvas(window.surface, self._appearance())
        self._stale = True  # the top scene needs drawing again
        self._shown: object = None  # the scenes and the settings of the last drawing
        self._backdrop: list[Stroke] | None = None  # the dimmed screen under a dialog
        self._windowed_size = preferences.settings.window

    def frame(self, events: Iterable[pygame.event.Event], seconds: float) -> list[pygame.Rect]:
        """Handle the events, let time pass and draw. Returns the areas of the window that have changed."""
        stack = self._stack
        stack.pointer.now += seconds
        drew: list[pygame.Rect] = []
        self._fit_canvas()
        for event in events:
            self._note_window(event)
            self._sounds.notice(event)
            units_per_point = self.canvas.box.w / max(1, self._window.size[0])
            intent = self._input.interpret(event, stack.pointer.now, units_per_point)
            if intent and stack.running:
                if not isinstance(intent, Hover | Release):
                    # An earlier event in this frame may have changed the controls, and drawing renews them.
                    drew += self._draw()
                self._handle(intent)
        self._stale |= self._jobs.update()
        if not stack.running:
            self._remember_window()
        is_away = self.minimised or not self._in_front
        self._sounds.keep_music(at_table=stack.screen.is_table, hushed=is_away or self._speech.on)
        if self.minimised:
            return []
        self._stale |= stack.top.update(min(seconds, LONGEST_STEP))
        self._tell_of_a_stall()
        self._go("notices")
        self._window.take_text(stack.top.typing)
        drew += self._draw()
        self._speech.watch_for_reader(seconds)
        self._commentary.follow(stack.top)
        self._speech.update(self._go)
        return drew

    def _handle(self, intent: Intent) -> None:
        """Act on the intents that mean the same on every screen, and pass the rest to the top scene."""
        scene, preferences = self._stack.top, self._preferences
        lit = scene.controls.lit_id
        if isinstance(intent, Key | Question | Digit | RankKey | Typed | Press):
            self._speech.interrupt()
        match intent:
            case Quit():
                self._go("quit")
            case Dropped(path):
                self._go(to.File(path))
            case Key.FULL_SCREEN:
                preferences.change(fullscreen=not preferences.settings.fullscreen)
            case Key.MUTE if not scene.typing:
                preferences.change(muted=not preferences.settings.muted)
                self._speech.say(sound_switched(on=not preferences.settings.muted), kept=False)
            case Key.SPEECH:
                self._speech.switch()
            case Key.SAID_EARLIER | Key.SAID_LATER:
                self._speech.read_back(1 if intent is Key.SAID_EARLIER else -1)
            case Question():
                self._commentary.answer(intent, scene, self._stack.screen)
                return
            case Digit():
                if intent.question:
                    self._commentary.answer(intent.question, scene, self._stack.screen)
                scene.handle(intent)
            case Key.HUSH:
                return
            case Key.HELP:
                self._go("keys")
            case _:
                self._commentary.note(intent, scene)
                scene.handle(intent)
        # Moving the pointer needs no drawing, unless it drags something or reaches another control.
        if not isinstance(intent, Hover) or scene.controls.pressed or scene.controls.lit_id != lit:
            self._stale = True

    def _tell_of_a_stall(self) -> None:
        """Someone who presses on and on only hurries. Once there is nothing left to hurry, they are told."""
        is_stalled = self._stack.pointer.is_stalled
        if is_stalled != self._was_stalled:
            self._was_stalled, self._stale = is_stalled, True
            if is_stalled:
                self._speech.say(stall_text(), kept=False)

    def _note_window(self, event: pygame.event.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED):
            self.minimised = False
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._in_front = event.type == pygame.WINDOWFOCUSGAINED
        if event.type in _EXPOSED:
            self._stale = True
            self.canvas.repaint_all()

    def _remember_window(self) -> None:
        """Save the window's size for the next start."""
        before = self._preferences.settings
        maximised = before.maximised if before.fullscreen else self._window.maximised
        if (self._windowed_size, maximised) != (before.window, before.maximised):
            self._preferences.change(window=self._windowed_size, maximised=maximised)

    def _appearance(self) -> Appearance:
        chosen = self._preferences.settings
        pixels = self._window.surface.get_size()
        language = self._preferences.language
        pack = Pack(
            chosen.deck_in(language),
            chosen.back,
            chosen.four_colour,
            chosen.indices_in(language),
            chosen.large_text,
        )
        stop = next((scene.felt for scene in self._stack.scenes if scene.felt), None)
        return Appearance(pixels, stop or chosen.room, stop or chosen.felt, pack)

    def _fit_canvas(self) -> None:
        """Make a new canvas if the window's size, the room, the felt or the look of the cards has changed."""
        appearance = self._appearance()
        fills_screen = self._preferences.settings.fullscreen or self._window.maximised
        if appearance.pixels != self.canvas.appearance.pixels and not fills_screen:
            self._windowed_size = self._window.size
        if appearance != self.canvas.appearance:
            self.canvas = Canvas(self._window.surface, appearance)
            self._stale = True
            self._backdrop = None
            # The old canvas's pictures are in reference cycles, and Python cannot see how large they are.
            gc.collect()
            return_freed_memory()  # without this, Linux keeps up to 30 MB of them
        self.canvas.surface = self._window.surface

    def _draw(self) -> list[pygame.Rect]:
        """Draw the top scene if anything has changed. Returns the areas that were painted."""
        shown = self._stack.scenes, self._preferences.settings
        if shown != self._shown:
            self._shown = shown
            self._stale = True
            self._backdrop = None
        if not self._stale:
            return []
        self._fit_canvas()
        self.canvas.strokes = []
        scene = self._stack.top
        lit = scene.controls.lit_id
        if isinstance(scene, Dialog):
            self._draw_backdrop(scene)
        scene.prepare(self.canvas)
        page = Page(self.canvas, scene.controls)
        scene.draw(page)
        page.finish()
        # If the new controls have moved the focus, this drawing shows it in the wrong place, so draw again.
        self._stale = scene.controls.lit_id != lit
        return self.canvas.paint()

    def _draw_backdrop(self, dialog: Dialog) -> None:
        """The screen under a dialog stands still, so it is drawn once and its strokes are reused."""
        if self._backdrop is None:
            self._stack.screen.prepare(self.canvas)
            if dialog.clears_table and self._stack.screen.is_table:
                self.canvas.room()
            else:
                self._stack.screen.draw_as_backdrop(Page(self.canvas, Controls(self._stack.pointer)))
            if dialog.dims_table:
                self.canvas.dim(_DIM)
            self._backdrop = self.canvas.strokes
        self.canvas.strokes = list(self._backdrop)
