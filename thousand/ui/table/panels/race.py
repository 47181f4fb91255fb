"""The race to 1000 along the top of the window, with the barrel or the lock on it."""

from collections.abc import Sequence
from functools import partial

from thousand.engine.rules import Rules
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import draw_plaque
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players

_TOKEN = 32
_APART = 27  # tokens closer than this would hide one another
_TRACK = (84, 62, 42)
_PEG = (30, 22, 16)  # a hole at every hundred, as on a scoring board
_FINISH = theme.Style(20, theme.GOLD, face="display")


def draw_race(
    page: Page, box: Box, totals: Sequence[float], rules: Rules, players: Players, *, with_hurdle: bool
) -> None:
    facts = box, totals, rules, players, with_hurdle
    page.part("race", facts, partial(_draw_race, page, *facts))


def _draw_race(
    page: Page, box: Box, totals: Sequence[float], rules: Rules, players: Players, with_hurdle: bool
) -> None:
    canvas = page.canvas
    page.claim("race", box)
    goal, track = box.cut_right(canvas.text_width(str(GOAL), _FINISH) + 6, 18)
    start = (len(totals) - 1) * _APART + _TOKEN / 2 + 4  # room for every token at 0
    track = Box(track.x + start, box.centre[1] - 4.5, track.w - start, 9)
    middle = track.centre[1]

    def x_of(total: float) -> float:
        return track.x + track.w * max(0, min(total, GOAL)) / GOAL

    behind: list[tuple[int, float]] = []
    for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat]):
        behind.append((seat, min([x_of(totals[seat]), *(x - _APART for _, x in behind)])))
    hurdle = rules.lock_at if rules.barrel == "lock" else BARREL
    x = x_of(hurdle)
    canvas.fill(track.inset(-5, 0), _TRACK, 4.5)
    for hundred in range(0, GOAL, 100):
        canvas.fill(Box.around((x_of(hundred), middle), 3.5, 3.5), _PEG, 2)
    if with_hurdle:
        canvas.fill(track._replace(x=x, w=track.right + 12 - x), theme.GOLD, 4.5)
        if rules.barrel != "lock":
            canvas.barrel(Box.around((x, middle + 6), 38, 38))
        elif all(abs(token - x) > _TOKEN - 4 for _, token in behind):  # the gold still shows where it is
            draw_plaque(canvas, Box.around((x, middle), 26, 26), theme.GOLD)
            canvas.icon("lock-key", (x, middle), 15, theme.GOLD)
    canvas.label(str(GOAL), goal, _FINISH)
    for seat, x in reversed(behind):
        climbed = max(0, 1 - ((x - x_of(hurdle)) / 30) ** 4) * (with_hurdle and rules.barrel != "lock")
        spot, size = (x, middle - 12 * climbed), _TOKEN - 8 * round(climbed)
        canvas.portrait(players[seat].face, "calm", spot, size, theme.SEAT_COLOURS[seat])
