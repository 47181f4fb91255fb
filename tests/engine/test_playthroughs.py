"""What each seat sees at each move of a few rounds, kept as text, so that a leak or a changed rule is a diff.

To write them anew: python -m tests.engine.test_playthroughs
"""

from dataclasses import fields, replace
from enum import Enum
from pathlib import Path
from random import Random

import pytest

from thousand.engine import Game
from thousand.engine.board import Trick
from thousand.engine.cards import Card
from thousand.engine.marriages import Marriage
from thousand.engine.moves import Marry, Pass
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing

FOLDER = Path(__file__).parent / "playthroughs"
TABLES = PRESETS | {
    "two": replace(PRESETS["russian_full"], players=2, hide_talon_at_100=True),
    "four": replace(PRESETS["polish_home"], players=4, hide_talon_at_100=True),
}
TOTALS = (840, 495, 0, 790)
ROUNDS = 3


def spelt(value):
    match value:
        case Enum():
            return value.name.lower()
        case Trick():
            plays = " ".join(f"{seat}:{card}" for seat, card in value.plays) or f"{value.leader} leads"
            return f"<{plays}{'' if value.trump is None else ', trump ' + spelt(value.trump)}>"
        case Marriage():
            return str(value.points)
        case Standing():
            return "/".join(map(str, vars(value).values()))
        case tuple() if not isinstance(value, Card):
            return f"[{' '.join(map(spelt, value))}]"
    return "-" if value is None else str(value)


def news(view, before):
    """Each field that has changed. Of a list that has only grown, what it gained."""
    for field in fields(view):
        now, was = getattr(view, field.name), getattr(before, field.name, field.default)
        if now != was and field.name not in ("rules", "seat"):
            grew = type(now) is type(was) is tuple and was and now[: len(was)] == was
            yield f"{field.name} += {spelt(now[len(was) :])}" if grew else f"{field.name} {spelt(now)}"


def seen(game, before=None):
    seats = range(len(game.totals))
    told = [list(news(game.view(seat), before and before.view(seat))) for seat in seats]
    shared = [line for line in told[0] if all(line in other for other in told)]
    yield f"    all: {'; '.join(shared)}"
    for seat in seats:
        if own := [line for line in told[seat] if line not in shared]:
            yield f"    seat {seat}: {'; '.join(own)}"


def playthrough(name):
    rng = Random(name)
    game = Game(TABLES[name], 0, tuple(map(Standing, TOTALS[: TABLES[name].players])))
    while game.rounds_scored < ROUNDS and not game.winners:
        game = game.deal_shuffled(rng)
        yield "deal"
        yield from seen(game)
        while legal := game.legal_moves():
            move = rng.choices(legal, [12 if isinstance(one, Pass | Marry) else 1 for one in legal])[0]
            yield f"seat {game.to_move}, of {len(legal)}: {move}"
            before, game = game, game.play(move)
            yield from seen(game, before)
        yield f"scored {spelt(game.results[-1].entries)}, totals {spelt(game.totals)}"


@pytest.mark.parametrize("name", TABLES)
def test_each_seat_sees_what_it_saw(name):
    assert list(playthrough(name)) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    for table in TABLES:
        (FOLDER / f"{table}.txt").write_text("\n".join(playthrough(table)) + "\n", encoding="utf-8")
