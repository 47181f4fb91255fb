"""What is chalked up against a player: tries on the barrel, falls, bolts and the like."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from thousand.engine.rules import Rules
from thousand.engine.standing import STRIKES, Standing
from thousand.ui.paint import theme
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import capped_style
from thousand.ui.words.language import _, ngettext

_SIGN = 15
_GAP = 5


class Tally(NamedTuple):
    sign: Icon | Literal["barrel", "fall"]
    words: str
    number: int | None = None  # stands in for the words where there is no room for them


def tallies_of(standing: Standing, rules: Rules, *, bidding: bool) -> list[Tally]:
    tallies = []
    if standing.on_barrel(rules):
        left = standing.tries_left
        words = ngettext("{count} try", "{count} tries", left).format(count=left)
        tallies.append(Tally("barrel", words, left))
    if falls := falls_shown(standing, rules):
        tallies.append(Tally("fall", _("fall {number}").format(number=falls), falls))
    if standing.on_barrel(rules):
        return tallies
    if standing.locked(rules):
        tallies.append(Tally("lock-key", _("locked")))
    if bidding and standing.barred(rules):
        tallies.append(Tally("minus", _("may not raise")))
    if bolts := standing.bolts % STRIKES:
        tallies.append(Tally("lightning", _("bolt {number}").format(number=bolts), bolts))
    if rules.concede == "bomb" and (bombs := standing.concessions):
        thrown = ngettext("{count} thrown", "{count} thrown", bombs).format(count=bombs)
        tallies.append(Tally("bomb", thrown, bombs))
    if rules.concede == "write_off" and (write_offs := standing.concessions % STRIKES):
        tallies.append(Tally("notepad", _("write-off {number}").format(number=write_offs), write_offs))
    return tallies


def falls_shown(standing: Standing, rules: Rules) -> int:
    """The falls from the barrel matter only if the third one resets the total."""
    return standing.falls % STRIKES if rules.three_falls_reset else 0


def draw_tallies(canvas: Canvas, room: Box, tallies: Sequence[Tally], spared: float) -> Box:
    """At the right of the room: each sign with its words, or only with its count.

    The words go if they would not leave the `spared` width free. Returns the rest of the room.
    """
    style = capped_style(canvas, 13, theme.CREAM)

    def width_of(text: str) -> float:
        return _SIGN + 2 + canvas.text_width(text, style)

    texts = [tally.words for tally in tallies]
    if sum(width_of(text) + _GAP for text in texts) - _GAP > room.w - spared:
        texts = [str(tally.number or "") for tally in tallies]
    for tally, text in reversed(list(zip(tallies, texts, strict=True))):
        cell, room = room.cut_right(width_of(text), _GAP)
        sign, words = cell.cut_left(_SIGN, 2)
        if tally.sign == "barrel" or tally.sign == "fall":
            canvas.barrel(Box.around(sign.centre, _SIGN + 2, _SIGN + 2), fallen=tally.sign == "fall")
        else:
            canvas.icon(tally.sign, sign.centre, _SIGN - 1, theme.BRIGHT_GOLD)
        canvas.label(text, words, style)
    return room
