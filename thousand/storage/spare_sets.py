"""The picked sets that "Three more" deals, each once."""

from typing import Any

from thousand.engine.deal import Deal
from thousand.engine.fields import number, required
from thousand.engine.rules import Rules
from thousand.storage.day_deals import Deals
from thousand.storage.days import Day, day_file
from thousand.storage.documents import Document
from thousand.storage.picked import picked, sets_in
from thousand.storage.salvage import Salvage
from thousand.storage.store import Store

FORMAT = 1
_MOST_DEALT = 9999


def _parse(given: dict[str, object], _salvage: Salvage) -> int:
    return number(required(given, "dealt", "the file"), 0, _MOST_DEALT, "dealt")


def _to_json(dealt: int) -> dict[str, Any]:
    return {"dealt": dealt}


SPARES_DEALT = Document("spare-sets.json", FORMAT, 0, _parse, _to_json)


def day_to_play(store: Store, deals: Deals, rules: Rules) -> Day | None:
    """The stored day, or else a new one. None if its file cannot be read.

    A new set of "Three more" takes the next spare set, which is then counted as dealt.
    """
    dealt = store.read(SPARES_DEALT) if deals.extra else None
    spare: tuple[Deal, ...] = ()
    if dealt is not None and dealt < sets_in("spare"):
        spare = picked("spare", dealt)
    day = store.read(day_file(deals, rules, spare, replayed=True))
    if day and dealt is not None and day.cards == spare:
        store.start_changing(SPARES_DEALT, lambda _: dealt + 1)
    return day
