"""A ring and an arrow on the part of the table that is being spoken of."""

from typing import Literal, NamedTuple

from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.layout import Layout
from thousand.ui.widgets.page import Page

_ARROW = ((0, 0), (17, -15), (17, -6), (36, -6), (36, 6), (17, 6), (17, 15))  # from its tip: back, aside


class Spot(NamedTuple):
    thing: Literal["race", "values", "talon", "contract", "hint", "face", "total", "takings", "note"]
    seat: int = PERSON  # whose face, total, takings or note


def draw_spotlight(page: Page, layout: Layout, race: Box, spot: Spot) -> None:
    if box := _box_of(page, layout, race, spot):
        ring = box.inset(-5)
        page.canvas.outline(ring, theme.BRIGHT_GOLD, 16, 3)
        _draw_arrow(page.canvas, layout, ring, spot)


def _box_of(page: Page, layout: Layout, race: Box, spot: Spot) -> Box | None:
    takings = layout.takings(spot.seat)
    match spot.thing:
        case "race":
            return race._replace(w=race.w + 2, h=race.h + 18)
        case "values":
            return layout.side_panel(2)
        case "talon":
            return layout.talon.inset(-5)
        case "contract":
            return layout.status
        case "hint":
            button = page.controls.all.get("hint")
            return button.box if button else None
        case "face":
            plate, top = layout.plate(spot.seat), layout.portrait(spot.seat).y - 12  # the badge too
            return plate._replace(y=top, h=plate.bottom - top)
        case "total":
            return layout.plate(spot.seat)
        case "takings":
            return takings
    return takings._replace(h=2 * takings.h + 4)  # a note lies on either of two lines


def _draw_arrow(canvas: Canvas, layout: Layout, ring: Box, spot: Spot) -> None:
    """From a side on which the words will not cover it."""
    x, y = ring.centre
    if spot.thing in ("race", "hint", "contract"):
        x = ring.right - 36 if spot.thing == "race" else x  # at the goal
        points = [(x + aside, ring.bottom + 4 + back) for back, aside in _ARROW]
    elif spot.thing == "values":
        points = [(x + aside, ring.y - 4 - back) for back, aside in _ARROW]
    elif x > layout.centre[0] - 1:
        points = [(ring.x - 4 - back, y + aside) for back, aside in _ARROW]
    else:
        points = [(ring.right + 4 + back, y + aside) for back, aside in _ARROW]
    canvas.line(points, theme.BRIGHT_GOLD, 0)
    canvas.line([*points, points[0]], theme.INK, 1.5)
