"""What any round may need at a moment's notice. Made then, these pictures would hold up a frame."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.table.layout import Layout
from thousand.ui.table.marks import draw_ring
from thousand.ui.table.places import Pose
from thousand.ui.table.seats import draw_face
from thousand.ui.words.cast import Players


def drawings_to_rehearse(canvas: Canvas, layout: Layout, players: Players) -> Iterator[Callable[[], None]]:
    for seat in layout.seating.playing:
        centre, tilt = layout.in_trick(seat)
        pose = Pose(*centre, layout.trick_width, tilt)
        yield partial(draw_ring, canvas, pose, pose, theme.GOLD)
    for mood in get_args(Mood):
        for seat, chair in enumerate(layout.chairs):
            if seat != PERSON or mood != "thinking":
                yield partial(draw_face, canvas, chair, seat, players, mood, to_move=True)
