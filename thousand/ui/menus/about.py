"""The version and the credits, each beside a sample of what it is for."""

from pathlib import Path

from thousand import __version__
from thousand.engine.cards import Card, Rank, Suit
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.dialog import close_button, draw_dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import LARGE_GAP, Picture, Text, Widget, divider, emblem, portrait
from thousand.ui.words.language import _

_LOGO = 150, 64
_SAMPLE = 48
_CREDIT_WIDTH = 300


class About(Dialog):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def draw(self, page: Page) -> None:
        logo = Picture(_LOGO, lambda canvas, box: canvas.image("logo.png", box))
        licence = _(
            "Thousand is free software under the MIT licence. It plays offline and sends nothing anywhere."
        )
        credits = [Row(sample, Text(text, ink.SMALL.inked(theme.INK))) for sample, text in _credits()]
        body = Column(
            Row(logo, Text(licence), gap=LARGE_GAP),
            Grid(credits, narrowest=_CREDIT_WIDTH, gap=LARGE_GAP),
            divider(),
            Text(_("Your games and settings are kept here:") + f" {self._folder}", ink.SMALL, "centre"),
        )
        draw_dialog(page, f"{_('Thousand')} {__version__}", body, [close_button(self.close)])


def _credits() -> list[tuple[Widget, str]]:
    satin = _(
        "The satin courts were drawn by Dmitry Fomin after Adolf Charlemagne (CC0), and adapted by "
        "Vincent Bermel (© Vincent Bermel 2024, LGPL 3.0 or later)."
    )
    libraries = _(
        "It runs on pygame (LGPL 2.1), SDL, Python and NumPy, and speaks through Prism (MPL 2.0). "
        "The Licences folder of the download has their terms and sources."
    )
    return [
        (_queen("standard"), _("The standard courts are by Adrian Kennard (CC0).")),
        (_queen("satin"), satin),
        (
            portrait("mila", "happy", _SAMPLE, theme.GOLD),
            _("The portraits are made from Open Peeps, by Pablo Stanley (CC0)."),
        ),
        (
            emblem("teapot", _SAMPLE),
            _("The icons are from Phosphor, and the emblems from Microsoft's Fluent Emoji (both MIT)."),
        ),
        (
            emblem("fountain-pen", _SAMPLE),
            _("The typefaces are M PLUS 1p, Yeseva One, Kaisei Decol and Caveat (SIL Open Font License)."),
        ),
        (emblem("accordion", _SAMPLE), _("The instruments are from FluidR3, by Frank Wen (MIT).")),
        (
            emblem("globe-showing-europe-africa", _SAMPLE),
            _("The Japanese, Polish and Russian texts are model-translated."),
        ),
        (emblem("snake", _SAMPLE), libraries),
    ]


def _queen(deck: str) -> Widget:
    def paint(canvas: Canvas, box: Box) -> None:
        pack = canvas.appearance.pack._replace(deck=deck, large=False)
        canvas.specimen(Card(Suit.HEARTS, Rank.QUEEN), pack, box.centre, box.h / ASPECT)

    return Picture((_SAMPLE, _SAMPLE), paint)
