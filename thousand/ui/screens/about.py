"""The version and the credits."""

from pathlib import Path

from thousand import __version__
from thousand.ui.paint import ink, theme
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import PADDING, closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

_WIDTH = 720
_LOGO = 96


class About(Dialog):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas = page.canvas
        paragraphs = [
            (text, style, canvas.text_height(text, style, _WIDTH - 2 * PADDING) + 6)
            for text, style in self._paragraphs()
        ]
        height = _LOGO + 10 + sum(height for _text, _style, height in paragraphs)
        body = dialog(page, f"{_('Thousand')} {__version__}", _WIDTH, height, [closing(self.close)])
        with page.scrolling(self._scroll, body) as column:
            canvas.image("logo.png", column.take(_LOGO, 10))
            for text, style, height in paragraphs:
                canvas.paragraph(text, column.take(height), style, "centre")

    def _paragraphs(self) -> list[tuple[str, theme.Style]]:
        licence = _(
            "Thousand is free software under the MIT licence. It plays offline and sends nothing anywhere."
        )
        credits = [
            _("The standard courts are by Adrian Kennard (CC0)."),
            _(
                "The satin courts were drawn by Dmitry Fomin after Adolf Charlemagne (CC0), and adapted by "
                "Vincent Bermel (© Vincent Bermel 2024, LGPL 3.0 or later)."
            ),
            _("The portraits are made from Open Peeps, by Pablo Stanley (CC0)."),
            _("The icons are from Phosphor, and the emblems from Microsoft's Fluent Emoji (both MIT)."),
            _("The typefaces are M PLUS 1p, Yeseva One, Kaisei Decol and Caveat (SIL Open Font License)."),
            _("The instruments are from FluidR3, by Frank Wen (MIT)."),
            _(
                "It runs on pygame (LGPL 2.1), SDL, Python and NumPy, and speaks through Prism (MPL 2.0). "
                "The Licences folder of the download has their terms and sources."
            ),
            _("The Japanese, Polish and Russian texts are model-translated."),
        ]
        return [
            (licence, ink.BODY),
            *((credit, ink.SMALL) for credit in credits),
            (_("Your games and settings are kept here:") + f"\n{self._folder}", ink.BODY),
        ]
