"""The marker beside the trick: a large trump, the contract, and how much of it the declarer has taken."""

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

_COIN = 0.47  # the trump's share of the marker's height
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
    size = marker.h * _COIN
    plaque = marker.cut_top(size * 0.8)[1]
    inside = plaque.cut_top(size * 0.14 if in_play else 0)[1].inset(4, plaque.h * 0.075)
    draw_plaque(canvas, plaque, theme.GOLD if view.doubled else theme.BRASS, 1.5, 11, ground=theme.WINE)
    if in_play:
        draw_trump(canvas, marker, view)
    has_bar = count is not None and in_play
    bar, inside = inside.cut_bottom(_BAR if has_bar else 0, 2)
    words, amount = inside.cut_top(inside.h * 0.48)
    style = capped_style(canvas, 14, theme.SEAT_COLOURS[view.declarer])
    canvas.caption(_whose(view, players), words, style, may_cut=True)
    # While a marriage's points are still flying, the outcome is not shown yet.
    outcome = contract_outcome(view) if has_bar and count == view.count(view.declarer) else None
    colour = theme.CREAM if outcome is None else verdict_colour(view.declarer, succeeded=outcome)
    style = theme.Style(min(26, amount.h) / canvas.text_growth, colour, bold=True)
    canvas.label(str(view.contract), amount, style, "centre")
    if outcome is not None:
        beside = amount.centre[0] + canvas.text_width(str(view.contract), style) / 2 + 10, amount.centre[1]
        canvas.icon("check" if outcome else "x", beside, 15, colour)
    if count is not None and has_bar:
        bar = bar.inset(4, 0)
        canvas.fill(bar, theme.shaded(theme.WINE, 0.45), 2.5)
        canvas.fill(bar._replace(w=bar.w * min(1, count / view.contract)), colour, 2.5)


def _whose(view: View, players: Players) -> str:
    """The words above the amount."""
    assert view.declarer is not None
    may_raise = view.phase in (Phase.TAKING, Phase.GIVING, Phase.NAMING) and view.rules.raise_after_talon
    if may_raise or view.ending is Ending.CONCEDED:
        return players.either(view.declarer, _("You have bid"), _("{name} has bid"))
    return players.either(view.declarer, _("You play for"), _("{name} plays for"))


def draw_trump(canvas: Canvas, marker: Box, view: View) -> None:
    """A coin at the top of the marker."""
    size = marker.h * _COIN
    coin = Box(marker.centre[0] - size / 2, marker.y, size, size)
    if view.trump is None:
        draw_plaque(canvas, coin, theme.BRASS, 1.5)
        words = coin.inset(coin.w * 0.08, coin.h * 0.25)
        canvas.caption(_("No trump"), words, capped_style(canvas, 12, theme.MUTED))
        return
    draw_plaque(canvas, coin, theme.RULE, 3, ground=theme.LEAF)
    canvas.sign(view.trump, coin.centre, coin.h * 0.62)
