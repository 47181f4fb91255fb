"""Grade the finds in puzzle_finds.jsonl, and write assets/puzzles/puzzles.json.

Usage: python build/assets/make_puzzles.py
A find is left out if it says why, under "dropped". Players may have solved one that has shipped, so that
one says why under "retired" instead: it is then shown only to them.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

from thousand.resources import asset
from thousand.storage.puzzles import FORMAT, THEMES, Puzzle, retired, shipped

Find = dict[str, Any]  # a puzzle as it is stored, with its "lead" and "normal_solves" in place of a grade

FINDS = Path(__file__).with_name("puzzle_finds.jsonl")


def read_finds() -> list[Find]:
    return [json.loads(line) for line in FINDS.read_text(encoding="utf-8").splitlines()]


def difficulty(find: Find, finds: list[Find]) -> int:
    """1 if the normal level solves it. Otherwise 2 if its lead is at least its theme's median, or else 3."""
    if find["normal_solves"]:
        return 1
    leads = [
        other["lead"] for other in finds if other["theme"] == find["theme"] and not other["normal_solves"]
    ]
    return 2 if find["lead"] >= median(leads) else 3


def puzzle_of(find: Find, grade: int = 1) -> Puzzle:
    return Puzzle.parse(find | {"difficulty": grade})


def graded(finds: list[Find], *, retired: bool = False) -> list[Puzzle]:
    """The puzzles on offer, or the retired ones. Within a grade they go by id, which mixes the answers."""
    on_offer = [find for find in finds if "dropped" not in find and "retired" not in find]
    chosen = [find for find in finds if "retired" in find] if retired else on_offer
    puzzles = (puzzle_of(find, difficulty(find, on_offer)) for find in chosen)
    return sorted(puzzles, key=lambda each: (THEMES.index(each.theme), each.difficulty, each.id))


def additions(finds: list[Find], before: set[str]) -> list[str]:
    """A line for each new puzzle. Raises LookupError if a puzzle that has shipped would be lost."""
    by_id = {puzzle_of(find).id: find for find in finds if "dropped" not in find}
    if lost := sorted(before - by_id.keys()):
        raise LookupError(f"these puzzles have shipped, so retire them instead: {' '.join(lost)}")
    return [f"added {id}: {find['theme']}" for id, find in by_id.items() if id not in before]


def one_to_a_line(puzzles: list[Puzzle]) -> str:
    return "[\n" + ",\n".join(json.dumps(puzzle.to_json()) for puzzle in puzzles) + "\n]"


def main() -> None:
    finds = read_finds()
    try:
        print(*additions(finds, {puzzle.id for puzzle in (*shipped(), *retired())}), sep="\n")
    except LookupError as error:
        sys.exit(str(error))
    puzzles = graded(finds)
    on_offer, withdrawn = one_to_a_line(puzzles), one_to_a_line(graded(finds, retired=True))
    text = f'{{"format": {FORMAT}, "puzzles": {on_offer}, "retired": {withdrawn}}}\n'
    asset("puzzles", "puzzles.json").write_text(text, encoding="utf-8")
    print(len(puzzles), dict(Counter(f"{puzzle.theme} {puzzle.difficulty}" for puzzle in puzzles)))


if __name__ == "__main__":
    main()
