"""The list of keys."""

import re

from thousand.ui.paint import ink, theme
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.system import ON_MAC
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.keys import with_fn
from thousand.ui.words.language import _

_CAP = ink.STRONG._replace(size=13)
_GAP = 4


class Keys(Dialog):
    clears_table = True

    def __init__(self, *, with_speech: bool) -> None:
        super().__init__()
        self._with_speech = with_speech
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        keys = self._keys()
        canvas = page.canvas
        caps_width = max(sum(_cap_width(canvas, key) + _GAP for key in group.split()) for group in keys)
        width = caps_width + max(canvas.text_width(meaning, ink.BODY) for meaning in keys.values()) + 100
        pitch = canvas.line_height(ink.BODY) + 6
        body = dialog(page, _("Keys"), width, pitch * len(keys), [closing(self.close)])
        with page.scrolling(self._scroll, body) as column:
            for group, meaning in keys.items():
                caps, words = column.take(pitch).inset(0, 2).cut_left(caps_width, 14)
                for key in reversed(group.split()):
                    cap, caps = caps.cut_right(_cap_width(canvas, key), _GAP)
                    canvas.fill(cap, theme.RULE, 6)
                    canvas.fill(cap.inset(1).cut_bottom(1.5)[1], theme.LEAF, 5)
                    canvas.label(key, cap, _CAP, "centre")
                canvas.label(meaning, words, ink.BODY)

    def spoken(self) -> list[str]:
        arrows = {"← ↑ ↓ →": _("Arrows"), "←": _("Left"), "→": _("Right"), "PgUp PgDn": "Page Up, Page Down"}
        signs = re.compile("|".join(arrows))
        return [
            f"{signs.sub(lambda found: arrows[found[0]], group)}: {meaning}"
            for group, meaning in self._keys().items()
        ]

    def _keys(self) -> dict[str, str]:
        return _asking_keys() | _usual_keys() if self._with_speech else _usual_keys()


def _asking_keys() -> dict[str, str]:
    control = "Cmd" if ON_MAC else "Ctrl"
    return {
        "W": _("Say what I can do now"),
        "A": _("Say my hand"),
        "1 2 3 4": _("Say one suit: ♠, ♣, ♦, ♥"),
        "B": _("Say the trick, or the bids"),
        "E": _("Say the last trick"),
        "K": _("Say the contract and the trump"),
        "G": _("Say the scores"),
        "T": _("Say whose turn it is"),
        f"{control}+← {control}+→": _("Go through the hand by suit"),
    }


def _usual_keys() -> dict[str, str]:
    return {
        "← ↑ ↓ → Tab": _("Move the focus"),
        "Enter Space": _("Choose, or hurry an animation"),
        "Esc": _("Open the menu, or go back"),
        "PgUp PgDn": _("Scroll"),
        "H": _("Hint"),
        "Cmd+Z" if ON_MAC else "Ctrl+Z": _("Undo"),
        "C": _("Claim the rest, finish or skip"),
        "S": _("Score sheet"),
        "L": _("Last trick, bids and talon"),
        "V": _("Values of cards and marriages"),
        "P": _("Cards played"),
        "M": _("Mute"),
        "Cmd+F" if ON_MAC else "F11  Alt+Enter": _("Full screen"),
        with_fn("F2"): _("Speech on or off"),
        with_fn("F3 F4 Ctrl"): _("Speech: earlier, later, stop"),
        with_fn("F1"): _("This list"),
    }


def _cap_width(canvas: Canvas, key: str) -> float:
    return max(30, canvas.text_width(key, _CAP) + 16)
