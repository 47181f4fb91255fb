"""The list of keys."""

from thousand.ui.paint import theme
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _


class Keys(Dialog):
    def draw(self, page: Page) -> None:
        keys = {
            "← ↑ ↓ →  Tab": _("Move the focus"),
            "Enter  Space": _("Choose, or hurry an animation"),
            "Esc": _("Open the menu, or go back"),
            "PgUp  PgDn": _("Scroll"),
            "H": _("Hint"),
            "Ctrl+Z  Cmd+Z": _("Undo"),
            "C": _("Claim the rest"),
            "S": _("Score sheet"),
            "L": _("Last trick, bids and talon"),
            "V": _("Values of cards and marriages"),
            "M": _("Mute"),
            "F11": _("Full screen"),
            "F1": _("This list"),
        }
        body = dialog(page, _("Keys"), 560, 30 * len(keys), [closing(self.close)])
        for (key, meaning), row in zip(keys.items(), body.rows(len(keys)), strict=True):
            left, right = row.cut_left(170)
            page.canvas.label(key, left, theme.STRONG.inked(theme.GOLD))
            page.canvas.label(meaning, right, theme.BODY)
