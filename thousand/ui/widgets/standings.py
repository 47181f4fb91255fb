"""A game at a glance: each face with its name and total."""

from collections.abc import Sequence

from thousand.players import Player
from thousand.ui.paint import ink, theme
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.tree import GAP, LARGE_GAP, Label, Widget, portrait
from thousand.ui.widgets.wrappers import Spoken
from thousand.ui.words.cast import player_name
from thousand.ui.words.names import number

TICKET_MARGIN = LARGE_GAP, GAP  # round the standings, where they lie on a ticket
_FACE = 46


def standings(players: Sequence[Player], totals: Sequence[int]) -> Widget:
    return Row(*(_standing(seat, players[seat], total) for seat, total in enumerate(totals)))


def _standing(seat: int, player: Player, total: int) -> Widget:
    name = player_name(player)
    words = Column(
        Label(name, ink.SMALL, may_cut=True),
        Label(number(total), ink.HEADING.inked(theme.INK), may_cut=True),
        gap=0,
    )
    face = portrait(player.face, "calm", _FACE, theme.SEAT_COLOURS[seat])
    return Row(face, Spoken(words, f"{name}: {number(total)}"))
