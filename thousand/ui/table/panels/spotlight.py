"""A ring and an arrow on the part of the table that is being spoken of."""

from typing import Literal, NamedTuple

from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.layout import Layout
from thousand.ui.table.layout.play import plate_rows
from thousand.ui.widgets.page import Page

# The arrow's outline. Each corner is a distance back from the tip, and a distance to the side.
_ARROW = ((0, 0), (14, -13), (14, -5), (28, -5), (28, 5), (14, 5), (14, 13))
_ON_A_PLATE = ("race", "face", "total", "takings", "note")


class Spot(NamedTuple):
    thing: Literal["race", "values", "talon", "contract", "hint", "face", "total", "takings", "note"]
    seat: Seat = PERSON  # whose face, total, takings or note


def draw_spotlight(page: Page, layout: Layout, spot: Spot) -> None:
    """Call this after everything else is drawn, since the arrow looks for a side that is free."""
    if box := _box_of(page, layout, spot):
        ring = box.inset(-4)
        page.canvas.outline(ring, theme.BRIGHT_GOLD, 12, 3)
        is_on_a_plate = spot.thing in _ON_A_PLATE
        plate = page.claimed[f"plate {spot.seat}"]
        _draw_arrow(page, layout, ring._replace(x=plate.x, w=plate.w) if is_on_a_plate else ring)


def _box_of(page: Page, layout: Layout, spot: Spot) -> Box | None:
    chair, hint = layout.chairs[spot.seat], page.controls.all.get("hint")
    this_round = plate_rows(chair.plate)[1].inset(-2, 1)
    return {
        "race": chair.plate,
        "values": layout.values,
        "talon": page.claimed.get("talon", layout.talon()).inset(-4),
        "contract": layout.contract,
        "hint": hint.box if hint else None,
        "face": chair.plate,
        "total": chair.plate,
        "takings": this_round,
        "note": this_round,
    }[spot.thing]


def _draw_arrow(page: Page, layout: Layout, ring: Box) -> None:
    """Try the right, the left, below and above. If no side is free, there is no arrow."""
    x, y = ring.centre
    buttons = [each.box for each in page.controls.all.values() if each.focusable and each.role == "button"]
    taken = [*page.claimed.values(), *(chair.face for chair in layout.chairs), *buttons]
    for points in (
        [(ring.right + 3 + back, y + aside) for back, aside in _ARROW],
        [(ring.x - 3 - back, y + aside) for back, aside in _ARROW],
        [(x + aside, ring.bottom + 3 + back) for back, aside in _ARROW],
        [(x + aside, ring.y - 3 - back) for back, aside in _ARROW],
    ):
        first, *others = (Box(*point, 0, 0) for point in points)
        box = first.joined(*others)
        in_the_window = layout.window.joined(box) == layout.window
        if in_the_window and not any(map(box.meets, taken)):
            page.canvas.line(points, theme.BRIGHT_GOLD, 0)
            page.canvas.line([*points, points[0]], theme.INK, 1.5)
            page.claim("arrow", box)
            return
