"""The final totals, on a podium that stands on the cloth under the winner's name."""

from thousand.engine import Game
from thousand.ui.far.things import draw_outlined
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import Players
from thousand.ui.words.names import number

_STEP_WIDTH = 164
_STEP_HEIGHTS = (0.5, 0.41, 0.34, 0.3)  # by place, as shares of the podium's height
_FACE, _WINNING_FACE = 0.3, 0.36  # shares of the same
_WORDS = 62  # the height of a name and its total


def places(game: Game) -> dict[int, int]:
    """Each seat's place from 0, the best first. Those who tie share one."""
    scores = {seat: (seat in game.winners, game.totals[seat]) for seat in game.rules.seats}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return {
        seat: 0 if seat in game.winners else sum(other > scores[seat] for other in scores.values())
        for seat in ranked
    }


def draw_podium(canvas: Canvas, box: Box, game: Game, players: Players, arrived: float) -> None:
    """The steps are drawn, and so read aloud, from the first place to the last."""
    ranking = places(game)
    first, second, *others = ranking
    row = Box.around(box.centre, _STEP_WIDTH * len(ranking), box.h)
    columns = dict(zip((second, first, *others), row.columns(len(ranking), 8), strict=True))
    for seat, place in ranking.items():
        step = columns[seat].cut_bottom(max(_WORDS + 6, box.h * _STEP_HEIGHTS[place]))[0]
        size = box.h * (_FACE if place else _WINNING_FACE)
        centre = step.centre[0], step.y - size / 2 + 5
        if not place:
            draw_laurels(canvas, centre, size * 0.86, 1 - (1 - arrived) ** 3)
        canvas.portrait(
            players[seat].face, "calm" if place else "happy", centre, size, theme.SEAT_COLOURS[seat]
        )
        _draw_step(canvas, step, place, seat, players.name(seat), game.totals[seat])


def _draw_step(canvas: Canvas, box: Box, place: int, seat: int, name: str, total: int) -> None:
    canvas.shadow(box.moved(0, 4), 8)
    draw_outlined(canvas, box, theme.PAPER if place else theme.HONEY, 7)
    medal, words = Box.around(box.centre, box.w - 18, _WORDS).cut_left(40, 2)
    called, figure = words.cut_top(words.h * 0.42)
    with read_as(canvas, f"{name}: {number(total)}"):
        if place:
            canvas.outline(Box.around(medal.centre, 32, 32), theme.RULE, 16, 1.6)
            canvas.label(str(place + 1), medal, ink.HEADING.inked(theme.FADED_INK), "centre")
        else:
            canvas.emblem("trophy", medal.centre, medal.w)
        canvas.label(name, called, ink.STRONG.inked(theme.SEAT_INKS[seat]), "centre", may_cut=True)
        canvas.label(number(total), figure, ink.FIGURE, "centre")
