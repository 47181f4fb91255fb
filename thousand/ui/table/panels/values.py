"""The card of values: what each rank and each marriage is worth."""

from thousand.engine.cards import Rank
from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import capped_style, draw_reference_card
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _, rank_name


def draw_values(page: Page, box: Box) -> None:
    canvas = page.canvas
    draw_reference_card(canvas, box)
    page.claim("values", box)
    cards, ranks, points, marriages, signs, worth = box.inset(8, 7).rows(6, 1)
    heading, figure = capped_style(canvas, 15, theme.CRIMSON), capped_style(canvas, 15, theme.INK)
    canvas.label(_("Card points"), cards, heading, "centre")
    names, values = ranks.columns(len(Rank), 2), points.columns(len(Rank), 2)
    for rank, name, value in zip(reversed(Rank), names, values, strict=True):
        canvas.fill(name, theme.TINT, 4)
        canvas.label(rank_name(rank), name, figure, "centre")
        canvas.label(str(rank.points), value, figure.inked(theme.PEN), "centre")
    canvas.label(_("Marriages"), marriages, heading, "centre")
    for marriage, sign, value in zip(SUIT_MARRIAGES, signs.columns(4), worth.columns(4), strict=True):
        canvas.sign(marriage.cards[0].suit, sign.centre, sign.h * 0.86)
        canvas.label(str(marriage.points), value, figure.inked(theme.PEN), "centre")
