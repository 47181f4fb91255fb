"""A choice made by pictures, and the pictures for each setting that has one."""

from collections.abc import Callable, Mapping
from functools import partial

from thousand.engine.cards import parse_cards
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.pack import Pack
from thousand.ui.paint.rooms import thumbnail_file
from thousand.ui.widgets.buttons import Action, option
from thousand.ui.widgets.containers import Grid
from thousand.ui.widgets.inputs import Clickable
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import baize, tick
from thousand.ui.widgets.tree import GAP, SMALL_GAP, Picture, Widget
from thousand.ui.widgets.wrappers import Panel

_COURTS = "KC QD JH"
_ORDERS = {
    "high_first": "AS KS 9S AH KH 9H",
    "low_first": "9S KS AS 9H KH AH",
    "by_rank": "AS AH KS KH 9S 9H",
}


def gallery(
    setting: str, caption: str, labels: Mapping[str, str], chosen: str, pick: Callable[[str], None]
) -> Widget:
    size, draw = _PICTURES[setting]
    cells = []
    for value, label in labels.items():
        id, choose, tip = f"{setting}:{value}", partial(pick, value), partial(str, label)
        action = Action(id, label, choose, role="option", group=caption, on=value == chosen, tip=tip)
        cells.append(_Sample(Panel(Picture(size, partial(draw, value)), (SMALL_GAP, SMALL_GAP)), action))
    return Grid(cells, gap=SMALL_GAP)


class _Sample(Clickable):
    def draw(self, page: Page, box: Box) -> None:
        option(page, box, self.action, radius=10)
        self.child.draw(page, box)
        if self.action.on:
            tick(page.canvas, (box.right - GAP, box.y + GAP))


def _draw_deck(deck: str, canvas: Canvas, box: Box) -> None:
    _draw_cards(canvas, box, _COURTS, canvas.appearance.pack._replace(deck=deck, large=False))


def _draw_back(back: str, canvas: Canvas, box: Box) -> None:
    canvas.specimen(None, canvas.appearance.pack._replace(back=back), box.centre, box.w)


def _draw_felt(felt: str, canvas: Canvas, box: Box) -> None:
    baize(canvas, box, theme.FELTS[felt])


def _draw_room(room: str, canvas: Canvas, box: Box) -> None:
    canvas.fill(box, theme.WOOD, radius=4)
    canvas.image(f"rooms/{thumbnail_file(room)}", box.inset(2))


def _draw_letters(indices: str, canvas: Canvas, box: Box) -> None:
    _draw_cards(canvas, box, "AS KH QC JD", canvas.appearance.pack._replace(indices=indices, large=True))


def _draw_colours(four_colour: str, canvas: Canvas, box: Box) -> None:
    pack = canvas.appearance.pack._replace(four_colour=four_colour == str(True), large=True)
    _draw_cards(canvas, box, "9S 9H 9C 9D", pack)


def _draw_cards(canvas: Canvas, box: Box, names: str, pack: Pack) -> None:
    """Side by side on a scrap of felt."""
    canvas.fill(box, theme.FELTS[canvas.appearance.felt], radius=6)
    cards = parse_cards(names)
    for card, cell in zip(cards, box.inset(SMALL_GAP).columns(len(cards), SMALL_GAP), strict=True):
        canvas.specimen(card, pack, cell.centre, min(cell.w, cell.h / ASPECT))


def _draw_order(order: str, canvas: Canvas, box: Box) -> None:
    """A hand whose cards overlap."""
    canvas.fill(box, theme.FELTS[canvas.appearance.felt], radius=6)
    cards, hand = parse_cards(_ORDERS[order]), box.inset(GAP, 6)
    width = hand.h / ASPECT
    step = (hand.w - width) / (len(cards) - 1)
    for index, card in enumerate(cards):
        canvas.card(card, (hand.x + width / 2 + index * step, hand.centre[1]), width)


# For each setting, the size of a picture and what draws one for a value.
_PICTURES: dict[str, tuple[tuple[float, float], Callable[[str, Canvas, Box], None]]] = {
    "deck": ((160, 78), _draw_deck),
    "back": ((42, 59), _draw_back),
    "felt": ((64, 32), _draw_felt),
    "room": ((94, 52), _draw_room),
    "indices": ((150, 54), _draw_letters),
    "four_colour": ((150, 54), _draw_colours),
    "hand_order": ((152, 84), _draw_order),
}
