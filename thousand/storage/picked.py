"""The deals that build/assets/pick_deals.py picked because good play makes a difference in them."""

import json
from functools import cache
from typing import Literal

from thousand.engine.cards import parse_cards
from thousand.engine.deal import Deal
from thousand.engine.fields import format_number
from thousand.resources import asset

FORMAT = 1

Part = Literal["days", "spare", "first"]  # no deal is in more than one part


def sets_in(part: Part) -> int:
    return len(_shipped()[part])


def picked(part: Part, number: int) -> tuple[Deal, ...]:
    """One set of deals, in the order of play."""
    return tuple(Deal.of(parse_cards(pack)) for pack in _shipped()[part][number])


@cache
def _shipped() -> dict[Part, list[list[str]]]:
    stored = json.loads(asset("deals", "picked.json").read_bytes())
    format_number(stored["format"], FORMAT)
    parts: dict[Part, list[list[str]]] = stored["parts"]
    return parts
