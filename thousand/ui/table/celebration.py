"""The flourish for a marriage: its cards fan out under a burst of its suit."""

import math

from thousand.engine.marriages import Marriage
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.sprites import ease

_SPARKS = 14


def draw_marriage(
    canvas: Canvas, room: Box, marriage: Marriage, title: str, note: str, progress: float
) -> None:
    """`progress` runs from 0 to 1. At 1, which is all that reduced motion shows, only the banner is left."""
    banner = Box.around(room.centre, min(room.w, 400), room.h).cut_bottom(92)[0]
    spark = "★" if marriage.suit is None else marriage.suit.symbol
    for index in range(_SPARKS if progress < 0.7 else 0):
        turn = math.pi * (index + 0.5) / _SPARKS
        reach = ease(progress / 0.7) * (1 + index % 3 * 0.22)
        x, y = (
            banner.centre[0] + math.cos(turn) * reach * 190,
            banner.centre[1] - math.sin(turn) * reach * 130,
        )
        size = 26 if progress < 0.5 else 18 if progress < 0.6 else 10
        canvas.label(spark, Box.around((x, y), 40, 40), theme.Style(size, theme.BRIGHT_GOLD), "centre")
    canvas.panel(banner, theme.GOLD, 2.5)
    cards, text = banner.inset(12, 14).cut_left(84, 8)
    for index, card in enumerate(marriage.cards):
        offset = index / (len(marriage.cards) - 1) - 0.5
        canvas.card(card, (cards.centre[0] + offset * 28, cards.centre[1]), 46, -offset * 18)
    top, bottom = text.rows(2)
    canvas.label(title, top, theme.HEADING, "centre", may_cut=True)
    canvas.label(note, bottom, theme.BODY, "centre")
