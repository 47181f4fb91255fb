"""Choosing the opponents by face. A face takes the marked seat, and the mark moves to the next."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from thousand.players import CAST, Player
from thousand.storage.statistics import Tally
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Column, Page
from thousand.ui.widgets.paper import heading
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.cast import about, player_name
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names

UNCHOSEN = theme.FAINT_RULE  # the frame of a face
_SEATED = 76
_WAITING = 50
_WIDEST_PLAQUE, _WIDEST_WORDS = 190, 260
_APART = 10  # from the words about the next seat
_TOLD = theme.Style(13)

Opponents = tuple[str, ...]


def seat_parts(canvas: Canvas, box: Box) -> tuple[Box, Box, Box]:
    """A portrait, the plaque over its foot, and what is left below them."""
    portrait, rest = box.cut_top(_SEATED, -8)
    plaque, rest = rest.cut_top(canvas.line_height(ink.STRONG) + 8, 5)
    return (
        Box.around(portrait.centre, _SEATED, _SEATED),
        Box.around(plaque.centre, min(plaque.w, _WIDEST_PLAQUE), plaque.h),
        rest,
    )


class CastPicker:
    def __init__(self, change: Callable[[Opponents], None], records: Mapping[str, Tally]) -> None:
        self._change = change
        self._records = records
        self._turns = 0  # of the mark, round the opponents' seats

    def seat_height(self, canvas: Canvas, width: float) -> float:
        """Enough for anyone, so that nothing below moves when they are chosen."""
        words = max(
            canvas.text_height(self._told(player), _TOLD, min(_WIDEST_WORDS, width - _APART))
            for player in CAST.values()
        )
        return seat_parts(canvas, Box(0, 0, width, 0))[2].y + words

    def draw_seats(
        self, page: Page, seats: Sequence[Box], chosen: Opponents, show_cast: Callable[[], None]
    ) -> None:
        """On the felt."""

        def mark(index: int) -> None:
            self._turns = index
            show_cast()

        for index, box in enumerate(seats):
            self._draw_seat(page, box, index, chosen, partial(mark, index))

    def draw_cast(self, page: Page, column: Column, chosen: Opponents) -> None:
        canvas = page.canvas
        levels = [list(pair) for _key, pair in groupby(CAST.values(), lambda player: player.level)]
        gallery = column.take(_WAITING + 2 * canvas.line_height(ink.SMALL) + 4, 3)
        for players, box in zip(levels, gallery.columns(len(levels), 20), strict=True):
            with read_as(canvas):
                faces = heading(canvas, box, _level(players[0]), ink.SMALL._replace(bold=True))
            for player, cell in zip(players, faces.columns(len(players)), strict=True):
                self._draw_face(page, cell, player, chosen)

    def _draw_face(self, page: Page, box: Box, player: Player, chosen: Opponents) -> None:
        name = f"opponent:{player.face}"
        seat = chosen.index(player.face) + 1 if player.face in chosen else None
        colour = theme.SEAT_COLOURS[seat] if seat else UNCHOSEN
        face, caption = box.cut_top(_WAITING)
        lit = seat or page.controls.lit_id == name
        page.canvas.portrait(player.face, "happy" if lit else "calm", face.centre, _WAITING, colour)
        style = ink.SMALL
        if seat:
            style = style._replace(colour=theme.SEAT_INKS[seat], bold=True)
            page.canvas.outline(
                Box.around(face.centre, _WAITING + 1, _WAITING + 1), style.colour, _WAITING, 2
            )
        page.canvas.label(player_name(player), caption, style, "centre")
        pick = partial(self._pick, player.face, chosen)
        tip = None if seat else partial(self._told, player)
        option = Control(
            name, box, pick, label=_title(player), role="option", group=_("Opponents"), on=bool(seat), tip=tip
        )
        page.offer(option)

    def _draw_seat(
        self, page: Page, box: Box, index: int, chosen: Opponents, mark: Callable[[], None]
    ) -> None:
        canvas, name, colour = page.canvas, f"seat:{index + 1}", theme.SEAT_COLOURS[index + 1]
        player, marked = CAST[chosen[index]], index == self._turns % len(chosen)
        portrait, plaque, words = seat_parts(canvas, box)
        if marked:
            canvas.halo(portrait.centre, portrait.w * 1.3, colour)
        canvas.portrait(player.face, "happy", portrait.centre, portrait.w, colour, flipped=True)
        canvas.fill(plaque, theme.PLAQUE, plaque.h / 2)
        canvas.outline(plaque, colour, plaque.h / 2, 2.5 if marked or page.controls.hovered == name else 1)
        canvas.label(_title(player), plaque.inset(8, 0), theme.STRONG._replace(size=14), "centre")
        told = self._told(player)
        canvas.paragraph(told, words.inset(max(_APART, words.w - _WIDEST_WORDS) / 2, 0), _TOLD, "centre")
        group = _("Opponent to replace")
        page.offer(
            Control(name, box, mark, label=_title(player), role="tab", group=group, on=marked, value=told)
        )

    def _told(self, player: Player) -> str:
        record = self._records.get(player.face)
        return about(player) + (
            "\n" + _("You won {won} of {played}").format(**record._asdict()) if record else ""
        )

    def _pick(self, face: str, chosen: Opponents) -> None:
        """Someone who is already seated stays, so at a table of three any two clicks seat those two."""
        index = chosen.index(face) if face in chosen else self._turns % len(chosen)
        self._change((*chosen[:index], face, *chosen[index + 1 :]))
        self._turns = index + 1


def _title(player: Player) -> str:
    return f"{player_name(player)} · {_level(player)}"


def _level(player: Player) -> str:
    return level_names()[str(player.level)]
