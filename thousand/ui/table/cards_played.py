"""The panel of the 24 cards: which are gone, who lacks a suit, and which marriages may still come."""

from functools import partial

from thousand.coach.tracking import possible_marriages, suits_lacked
from thousand.engine.cards import Card, Rank, Suit
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.marks import fitted
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, rank_name
from thousand.ui.words.names import marriage_name


def draw_cards_played(page: Page, box: Box, view: View, players: Players) -> None:
    canvas = page.canvas
    lacking = {
        seat: suits for seat in view.seating.opponents(view.seat) if (suits := suits_lacked(view, seat))
    }
    line = box.h * 0.16
    box = box._replace(h=box.h - line * (2 - len(lacking)))
    canvas.fill(box, theme.INLAY, 12)
    notes, grid = box.inset(5, 4).cut_bottom(line * len(lacking))
    for suit, row in zip(reversed(Suit), grid.rows(len(Suit), 2), strict=True):
        _draw_suit(canvas, row, suit, view)
    for number, (seat, suits) in enumerate(lacking.items()):
        row = Box(notes.x + 2, notes.y + 2 + number * line, notes.w - 4, line)
        text = _("{name}: no {suits}").format(
            name=players.name(seat), suits=" ".join(suit.symbol for suit in suits)
        )
        canvas.label(text, row, fitted(canvas, line * 0.62, theme.SEAT_COLOURS[seat]), may_cut=True)
    page.offer(
        Control("cards-played-legend", box, label=_("Cards played"), role="text", tip=partial(_legend, view))
    )


def _draw_suit(canvas: Canvas, row: Box, suit: Suit, view: View) -> None:
    sign, *cells = row.columns(1 + len(Rank), 2)
    places = dict(zip(reversed(Rank), cells, strict=True))
    canvas.fill(sign, theme.CREAM, 4)
    canvas.sign(suit, sign.centre, sign.h * 0.8)
    for rank, cell in places.items():
        card = Card(suit, rank)
        if card in view.played:
            canvas.fill(Box.around(cell.centre, 5, 2), theme.MUTED)
            continue
        if card not in view.hand:
            canvas.fill(cell, theme.HOVER, 3)
        ink = theme.BRIGHT_GOLD if card in view.hand else theme.CREAM
        canvas.label(rank_name(rank), cell, fitted(canvas, row.h * 0.74, ink), "centre")
    if any(marriage.suit is suit for marriage in possible_marriages(view)):
        king, queen = places[Rank.KING], places[Rank.QUEEN]
        canvas.outline(king._replace(w=queen.right - king.x).inset(-1, -0.5), theme.GOOD, 5, 1.2)


def _legend(view: View) -> str:
    marriages = ", ".join(map(marriage_name, possible_marriages(view)))
    return "\n".join(
        [
            _("Your cards are gold, those you cannot see are white, and a dash has been played."),
            _("Marriages still possible, ringed in green: {marriages}").format(marriages=marriages)
            if marriages
            else _("No marriage is possible any more."),
        ]
    )
