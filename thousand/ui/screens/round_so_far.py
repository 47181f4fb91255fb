"""The last trick, the auction and the talon, as far as the person has seen them."""

from thousand.engine.board import NoAuction
from thousand.engine.view import View
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.dialog import closing, dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.sheet import draw_player
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import call_name

_CARD = 86
_MOST_CALLS = 6  # shown for each seat; a longer run of bids keeps its latest


class RoundSoFar(Dialog):
    def __init__(self, view: View, players: Players) -> None:
        super().__init__()
        self._view = view
        self._players = players

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.LAST_TRICK else intent)

    def draw(self, page: Page) -> None:
        canvas, view = page.canvas, self._view
        heading, line = canvas.line_height(ink.HEADING) + 6, canvas.line_height(ink.BODY) + 10
        auction_height = heading + len(view.seating.playing) * line
        body = dialog(page, _("The round so far"), 776, heading + 190 + auction_height, [closing(self.close)])
        auction, cards = body.cut_bottom(auction_height, 14)
        trick, talon = cards.columns(2, 16)
        self._draw_trick(canvas, _well(canvas, trick, _("The last trick")))
        well = _well(canvas, talon, _("The talon"))
        if not view.talon:
            _say(canvas, well, _("It has not been shown."))
        for card, cell in zip(view.talon, well.columns(3, 4), strict=False):
            canvas.card(card, cell.centre, _CARD)
        self._draw_auction(canvas, _headed(canvas, auction, _("The auction")))

    def _draw_trick(self, canvas: Canvas, box: Box) -> None:
        if not self._view.tricks:
            _say(canvas, box, _("No trick has been played."))
            return
        trick = self._view.tricks[-1]
        for (seat, card), cell in zip(trick.plays, box.columns(3, 4), strict=True):
            name, style = self._players.name(seat), ink.SMALL.inked(theme.SEAT_INKS[seat])
            if seat == trick.winner:
                canvas.fill(cell.inset(0, -2), theme.HONEY, 8)
                name, style = f"✓ {name}", style._replace(bold=True)
            below, above = cell.cut_bottom(canvas.line_height(style) + 2)
            canvas.card(card, above.centre, _CARD)
            canvas.label(name, below.inset(4, 0), style, "centre", may_cut=True)

    def _draw_auction(self, canvas: Canvas, box: Box) -> None:
        view = self._view
        if view.no_auction:
            reasons = {
                NoAuction.BARREL: _("There is no auction: a player on the barrel is the declarer."),
                NoAuction.GOLDEN: _("There is no auction: this is a golden round."),
            }
            canvas.paragraph(reasons[view.no_auction], box, ink.BODY)
            return
        seats = view.seating.clockwise_from(view.opener)
        widest = max(canvas.text_width(self._players.name(seat), ink.STRONG) for seat in seats)
        for seat, row in zip(seats, box.rows(len(seats)), strict=True):
            calls = [call_name(amount) for caller, amount in view.calls if caller == seat]
            if view.went_dark and seat == view.opener:
                calls[0] = _("{amount} in the dark").format(amount=calls[0])
            shown = calls if len(calls) <= _MOST_CALLS else [calls[0], "…", *calls[2 - _MOST_CALLS :]]
            who, what = row.cut_left(row.h + 8 + min(widest, 150), 16)
            draw_player(canvas, who.inset(0, 2), self._players, seat)
            canvas.label(" → ".join(shown), what, ink.STRONG if seat == view.declarer else ink.BODY)


def _headed(canvas: Canvas, box: Box, title: str) -> Box:
    heading, rest = box.cut_top(canvas.line_height(ink.HEADING), 6)
    canvas.label(title, heading, ink.HEADING)
    return rest


def _well(canvas: Canvas, box: Box, title: str) -> Box:
    well = _headed(canvas, box, title)
    canvas.fill(well, theme.TINT, 10)
    return well.inset(10, 8)


def _say(canvas: Canvas, box: Box, text: str) -> None:
    middle = Box.around(box.centre, box.w, canvas.text_height(text, ink.SMALL, box.w))
    canvas.paragraph(text, middle, ink.SMALL, "centre")
