"""The dark room: bare panelling under one lamp, for those who want quiet."""

from collections.abc import Iterator

from rooms.svg import Drawing, glow, pattern, rect, vertical
from rooms.walls import dusk, panelling, wall


def room() -> Iterator[Drawing]:
    yield wall(vertical("#22161a", "#3c2822", "#30201e"))
    yield wall(pattern(50, 10, rect(0, 0, 25, 10, "#ffe8c8", opacity=0.025)))
    yield panelling(236, "#44291f", 150), glow(0, 130, 1000, 300, "#d08848", 0.2), dusk("#241820", 0.7)
