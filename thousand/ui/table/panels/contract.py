"""The marker: a large trump, the contract, and how much of it the declarer has taken."""

from thousand.bots.endgame import must_declare
from thousand.engine.board import Ending, Phase
from thousand.engine.outlook import contract_outcome, points_left, result_between
from thousand.engine.seats import Seat
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Align, Canvas
from thousand.ui.table.cards.marks import capped_style, draw_plaque
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _

_COIN = 0.47  # the trump's share of an upright marker's height
_BAR = 4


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
    needed = ""
    if in_play and count is not None:
        row, inside = inside.cut_bottom(_BAR, 2)
        canvas.fill(row, theme.shaded(theme.WINE, 0.45), _BAR / 2)
        canvas.fill(row._replace(w=row.w * min(1, count / view.contract)), colour, _BAR / 2)
        needed = _still_needed(view.contract - count, outcome)
    words, figures = inside.cut_top(inside.h * (0.5 if _is_upright(marker) else 0.42))
    whose = capped_style(canvas, 14, theme.SEAT_COLOURS[view.declarer]).scaled(1.1)
    align: Align = "left" if in_play and not _is_upright(marker) else "centre"
    promise, figure = _promise(view, players), str(view.contract)
    if outcome and _may_deny_points(view):
        needed = _("{points} at stake").format(points=points_left(view))
        promise = needed if _is_upright(marker) else _("You have made")
    canvas.caption(promise, words, whose, align, may_cut=True)
    amount = theme.Style(min(22, figures.h), bold=True, grows=False)
    canvas.label(figure, figures, amount, align)
    if needed and not _is_upright(marker):
        rest = figures.cut_left(canvas.text_width(figure, amount), 5)[1]
        canvas.label(needed, rest.moved(0, 2), capped_style(canvas, 13, colour).scaled(1.08), "right")


def draw_trump(canvas: Canvas, marker: Box, view: View) -> None:
    coin = _coin_of(marker)
    if view.trump is None:
        draw_plaque(canvas, coin, theme.RULE, 1.5)
        words = coin.inset(coin.w * 0.06, coin.h * 0.26)
        canvas.caption(_("No trump"), words, capped_style(canvas, 12, theme.MUTED))
        return
    draw_plaque(canvas, coin, theme.RULE, 3, ground=theme.LEAF)
    canvas.sign(view.trump, coin.centre, coin.h * 0.62)


def _may_deny_points(view: View) -> bool:
    """Whether the person declares, the game goes on, and an opponent would score whatever they took."""
    if view.declarer != PERSON or view.phase is not Phase.PLAY or points_left(view) == 0:
        return False
    if all(must_declare(view, seat) for seat in view.seating.opponents(PERSON)):
        return False
    _best, worst = result_between(view)
    return worst.winners != (PERSON,)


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
        plaque = marker.inset(coin.w / 2, 3)
        return plaque, plaque.inset(10, 5)
    plaque = marker.cut_left(coin.w / 2)[1].inset(0, 1)
    return plaque, plaque.cut_left(coin.w / 2)[1].inset(9, 5)


def _promise(view: View, players: Players) -> str:
    """The words before the amount, as in "Ola plays for"."""
    assert view.declarer is not None
    may_raise = view.phase in (Phase.TAKING, Phase.GIVING, Phase.NAMING) and view.rules.raise_after_talon
    if may_raise or view.ending is Ending.CONCEDED:
        return players.either(view.declarer, _("You have bid"), _("{name} has bid"))
    return players.either(view.declarer, _("You play for"), _("{name} plays for"))


def _still_needed(points: int, outcome: bool | None) -> str:
    if outcome is None:
        return _("{points} to go").format(points=max(0, points))
    return _("Made") if outcome else _("Missed")
