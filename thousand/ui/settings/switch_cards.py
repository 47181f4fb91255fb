"""Things that are on or off, as cards on a strip of felt. One that is on is pushed forward and sealed."""

from collections.abc import Mapping

from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import baize, centred, slip, tick

_WIDEST, _GAP, _AIR, _PUSH = 136, 12, 18, 8
_PICTURE = 80
_NAME = ink.STRONG._replace(size=13)


def switch_cards(page: Page, column: Column, switches: Mapping[Action, Emblem]) -> None:
    canvas, cards = page.canvas, list(switches.items())
    across = min(len(cards), 3 if canvas.appearance.large_text else 5)
    width = min(
        _WIDEST * (1 + 0.5 * canvas.appearance.large_text), (column.rest.w - 2 * _AIR + _GAP) / across - _GAP
    )
    words = max(canvas.text_height(action.label, _NAME, width - 18) for action in switches)
    height = _PICTURE + max(words, 2 * canvas.line_height(_NAME)) + 22 + _PUSH
    rows = [cards[start : start + across] for start in range(0, len(cards), across)]
    table = column.take(len(rows) * (height + _GAP) - _GAP + 2 * _AIR, 4)
    baize(canvas, table)
    for row, line in zip(rows, table.inset(_AIR).rows(len(rows), _GAP), strict=True):
        line = line.inset((line.w - len(row) * (width + _GAP) + _GAP) / 2, 0)
        for (action, emblem), place in zip(row, line.columns(len(row), _GAP), strict=True):
            card = (place.cut_bottom if action.on else place.cut_top)(_PUSH)[1]
            lit = page.controls.hovered == action.id
            slip(canvas, card, 9, theme.HONEY if action.on else theme.LEAF if lit else theme.PAPER)
            canvas.outline(card.inset(4), theme.CRIMSON if lit else theme.RULE, 6)
            picture, name = card.inset(9, 11).cut_top(_PICTURE)
            canvas.emblem(emblem, picture.centre, _PICTURE - 22)
            centred(canvas, name, action.label, _NAME)
            seal = card.right - 18, card.y + 18
            if action.on:
                tick(canvas, seal)
            else:
                canvas.outline(Box.around(seal, 17, 17), theme.FADED_INK, 9, 1.2)
            page.offer(action.control(place))
