"""What the far screens share: a ribbon for their title, the game's sign, the room's own thing, confetti."""

import math
from collections.abc import Sequence
from random import Random

from thousand.ui.paint import rooms, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.figures import Figure, head_of
from thousand.ui.words.language import _

_LOGO_SHAPE = 1200 / 540
_CONFETTI = 70
_CONFETTI_COLOURS = (theme.BRIGHT_GOLD, theme.GOLD, theme.LEAF, (255, 140, 150))


def draw_ribbon(canvas: Canvas, room: Box, text: str, *, festive: bool = True) -> None:
    """A band with two tails, as wide as its words need. A festive one is crimson."""
    cloth, colour = (theme.CRIMSON, theme.LEAF) if festive else (theme.PAPER, theme.INK)
    style = theme.Style(room.h * 0.62, colour, face="display", grows=False)
    tail = room.h * 0.7
    wanted = max(room.h * 4.5, canvas.text_width(text, style) + room.h)
    band = Box.around(room.centre, min(room.w - 2 * tail, wanted), room.h)
    for side, edge in ((-1, band.x), (1, band.right)):
        corners = ((-0.4, 0.22), (1, 0.22), (0.62, 0.7), (1, 1.18), (-0.4, 1.18), (-0.4, 0.22))
        points = [(edge + side * out * tail, band.y + down * band.h) for out, down in corners]
        canvas.line(points, theme.shaded(cloth, 0.72), 0)
        canvas.line(points, theme.OUTLINE, 1.6)
    draw_outlined(canvas, band, cloth, 4)
    canvas.outline(band.inset(band.h * 0.09), theme.RULE, 2, 1.2)
    canvas.label(text, band.inset(band.h * 0.25, 0), style, "centre", may_cut=True)


def draw_outlined(canvas: Canvas, box: Box, colour: theme.Colour, radius: float) -> None:
    """In the manner of the rooms: flat colour in a dark line."""
    canvas.fill(box.inset(-1.6), theme.OUTLINE, radius + 1.6)
    canvas.fill(box, colour, radius)


def draw_sign(canvas: Canvas, wall: Box) -> None:
    """The logo over the game's name, standing on the rim."""
    name, above = wall.moved(0, 14).cut_bottom(wall.h * 0.21)
    height = min(above.h - 14, wall.w * 0.9 / _LOGO_SHAPE)
    logo = Box.around(above.cut_bottom(height)[0].centre, height * _LOGO_SHAPE, height)
    board = logo.inset(-4, 0)._replace(h=name.centre[1] - logo.y)  # a busy wall would swallow the logo
    draw_outlined(canvas, board, theme.WOOD, 26)
    canvas.fill(board.inset(5), theme.shaded(theme.FELTS[canvas.appearance.felt], 0.62), 22)
    canvas.outline(board.inset(9), theme.RULE, 18, 1.2)
    canvas.image("logo.png", logo.inset(14, 8).moved(0, 5))
    draw_ribbon(canvas, name, _("Thousand"))


def draw_prop(canvas: Canvas, foot: Point, zoom: float) -> None:
    """The thing that stands on the table in this room."""
    place = Box(*(length * zoom for length in rooms.PROP)).moved(*foot)
    canvas.image(f"rooms/{rooms.prop_file(canvas.appearance.room)}", place)


def draw_confetti(canvas: Canvas, fallen: float, figures: Sequence[Figure]) -> None:
    """Stars that drift down the wall as `fallen` goes from 0 to 1, and hang there, clear of the people."""
    rng, horizon = Random(3), canvas.far.staging.horizon
    people = [head_of(figure.seat, figure.height)._replace(h=horizon).inset(-12, 0) for figure in figures]
    for index in range(_CONFETTI):
        x, rest = rng.uniform(0, canvas.box.w), rng.uniform(8, horizon)
        if not any(person.holds((x, rest)) for person in people):
            spot = x + 14 * (1 - fallen) * math.sin(9 * fallen + index), rest - horizon * (1 - fallen) ** 2
            canvas.star(spot, 6 + index % 3 * 3, _CONFETTI_COLOURS[index % len(_CONFETTI_COLOURS)])
