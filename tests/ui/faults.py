"""The positions at which the first release spoiled a game."""

import json
from pathlib import Path

from thousand.storage.match import Match
from thousand.ui.shell import to

_LINES = (Path(__file__).parent / "cases" / "table-faults.jsonl").read_text(encoding="utf-8").splitlines()
FAULTS = {case["name"]: case["record"] for case in map(json.loads, _LINES)}


def sit_down_to(person, name):
    person.app.go(to.PlayMatch(Match.from_record(FAULTS[name])))
    person.tick()
