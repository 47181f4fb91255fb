"""The final totals, on a place card before each seat. The person's is in the middle, under their face."""

from collections.abc import Mapping

from thousand.engine import Game
from thousand.players import PERSON
from thousand.ui.far.things import draw_outlined
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.figures import Figure
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import Players
from thousand.ui.words.names import number

_CARD = 168, 76
_OWN_CARD = 270, 50


def places(game: Game) -> dict[int, int]:
    """Each seat's place from 0, the best first. Those who tie share one."""
    scores = {seat: (seat in game.winners, game.totals[seat]) for seat in game.rules.seats}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return {
        seat: 0 if seat in game.winners else sum(other > scores[seat] for other in scores.values())
        for seat in ranked
    }


def draw_place_cards(
    canvas: Canvas, box: Box, game: Game, players: Players, figures: Mapping[int, Figure], arrived: float
) -> None:
    """They are drawn, and so read aloud, from the first place to the last."""
    cards: dict[int, Box] = {}
    for seat, figure in figures.items():
        card = Box.around((figure.seat[0], box.y + _CARD[1] / 2), *_CARD).within(box)
        is_crowded = any(card.meets(other) for other in cards.values())
        cards[seat] = card.moved(0, _CARD[1] + 10) if is_crowded else card
    foot, above = box.cut_bottom(_OWN_CARD[1], -6)
    cards[PERSON] = Box.around(foot.centre, *_OWN_CARD)
    _draw_person(canvas, above, players[PERSON].face, arrived, won=PERSON in game.winners)
    for seat, place in places(game).items():
        _draw_card(canvas, cards[seat], place, seat, players.name(seat), game.totals[seat])


def _draw_person(canvas: Canvas, box: Box, face: str, arrived: float, *, won: bool) -> None:
    size = box.h * (0.62 if won else 0.72)
    centre = box.centre[0], box.bottom - size / 2
    if won:
        draw_laurels(canvas, centre, size, 1 - (1 - arrived) ** 3)
    canvas.portrait(face, "happy" if won else "calm", centre, size, theme.GOLD)


def _draw_card(canvas: Canvas, box: Box, place: int, seat: int, name: str, total: int) -> None:
    canvas.shadow(box.moved(0, 4), 8)
    draw_outlined(canvas, box, theme.PAPER if place else theme.HONEY, 7)
    medal, words = box.inset(9, 4).cut_left(40, 2)
    called, figure = words.cut_left(words.w * 0.52) if seat == PERSON else words.cut_top(words.h * 0.42)
    with read_as(canvas, f"{name}: {number(total)}"):
        if place:
            canvas.outline(Box.around(medal.centre, 32, 32), theme.RULE, 16, 1.6)
            canvas.label(str(place + 1), medal, ink.HEADING.inked(theme.FADED_INK), "centre")
        else:
            canvas.emblem("trophy", medal.centre, medal.w)
        canvas.label(name, called, ink.STRONG.inked(theme.SEAT_INKS[seat]), "centre", may_cut=True)
        canvas.label(number(total), figure, ink.FIGURE, "centre")
