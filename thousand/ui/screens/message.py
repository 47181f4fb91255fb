"""A few words and a button or two."""

from collections.abc import Sequence

from thousand.storage.notices import CannotWrite, Notice
from thousand.ui.paint import theme
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.dialog import PADDING, closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

_WIDTH = 560


class Message(Dialog):
    def __init__(self, title: str, text: str, actions: Sequence[Action] = ()) -> None:
        super().__init__()
        self.title = title
        self.text = text
        self._actions = actions or [closing(self.close)]

    def draw(self, page: Page) -> None:
        height = page.canvas.text_height(self.text, theme.BODY, _WIDTH - 2 * PADDING)
        page.canvas.paragraph(self.text, dialog(page, self.title, _WIDTH, height, self._actions), theme.BODY)


def notice_message(notice: Notice) -> Message:
    if isinstance(notice, CannotWrite):
        text = _(
            "The disk may be full, or this folder read-only. You can play on, but the game may not be kept."
        )
        return Message(_("The game cannot be saved"), f"{text}\n{notice.folder}")
    titles = {
        "save": _("A saved game could not be read"),
        "history": _("A past game could not be read"),
        "settings": _("The settings could not be read"),
    }
    if notice.later_version:
        text = _("The file is from a later version of Thousand. It is kept, unchanged, here:")
    else:
        text = _("The file is damaged. It is kept, unchanged, here:")
    return Message(titles[notice.kind], f"{text}\n{notice.path}")
