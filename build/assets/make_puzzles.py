"""Grade the finds in puzzle_finds.jsonl, and write assets/puzzles/puzzles.json.

Usage: python build/assets/make_puzzles.py
Players' progress names the puzzles that have shipped, so none leaves unless its find says why, as "dropped".
"""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

from thousand.resources import asset
from thousand.storage.puzzles import FORMAT, THEMES, Puzzle, shipped

Find = dict[str, Any]  # a puzzle as it is stored, with its "lead" and "normal_solves" in place of a grade

FINDS = Path(__file__).with_name("puzzle_finds.jsonl")


def read_finds() -> list[Find]:
    return [json.loads(line) for line in FINDS.read_text(encoding="utf-8").splitlines()]


def difficulty(find: Find, finds: list[Find]) -> int:
    """1 if the normal level solves it. The rest of a theme are halved: the finer the lead, the harder."""
    if find["normal_solves"]:
        return 1
    leads = [
        other["lead"] for other in finds if other["theme"] == find["theme"] and not other["normal_solves"]
    ]
    return 2 if find["lead"] >= median(leads) else 3


def puzzle_of(find: Find, grade: int = 1) -> Puzzle:
    return Puzzle.parse(find | {"difficulty": grade})


def graded(finds: list[Find]) -> list[Puzzle]:
    """Within a grade they go by id, which mixes the kinds of answer."""
    kept = [find for find in finds if "dropped" not in find]
    puzzles = (puzzle_of(find, difficulty(find, kept)) for find in kept)
    return sorted(puzzles, key=lambda each: (THEMES.index(each.theme), each.difficulty, each.id))


def account(finds: list[Find], before: set[str]) -> list[str]:
    """What joins the puzzles that ship, and what leaves them. Raises LookupError if one has no find."""
    by_id = {puzzle_of(find).id: find for find in finds}
    if lost := sorted(before - by_id.keys()):
        raise LookupError(f"{FINDS.name} lacks these puzzles, which ship: {' '.join(lost)}")
    return [
        f"dropped {id}: {find['dropped']}" if "dropped" in find else f"added {id}: {find['theme']}"
        for id, find in by_id.items()
        if ("dropped" in find) == (id in before)
    ]


def main() -> None:
    finds = read_finds()
    try:
        print(*account(finds, {puzzle.id for puzzle in shipped()}), sep="\n")
    except LookupError as error:
        sys.exit(str(error))
    puzzles = graded(finds)
    lines = ",\n".join(json.dumps(puzzle.spell()) for puzzle in puzzles)
    text = f'{{"format": {FORMAT}, "puzzles": [\n{lines}\n]}}\n'
    asset("puzzles", "puzzles.json").write_text(text, encoding="utf-8")
    print(len(puzzles), dict(Counter(f"{puzzle.theme} {puzzle.difficulty}" for puzzle in puzzles)))


if __name__ == "__main__":
    main()
