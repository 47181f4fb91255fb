"""The race to 1000 along the top of the window, with the barrel or the lock on it."""

from collections.abc import Sequence

from thousand.engine.rules import Rules
from thousand.engine.seats import SEATS
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.words.cast import Players

_TOKEN = 28
_APART = 17  # tokens closer than this would hide one another
_START = 2 * _APART + 10  # room for three tokens at 0
_TRACK = (20, 15, 12)
_HOME_STRETCH = (126, 104, 56)


def draw_race(canvas: Canvas, box: Box, totals: Sequence[float], rules: Rules, players: Players) -> None:
    figures = theme.Style(11, theme.MUTED)
    goal, track = box.cut_right(canvas.text_width(str(GOAL), theme.TAG) + 2, 20)
    track = Box(track.x + _START, box.y + 13, track.w - _START, 7)
    middle = track.centre[1]

    def x_of(total: float) -> float:
        return track.x + track.w * max(0, min(total, GOAL)) / GOAL

    hurdle = rules.lock_at if rules.barrel == "lock" else BARREL
    x = x_of(hurdle)
    canvas.fill(track, _TRACK, 3.5)
    canvas.fill(track.cut_left(x - track.x)[1], _HOME_STRETCH, 3.5)
    if rules.barrel == "lock":
        canvas.outline(Box.around((x, middle - 3), 16, 24), theme.MUTED, 8, 3)
        canvas.fill(Box.around((x, middle + 7), 24, 19), theme.GOLD, 4)
        canvas.fill(Box.around((x, middle + 7), 4, 8), theme.INK, 2)
    else:
        canvas.image("barrel.png", Box.around((x, middle + 2), 38, 38))
    canvas.label(str(hurdle), Box.around((x, middle + 30), 60, 14), figures, "centre")
    canvas.label("0", Box.around((track.x, middle + 30), 60, 14), figures, "centre")
    canvas.label(str(GOAL), Box.around((goal.centre[0], middle), goal.w, 14), theme.TAG.inked(theme.GOLD))
    behind: list[tuple[int, float]] = []
    for seat in sorted(SEATS, key=lambda seat: -totals[seat]):
        behind.append((seat, min([x_of(totals[seat]), *(x - _APART for _, x in behind)])))
    for seat, x in reversed(behind):
        on_top = 11 * max(
            0, 1 - (abs(x - x_of(hurdle)) / 34) ** 2
        )  # it climbs over the barrel, which stays in view
        colour = theme.SEAT_COLOURS[seat]
        canvas.portrait(players[seat].face, "calm", (x, middle - on_top), _TOKEN, colour)
