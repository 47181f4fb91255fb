"""Choosing the two opponents by face. A face takes the marked seat, and the mark moves to the other."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby

from thousand.players import CAST, Player
from thousand.storage.statistics import Tally
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Column, Page
from thousand.ui.words.cast import about, player_name
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names

UNCHOSEN = (96, 74, 56)  # the frame of a face
_FACE = 72
_PADDING = 8

Opponents = tuple[str, ...]


class CastPicker:
    def __init__(self, change: Callable[[Opponents], None], records: Mapping[str, Tally]) -> None:
        self._change = change
        self._records = records
        self._seat = 1

    def draw(self, page: Page, column: Column, chosen: Opponents) -> None:
        canvas = page.canvas
        line = canvas.line_height(theme.SMALL)
        levels = [list(pair) for _key, pair in groupby(CAST.values(), lambda player: player.level)]
        gallery = column.take(_FACE + (3 if self._records else 2) * line + 2 * _PADDING, 8)
        for players, box in zip(levels, gallery.columns(len(levels), 8), strict=True):
            canvas.fill(box, theme.WELL, 10)
            caption, faces = box.inset(4).cut_top(line + 2, 2)
            canvas.label(_level(players[0]), caption, theme.SMALL, "centre")
            for player, cell in zip(players, faces.columns(len(players)), strict=True):
                self._draw_face(page, cell, player, chosen)
        width = (gallery.w - 8) / 2 - 4 * _PADDING
        words = max(canvas.text_height(about(player), theme.SMALL, width) for player in CAST.values())
        seats = column.take(canvas.line_height(theme.STRONG) + words + 2 * _PADDING, 14)
        for seat, box in enumerate(seats.columns(2, 8), 1):
            self._draw_seat(page, box, seat, CAST[chosen[seat - 1]])

    def _draw_face(self, page: Page, box: Box, player: Player, chosen: Opponents) -> None:
        name = f"opponent:{player.face}"
        seat = chosen.index(player.face) + 1 if player.face in chosen else None
        lit = page.controls.lit_id == name
        colour = theme.SEAT_COLOURS[seat] if seat else UNCHOSEN
        face, caption = box.cut_top(_FACE, 2)
        if seat or lit:
            page.canvas.portrait(player.face, "happy", face.centre, _FACE, colour)
        else:
            page.canvas.portrait(player.face, "calm", face.centre, _FACE - 8, colour)
        style = theme.SMALL._replace(colour=colour, bold=True) if seat else theme.SMALL.inked(theme.CREAM)
        caption, below = caption.cut_top(page.canvas.line_height(theme.SMALL) + 2)
        page.canvas.label(player_name(player), caption, style, "centre")
        if record := self._records.get(player.face):
            score = f"{record.won} : {record.played - record.won}"
            page.canvas.label(
                score, below.inset(5, 0), theme.TAG.inked(theme.GOLD if record.won else theme.MUTED), "centre"
            )
        pick = partial(self._pick, player.face, chosen)
        tip = None if seat else partial(self._tip, player)
        page.offer(Control(name, box, pick, label=_title(player), role="option", on=bool(seat), tip=tip))

    def _draw_seat(self, page: Page, box: Box, seat: int, player: Player) -> None:
        canvas, name, colour = page.canvas, f"seat:{seat}", theme.SEAT_COLOURS[seat]
        canvas.fill(box, theme.RAISED if page.controls.hovered == name else theme.WELL, 10)
        if seat == self._seat:
            canvas.outline(box, colour, 10, 2)
        heading, words = box.inset(2 * _PADDING, _PADDING).cut_top(canvas.line_height(theme.STRONG))
        record = self._record(player)
        beside, heading = heading.cut_right(min(canvas.text_width(record, theme.SMALL), heading.w * 0.42), 6)
        canvas.label(record, beside, theme.SMALL, "right")
        canvas.label(_title(player), heading, theme.STRONG.inked(colour))
        canvas.paragraph(about(player), words, theme.SMALL)
        mark, marked = partial(self._mark, seat), seat == self._seat
        page.offer(Control(name, box, mark, label=_title(player), role="tab", on=marked, value=about(player)))

    def _record(self, player: Player) -> str:
        record = self._records.get(player.face)
        return _("You won {won} of {played}").format(**record._asdict()) if record else ""

    def _tip(self, player: Player) -> str:
        return f"{about(player)}\n{self._record(player)}".strip()

    def _mark(self, seat: int) -> None:
        self._seat = seat

    def _pick(self, face: str, chosen: Opponents) -> None:
        """Someone who is already seated stays, so any two clicks in a row seat those two."""
        left, right = chosen
        if face in chosen:
            self._seat = chosen.index(face) + 1
        else:
            self._change((face, right) if self._seat == 1 else (left, face))
        self._seat = 3 - self._seat


def _title(player: Player) -> str:
    return f"{player_name(player)} · {_level(player)}"


def _level(player: Player) -> str:
    return level_names()[str(player.level)]
