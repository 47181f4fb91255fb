"""A large card on the home screen: a picture, a name, and how far the person has got."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action, button_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import meter, sheet, slip

_NAME = ink.TITLE._replace(size=24)
_LINE = ink.NOTE.inked(theme.FADED_INK)
_LINK = ink.SMALL_STRONG
_WIDEST, _WIDEST_ROW = 244, 930
_LIFT = 4


class Tile(NamedTuple):
    action: Action  # its value is the line under the name
    name: str
    ground: theme.Colour
    picture: Callable[[Canvas, Box], None]
    progress: float | None = None  # from 0 to 1
    links: Sequence[Action] = ()  # small buttons on a stub that sticks out beneath it


def tile_row(page: Page, box: Box, tiles: Sequence[Tile]) -> None:
    row = Box.around(box.centre, min(box.w, _WIDEST_ROW, (_WIDEST + 16) * len(tiles)), box.h)
    for tile, cell in zip(tiles, row.columns(len(tiles), 16), strict=True):
        _draw_tile(page, cell, tile)


def _link_height(canvas: Canvas) -> float:
    return canvas.line_height(_LINK) + 7


def _draw_tile(page: Page, place: Box, tile: Tile) -> None:
    canvas = page.canvas
    box = place.cut_bottom(_link_height(canvas) + 11)[1]
    page.offer(tile.action.control(box))
    if page.controls.hovered == tile.action.id:
        box = box.moved(0, 0 if page.controls.pressed else -_LIFT)
        canvas.outline(box.inset(-5), theme.BRIGHT_GOLD, 17, 2.5)
    if tile.links:
        stub = Box(box.x + 12, box.bottom - 12, box.w - 24, place.bottom - box.bottom + 12)
        slip(canvas, stub, 10, theme.TINT)
        button_row(page, stub.inset(5).cut_bottom(_link_height(canvas))[0], tile.links, style=_LINK)
    sheet(canvas, box, tulips=False)
    bar, rest = box.inset(16).cut_bottom(7, 3)
    line, rest = rest.cut_bottom(canvas.line_height(_LINE) + 4)
    name, picture = rest.cut_bottom(38, 4)
    canvas.fill(picture, tile.ground, 5)
    with canvas.clipped(picture):
        tile.picture(canvas, picture)
    canvas.label(tile.name, name, _NAME, "centre")
    canvas.caption(tile.action.value, line, _LINE)
    if tile.progress is not None:
        meter(canvas, bar.inset(18, 0).cut_top(5)[0], tile.progress)
