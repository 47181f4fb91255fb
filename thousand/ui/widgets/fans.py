"""A few cards fanned out, as an ornament or as the picture of a feat."""

from collections.abc import Sequence

from thousand.album.feats import Feat
from thousand.engine.cards import Card, parse_card
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.widgets.reading import unspoken

_WIDEST_STEP = 0.56  # of a card's width
_WIDEST_TURN, _WHOLE_TURN = 13, 36  # degrees, from one card to the next and from the first to the last


def draw_fan(canvas: Canvas, box: Box, cards: Sequence[Card | None], opened: float = 1) -> None:
    width = min(box.h / ASPECT * 0.9, box.w / (1.25 + 0.22 * (len(cards) - 1)))
    gaps = max(1, len(cards) - 1)
    step = min(_WIDEST_STEP * width, (box.w - 1.3 * width) / gaps) * opened
    turn = min(_WIDEST_TURN, _WHOLE_TURN / gaps) * opened
    for index, card in enumerate(cards):
        place = index - (len(cards) - 1) / 2
        drop = width * (place * turn / 60) ** 2
        canvas.card(
            card, (box.centre[0] + place * step, box.centre[1] + drop - width * 0.03), width, -place * turn
        )


def draw_feat(canvas: Canvas, box: Box, feat: Feat, opened: float = 1) -> None:
    draw_fan(canvas, box, [None if name == "??" else parse_card(name) for name in feat.cards.split()], opened)
    if feat.seal:
        side = min(box.h, box.w)
        size = side * 0.46
        seal = Box.around((box.centre[0] + side * 0.5, box.centre[1] + side * 0.3), size, size).within(box)
        canvas.fill(seal, theme.GOLD, size)
        canvas.fill(seal.inset(size * 0.06), theme.CRIMSON, size)
        style = theme.Style(size * min(0.44, 1.2 / len(feat.seal)), theme.LEAF, bold=True, grows=False)
        with unspoken(canvas):
            canvas.label(feat.seal, seal, style, "centre")
