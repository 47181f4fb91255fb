"""Stops at the puzzles and the level."""

from dataclasses import replace

from tests.ui.person import BrokenThinker
from tests.ui.positions import to_the_end
from thousand.coach import reasons
from thousand.coach.advice import Mistake
from thousand.coach.drawbacks import plain_case
from thousand.engine.moves import Pass
from thousand.storage.level import LEDGER, SCALE, Ledger
from thousand.storage.puzzles import MOST_OWN, PROGRESS, THEMES, PuzzleProgress, shipped, shipped_in
from thousand.ui.robot import clicks_for
from thousand.ui.shell import to
from thousand.ui.table.drafts.base import move_id


def _list(person):
    every = shipped()
    own = tuple(replace(puzzle, theme="own", difficulty=1) for puzzle in every[-MOST_OWN:])
    progress = PuzzleProgress(frozenset(puzzle.id for puzzle in every[:40:3]), (every[1].id,), own)
    person.app.store.start_changing(PROGRESS, lambda _: progress)
    person.app.go(to.Puzzles())
    person.tick()
    for index, theme in enumerate(THEMES):
        person.click(f"tab:{index}")
        yield f"puzzles-{theme}"
    person.app.store.start_changing(PROGRESS, lambda _: PuzzleProgress())


def answer(person, move, until="onward"):
    driver = person.table.driver
    person.wait_for(lambda: "hurry" not in person.controls)
    person.clicks(*([move_id(move)] if driver.puzzle.theme == "bid" else clicks_for(move, driver.view)))
    person.wait_for(lambda: until in person.controls)
    person.tick()


def _open(person, puzzle):
    person.app.go("title")
    person.app.go(to.PlayPuzzle(puzzle, PuzzleProgress()))
    person.wait_for(lambda: "hurry" not in person.controls)
    return person.table.driver


def _at_the_table(person):
    for theme in THEMES[:-1]:
        # The one with the most cards still out to list.
        puzzle = max(shipped_in(theme), key=lambda each: len(each.position.tricks) == 1)
        driver = _open(person, puzzle)
        yield f"puzzle-{theme}"
        person.thinker.stalled = True
        if theme in ("bid", "lead"):
            answer(person, puzzle.trap if theme == "bid" else puzzle.answers[0])
        else:
            answer(person, puzzle.trap, until="reveal")
            yield f"puzzle-{theme}-missed"
            person.click("reveal")
            person.wait_for(lambda: "onward" in person.controls)
        told = plain_case(driver.view, puzzle.answers[0], puzzle.trap)
        figure = reasons.BeatsMoreOften(puzzle.trap, 2, 120, 7, 2)
        if theme == "bid":
            figure = reasons.Defends(25, 3) if puzzle.trap != Pass() else reasons.GoodOdds(120, 7)
        driver._asked.answer = Mistake(puzzle.answers[0], 125, (*told[-1:], figure))
        yield f"puzzle-{theme}-answered"
        person.thinker.pending.clear()
        person.thinker.stalled = False
    person.click("play-on")
    person.table.driver.turns.jump_to(to_the_end(person.game))
    person.wait_for(lambda: person.scene == "RoundResult")
    yield "puzzle-played-out"
    driver = _open(person, replace(puzzle, theme="own"))
    driver._thinker = BrokenThinker()
    answer(person, puzzle.answers[0])
    person.wait_for(lambda: driver._asked.failed)
    yield "puzzle-no-reason"


def _rounds(count, points):
    return [(round(4 * points), round(2 * points), round(3 * points), round(points))] * count


def _level(person):
    easy, normal, hard, _ = SCALE.values()
    waiting = (("a round", _finished(shipped()[0].position)),)
    for name, judged in {
        "too-few": _rounds(12, easy),
        "beginner": _rounds(40, 3 * easy),
        "new": _rounds(60, normal),
        "steady": _rounds(200, normal),
        "rising": _rounds(100, easy) + _rounds(100, (normal + hard) / 2),
        "falling": _rounds(100, 0) + _rounds(100, (easy + normal) / 2),
    }.items():
        person.app.store.start_changing(LEDGER, lambda _, judged=judged: Ledger(tuple(judged), waiting))
        person.app.go("title")
        person.app.go("level")
        yield f"level-{name}"
    person.click("chart")
    yield "level-chart"
    person.app.store.start_changing(LEDGER, lambda _: Ledger())


def _finished(position):
    while position.to_move is not None:
        position = position.play(position.view(position.turn).legal_moves()[0])
    return position


PARTS = (_list, _at_the_table, _level)
