"""A one-line text field, which also takes what an input method composes."""

from thousand.ui.intents import Intent, Key, Typed
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.system import show_candidates_at
from thousand.ui.widgets.controls import Control, Controls
from thousand.ui.widgets.page import Page

ID = "name"
_TYPING_KEYS = (Key.SPACE, Key.MUTE, Key.ERASE)


class NameField:
    def __init__(self, controls: Controls, text: str, longest: int) -> None:
        self.text = text
        self._controls = controls
        self._longest = longest
        self._composing = ""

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

    def draw(self, page: Page, box: Box, placeholder: str, label: str = "") -> None:
        canvas, inner = page.canvas, box.inset(12, 0)
        canvas.fill(box, theme.LEAF, 8)
        canvas.outline(box, theme.CRIMSON if self.active else theme.FADED_INK, 8)
        pencil, inner = inner.cut_right(16, 4)
        canvas.emblem("pencil", pencil.centre, pencil.w)
        shown = self.text + self._composing
        if shown or self.active:
            canvas.label(shown, inner, ink.BODY, may_cut=True)
        else:
            canvas.label(placeholder, inner, ink.BODY.inked(theme.FADED_INK))
        if self.active:
            start, end = (min(inner.w, canvas.text_width(text, ink.BODY)) for text in (self.text, shown))
            canvas.fill(Box(inner.x + start, box.bottom - 8, end - start, 1.5), theme.CRIMSON)
            canvas.fill(Box(inner.x + end + 1, box.y + 8, 1.5, box.h - 16), theme.INK)
            show_candidates_at(canvas.pixels(box))
        page.offer(
            Control(
                ID, box, self._activate, label=label or placeholder, role="field", value=shown, repeats=True
            )
        )

    def _activate(self) -> None:
        self._controls.chosen = ID
