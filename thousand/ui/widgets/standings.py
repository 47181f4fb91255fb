"""A game at a glance: each face with its name and total."""

from collections.abc import Sequence

from thousand.players import Player
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import player_name
from thousand.ui.words.names import number


def standings_height(canvas: Canvas) -> float:
    return canvas.line_height(ink.SMALL) + canvas.line_height(ink.HEADING)


def draw_standings(canvas: Canvas, box: Box, players: Sequence[Player], totals: Sequence[int]) -> None:
    for player, total, colour, cell in zip(
        players, totals, theme.SEAT_COLOURS[: len(totals)], box.columns(len(totals), 8), strict=True
    ):
        face, words = cell.cut_left(cell.h, 8)
        canvas.portrait(player.face, "calm", face.centre, face.h, colour)
        name, points = words.cut_top(canvas.line_height(ink.SMALL))
        with read_as(canvas, f"{player_name(player)}: {number(total)}"):
            canvas.label(player_name(player), name, ink.SMALL, may_cut=True)
            canvas.label(number(total), points, ink.HEADING.inked(theme.INK), may_cut=True)
