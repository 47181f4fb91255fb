import json
from pathlib import Path

import pytest

from thousand.engine import Game, RecordError


def cases(name):
    lines = (Path(__file__).parent / "cases" / name).read_text(encoding="utf-8").splitlines()
    return pytest.mark.parametrize(
        "case", [json.loads(line) for line in lines], ids=lambda case: case["name"]
    )


@cases("rules.jsonl")
def test_record_replays_to_the_expected_position(case):
    game = Game.from_record(case["record"])
    expect = case["expect"]
    assert list(game.totals) == expect["totals"]
    assert list(game.winners) == expect["winners"]
    assert game.to_move == expect["to_move"]
    assert sorted(map(str, game.legal_moves())) == sorted(expect["legal"])


@cases("refused.jsonl")
def test_bad_record_is_refused_in_one_line_that_says_where(case):
    with pytest.raises(RecordError, match=r"\A(round \d+|rules|start|format)[^\n]+\Z"):
        Game.from_record(case["record"])
