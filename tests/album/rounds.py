"""For each feat of a single round, a written round that wins it and one that just misses it."""

import json
from pathlib import Path

from tests.games import played

WRITTEN = json.loads(Path(__file__).with_name("rounds.json").read_text(encoding="utf-8"))


def winning(id):
    return played(**WRITTEN[id]["wins"])


def missing(id):
    return played(**WRITTEN[id]["misses"])
