"""Tells what the screen says of itself: a new scene's title and text, and the control in focus."""

from weakref import WeakSet

from thousand.ui.shell.scene import Dialog, Scene
from thousand.ui.shell.speech import Speech
from thousand.ui.widgets.controls import HURRY, Controls
from thousand.ui.words import speech as words


class Narrator:
    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._met: WeakSet[Controls] = WeakSet()  # a scene that is swapped for its like keeps its controls
        self._place: tuple[Controls, str] | None = None
        self._text: list[str] = []
        self._focus: tuple[str, str] | None = None

    def follow(self, scene: Scene) -> None:
        """After each frame's drawing."""
        if not self._speech.on:
            self._met.clear()
            self._place = None
            return
        description = scene.controls.description
        place, text = (scene.controls, description.title), description.text
        if place != self._place:
            self._tell_arrival(scene.controls)
        self._tell_focus(scene.controls)
        if place == self._place and isinstance(scene, Dialog):  # a page was turned, or an answer has come
            self._speech.say(words.joined(line for line in text if line not in self._text))
        self._place, self._text = place, text

    def _tell_arrival(self, controls: Controls) -> None:
        """Coming back from a dialog, the title is enough."""
        description = controls.description
        if controls in self._met and self._place and self._place[0] is not controls:
            self._speech.say(description.title, kept=False)
        else:
            self._speech.say(words.joined([description.title, *description.text]))
        self._met.add(controls)
        self._focus = None

    def _tell_focus(self, controls: Controls) -> None:
        control = controls.focus
        if control is None or control.id == HURRY or controls.pointer.in_use:
            return
        state = words.control(
            control.label, control.role, control.group, control.on, control.value, control.enabled
        )
        if (control.id, state) != self._focus:
            self._focus = control.id, state
            tip = control.tip() if control.tip else ""
            self._speech.say(words.joined([state, "" if tip == control.label else tip]), kept=False)
