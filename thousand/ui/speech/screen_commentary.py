"""Tells what the screen says of itself: a scene's title and text, its news, and the control in focus."""

from weakref import WeakKeyDictionary

from thousand.ui.intents import Intent, Key, Question
from thousand.ui.shell.scene import Scene
from thousand.ui.speech import general_phrases as phrases
from thousand.ui.speech.output import SpeechOutput
from thousand.ui.widgets.controls import HURRY, Control, Controls, Description


class ScreenCommentary:
    def __init__(self, speech: SpeechOutput) -> None:
        self._speech = speech
        # A scene that is swapped for its like keeps its controls.
        self._told: WeakKeyDictionary[Controls, list[str]] = WeakKeyDictionary()
        self._place: tuple[Controls, str] | None = None
        self._drawing: Description | None = None
        self._focus: tuple[str, str] | None = None
        self._key: Key | None = None  # pressed in this frame

    def follow(self, scene: Scene) -> None:
        """After each frame's drawing."""
        if not self._speech.on:
            if self._place:
                self._told.clear()
                self._place = self._drawing = None
            return
        if scene.controls.description is not self._drawing:
            self._drawing = scene.controls.description
            self._tell_scene(scene)
        self._speech.say(phrases.joined(scene.news()))
        self._tell_focus(scene)
        key, self._key = self._key, None
        if key and not self._speech.has_words:
            self._answer_key(scene, key)

    def answer(self, question: Question, top: Scene, screen: Scene) -> None:
        """The table answers even from under a dialog, but what can be done is for the dialog to say."""
        if not self._speech.on or top.typing:
            return
        lines = (top if question is Question.CHOICES else screen).answer(question)
        if question is Question.CHOICES and not lines:
            lines = _choices_in(top)
        self._speech.say(phrases.joined(lines), kept=False)
        if question is Question.CHOICES:
            self._focus = None

    def note(self, intent: Intent) -> None:
        if isinstance(intent, Key) and self._speech.on:
            self._key = intent

    def _answer_key(self, scene: Scene, key: Key) -> None:
        """Silence would leave the person wondering whether the key was heard."""
        shortcut = next((each for each in scene.controls.all.values() if each.key is key), None)
        if shortcut and not shortcut.enabled:
            self._speech.say(_state(shortcut), kept=False)
        else:
            self._focus = None
            self._tell_focus(scene)

    def _tell_scene(self, scene: Scene) -> None:
        controls, title, text = scene.controls, scene.controls.description.title, scene.spoken()
        place = controls, title.partition(" · ")[0]  # the rest is a detail, such as a lesson's step
        if place != self._place:
            come_back = controls in self._told and self._place is not None and self._place[0] is not controls
            self._speech.say(title, kept=not come_back)
            self._focus = None
            if not come_back:
                self._told[controls] = []
        changed = _changed(self._told[controls], text)
        if changed and place == self._place:  # first the switch or the tab, and then what it has done
            self._tell_focus(scene)
        self._speech.say(phrases.joined(changed))
        self._place, self._told[controls] = place, text

    def _tell_focus(self, scene: Scene) -> None:
        control = scene.controls.focus
        if control is None or control.id == HURRY or scene.controls.pointer.in_use:
            self._focus = None
            return
        state = _state(control)
        if (control.id, state) != self._focus:
            self._focus = control.id, state
            self._speech.say(phrases.joined([state, *scene.about(control), _tip(control)]), kept=False)


def _choices_in(scene: Scene) -> list[str]:
    """For a scene with no answer of its own: its title, its text and the controls that Tab reaches."""
    description = scene.controls.description
    usable = [control for control in description.controls.values() if control.enabled and control.focusable]
    labels = [control.group or control.label for control in usable]
    return [description.title, *scene.spoken(), phrases.reachable(labels)]


def _state(control: Control) -> str:
    return phrases.control(
        control.label, control.role, control.group, control.on, control.value, control.enabled
    )


def _tip(control: Control) -> str:
    """Without whatever the label and the value have said."""
    lines = control.tip().splitlines() if control.tip else []
    return "\n".join(line for line in lines if line != control.label and line not in control.value)


def _changed(before: list[str], after: list[str]) -> list[str]:
    """From the first new line to the last, as when a page is turned or an answer has come."""
    new = [index for index, line in enumerate(after) if line not in before]
    return after[new[0] : new[-1] + 1] if new else []
