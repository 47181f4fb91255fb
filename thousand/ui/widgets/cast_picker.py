"""Choosing the opponents by face. A face takes the marked seat, and the mark moves to the next."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby

from thousand.engine.rules import SWITCHES
from thousand.players import CAST, Player
from thousand.storage.statistics import Tally
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import centred, heading
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import about, player_name
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names

UNCHOSEN = theme.FAINT_RULE  # the frame of a face
_FACE = 68
_PADDING = 7
_GAP = 8
_MOST_SEATS = max(map(int, SWITCHES["players"])) - 1

Opponents = tuple[str, ...]


class CastPicker:
    def __init__(self, change: Callable[[Opponents], None], records: Mapping[str, Tally]) -> None:
        self._change = change
        self._records = records
        self._turns = 0  # of the mark, round the opponents' seats

    def draw(self, page: Page, column: Column, chosen: Opponents) -> None:
        canvas = page.canvas
        levels = [list(pair) for _key, pair in groupby(CAST.values(), lambda player: player.level)]
        gallery = column.take(_FACE + 2 * canvas.line_height(ink.SMALL) + 6, 6)
        for players, box in zip(levels, gallery.columns(len(levels), 20), strict=True):
            with read_as(canvas):
                faces = heading(canvas, box, _level(players[0]), ink.SMALL._replace(bold=True))
            for player, cell in zip(players, faces.columns(len(players)), strict=True):
                self._draw_face(page, cell, player, chosen)
        # As tall as the narrowest cards need, so that the rows below stay put at every size of table.
        width = gallery.columns(_MOST_SEATS, _GAP)[0].w - 3 * _PADDING
        words = max(canvas.text_height(self._told(player), ink.SMALL, width) for player in CAST.values())
        seats = column.take(canvas.line_height(ink.STRONG) + words + 2 * _PADDING, 12)
        for index, box in enumerate(seats.columns(len(chosen), _GAP)):
            self._draw_seat(page, box, index, chosen)

    def _draw_face(self, page: Page, box: Box, player: Player, chosen: Opponents) -> None:
        name = f"opponent:{player.face}"
        seat = chosen.index(player.face) + 1 if player.face in chosen else None
        colour = theme.SEAT_COLOURS[seat] if seat else UNCHOSEN
        face, caption = box.cut_top(_FACE, 2)
        if seat or page.controls.lit_id == name:
            page.canvas.portrait(player.face, "happy", face.centre, _FACE, colour)
        else:
            page.canvas.portrait(player.face, "calm", face.centre, _FACE - 10, colour)
        style = ink.SMALL
        if seat:
            style = style._replace(colour=theme.SEAT_INKS[seat], bold=True)
            page.canvas.outline(Box.around(face.centre, _FACE + 1, _FACE + 1), style.colour, _FACE, 2)
        page.canvas.label(player_name(player), caption, style, "centre")
        pick = partial(self._pick, player.face, chosen)
        tip = None if seat else partial(self._told, player)
        option = Control(
            name, box, pick, label=_title(player), role="option", group=_("Opponents"), on=bool(seat), tip=tip
        )
        page.offer(option)

    def _draw_seat(self, page: Page, box: Box, index: int, chosen: Opponents) -> None:
        """A place card."""
        canvas, name, colour = page.canvas, f"seat:{index + 1}", theme.SEAT_INKS[index + 1]
        player, marked = CAST[chosen[index]], index == self._turns % len(chosen)
        canvas.fill(box, theme.LEAF, 8)
        canvas.outline(
            box, colour if marked or page.controls.hovered == name else theme.FAINT_RULE, 8, 1 + marked
        )
        title, words = box.inset(1.5 * _PADDING, _PADDING).cut_top(canvas.line_height(ink.STRONG))
        canvas.label(_title(player), title, ink.STRONG.inked(colour), "centre")
        told, mark = self._told(player), partial(self._mark, index)
        centred(canvas, words, told, ink.SMALL)
        group = _("Opponent to replace")
        page.offer(
            Control(name, box, mark, label=_title(player), role="tab", group=group, on=marked, value=told)
        )

    def _told(self, player: Player) -> str:
        record = self._records.get(player.face)
        return about(player) + (
            "\n" + _("You won {won} of {played}").format(**record._asdict()) if record else ""
        )

    def _mark(self, index: int) -> None:
        self._turns = index

    def _pick(self, face: str, chosen: Opponents) -> None:
        """Someone who is already seated stays, so at a table of three any two clicks seat those two."""
        index = chosen.index(face) if face in chosen else self._turns % len(chosen)
        self._change((*chosen[:index], face, *chosen[index + 1 :]))
        self._turns = index + 1


def _title(player: Player) -> str:
    return f"{player_name(player)} · {_level(player)}"


def _level(player: Player) -> str:
    return level_names()[str(player.level)]
