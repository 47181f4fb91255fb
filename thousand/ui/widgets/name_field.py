"""A one-line text field, which also takes what an input method composes."""

from thousand.ui.intents import Intent, Key, Typed
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.system import show_candidates_at
from thousand.ui.widgets.controls import Control, Controls
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP, SMALL_GAP, Widget

ID = "name"
_WIDTH = 190
_TYPING_KEYS = (Key.SPACE, Key.MUTE, Key.ERASE)


class NameField(Widget):
    """Unlike other widgets it has state, so its dialog makes it once and puts it into each new tree."""

    def __init__(
        self, controls: Controls, text: str, longest: int, label: str, placeholder: str = ""
    ) -> None:
        self.text = text
        self._controls = controls
        self._longest = longest
        self._label = label
        self._placeholder = placeholder or label
        self._composing = ""  # what an input method has not yet settled

    @property
    def active(self) -> bool:
        return self._controls.chosen == ID

    def take(self, intent: Intent) -> bool:
        """Returns whether the intent was for this field."""
        if not self.active:
            self._composing = ""
            return False
        match intent:
            case Typed(text, settled=False):
                self._composing = text
            case Typed(text):
                typed = "".join(letter for letter in text.replace("\u3000", " ") if letter.isprintable())
                self.text, self._composing = (self.text + typed)[: self._longest], ""
            case Key() if self._composing:
                pass  # the input method is using the keys
            case Key.ERASE:
                self.text = self.text[:-1]
            case Key.ACCEPT:
                self._controls.chosen = None
            case _:
                return intent in _TYPING_KEYS
        return True

    def width(self, canvas: Canvas) -> float:
        return _WIDTH

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.line_height(ink.BODY) + GAP

    def draw(self, page: Page, box: Box) -> None:
        canvas, inner = page.canvas, box.inset(GAP + SMALL_GAP, 0)
        canvas.fill(box, theme.LEAF, 8)
        canvas.outline(box, theme.CRIMSON if self.active else theme.FADED_INK, 8)
        pencil, inner = inner.cut_right(16, 4)
        canvas.emblem("pencil", pencil.centre, pencil.w)
        shown = self.text + self._composing
        if shown or self.active:
            canvas.label(shown, inner, ink.BODY, may_cut=True)
        else:
            canvas.label(self._placeholder, inner, ink.BODY.inked(theme.FADED_INK))
        if self.active:
            start, end = (min(inner.w, canvas.text_width(text, ink.BODY)) for text in (self.text, shown))
            canvas.fill(Box(inner.x + start, box.bottom - 8, end - start, 1.5), theme.CRIMSON)
            canvas.fill(Box(inner.x + end + 1, box.y + 8, 1.5, box.h - 16), theme.INK)
            show_candidates_at(canvas.pixels(box))
        page.offer(
            Control(ID, box, self._activate, label=self._label, role="field", value=shown, repeats=True)
        )

    def _activate(self) -> None:
        self._controls.chosen = ID
