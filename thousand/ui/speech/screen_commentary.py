"""Reads any screen aloud: a scene's title and text, its news, and the control in focus."""

from weakref import WeakKeyDictionary

from thousand.ui.intents import Intent, Key, Question, RankKey
from thousand.ui.shell.scene import Scene
from thousand.ui.speech import general_phrases as phrases
from thousand.ui.speech.output import SpeechOutput
from thousand.ui.widgets.controls import HURRY, Control, Controls, Description


class ScreenCommentary:
    def __init__(self, speech: SpeechOutput) -> None:
        self._speech = speech
        # The text last read from each scene. A scene is known by its controls, which a rebuilt scene keeps.
        self._told: WeakKeyDictionary[Controls, list[str]] = WeakKeyDictionary()
        self._place: tuple[Controls, str] | None = None  # the scene last read, and its title
        self._description: Description | None = None  # each drawing makes a new one
        self._focus: tuple[str, str] | None = None  # the id of the control last read, and the words for it
        self._field: tuple[str, str] | None = None  # the id and the text of the field last read
        self._is_new_place = False
        self._key: Key | RankKey | None = None  # pressed in this frame
        self._shortcut: Control | None = None  # what that key stood for when it was pressed

    def follow(self, scene: Scene) -> None:
        """Say whatever has changed on the screen. Called after each frame is drawn."""
        if not self._speech.on:
            if self._place:
                self._told.clear()
                self._place = self._description = None
            return
        if scene.controls.description is not self._description:
            self._description = scene.controls.description
            self._tell_scene(scene)
        self._speech.say(phrases.joined(scene.news()))
        self._tell_focus(scene)
        key, self._key = self._key, None
        if key and not self._speech.has_words:
            self._answer_key(scene, key)

    def answer(self, question: Question, top: Scene, screen: Scene) -> None:
        """The screen answers even when a dialog lies over it. Only "what can I do?" goes to the dialog."""
        if not self._speech.on or top.typing:
            return
        if question is Question.CHOICES:
            lines = top.answer(question) or _choices_in(top)
            self._focus = None  # so the control in focus is read again
        else:
            lines = screen.answer(question)
        self._speech.say(phrases.joined(lines), kept=False)

    def note(self, intent: Intent, scene: Scene) -> None:
        """Remember a key press, so that `follow` can respond if nothing else does."""
        if isinstance(intent, Key | RankKey) and self._speech.on:
            self._key = intent
            self._shortcut = next((each for each in scene.controls.all.values() if each.key is intent), None)

    def _answer_key(self, scene: Scene, key: Key | RankKey) -> None:
        """Respond to a key that has brought no news, so that the person knows that it was received."""
        shortcut = self._shortcut
        if shortcut and not shortcut.enabled:
            self._speech.say(_state(shortcut), kept=False)
        elif key is Key.CLAIM and scene.is_table:
            self._speech.say(shortcut.label if shortcut else phrases.nothing_to_claim(), kept=False)
        else:
            self._focus = None
            self._tell_focus(scene)

    def _tell_scene(self, scene: Scene) -> None:
        """Read a new scene's title and text, or only what has changed in a scene that was read before."""
        controls = scene.controls
        title, text = controls.description.title, scene.spoken()
        place = controls, title.partition(" · ")[0]  # the rest is a detail, such as a lesson's step
        if place != self._place:
            is_return = controls in self._told and self._place is not None and self._place[0] is not controls
            self._speech.say(title, kept=not is_return)
            self._focus, self._is_new_place = None, True
            if not is_return:
                self._told[controls] = []
        changed = _changed(self._told[controls], text)
        if (
            changed and place == self._place
        ):  # read the switch or tab first, and then the text that it changed
            self._tell_focus(scene)
        self._speech.say(phrases.joined(changed))
        self._place = place
        self._told[controls] = text

    def _tell_focus(self, scene: Scene) -> None:
        control = scene.controls.focus
        if control is None or control.id == HURRY:
            self._focus = None
            return
        # A mouse that merely lies over the window must not keep a new screen from saying its control.
        is_new_place, self._is_new_place = self._is_new_place and not scene.is_table, False
        if scene.controls.pointer.in_use and not (is_new_place or scene.typing):
            self._focus = None
            return
        state = _state(control)
        field, self._field = self._field, (control.id, control.value) if control.role == "field" else None
        if field and self._field and field[0] == control.id and field != self._field:
            self._focus = control.id, state
            self._speech.say(phrases.typed(field[1], control.value), kept=False)
        elif (control.id, state) != self._focus:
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
    """The control's tooltip, less the lines that repeat its label or its value."""
    lines = control.tip().splitlines() if control.tip else []
    return "\n".join(line for line in lines if line != control.label and line not in control.value)


def _changed(before: list[str], after: list[str]) -> list[str]:
    """The lines of `after` from its first new line to its last new line."""
    new = [index for index, line in enumerate(after) if line not in before]
    return after[new[0] : new[-1] + 1] if new else []
