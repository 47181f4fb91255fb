"""The card of values: what each rank and each marriage is worth."""

from thousand.engine.cards import Rank
from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import capped_style, draw_reference_card, draw_rings, draw_suit_chip
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _, rank_name


def draw_values(page: Page, box: Box) -> None:
    canvas = page.canvas
    draw_reference_card(canvas, box)
    page.claim("values", box)
    cards, ranks, points, signs, worth = box.inset(8, 6).rows(5, 1)
    heading, figure = capped_style(canvas, 15, theme.MUTED), capped_style(canvas, 15, theme.CREAM)
    canvas.label(_("Card points"), cards, heading, "centre")
    names, values = ranks.columns(len(Rank), 2), points.columns(len(Rank), 2)
    for rank, name, value in zip(reversed(Rank), names, values, strict=True):
        canvas.label(rank_name(rank), name, figure, "centre")
        canvas.label(str(rank.points), value.moved(0, -2), figure.inked(theme.GOLD), "centre")
    canvas.fill(signs.cut_top(1)[0].moved(0, -2), theme.BRASS)
    (rings, *signs_at), (_under_the_rings, *worths_at) = signs.columns(5), worth.columns(5)
    draw_rings(canvas, Box.around((rings.centre[0], rings.bottom), 22, 22))
    for marriage, sign, value in zip(SUIT_MARRIAGES, signs_at, worths_at, strict=True):
        draw_suit_chip(canvas, marriage.cards[0].suit, Box.around(sign.moved(0, 2).centre, 17, 17))
        canvas.label(str(marriage.points), value.moved(0, 1), figure.inked(theme.GOLD), "centre")
