"""The picture of each house rule: on a scrap of felt, the cards that it is about, a barrel or an emblem."""

from thousand.engine.cards import parse_card
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.paper import baize

SIZE = 104, 66
_BACK = "-"
_CARDS = {
    "dark": "- - - - -",
    "hide_talon_at_100": "- - -",
    "dealer_scores": "AC KD QD",
    "redeal_four_nines": "9S 9D 9C 9H",
    "redeal_weak_hand": "QS JD JC 9H",
    "redeal_weak_talon": "JS 9D 9C",
    "redeal_talon_nines": "- 9C 9H",
    "redeal_given_nine": "9S 9D 9C -",
    "must_trump": "AS 9H",
    "must_beat": "KD AD",
    "first_trick_marriage": "KH QH",
    "ace_marriage": "AS AD AC AH",
}
_FALLEN = {"barrel": (False,), "barrel_knock_off": (False, True), "three_falls_reset": (True, True, True)}
_EMBLEMS: dict[str, Emblem] = {
    "bid_step": "ladder",
    "debt_bars_bidding": "no-entry",
    "golden_rounds": "coin",
    "raise_after_talon": "bullseye",
    "concede": "bomb",
    "concede_limit": "hourglass-not-done",
    "concede_only_at_100": "hundred-points",
    "rounding": "abacus",
    "declarer_rounds": "pencil",
    "bolts": "high-voltage",
    "bolts_in_a_row": "chains",
    "reset_at_555": "articulated-lorry",
    "lock_at": "locked",
}


def draw_switch_picture(canvas: Canvas, box: Box, name: str) -> None:
    felt = baize(canvas, Box.around(box.centre, *SIZE))
    x, y = felt.centre
    if name in _CARDS:
        cards = _CARDS[name].split()
        step = min(27, (felt.w - 44) / (len(cards) - 1))
        for index, card in enumerate(cards):
            aside = index - (len(cards) - 1) / 2
            face = None if card == _BACK else parse_card(card)
            canvas.card(face, (x + aside * step, y + 0.6 * aside**2 - 1), 31, -4 * aside)
    elif name in _FALLEN:
        for fallen, cell in zip(_FALLEN[name], felt.inset(4, 6).columns(len(_FALLEN[name]), 2), strict=True):
            canvas.barrel(cell, fallen=fallen)
    else:
        canvas.emblem(_EMBLEMS[name], felt.centre, felt.h - 12)
