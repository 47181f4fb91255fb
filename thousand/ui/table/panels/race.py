"""The race to 1000 along the top of the window, with the barrel or the lock on it."""

import math
from collections.abc import Sequence

from thousand.engine.rules import Rules
from thousand.engine.standing import BARREL, GOAL
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import draw_plaque
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players

_TOKEN = 32
_APART = 27  # tokens closer than this would hide one another
_TRACK = (84, 62, 42)
_PEG = (30, 22, 16)  # a hole at every hundred, as on a scoring board
_FINISH = ink.HEADING.inked(theme.GOLD)


def draw_race(
    page: Page, box: Box, totals: Sequence[float], rules: Rules, players: Players, *, with_hurdle: bool
) -> None:
    """A track with each player's face on it at their total. The hurdle is the barrel or the lock."""
    canvas = page.canvas
    page.claim("race", box)
    goal, rest = box.cut_right(canvas.text_width(str(GOAL), _FINISH) + 6, 18)
    start = (len(totals) - 1) * _APART + _TOKEN / 2 + 4  # room for every token at 0
    track = Box(rest.x + start, box.centre[1] - 4.5, rest.w - start, 9)
    middle = track.centre[1]
    tokens = _token_places(track, totals)
    has_barrel = with_hurdle and rules.barrel != "lock"
    hurdle = _x_of(track, rules.lock_at if rules.barrel == "lock" else BARREL)
    canvas.fill(track.inset(-5, 0), _TRACK, 4.5)
    for hundred in range(0, GOAL, 100):
        canvas.fill(Box.around((_x_of(track, hundred), middle), 3.5, 3.5), _PEG, 2)
    if with_hurdle:
        canvas.fill(track._replace(x=hurdle, w=track.right + 12 - hurdle), theme.GOLD, 4.5)
        if has_barrel:
            canvas.barrel(Box.around((hurdle, middle + 6), 38, 38))
        elif all(abs(x - hurdle) > _TOKEN - 4 for x in tokens.values()):  # a token would half hide the lock
            draw_plaque(canvas, Box.around((hurdle, middle), 26, 26), theme.GOLD)
            canvas.icon("lock-key", (hurdle, middle), 15, theme.GOLD)
    canvas.label(str(GOAL), goal, _FINISH)
    for seat, x in reversed(tokens.items()):
        # A token rises on to the barrel as it comes near, and is smaller there.
        climbed = max(0, 1 - ((x - hurdle) / 30) ** 4) if has_barrel else 0
        size = _TOKEN - 8 if climbed > 0.5 else _TOKEN
        canvas.portrait(
            players[seat].face, "calm", (x, middle - 12 * climbed), size, theme.SEAT_COLOURS[seat]
        )


def _x_of(track: Box, total: float) -> float:
    return track.x + track.w * max(0, min(total, GOAL)) / GOAL


def _token_places(track: Box, totals: Sequence[float]) -> dict[int, float]:
    """Each seat's x, the leader's first. A token too close to the one ahead is moved back."""
    places = {}
    furthest = math.inf
    for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat]):
        places[seat] = min(_x_of(track, totals[seat]), furthest)
        furthest = places[seat] - _APART
    return places
