"""Where a tip goes: beside what it speaks of, on the side where it hides least."""

from collections.abc import Sequence

from thousand.ui.paint.box import Box

_GAP = 4


def clearest_place(
    size: tuple[float, float], anchor: Box, room: Box, buttons: Sequence[Box], in_sight: Sequence[Box]
) -> Box:
    """The place beside the anchor that hides least, above all of the buttons. In a tie, it is on top."""
    centred = Box.around(anchor.centre, *size)
    flush = centred.x, anchor.x, anchor.right - centred.w
    places = [
        *(
            centred._replace(x=x, y=y)
            for x in flush
            for y in (anchor.y - _GAP - centred.h, anchor.bottom + _GAP)
        ),
        *(centred._replace(x=x) for x in (anchor.x - _GAP - centred.w, anchor.right + _GAP)),
    ]

    def hidden(place: Box) -> tuple[float, float, float]:
        return place.shared(anchor), sum(map(place.shared, buttons)), sum(map(place.shared, in_sight))

    return min((place.within(room) for place in places), key=hidden)
