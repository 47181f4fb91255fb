"""The marker: a large trump, the contract, and how much of it the declarer has taken."""

from thousand.engine.board import Ending, Phase
from thousand.engine.outlook import contract_outcome
from thousand.engine.seats import Seat
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import capped_style, draw_plaque
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _

_COIN = 0.47  # the trump's share of an upright marker's height
_BAR = 5


def verdict_colour(seat: Seat, *, succeeded: bool) -> theme.Colour:
    """Green and red are for the person's own fortunes. Another's success has the colour of their seat."""
    if seat == PERSON:
        return theme.GOOD if succeeded else theme.BAD
    return theme.SEAT_COLOURS[seat] if succeeded else theme.CREAM


def draw_contract(canvas: Canvas, marker: Box, view: View, count: int | None, players: Players) -> None:
    """`count` is the declarer's points so far, or None if the person counts without help."""
    assert view.declarer is not None
    in_play = view.phase is Phase.PLAY or bool(view.tricks)
    plaque, inside = _plaque_of(marker, with_coin=in_play)
    draw_plaque(canvas, plaque, theme.GOLD if view.doubled else theme.RULE, 1.5, 12, ground=theme.WINE)
    if in_play:
        draw_trump(canvas, marker, view)
    # While a marriage's points are still flying, the outcome is not shown yet.
    outcome = contract_outcome(view) if in_play and count == view.count(view.declarer) else None
    colour = theme.CREAM if outcome is None else verdict_colour(view.declarer, succeeded=outcome)
    if in_play and count is not None:
        row, inside = inside.cut_bottom(2 * _BAR if _is_upright(marker) else inside.h * 0.42)
        if not _is_upright(marker):
            row = _draw_still_needed(canvas, row, view.contract - count, outcome, colour)
        bar = Box.around(row.centre, row.w, _BAR)
        canvas.fill(bar, theme.shaded(theme.WINE, 0.45), _BAR / 2)
        canvas.fill(bar._replace(w=bar.w * min(1, count / view.contract)), colour, _BAR / 2)
    _draw_promise(canvas, inside, view, players, upright=_is_upright(marker))


def draw_trump(canvas: Canvas, marker: Box, view: View) -> None:
    coin = _coin_of(marker)
    if view.trump is None:
        draw_plaque(canvas, coin, theme.RULE, 1.5)
        words = coin.inset(coin.w * 0.04, coin.h * 0.27)
        canvas.caption(_("No trump"), words, capped_style(canvas, 12, theme.MUTED))
        return
    draw_plaque(canvas, coin, theme.RULE, 3, ground=theme.LEAF)
    canvas.sign(view.trump, coin.centre, coin.h * 0.62)


def _is_upright(marker: Box) -> bool:
    return marker.w < 2 * marker.h


def _coin_of(marker: Box) -> Box:
    """The trump is on top of an upright marker, and otherwise at its left end."""
    if _is_upright(marker):
        size = marker.h * _COIN
        return Box(marker.centre[0] - size / 2, marker.y, size, size)
    return marker.cut_left(marker.h)[0]


def _plaque_of(marker: Box, *, with_coin: bool) -> tuple[Box, Box]:
    """The plaque, which runs under the coin, and the part of it that is free for words."""
    coin = _coin_of(marker)
    if _is_upright(marker):
        plaque = marker.cut_top(coin.h * 0.8)[1]
        return plaque, plaque.cut_top(coin.h * 0.16 if with_coin else 0)[1].inset(6, 5)
    if not with_coin:
        plaque = marker.inset(coin.w / 2, marker.h * 0.16)
        return plaque, plaque.inset(10, 4)
    plaque = marker.cut_left(coin.w / 2)[1].inset(0, 2)
    return plaque, plaque.cut_left(coin.w / 2)[1].inset(12, 5)


def _draw_promise(canvas: Canvas, box: Box, view: View, players: Players, *, upright: bool) -> None:
    """Who has promised how much, as in "Ola plays for 120"."""
    assert view.declarer is not None
    may_raise = view.phase in (Phase.TAKING, Phase.GIVING, Phase.NAMING) and view.rules.raise_after_talon
    if may_raise or view.ending is Ending.CONCEDED:
        whose = players.either(view.declarer, _("You have bid"), _("{name} has bid"))
    else:
        whose = players.either(view.declarer, _("You play for"), _("{name} plays for"))
    amount, colour = str(view.contract), theme.SEAT_COLOURS[view.declarer]
    large = theme.Style(min(23, box.h * (0.56 if upright else 0.9)) / canvas.text_growth, bold=True)
    if upright:
        words, figure = box.rows(2)
        canvas.caption(whose, words, capped_style(canvas, 14, colour), may_cut=True)
    else:
        small = theme.Style(min(16, box.h * 0.66) / canvas.text_growth, colour, bold=True)
        figure_width = canvas.text_width(amount, large) + 8
        line = Box.around(box.centre, min(box.w, canvas.text_width(whose, small) + figure_width), box.h)
        figure, words = line.cut_right(figure_width)
        canvas.caption(whose, words, small, may_cut=True)
    canvas.label(amount, figure, large, "centre" if upright else "right")


def _draw_still_needed(
    canvas: Canvas, row: Box, points: int, outcome: bool | None, colour: theme.Colour
) -> Box:
    """The points still needed, or the outcome, at the end of the row. Returns the rest of the row."""
    if outcome is None:
        text = _("{points} to go").format(points=max(0, points))
    else:
        text = _("Made") if outcome else _("Missed")
    style = theme.Style(min(13, row.h * 0.8) / canvas.text_growth, colour, bold=True)
    words, rest = row.cut_right(canvas.text_width(text, style), 6)
    canvas.label(text, words, style, "right")
    return rest
