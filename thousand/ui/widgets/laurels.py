"""What stands behind a winner's portrait: the four marriages, fanned out, and a glow."""

import math

from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.ui.paint import theme
from thousand.ui.paint.box import Point
from thousand.ui.paint.canvas import Canvas


def draw_laurels(canvas: Canvas, centre: Point, face: float, opened: float = 1) -> None:
    """`face` is the size of the portrait, and `opened` is how far the fan has spread, from 0 to 1."""
    x, y = centre
    reach = face * 0.72 * opened
    for index, card in enumerate(card for marriage in SUIT_MARRIAGES for card in marriage.cards):
        angle = (index - 3.5) * 19
        turn = math.radians(angle)
        canvas.card(
            card, (x + reach * math.sin(turn), y + face * 0.1 - reach * math.cos(turn)), face * 0.54, -angle
        )
    canvas.halo(centre, face * 1.4, theme.BRIGHT_GOLD)
