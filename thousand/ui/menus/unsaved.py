"""Asked on quitting, while something has still not been written."""

from collections.abc import Callable

from thousand.storage.notices import CannotWrite
from thousand.ui.intents import Key
from thousand.ui.menus.message import Message
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _
from thousand.ui.words.notices import obstacle_text


class Unsaved(Message):
    def __init__(self, trouble: CannotWrite, try_again: Callable[[], None], end: Callable[[], None]) -> None:
        def once_more() -> None:
            self.close()
            try_again()

        loss = _("If you quit now, what you have played or changed since the last save is lost.")
        actions = [
            Action("close", _("Cancel"), self.close, key=Key.BACK),
            Action("quit", _("Quit anyway"), end),
            Action("again", _("Try again"), once_more, primary=True, default=True),
        ]
        text = f"{trouble.folder}\n{obstacle_text(trouble.obstacle)}\n{loss}"
        super().__init__(_("Not everything is saved"), text, actions)
