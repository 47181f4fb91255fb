"""The race to 1000 along the top of the window, with the barrel or the lock on it."""

from collections.abc import Sequence

from thousand.engine.rules import Rules
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.words.cast import Players

_TOKEN = 32
_APART = 19  # tokens closer than this would hide one another
_START = 2 * _APART + 12  # room for three tokens at 0
_TRACK = (96, 72, 50)
_PEG = (30, 22, 16)  # a hole at every hundred, as on a scoring board
_HOME_STRETCH = (168, 136, 70)


def draw_race(canvas: Canvas, box: Box, totals: Sequence[float], rules: Rules, players: Players) -> None:
    figures = theme.Style(11, theme.MUTED)
    goal, track = box.cut_right(canvas.text_width(str(GOAL), theme.TAG) + 18, 12)
    track = Box(track.x + _START, box.y + 13, track.w - _START, 10)
    middle = track.centre[1]

    def x_of(total: float) -> float:
        return track.x + track.w * max(0, min(total, GOAL)) / GOAL

    hurdle = rules.lock_at if rules.barrel == "lock" else BARREL
    x = x_of(hurdle)
    canvas.fill(track.inset(-5, 0), _TRACK, 5)
    canvas.fill(track.cut_left(x - track.x)[1]._replace(w=goal.centre[0] - x), _HOME_STRETCH)
    for hundred in range(0, hurdle, 100):
        canvas.fill(Box.around((x_of(hundred), middle), 4, 4), _PEG, 2)
    if rules.barrel == "lock":
        canvas.outline(Box.around((x, middle - 3), 16, 24), theme.MUTED, 8, 3)
        canvas.fill(Box.around((x, middle + 7), 24, 19), theme.GOLD, 4)
        canvas.fill(Box.around((x, middle + 7), 4, 8), theme.INK, 2)
    else:
        canvas.image("barrel.png", Box.around((x, middle + 3), 40, 40))
    canvas.label(str(hurdle), Box.around((x, middle + 30), 60, 14), figures, "centre")
    finish = Box.around((goal.centre[0], middle), goal.w, canvas.line_height(theme.TAG) + 4)
    canvas.fill(finish, _PEG, finish.h / 2)
    canvas.outline(finish, theme.GOLD, finish.h / 2, 1.5)
    canvas.label(str(GOAL), finish, theme.TAG.inked(theme.BRIGHT_GOLD), "centre")
    behind: list[tuple[int, float]] = []
    for seat in sorted(rules.seats, key=lambda seat: -totals[seat]):
        behind.append((seat, min([x_of(totals[seat]), *(x - _APART for _, x in behind)])))
    for seat, x in reversed(behind):
        # It climbs over the barrel, which stays in view.
        on_top = 11 * max(0, 1 - (abs(x - x_of(hurdle)) / 34) ** 2)
        colour = theme.SEAT_COLOURS[seat]
        canvas.portrait(players[seat].face, "calm", (x, middle - on_top), _TOKEN, colour)
