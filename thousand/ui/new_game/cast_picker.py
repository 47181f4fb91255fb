"""Choosing the opponents by face. A face takes the marked seat, and the mark moves to the next."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby

from thousand.players import CAST, Player
from thousand.storage.statistics import Tally
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.controls import Controls
from thousand.ui.widgets.inputs import Clickable
from thousand.ui.widgets.tree import GAP, LARGE_GAP, SMALL_GAP, Heading, Label, Picture, Text, Widget, space
from thousand.ui.widgets.wrappers import Centred, Panel, Spoken, Steady
from thousand.ui.words.cast import about, player_name
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names

UNCHOSEN = theme.FAINT_RULE  # the frame of a face
SEATED = 76  # the size of a face at the table
_WAITING = 50
_PLAQUE_WIDTH = 190
_ABOUT = theme.SMALL.inked(theme.CREAM)

Opponents = tuple[str, ...]


def seat(face: Widget, plaque: Widget, below: Widget) -> Widget:
    """The plaque lies over the foot of the face."""
    plaque = Centred(Steady(plaque, [space(width=_PLAQUE_WIDTH)]))
    return Column(Column(face, plaque, gap=-GAP), below, gap=SMALL_GAP, at_top=True)


class CastPicker:
    def __init__(self, change: Callable[[Opponents], None], controls: Controls) -> None:
        self.tallies: Mapping[str, Tally] = {}
        self._change = change
        self._controls = controls
        self._marked = 0  # counts on round the opponents' seats

    def seats(self, chosen: Opponents, show_cast: Callable[[], None]) -> list[Widget]:
        """The chosen opponents, for the felt. A click marks a seat as the next to be filled."""

        def mark(index: int) -> None:
            self._marked = index
            show_cast()

        return [self._seat(index, chosen, partial(mark, index)) for index in range(len(chosen))]

    def everyone(self, chosen: Opponents) -> Widget:
        """The whole cast, by level."""
        groups = []
        for level, players in groupby(CAST.values(), _level):
            faces = Row(*(self._face(player, chosen) for player in players), gap=0)
            groups.append(Column(Spoken(Heading(level, ink.SMALL._replace(bold=True))), faces, gap=SMALL_GAP))
        return Row(*groups, gap=LARGE_GAP)

    def _face(self, player: Player, chosen: Opponents) -> Widget:
        id = f"opponent:{player.face}"
        seat = chosen.index(player.face) + 1 if player.face in chosen else None
        style = ink.SMALL_STRONG.inked(theme.SEAT_INKS[seat]) if seat else ink.SMALL

        def paint(canvas: Canvas, box: Box) -> None:
            lit = seat or self._controls.lit_id == id
            frame = theme.SEAT_COLOURS[seat] if seat else UNCHOSEN
            canvas.portrait(player.face, "happy" if lit else "calm", box.centre, _WAITING, frame)
            if seat:
                canvas.outline(box.inset(-0.5), style.colour, _WAITING, width=2)

        picture = Column(
            Picture((_WAITING, _WAITING), paint), Label(player_name(player), style, "centre"), gap=0
        )
        pick = partial(self._pick, player.face, chosen)
        tip = None if seat else partial(self._about, player)
        action = Action(id, _title(player), pick, role="option", group=_("Opponents"), on=bool(seat), tip=tip)
        return Clickable(picture, action)

    def _seat(self, index: int, chosen: Opponents, mark: Callable[[], None]) -> Widget:
        id, colour = f"seat:{index + 1}", theme.SEAT_COLOURS[index + 1]
        player, marked = CAST[chosen[index]], index == self._marked % len(chosen)

        def paint_face(canvas: Canvas, box: Box) -> None:
            if marked:
                canvas.halo(box.centre, SEATED * 1.3, colour)
            canvas.portrait(player.face, "happy", box.centre, SEATED, colour, flipped=True)

        def paint_plaque(canvas: Canvas, box: Box) -> None:
            canvas.fill(box, theme.PLAQUE, box.h / 2)
            canvas.outline(box, colour, box.h / 2, width=2.5 if marked or self._controls.hovered == id else 1)

        plaque = Panel(Label(_title(player), theme.STRONG, "centre"), (GAP, SMALL_GAP), paint_plaque)
        words = {each: Text(self._about(each), _ABOUT, "centre") for each in CAST.values()}
        below = Steady(Column(words[player], at_top=True), list(words.values()))
        group = _("Opponent to replace")
        action = Action(
            id, _title(player), mark, role="tab", group=group, on=marked, value=self._about(player)
        )
        return Clickable(seat(Picture((SEATED, SEATED), paint_face), plaque, below), action)

    def _about(self, player: Player) -> str:
        tally = self.tallies.get(player.face)
        if tally is None:
            return about(player)
        return (
            about(player) + "\n" + _("You won {won} of {played}").format(won=tally.won, played=tally.played)
        )

    def _pick(self, face: str, chosen: Opponents) -> None:
        """Someone who is already seated stays, so at a table of three any two clicks seat those two."""
        index = chosen.index(face) if face in chosen else self._marked % len(chosen)
        self._change((*chosen[:index], face, *chosen[index + 1 :]))
        self._marked = index + 1


def _title(player: Player) -> str:
    return f"{player_name(player)} · {_level(player)}"


def _level(player: Player) -> str:
    return level_names()[str(player.level)]
