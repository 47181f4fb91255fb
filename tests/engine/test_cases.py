import json
from pathlib import Path

import pytest

from thousand.engine import Game, RecordError
from thousand.engine.errors import Cause, Location


def cases(*names):
    files = [Path(__file__).parent / "cases" / name for name in names]
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return pytest.mark.parametrize(
        "case", [json.loads(line) for line in lines], ids=lambda case: case["name"]
    )


@cases("rules.jsonl", "format-2.jsonl", "format-3.jsonl")
def test_record_replays_to_the_expected_position(case):
    game = Game.from_record(case["record"])
    expect = case["expect"]
    assert list(game.totals) == expect["totals"]
    assert list(game.winners) == expect["winners"]
    assert game.to_move == expect["to_move"]
    assert sorted(map(str, game.legal_moves())) == sorted(expect["legal"])
    assert game.to_record()["format"] == case["record"]["format"]


# What each case of refused.jsonl is refused for: the cause, the place, and some words of the message.
REFUSALS = {
    "the opener passes": (Cause.ILLEGAL_MOVE, Location(1, 1), "may only bid 100"),
    "the opener starts above 100": (Cause.ILLEGAL_MOVE, Location(1, 1), "may only bid 100"),
    "a bid that does not raise": (Cause.ILLEGAL_MOVE, Location(1, 2), "or bid 105 to"),
    "a bid off the step": (Cause.ILLEGAL_MOVE, Location(1, 2), "in steps of 5"),
    "a bid over the limit": (Cause.ILLEGAL_MOVE, Location(1, 2), "to 160"),
    "a bid from below -120": (Cause.ILLEGAL_MOVE, Location(1, 2), "seat 1 may only pass"),
    "one card given twice": (Cause.ILLEGAL_MOVE, Location(1, 4), "must differ"),
    "giving a card not held": (Cause.ILLEGAL_MOVE, Location(1, 4), "does not hold AH"),
    "playing before giving": (Cause.ILLEGAL_MOVE, Location(1, 4), "may only give two cards"),
    "conceding in classic": (Cause.ILLEGAL_MOVE, Location(1, 4), "may only give two cards"),
    "playing a card given away": (Cause.ILLEGAL_MOVE, Location(1, 5), "does not hold 9H"),
    "not following suit": (Cause.ILLEGAL_MOVE, Location(1, 6), "must follow suit"),
    "a marriage without the partner": (Cause.ILLEGAL_MOVE, Location(1, 5), "or marry KC, QC"),
    "a marriage when following": (Cause.ILLEGAL_MOVE, Location(1, 6), "may only play QS, KS"),
    "a first-trick marriage in russian": (Cause.ILLEGAL_MOVE, Location(1, 6), "seat 0 may only play"),
    "an unknown move": (Cause.BAD_VALUE, Location(1, 2), "'double' is not a move"),
    "a card dealt twice": (Cause.DEALT_TWICE, Location(1, field="hands and talon"), "AS is dealt twice"),
    "a short talon": (Cause.BAD_VALUE, Location(1, field="talon"), "expected 3 cards, found 2"),
    "a card outside the pack": (Cause.BAD_VALUE, Location(1, field="talon"), "'8H' is not a card"),
    "an unfinished round before another": (Cause.OUT_OF_ORDER, Location(2), "is unfinished"),
    "an unknown rule": (Cause.UNKNOWN, Location(field="rules"), "'jokers' is unknown"),
    "an unknown preset": (Cause.BAD_VALUE, Location(field="rules.preset"), "'martian' is not one of"),
    "a switch of the wrong type": (Cause.BAD_VALUE, Location(field="rules.must_trump"), "false, true"),
    "a bid step of 0": (Cause.BAD_VALUE, Location(field="rules.bid_step"), "0 is not one of: 5, 10"),
    "a dealer who is no seat": (Cause.BAD_VALUE, Location(field="start.dealer"), "3 is not one of"),
    "a later format": (Cause.LATER_VERSION, Location(field="format"), "99 is from a later version"),
}


@cases("refused.jsonl")
def test_bad_record_is_refused_in_one_line_that_says_where_and_why(case):
    cause, place, words = REFUSALS[case["name"]]
    with pytest.raises(RecordError, match=rf"\A{place}: [^\n]*{words}[^\n]*\Z") as refused:
        Game.from_record(case["record"])
    assert (refused.value.cause, refused.value.place) == (cause, place)
