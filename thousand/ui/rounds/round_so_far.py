"""The last trick, the auction and the talon, as far as the person has seen them."""

from thousand.engine.board import NoAuction
from thousand.engine.cards import Card
from thousand.engine.seats import Seat
from thousand.engine.view import View
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.scene import Dialog
from thousand.ui.speech import position_phrases
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.dialog import close_button, draw_dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import (
    LARGE_GAP,
    SMALL_GAP,
    Heading,
    Label,
    Text,
    Widget,
    card_picture,
    portrait,
    space,
)
from thousand.ui.widgets.wrappers import Centred, Panel, Sized, Steady, on_felt
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import call_name, card_name

_CARD = 86
_CARDS_HEIGHT = 160  # so that the two panels are alike, whatever they hold
_FACE = 30
_ON_FELT = theme.SMALL.inked(theme.CREAM)
_MOST_CALLS = 6  # shown for each seat; a longer run of bids keeps its latest


class RoundSoFar(Dialog):
    clears_table = is_a_glance = True

    def __init__(self, view: View, players: Players) -> None:
        super().__init__()
        self._view = view
        self._players = players

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.LAST_TRICK else intent)

    def draw(self, page: Page) -> None:
        cards = Row(
            _felt_panel(_("The last trick"), self._last_trick()),
            _felt_panel(_("The talon"), self._talon()),
            gap=LARGE_GAP,
        )
        body = Column(cards, Column(Heading(_("The auction")), self._auction()), gap=LARGE_GAP)
        draw_dialog(page, _("The round so far"), body, [close_button(self.close)])

    def spoken(self) -> list[str]:
        view, players = self._view, self._players
        told = [*position_phrases.last_trick(view, players), position_phrases.talon(view)]
        if view.discards:
            told.append(_("You laid away {cards}").format(cards=position_phrases.listed(view.discards)))
        return [*told, _("The auction"), *position_phrases.auction(view, players)] if view.calls else told

    def _last_trick(self) -> Widget:
        if not self._view.tricks:
            return Text(_("No trick has been played."), _ON_FELT, "centre")
        trick = self._view.tricks[-1]
        return Row(*(self._played(seat, card, won=seat == trick.winner) for seat, card in trick.plays), gap=0)

    def _played(self, seat: Seat, card: Card, *, won: bool) -> Widget:
        name, style = self._players.name(seat), _ON_FELT
        if won:
            name, style = f"✓ {name}", style._replace(bold=True)
        contents = Column(
            card_picture(card, _CARD), Label(name, style, "centre", may_cut=True), gap=SMALL_GAP
        )
        return Panel(contents, (SMALL_GAP, SMALL_GAP), _draw_winners_frame if won else None)

    def _talon(self) -> Widget:
        view = self._view
        cards = [card_picture(card, _CARD) for card in view.talon]
        laid_away = _("You laid away {cards}").format(cards=" ".join(map(card_name, view.discards)))
        return Column(
            Row(*cards, gap=LARGE_GAP) if cards else Text(_("It has not been shown."), _ON_FELT, "centre"),
            Label(laid_away, _ON_FELT, "centre") if view.discards else None,
        )

    def _auction(self) -> Widget:
        view = self._view
        if view.no_auction:
            reasons = {
                NoAuction.BARREL: _("There is no auction: a player on the barrel is the declarer."),
                NoAuction.GOLDEN: _("There is no auction: this is a golden round."),
            }
            return Text(reasons[view.no_auction], align="centre")
        bidders = {seat: self._bidder(seat) for seat in view.seating.clockwise_from(view.opener)}
        rows = (
            Row(
                Sized(Steady(bidder, list(bidders.values()))),
                Label(self._calls_of(seat), ink.STRONG if seat == view.declarer else ink.BODY),
                gap=LARGE_GAP,
            )
            for seat, bidder in bidders.items()
        )
        return Centred(Column(*rows, gap=SMALL_GAP))

    def _bidder(self, seat: Seat) -> Widget:
        return Row(
            portrait(self._players[seat].face, "calm", _FACE, theme.SEAT_COLOURS[seat]),
            Label(self._players.name(seat), ink.STRONG.inked(theme.SEAT_INKS[seat]), may_cut=True),
        )

    def _calls_of(self, seat: Seat) -> str:
        view = self._view
        calls = [call_name(amount) for caller, amount in view.calls if caller == seat]
        if view.went_dark and seat == view.opener:
            calls[0] = _("{amount} in the dark").format(amount=calls[0])
        return " → ".join(calls if len(calls) <= _MOST_CALLS else [calls[0], "…", *calls[2 - _MOST_CALLS :]])


def _felt_panel(title: str, contents: Widget) -> Widget:
    return Column(Heading(title), on_felt(Steady(contents, [space(height=_CARDS_HEIGHT)])), at_top=True)


def _draw_winners_frame(canvas: Canvas, box: Box) -> None:
    canvas.outline(box, theme.GOLD, radius=8, width=2)
