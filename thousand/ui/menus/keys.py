"""The list of keys."""

import re
from dataclasses import replace

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.system import ON_MAC
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.dialog import PADDING, close_button, draw_dialog
from thousand.ui.widgets.inputs import Clickable
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Label, Widget, space
from thousand.ui.widgets.wrappers import Panel, Sized, Steady
from thousand.ui.words.keys import with_fn
from thousand.ui.words.language import _


class Keys(Dialog):
    clears_table = True

    def __init__(self, *, with_speech: bool) -> None:
        super().__init__()
        self._with_speech = with_speech

    def draw(self, page: Page) -> None:
        caps = {group: Row(space(), *map(_cap, group.split()), gap=SMALL_GAP) for group in self._keys()}
        rows = (
            Clickable(
                Row(Sized(Steady(caps[group], list(caps.values()))), Label(meaning), gap=LARGE_GAP),
                Action(
                    f"key:{index}",
                    f"{_aloud(group)}: {meaning}",
                    lambda: None,
                    role="text",
                    default=not index and self._with_speech,
                ),
            )
            for index, (group, meaning) in enumerate(self._keys().items())
        )
        body = Column(*rows, gap=SMALL_GAP)
        close = replace(close_button(self.close), default=not self._with_speech)
        draw_dialog(page, _("Keys"), body, [close], body.width(page.canvas) + 2 * PADDING)

    def spoken(self) -> list[str]:
        return [_("The arrows go through the list, and Esc closes it.")]

    def _keys(self) -> dict[str, str]:
        return _asking_keys() | _usual_keys() if self._with_speech else _usual_keys()


def _aloud(keys: str) -> str:
    names = {"↔": _("Arrows"), "←": _("Left"), "→": _("Right"), "PgUp": "Page Up", "PgDn": "Page Down"}
    listed = ", ".join(keys.replace("← ↑ ↓ →", "↔").split())
    return re.sub("|".join(names), lambda found: names[found[0]], listed)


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
        "Home End": _("Go to the first or the last"),
        "PgUp PgDn": _("Scroll"),
        "Shift+A K Q J T 9": _("Go to that card"),
        "Shift+← Shift+→": _("Move a card in the hand"),
        "0–9": _("Type an amount"),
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


def _cap(key: str) -> Widget:
    name = Steady(Label(key, ink.SMALL_STRONG, "centre"), [space(width=LARGE_GAP)])
    return Sized(Panel(name, (GAP, 2), _draw_cap))


def _draw_cap(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, theme.RULE, radius=6)
    canvas.fill(box.inset(1).cut_bottom(1.5)[1], theme.LEAF, radius=5)
