"""The version and the credits, each beside a sample of what it is for."""

from collections.abc import Callable
from pathlib import Path

from thousand import __version__
from thousand.engine.cards import Card, Rank, Suit
from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import PADDING, closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import centred, rule
from thousand.ui.words.language import _

_WIDTH = 776
_SAMPLE = 48
_GAP = 12

Sample = Callable[[Canvas, Box], None]


class About(Dialog):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas, whole = page.canvas, _WIDTH - 2 * PADDING
        licence = _(
            "Thousand is free software under the MIT licence. It plays offline and sends nothing anywhere."
        )
        folder = _("Your games and settings are kept here:") + f" {self._folder}"
        across, credits = 1 if canvas.appearance.large_text else 2, _credits()
        rows = [credits[start : start + across] for start in range(0, len(credits), across)]
        width = Box(0, 0, whole, 0).columns(across, 2 * _GAP)[0].w - _SAMPLE - _GAP
        heights = [
            max(_SAMPLE, *(canvas.text_height(text, ink.SMALL, width) for _s, text in row)) for row in rows
        ]
        head = max(_SAMPLE + 16, canvas.text_height(licence, ink.BODY, whole - 170))
        foot = canvas.text_height(folder, ink.SMALL, whole)
        height = head + sum(heights) + foot + _GAP * (len(rows) + 2)
        body = dialog(page, f"{_('Thousand')} {__version__}", _WIDTH, height, [closing(self.close)])
        with page.scrolling(self._scroll, body) as column:
            logo, words = column.take(head, _GAP).cut_left(150, 20)
            canvas.image("logo.png", logo)
            centred(canvas, words, licence, ink.BODY, "left")
            for row, height in zip(rows, heights, strict=True):
                for (sample, text), cell in zip(
                    row, column.take(height, _GAP).columns(across, 2 * _GAP), strict=True
                ):
                    picture, words = cell.cut_left(_SAMPLE, _GAP)
                    sample(canvas, Box.around(picture.centre, _SAMPLE, _SAMPLE))
                    centred(canvas, words, text, ink.SMALL.inked(theme.INK), "left")
            rule(canvas, column.take(1, _GAP - 2))
            canvas.paragraph(folder, column.take(foot), ink.SMALL, "centre")


def _credits() -> list[tuple[Sample, str]]:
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
        (_portrait, _("The portraits are made from Open Peeps, by Pablo Stanley (CC0).")),
        (
            _emblem("teapot"),
            _("The icons are from Phosphor, and the emblems from Microsoft's Fluent Emoji (both MIT)."),
        ),
        (
            _emblem("fountain-pen"),
            _("The typefaces are M PLUS 1p, Yeseva One, Kaisei Decol and Caveat (SIL Open Font License)."),
        ),
        (_emblem("accordion"), _("The instruments are from FluidR3, by Frank Wen (MIT).")),
        (
            _emblem("globe-showing-europe-africa"),
            _("The Japanese, Polish and Russian texts are model-translated."),
        ),
        (_emblem("snake"), libraries),
    ]


def _queen(deck: str) -> Sample:
    def draw(canvas: Canvas, box: Box) -> None:
        pack = canvas.appearance.pack._replace(deck=deck, large=False)
        canvas.specimen(Card(Suit.HEARTS, Rank.QUEEN), pack, box.centre, box.w * 0.72)

    return draw


def _portrait(canvas: Canvas, box: Box) -> None:
    canvas.portrait("mila", "happy", box.centre, box.w, theme.GOLD)


def _emblem(name: Emblem) -> Sample:
    return lambda canvas, box: canvas.emblem(name, box.centre, box.w * 0.88)
