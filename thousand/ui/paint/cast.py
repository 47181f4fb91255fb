"""The files in assets/cast: each opponent's figure as layers, and an index that says where they go.

Every figure faces right. Lengths are in the files' pixels, from the seat: the table's edge below the neck.
"""

import json
from functools import cache
from typing import Literal, NamedTuple

from thousand.resources import asset
from thousand.ui.paint.box import Box, Point

INDEX, FORMAT = "index.json", 1
HEIGHT = 520  # from the seat up to the highest crown
COACH = "vera"

# The first three are whole bodies. "hand" goes in front of the cards.
# "faces" is a sheet of eyes and mouths for the head, with a row for each mood and a column for each glance.
Layer = Literal["holding", "resting", "tea", "head-down", "head-up", "hand", "faces"]
Gesture = Literal["pointing", "pleased"]  # the coach's, each a whole picture


class Glance(NamedTuple):
    looking_up: bool
    blinking: bool


GLANCES = [Glance(looking_up, blinking) for looking_up in (False, True) for blinking in (False, True)]


class Measures(NamedTuple):
    places: dict[Layer, Box]  # for the sheet of faces, the place of any one of them
    fan: Point  # where the fingers hold the cards
    lean: float  # how far back the head goes with the tea


def file_of(face: str, picture: Layer | Gesture) -> str:
    return f"{face}-{picture}.webp"


@cache
def measures() -> dict[str, Measures]:
    index = json.loads(asset("cast", INDEX).read_text(encoding="utf-8"))
    if index["format"] != FORMAT:
        raise ValueError(f"its format is {index['format']}, not {FORMAT}")
    return {
        face: Measures(
            {layer: Box(*place) for layer, place in entry["places"].items()},
            (entry["fan"][0], entry["fan"][1]),
            entry["lean"],
        )
        for face, entry in index["figures"].items()
    }
