"""What any round may need at a moment's notice. Made then, these pictures would hold up a frame."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.table.cards.marks import draw_ring
from thousand.ui.table.cards.places import Pose
from thousand.ui.table.layout import Layout
from thousand.ui.table.people.seats import draw_face
from thousand.ui.words.cast import Players


class Rehearsal:
    def __init__(self, players: Players) -> None:
        self._players = players
        self._round: object = None
        self._view: View | None = None

    def keep_up(self, canvas: Canvas, layout: Layout, view: View) -> None:
        """Again and again, since the pictures of prompts and results push these out."""
        this_round = canvas.appearance, layout, view.number
        if view is not self._view or this_round != self._round:
            canvas.rehearse(self._turns(canvas, layout))
        if this_round != self._round:
            canvas.rehearse(self._moods(canvas, layout))
        self._round, self._view = this_round, view

    def _turns(self, canvas: Canvas, layout: Layout) -> Iterator[Callable[[], None]]:
        for seat in layout.seating.playing:
            for to_move in (True, False):
                yield partial(
                    draw_face, canvas, layout.chairs[seat], seat, self._players, "calm", to_move=to_move
                )
            centre, tilt = layout.in_trick(seat)
            pose = Pose(*centre, layout.trick_width, tilt)
            yield partial(draw_ring, canvas, pose, pose, theme.GOLD)

    def _moods(self, canvas: Canvas, layout: Layout) -> Iterator[Callable[[], None]]:
        for mood in get_args(Mood):
            for seat, chair in enumerate(layout.chairs):
                if seat != PERSON or mood != "thinking":
                    yield partial(draw_face, canvas, chair, seat, self._players, mood, to_move=True)
