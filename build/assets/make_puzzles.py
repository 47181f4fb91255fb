"""Grade what find_puzzles.py has found, and write assets/puzzles/puzzles.json.

Usage: python build/assets/make_puzzles.py FINDS.jsonl
"""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

from thousand.engine import Game, parse_move
from thousand.resources import asset
from thousand.storage.puzzles import FORMAT, THEMES, Puzzle


def lead(find: dict[str, Any]) -> float:
    """Of the best answer over the nearest wrong one."""
    return float(min(cost for move, cost in find["costs"].items() if move not in find["answers"]))


def difficulty(find: dict[str, Any], finds: list[dict[str, Any]]) -> int:
    """1 if the normal level solves it. The rest of a theme are halved: the finer the lead, the harder."""
    if find["normal_solves"]:
        return 1
    others = [other for other in finds if other["theme"] == find["theme"] and not other["normal_solves"]]
    return 2 if lead(find) >= median(map(lead, others)) else 3


def make(source: Path) -> None:
    finds = [json.loads(line) for line in source.read_text().splitlines()]
    graded = []
    for find in finds:
        puzzle = Puzzle(
            Game.from_record(find["record"]).rounds[-1],
            tuple(map(parse_move, find["answers"])),
            parse_move(find["trap"]),
            find["theme"],
            difficulty(find, finds),
        )
        graded.append((puzzle, lead(find)))
    # Within a grade by id, which mixes the kinds of answer.
    graded.sort(key=lambda each: (THEMES.index(each[0].theme), each[0].difficulty, each[0].id))
    lines = ",\n".join(json.dumps({"lead": points} | puzzle.spell()) for puzzle, points in graded)
    target = asset("puzzles", "puzzles.json")
    target.parent.mkdir(exist_ok=True)
    target.write_text(f'{{"format": {FORMAT}, "puzzles": [\n{lines}\n]}}\n', encoding="utf-8")
    print(len(graded), dict(Counter(f"{puzzle.theme} {puzzle.difficulty}" for puzzle, _ in graded)))


if __name__ == "__main__":
    make(Path(sys.argv[1]))
