"""The flourishes. Each is drawn from its progress, 0 to 1; reduced motion shows only how it looks at 1."""

import math
from random import Random

from thousand.engine import events
from thousand.engine.cards import PACK
from thousand.engine.scoring import Reason, Result
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table import moments
from thousand.ui.table.beats import Beat
from thousand.ui.table.layout import SIDE, Layout
from thousand.ui.table.sprites import ease
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.sheet import change_colour
from thousand.ui.words.cast import Players
from thousand.ui.words.events import announcement
from thousand.ui.words.language import _
from thousand.ui.words.moments import ending_headline, fortune
from thousand.ui.words.names import signed

_SPARKS = 12
_LIGHTS_DOWN = (140, 140, 140)
_LANDED = 0.4  # of the scoring: the points have reached the plates, and the counting begins


def totals_shown(beat: Beat, progress: float) -> list[float]:
    totals = [float(standing.total) for standing in beat.standings]
    if not isinstance(beat.event, moments.Scored):
        return totals
    counted = max(0, min(1, (progress - _LANDED) / 0.5))
    return [total + beat.event.result.change(seat) * counted for seat, total in enumerate(totals)]


def draw_flourish(canvas: Canvas, layout: Layout, beat: Beat, players: Players, progress: float) -> bool:
    """Returns whether the beat has one."""
    match beat.event:
        case events.Declared((_seat, marriage)) as event:
            room = _banner(canvas, layout, *announcement(event, beat.view, players), progress)
            for index, card in enumerate(marriage.cards):
                offset = index / (len(marriage.cards) - 1) - 0.5
                canvas.card(card, (room.centre[0] + 6 + offset * 36, room.centre[1] - 12), 66, -offset * 22)
        case moments.Decided(declarer, made):
            text, ink = (_("Contract made!"), theme.GOOD) if made else (_("Contract missed"), theme.BAD)
            zoom = 1 + 0.7 * (1 - ease(min(1, progress * 4)))
            spot = layout.centre[0], layout.words.bottom - 54
            if made and declarer == beat.view.seat:
                _burst(canvas, spot, progress)
            canvas.stamp(text, spot, theme.Style(32 * layout.zoom, ink, bold=True), 5, zoom)
        case moments.Scored(result):
            _fly_points(canvas, layout, result, progress)
        case moments.FortuneTurned(seat, reason):
            climbed = reason is Reason.CLIMBED
            room = _banner(canvas, layout, *fortune(seat, reason, players), progress if climbed else 1)
            _ride_the_barrel(canvas, room, seat, players, reason, progress)
        case moments.GameEnded(winners):
            _end_the_game(canvas, layout, beat.view, winners, players, progress)
        case _:
            return False
    return True


def _banner(canvas: Canvas, layout: Layout, title: str, note: str, progress: float) -> Box:
    """Returns the room for a picture at its left."""
    banner = Box.around(layout.words.centre, min(layout.words.w, 460), layout.words.h).cut_bottom(86)[0]
    _burst(canvas, banner.centre, progress)
    canvas.shadow(banner, 14)
    canvas.fill(banner, theme.PANEL, 14)
    canvas.outline(banner, theme.GOLD, 14, 2)
    picture, text = banner.inset(12, 6).cut_left(104, 10)
    top, bottom = text.cut_top(38)
    canvas.label(title, top, theme.Style(23, theme.GOLD, bold=True), "centre")
    canvas.caption(note, bottom, theme.BODY)
    return picture


def _burst(canvas: Canvas, centre: Point, progress: float) -> None:
    for index in range(_SPARKS if progress < 0.7 else 0):
        turn = math.pi * (index + 0.5) / _SPARKS
        reach = ease(progress / 0.7) * (1 + index % 3 * 0.22)
        spot = centre[0] + math.cos(turn) * reach * 220, centre[1] - math.sin(turn) * reach * 130
        canvas.star(spot, (8 + index % 3 * 4) * min(1, (0.7 - progress) * 5), theme.BRIGHT_GOLD)


def _fly_points(canvas: Canvas, layout: Layout, result: Result, progress: float) -> None:
    share = ease(min(1, progress / _LANDED))
    for seat in range(len(result.standings)):
        if change := result.change(seat):
            plate, style = layout.plate(seat), theme.Style(20, change_colour(change), bold=True)
            goal = plate.centre[0] + (-SIDE[seat] or 1) * (plate.w / 2 + 44), plate.centre[1]
            x, y = (start + (end - start) * share for start, end in zip(layout.centre, goal, strict=True))
            chip = Box.around((x, y), canvas.text_width(signed(change), style) + 22, 34)
            canvas.fill(chip, theme.PANEL, 17)
            canvas.outline(chip, style.colour, 17, 1.5)
            canvas.label(signed(change), chip, style, "centre")


def _ride_the_barrel(
    canvas: Canvas, room: Box, seat: int, players: Players, reason: Reason, progress: float
) -> None:
    x, y = room.centre
    colour, face = theme.SEAT_COLOURS[seat], players[seat].face
    if reason is Reason.RESET_AT_555:
        canvas.portrait(face, "surprised", room.centre, 70, colour)
        return
    climbed, share = reason is Reason.CLIMBED, ease(min(1, progress * 3))
    height = share if climbed else 1 - share
    canvas.image("barrel.png", Box.around((x + 12, y + 8), 60, 60))
    spot = x + 12 - 34 * (1 - height), y + 12 - 54 * height - 22 * math.sin(math.pi * height)
    canvas.portrait(face, "proud" if climbed else "surprised", spot, 52, colour)


def _end_the_game(
    canvas: Canvas, layout: Layout, view: View, winners: tuple[int, ...], players: Players, progress: float
) -> None:
    won = view.seat in winners
    x, y = layout.centre[0], layout.window.h * 0.44
    canvas.dim(_LIGHTS_DOWN)
    if won:
        _fountain(canvas, layout.window, progress)
        draw_laurels(canvas, (x, y), 140, ease(min(1, progress * 5)))
    seat = view.seat if won else winners[0]
    canvas.portrait(players[seat].face, "happy", (x, y), 140 if won else 110, theme.SEAT_COLOURS[seat])
    style = theme.Style(42, theme.BRIGHT_GOLD, bold=True) if won else theme.TITLE
    text = ending_headline(winners, players)
    banner = Box.around(
        (x, y + (98 if won else 80)), min(canvas.text_width(text, style) + 64, layout.window.w - 40), 66
    )
    canvas.fill(banner, theme.PANEL, 33)
    canvas.outline(banner, theme.GOLD if won else theme.EDGE, 33, 2.5 if won else 1)
    canvas.label(text, banner.inset(20, 0), style, "centre")


def _fountain(canvas: Canvas, window: Box, progress: float) -> None:
    """The whole pack is thrown into the air, twice."""
    rng = Random(0)
    for index, card in enumerate(PACK * 2):
        drift = rng.uniform(0.3, 0.75) * (-1) ** index  # to either side, clear of the winner
        height, tilt = rng.uniform(0.6, 1.15), PACK.index(card) % 5 - 2
        flight = (progress - index * 0.012) / 0.4
        if 0 < flight < 1:
            x = window.centre[0] + window.w * drift * flight
            canvas.card(
                card, (x, window.h + 60 - window.h * height * 4 * flight * (1 - flight)), 60, tilt * 14
            )
