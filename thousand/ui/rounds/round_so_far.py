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
from thousand.ui.widgets.paper import centred, heading
from thousand.ui.words import telling
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import call_name, card_name

_CARD = 86
_ON_FELT = theme.SMALL.inked(theme.CREAM)
_MOST_CALLS = 6  # shown for each seat; a longer run of bids keeps its latest


class RoundSoFar(Dialog):
    clears_table = True

    def __init__(self, view: View, players: Players) -> None:
        super().__init__()
        self._view = view
        self._players = players

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.LAST_TRICK else intent)

    def draw(self, page: Page) -> None:
        canvas, view = page.canvas, self._view
        title, line = canvas.line_height(ink.HEADING) + 6, canvas.line_height(ink.BODY) + 10
        auction_height = title + len(view.seating.playing) * line
        body = dialog(page, _("The round so far"), 776, title + 196 + auction_height, [closing(self.close)])
        auction, cards = body.cut_bottom(auction_height, 14)
        trick, talon = cards.columns(2, 16)
        self._draw_trick(canvas, _felt(canvas, trick, _("The last trick")))
        well = _felt(canvas, talon, _("The talon"))
        if not view.talon:
            centred(canvas, well, _("It has not been shown."), _ON_FELT)
        for card, cell in zip(view.talon, _spots(well, len(view.talon)), strict=False):
            canvas.card(card, cell.centre, _CARD)
        if view.discards:
            laid = _("You laid away {cards}").format(cards=" ".join(map(card_name, view.discards)))
            canvas.label(laid, well.cut_bottom(canvas.line_height(_ON_FELT))[0], _ON_FELT, "centre")
        self._draw_auction(canvas, heading(canvas, auction, _("The auction")))

    def spoken(self) -> list[str]:
        view, players = self._view, self._players
        told = [*telling.last_trick(view, players), telling.talon(view)]
        if view.discards:
            told.append(_("You laid away {cards}").format(cards=telling.listed(view.discards)))
        return [*told, _("The auction"), *telling.auction(view, players)] if view.calls else told

    def _draw_trick(self, canvas: Canvas, box: Box) -> None:
        if not self._view.tricks:
            centred(canvas, box, _("No trick has been played."), _ON_FELT)
            return
        trick = self._view.tricks[-1]
        for (seat, card), cell in zip(trick.plays, _spots(box, len(trick.plays)), strict=True):
            name, style = self._players.name(seat), _ON_FELT
            if seat == trick.winner:
                canvas.outline(cell.inset(0, -2), theme.GOLD, 8, 2)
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
            centred(canvas, box, reasons[view.no_auction], ink.BODY)
            return
        seats = view.seating.clockwise_from(view.opener)
        widest = max(canvas.text_width(self._players.name(seat), ink.STRONG) for seat in seats)
        lines = [self._calls_of(seat) for seat in seats]
        width = (
            box.h / len(seats)
            + 26
            + min(widest, 150)
            + max(canvas.text_width(line, ink.STRONG) for line in lines)
        )
        rows = Box.around(box.centre, min(box.w, width), box.h).rows(len(seats))
        for seat, line, row in zip(seats, lines, rows, strict=True):
            who, what = row.cut_left(row.h + 8 + min(widest, 150), 16)
            face, name = who.inset(0, 1).cut_left(who.h - 2, 8)
            canvas.portrait(self._players[seat].face, "calm", face.centre, face.w, theme.SEAT_COLOURS[seat])
            canvas.label(
                self._players.name(seat), name, ink.STRONG.inked(theme.SEAT_INKS[seat]), may_cut=True
            )
            canvas.label(line, what, ink.STRONG if seat == view.declarer else ink.BODY)

    def _calls_of(self, seat: int) -> str:
        view = self._view
        calls = [call_name(amount) for caller, amount in view.calls if caller == seat]
        if view.went_dark and seat == view.opener:
            calls[0] = _("{amount} in the dark").format(amount=calls[0])
        return " → ".join(calls if len(calls) <= _MOST_CALLS else [calls[0], "…", *calls[2 - _MOST_CALLS :]])


def _felt(canvas: Canvas, box: Box, title: str) -> Box:
    felt = heading(canvas, box, title)
    canvas.fill(felt, theme.FELTS[canvas.appearance.felt], 10)
    return felt.inset(10, 8)


def _spots(box: Box, count: int) -> list[Box]:
    return Box.around(box.centre, min(box.w, count * (_CARD + 24)), box.h).columns(max(1, count), 4)
