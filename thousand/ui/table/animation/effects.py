"""What the big moments are made of: spans of progress, flying points, sparks and a banner."""

import math

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import draw_plaque
from thousand.ui.table.cards.sprites import ease
from thousand.ui.table.layout import Layout
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip

_SPARKS = 12
_FLOWERS = 30  # the room for one at each end of a banner's title


def between(progress: float, start: float, end: float) -> float:
    """The progress, from 0 to 1, of the part of a moment that runs from `start` to `end`."""
    return max(0, min(1, (progress - start) / (end - start)))


def towards(start: Point, goal: Point, share: float) -> Point:
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def draw_points(canvas: Canvas, centre: Point, text: str, colour: theme.Colour) -> None:
    """A number of points on a small plaque."""
    style = theme.Style(22, colour, bold=True, grows=False)
    chip = Box.around(centre, canvas.text_width(text, style) + 24, 34)
    draw_plaque(canvas, chip, colour, 1.5)
    canvas.label(text, chip, style, "centre")


def draw_sparks(canvas: Canvas, centre: Point, progress: float) -> None:
    """Stars fly outward in an arc, and shrink away."""
    if not 0 < progress < 0.7:
        return
    for index in range(_SPARKS):
        turn = math.pi * (index + 0.5) / _SPARKS
        reach = ease(progress / 0.7) * (1 + index % 3 * 0.22)
        spot = centre[0] + math.cos(turn) * reach * 200, centre[1] - math.sin(turn) * reach * 70
        canvas.star(spot, (8 + index % 3 * 4) * min(1, (0.7 - progress) * 5), theme.BRIGHT_GOLD)


def draw_banner(page: Page, layout: Layout, title: str, note: str) -> Box:
    """A paper banner with a title and a note, just above the hand. Returns the banner's box."""
    canvas, room = page.canvas, layout.words
    loud = ink.TITLE._replace(size=23, grows=False)
    quiet = ink.SMALL.inked(theme.INK)
    widest = max(canvas.text_width(title, loud) + 2 * _FLOWERS, canvas.text_width(note, quiet) + 2)
    if widest > room.w - 40:
        quiet = quiet._replace(grows=False)
    width = min(room.w - 40, widest)
    head = canvas.line_height(loud)
    banner = layout.above_the_hand(width + 40, head + canvas.text_height(note, quiet, width) + 14)
    slip(canvas, banner)
    canvas.outline(banner.inset(4), theme.RULE, 9, 1.4)
    heading, rest = banner.inset(20, 6).cut_top(head)
    canvas.label(title, heading.inset(_FLOWERS, 0), loud, "centre", may_cut=True)
    reach = min(canvas.text_width(title, loud), heading.w - 2 * _FLOWERS) / 2 + _FLOWERS * 0.6
    for side in (-1, 1):
        canvas.tulip((heading.centre[0] + side * reach, heading.centre[1]), 22, -90 * side)
    canvas.paragraph(note, rest, quiet, "centre")
    page.claim("words", banner)
    return banner
