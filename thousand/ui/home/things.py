"""The ways to play, as things that lie on the table at home. Each is drawn to fill the height of its box."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from thousand.engine.cards import parse_card, parse_cards
from thousand.ui.far.things import draw_outlined
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.cast import COACH
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.fans import draw_fan
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import star, tick
from thousand.ui.words.dates import month_names

_NAME = theme.Style(22, theme.BRIGHT_GOLD, face="display")
_LINE = theme.Style(14)
_LIFT = 5
_PURPLE = (98, 56, 150)


class Thing(NamedTuple):
    action: Action  # its label and its value are written under the picture
    picture: Callable[[Canvas, Box], None]
    width: float = 1  # in shares of the row


def draw_things(page: Page, row: Box, things: Sequence[Thing]) -> None:
    share = row.w / sum(thing.width for thing in things)
    for thing in things:
        place, row = row.cut_left(share * thing.width)
        _draw_thing(page, place.inset(4, 0), thing)


def _draw_thing(page: Page, place: Box, thing: Thing) -> None:
    canvas, action = page.canvas, thing.action
    page.offer(replace(action.control(place), tip=None))
    line, rest = place.cut_bottom(canvas.line_height(_LINE) + 2)
    name, picture = rest.cut_bottom(31, 5)
    picture = picture.cut_bottom(min(picture.h - 4, place.w * 0.98))[0]
    is_lit = page.controls.hovered == action.id
    thing.picture(canvas, picture.moved(0, -_LIFT if is_lit and not page.controls.pressed else 0))
    canvas.label(
        action.label,
        name,
        _NAME.inked(theme.LEAF if is_lit else _NAME.colour).scaled(1 / canvas.text_growth**0.5),
        "centre",
    )
    canvas.caption(action.value, line, _LINE)


def _lettering(size: float, colour: theme.Colour, face: theme.Face = "bold") -> theme.Style:
    return theme.Style(size, colour, face=face, grows=False)


def draw_postcards(room: str, stars: str, canvas: Canvas, box: Box) -> None:
    """The stop that the person has come to, and a stub with their stars."""
    width = min(box.w * 0.92, box.h * 1.42)
    card = Box.around(box.centre, width, min(box.h * 0.92, width * 0.72))
    canvas.tint(card.moved(3, 7), theme.SHADE, 6, 90, 4)
    canvas.tint(card.inset(-1), theme.OUTLINE, 6, angle=-4)
    canvas.tint(card.inset(1), theme.TINT, 5, angle=-4)
    canvas.postcard(room, card, 4)
    stub = Box(card.right - card.w * 0.42, card.bottom - card.h * 0.22, card.w * 0.46, card.h * 0.25)
    draw_outlined(canvas, stub, theme.HONEY, 4)
    sign, figure = stub.inset(5, 0).cut_left(stub.h * 0.8)
    star(canvas, sign.centre, stub.h * 0.38)
    canvas.label(stars, figure, _lettering(stub.h * 0.5, theme.INK), "centre")


def draw_calendar(today: date, played: Sequence[bool], canvas: Canvas, box: Box) -> None:
    leaf = Box.around(box.centre, box.h * 0.88, box.h * 0.94)
    canvas.shadow(leaf.moved(3, 6), 7)
    draw_outlined(canvas, leaf.moved(2, 4), theme.TINT, 7)
    draw_outlined(canvas, leaf, theme.LEAF, 7)
    month, rest = leaf.cut_top(leaf.h * 0.25)
    canvas.fill(month, theme.CRIMSON, 7)
    canvas.fill(month.cut_bottom(7)[0], theme.CRIMSON)
    for across in (0.14, 0.86):
        draw_outlined(canvas, Box.around((leaf.x + leaf.w * across, leaf.y), 5, 12), theme.GOLD, 2.5)
    canvas.label(
        month_names()[today.month - 1],
        month.inset(4, 0),
        _lettering(month.h * 0.52, theme.LEAF),
        "centre",
    )
    deals, day = rest.cut_bottom(leaf.h * 0.26)
    canvas.label(str(today.day), day, _lettering(day.h * 0.86, theme.INK, "display"), "centre")
    for is_played, cell in zip(played, deals.inset(leaf.w * 0.14, 0).columns(len(played)), strict=True):
        if is_played:
            tick(canvas, cell.moved(0, -3).centre)
        else:
            canvas.outline(Box.around(cell.moved(0, -3).centre, 16, 16), theme.RULE, 8, 1.6)


def _draw_volume(canvas: Canvas, box: Box, colour: theme.Colour) -> Box:
    """A closed book. Returns the middle of its cover."""
    cover = Box.around(box.moved(-2, -2).centre, box.h * 0.8, box.h * 0.95)
    canvas.shadow(cover.moved(7, 7), 7)
    draw_outlined(canvas, Box(cover.right - cover.w * 0.26, cover.bottom, cover.w * 0.1, 11), theme.GOLD, 0)
    draw_outlined(canvas, cover.moved(5, 4), theme.PAPER, 6)
    draw_outlined(canvas, cover, colour, 6)
    spine, front = cover.cut_left(cover.w * 0.11)
    canvas.fill(spine, theme.shaded(colour, 0.62), 3)
    canvas.outline(front.inset(cover.w * 0.06), theme.GOLD, 3, 1.2)
    return front.inset(cover.w * 0.12)


def draw_book(done: Sequence[bool], canvas: Canvas, box: Box) -> None:
    """The lessons, with a dot for each."""
    dots, face = _draw_volume(canvas, box, _PURPLE).cut_bottom(box.h * 0.14)
    canvas.portrait(COACH, "happy", face.centre, face.w * 1.04, theme.GOLD)
    for is_done, cell in zip(done, dots.columns(len(done)), strict=True):
        dot = Box.around(cell.centre, cell.w * 0.76, cell.w * 0.76)
        canvas.fill(dot, theme.BRIGHT_GOLD if is_done else theme.shaded(_PURPLE, 0.55), dot.w)


def draw_album(canvas: Canvas, box: Box) -> None:
    front = _draw_volume(canvas, box, theme.CRIMSON)
    draw_fan(canvas, Box.around(front.centre, front.w * 1.12, front.h * 0.7), parse_cards("KH QH"))


def draw_puzzle(canvas: Canvas, box: Box) -> None:
    """A card, and another that is still to be found."""
    (x, y), width = box.centre, box.h * 0.54
    canvas.card(parse_card("TS"), (x - width * 0.2, y + 3), width, 9)
    unknown = Box.around((x + width * 0.2, y + 6), width, width * 1.4)
    canvas.tint(unknown.inset(-1.6), theme.OUTLINE, 7, angle=-7)
    canvas.tint(unknown, theme.HONEY, 6, angle=-7)
    canvas.label(
        "?",
        unknown,
        _lettering(max(theme.LARGE_ALREADY, width * 0.86), theme.CRIMSON, "display"),
        "centre",
    )
