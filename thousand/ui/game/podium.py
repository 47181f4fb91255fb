"""The players of a finished game on the steps of a podium."""

from thousand.engine import Game
from thousand.players import PERSON
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.paper import slip
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import Players
from thousand.ui.words.names import number

_WIDEST = 176
_STARS = (
    (-1.3, -0.5, 10),
    (-1.05, -0.95, 6),
    (-1.1, 0.05, 6),
)  # across and down in widths of the face, and the radius
_CLIMB = 0.55  # the share of the whole rise that one step takes


def places(game: Game) -> dict[int, int]:
    """Each seat's place from 0, the best first. Those who tie share one."""
    scores = {seat: (seat in game.winners, game.totals[seat]) for seat in game.rules.seats}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return {
        seat: 0 if seat in game.winners else sum(other > scores[seat] for other in scores.values())
        for seat in ranked
    }


def draw_podium(canvas: Canvas, box: Box, game: Game, players: Players, risen: float) -> None:
    """As `risen` goes from 0 to 1 the steps come up out of the box's foot, the winner's last."""
    placed = places(game)
    first, second, *others = placed
    row = Box.around(box.centre, min(box.w, _WIDEST * len(placed)), box.h)
    steps = dict(zip((second, first, *others), row.columns(len(placed), 6), strict=True))
    lowest, face = canvas.line_height(ink.STRONG) + 58, min(130, box.h * 0.33)
    rise = (box.h - 1.75 * face - lowest) / (len(placed) - 1)
    with canvas.clipped(box.inset(-60, 0)):
        for order, (seat, place) in enumerate(placed.items()):
            start = (1 - _CLIMB) * (1 - order / (len(placed) - 1))
            progress = min(1, max(0, (risen - start) / _CLIMB))
            share = 1 - (1 - progress) ** 3  # it slows as it arrives
            height = lowest + min(rise, 96 / (len(placed) - 1)) * (len(placed) - 1 - place)
            step = steps[seat]._replace(y=box.bottom - height * share, h=height + 20)
            size = face if seat in game.winners else face * 0.76
            x, y = step.centre[0], step.y - size / 2 - 4
            if seat == PERSON and seat in game.winners:
                draw_laurels(canvas, (x, y), size, share)
                for side in (-1, 1):
                    for across, down, radius in _STARS:
                        canvas.star(
                            (x + side * across * size * share, y + down * size), radius, theme.BRIGHT_GOLD
                        )
            _draw_step(canvas, step, place, seat, players.name(seat), game.totals[seat])
            mood: Mood = "happy" if seat in game.winners else "calm"
            inward = x > box.centre[0] + 1
            canvas.portrait(
                players[seat].face,
                mood,
                (x, y),
                size,
                theme.SEAT_COLOURS[seat],
                flipped=inward,
            )
            if seat in game.winners and seat != PERSON:  # the person has the laurels instead
                canvas.emblem("crown", (x, y - size * 0.58), size * 0.4)


def draw_banner(canvas: Canvas, room: Box, text: str, *, won: bool) -> None:
    """A ribbon with two tails. Only the person's own win has it in crimson."""
    cloth, colour = (theme.CRIMSON, theme.BRIGHT_GOLD) if won else (theme.PAPER, theme.INK)
    style = theme.Style(42 if won else 32, colour, face="display")
    band = Box.around(room.centre, min(room.w - 100, max(320, canvas.text_width(text, style) + 110)), room.h)
    for side, edge in ((-1, band.x), (1, band.right)):
        tail = ((-24, 16), (56, 16), (36, band.h / 2 + 14), (56, band.h + 12), (-24, band.h + 12))
        canvas.line([(edge + side * out, band.y + down) for out, down in tail], theme.shaded(cloth, 0.72), 0)
    slip(canvas, band, 4, cloth)
    canvas.outline(band.inset(5), theme.RULE, 2, 1.4)
    canvas.label(text, band.inset(20, 0), style, "centre", may_cut=True)


def _draw_step(canvas: Canvas, box: Box, place: int, seat: int, name: str, total: int) -> None:
    canvas.fill(box, theme.TINT if place else theme.HONEY, 8)
    canvas.outline(box.inset(5), theme.RULE, 5, 1.4)
    words, rest = box.inset(10, 12).cut_top(canvas.line_height(ink.STRONG))
    figure, rest = rest.cut_top(38)
    with read_as(canvas, f"{name}: {number(total)}"):
        canvas.label(name, words, ink.STRONG.inked(theme.SEAT_INKS[seat]), "centre", may_cut=True)
        canvas.label(number(total), figure, ink.FIGURE, "centre")
    if not place:
        canvas.emblem("trophy", rest.cut_bottom(10)[1].centre, min(52, rest.h - 16))
