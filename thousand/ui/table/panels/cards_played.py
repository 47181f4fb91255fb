"""The panel of the cards played: which are gone, who lacks a suit, and which marriages may still come."""

from functools import partial
from typing import Literal

from thousand.coach.tracking import possible_marriages, suits_lacked
from thousand.engine.cards import PACK, Card, Rank, Suit
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pack import suit_ink
from thousand.ui.table.cards.marks import capped_style, draw_reference_card, draw_suit_chip
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, rank_name
from thousand.ui.words.names import marriage_name

Whereabouts = Literal["held", "unseen", "gone"]


def draw_cards_played(page: Page, box: Box, view: View, players: Players) -> None:
    canvas = page.canvas
    opponents = view.seating.opponents(view.seat)
    lacking = {seat: suits for seat in opponents if (suits := suits_lacked(view, seat))}
    line = box.h / 9.8  # the height of a line of text
    draw_reference_card(canvas, box)
    page.claim("cards played", box)
    title, rest = box.inset(8, 6).cut_top(line * 1.15, 1)
    foot, grid = rest.cut_bottom(line * 1.9, 3)
    canvas.label(_("Cards played"), title, capped_style(canvas, 15, theme.MUTED), "centre")
    _draw_grid(canvas, grid, view)
    if not lacking:  # the notes on who lacks a suit take the legend's place
        _draw_key(canvas, foot)
    for (seat, suits), row in zip(lacking.items(), foot.rows(max(2, len(lacking))), strict=False):
        signs = " ".join(suit.symbol for suit in suits)
        text = _("{name}: no {suits}").format(name=players.name(seat), suits=signs)
        canvas.label(
            text, row.moved(0, -1), capped_style(canvas, line * 0.76, theme.SEAT_COLOURS[seat]), may_cut=True
        )
    tip = partial(_marriages_left, view)
    page.offer(
        Control("cards-played-legend", box, label=_("Cards played"), role="text", enabled=False, tip=tip)
    )


def _draw_grid(canvas: Canvas, grid: Box, view: View) -> None:
    """A row of small cards for each suit, with a ring round each marriage that is still possible."""
    marriages = {marriage.suit for marriage in possible_marriages(view)}
    whereabouts: dict[Card, Whereabouts] = dict.fromkeys(PACK, "gone")
    whereabouts.update(dict.fromkeys(view.unseen, "unseen"))
    whereabouts.update(dict.fromkeys(view.hand, "held"))
    for suit, row in zip(reversed(Suit), grid.rows(len(Suit), 3), strict=True):
        sign, *cells = row.columns(1 + len(Rank), 3)
        draw_suit_chip(canvas, suit, sign)
        ink = suit_ink(suit, canvas.appearance.pack.four_colour)
        places = dict(zip(reversed(Rank), cells, strict=True))
        for rank, cell in places.items():
            _draw_cell(canvas, cell, whereabouts[Card(suit, rank)], rank_name(rank), ink)
        if suit in marriages:
            _ring(canvas, places[Rank.KING].joined(places[Rank.QUEEN]))


def _draw_cell(
    canvas: Canvas, cell: Box, where: Whereabouts, text: str = "", ink: theme.Colour = theme.INK
) -> None:
    """A small card, which leaves a gap once it is gone."""
    if where == "gone":
        canvas.tint(cell, theme.CREAM, 2, 30)
        return
    canvas.fill(cell, theme.HONEY if where == "held" else theme.LEAF, 2)
    canvas.label(text, cell.inset(2, 0), capped_style(canvas, cell.h * 0.7, ink), "centre")


def _ring(canvas: Canvas, box: Box) -> None:
    canvas.outline(box.inset(-1), theme.LIT_CRIMSON, 3, 2)


def _draw_key(canvas: Canvas, box: Box) -> None:
    """The legend under the grid, in two rows of two."""
    meanings: dict[Whereabouts | None, str] = {
        "held": _("yours"),
        "unseen": _("still out"),
        "gone": _("gone"),
        None: _("marriage"),
    }
    cells = [cell for row in box.rows(2) for cell in row.cut_left(row.w * 0.44, 5)]
    for (where, meaning), cell in zip(meanings.items(), cells, strict=True):
        sample, words = cell.cut_left(11, 3)
        sample = Box.around(sample.centre, 9, 9)
        if where:
            _draw_cell(canvas, sample, where)
        else:
            _ring(canvas, sample)
        canvas.label(meaning, words, capped_style(canvas, cell.h * 0.76, theme.MUTED))


def _marriages_left(view: View) -> str:
    if marriages := ", ".join(map(marriage_name, possible_marriages(view))):
        return _("Marriages still possible: {marriages}").format(marriages=marriages)
    return _("No marriage is possible any more.")
