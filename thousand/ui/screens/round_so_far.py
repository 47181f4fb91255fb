"""The last trick, the auction and the talon, as far as the person has seen them."""

from collections.abc import Sequence

from thousand.engine.cards import Card
from thousand.engine.seats import clockwise_from, left_of
from thousand.engine.view import View
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import call_name

_MOST_CALLS = 7  # shown for each seat; a longer run of bids keeps its latest


class RoundSoFar(Dialog):
    def __init__(self, view: View, players: Players) -> None:
        super().__init__()
        self._view = view
        self._players = players

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.LAST_TRICK else intent)

    def draw(self, page: Page) -> None:
        canvas, view, name = page.canvas, self._view, self._players.name
        cards, auction = dialog(page, _("The round so far"), 740, 336, [closing(self.close)]).cut_top(206, 8)
        trick, talon = cards.columns(2, 16)
        plays = view.tricks[-1].plays if view.tricks else ()
        taken = [
            (card, f"✓ {name(seat)}" if seat == view.tricks[-1].winner else name(seat))
            for seat, card in plays
        ]
        _draw_cards(canvas, trick, _("Last trick"), taken, _("No trick has been played."))
        _draw_cards(
            canvas, talon, _("The talon"), [(card, "") for card in view.talon], _("It has not been shown.")
        )
        heading, auction = auction.cut_top(34)
        canvas.label(_("The auction"), heading, theme.HEADING)
        if view.declarer is not None and not view.calls:
            canvas.paragraph(
                _("There is no auction: a player on the barrel is the declarer."), auction, theme.BODY
            )
            return
        for seat, row in zip(clockwise_from(left_of(view.dealer)), auction.rows(3), strict=True):
            calls = [call_name(amount) for caller, amount in view.calls if caller == seat]
            shown = calls if len(calls) <= _MOST_CALLS else [calls[0], "…", *calls[2 - _MOST_CALLS :]]
            who, what = row.cut_left(150, 12)
            canvas.label(name(seat), who, theme.STRONG, may_cut=True)
            canvas.label(" → ".join(shown) or "—", what, theme.BODY)


def _draw_cards(
    canvas: Canvas, box: Box, title: str, cards: Sequence[tuple[Card, str]], otherwise: str
) -> None:
    heading, well = box.cut_top(32)
    canvas.label(title, heading, theme.HEADING)
    canvas.fill(well, theme.WELL, 10)
    if not cards:
        canvas.label(otherwise, well.inset(12), theme.SMALL, "centre")
    for (card, caption), cell in zip(cards, well.inset(10, 8).columns(3, 4), strict=False):
        below, above = cell.cut_bottom(24 if caption else 0)
        canvas.card(card, above.centre, 88)
        canvas.label(caption, below, theme.SMALL.inked(theme.CREAM), "centre", may_cut=True)
