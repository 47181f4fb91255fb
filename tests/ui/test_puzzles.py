"""Puzzles, solved and failed through the real scenes."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pygame
import pytest

from make_puzzles import additions, graded, read_finds
from tests.ui.person import BrokenThinker
from tests.ui.stops.skill import answer
from thousand.coach.answers import WRONG
from thousand.coach.count import call_by_count
from thousand.coach.drawbacks import plain_case
from thousand.engine.rules import Rules
from thousand.players import PERSON
from thousand.storage.puzzles import (
    DIFFICULTIES,
    MOST_OWN,
    PROGRESS,
    THEMES,
    PuzzleProgress,
    retired,
    shipped,
    shipped_in,
)
from thousand.ui.shell import to
from thousand.ui.words.move_sentences import about_move


def open_theme(person, theme):
    person.app.go("lessons")
    person.clicks("puzzles", f"tab:{THEMES.index(theme)}", "solve")
    return person.table.driver.puzzle


def miss(person, move):
    answer(person, move, until="reveal")
    person.click("reveal")
    person.wait_for(lambda: "onward" in person.controls)
    person.tick()


def faces_in_hand(person, seat):
    places = [sprite.place for sprite in person.table.cards.sprites.all]
    return {place.face for place in places if place.slot[:2] == ("hand", seat)}


def test_there_are_enough_of_every_theme_and_difficulty():
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped()) >= 120
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in shipped())
    assert list(counts) == [(theme, grade) for theme in THEMES[:-1] for grade in DIFFICULTIES]
    bids, gifts = shipped_in("bid"), shipped_in("gift")
    assert min(len(bids), len(gifts)) >= 25 and len(PuzzleProgress().offered("bid", Rules())) >= 10


def test_what_ships_is_made_from_the_finds_and_none_that_has_shipped_may_be_dropped():
    finds, ids = read_finds(), {puzzle.id for puzzle in (*shipped(), *retired())}
    assert (graded(finds), graded(finds, retired=True)) == ([*shipped()], [*retired()])
    assert additions(finds, ids) == [] and min(find["lead"] for find in finds) >= WRONG
    with pytest.raises(LookupError, match=shipped()[0].id):
        additions([find | {"dropped": "dull"} for find in finds], {shipped()[0].id})


def test_every_puzzle_has_a_reason_in_its_own_position_and_a_bid_follows_the_lessons_rule():
    for puzzle in shipped():
        view = puzzle.position.view(PERSON)
        if puzzle.theme == "bid":
            assert call_by_count(view) in puzzle.answers
        else:
            assert plain_case(view, puzzle.answers[0], puzzle.trap), puzzle.id


def test_other_tables_puzzles_wait_until_a_classic_player_has_solved_their_own():
    for theme in THEMES[:-1]:
        own = PuzzleProgress().due(theme, Rules())
        assert {puzzle.position.rules.preset for puzzle in own} == {"classic"}
        later = PuzzleProgress(frozenset(puzzle.id for puzzle in own)).due(theme, Rules())
        assert {*own, *later} == {*shipped_in(theme)}


def test_a_miss_shows_no_hand_and_can_be_tried_again_but_only_the_first_answer_counts(sit):
    person = sit()
    puzzle = open_theme(person, "gift")
    answer(person, puzzle.trap, until="again")
    assert "There is a better move." in person.words() and "Keep 9♣" in person.words()
    assert faces_in_hand(person, 1) == {None} and not person.table.cards.pointed_out
    person.click("again")
    answer(person, puzzle.answers[0])
    assert "Right!" in person.words()
    assert person.app.store.read(PROGRESS) == PuzzleProgress(missed=(puzzle.id,))


def test_a_miss_can_be_played_on_to_the_end(sit):
    person = sit()
    puzzle = open_theme(person, "defence")
    answer(person, puzzle.trap, until="play-on")
    person.click("play-on")
    assert person.game.rounds[-1].moves[len(puzzle.position.moves)] == puzzle.trap
    while person.scene != "RoundResult":
        person.take_turn(Random(0))
        person.wait_for_turn()
    person.clicks("continue", "again")
    assert person.table.driver.puzzle == puzzle and not person.app.store.summaries()


@pytest.mark.parametrize("theme", THEMES[:-1])
def test_a_puzzle_is_solved_and_ends_with_the_reason_and_the_open_hands(sit, theme):
    person = sit()
    puzzle = open_theme(person, theme)
    assert faces_in_hand(person, 1) == faces_in_hand(person, 2) == {None}
    answer(person, puzzle.answers[-1])
    assert "Right!" in person.words() and "Thinking" not in person.words()
    assert [faces_in_hand(person, seat) for seat in range(3)] == list(map(set, puzzle.position.hands))
    assert person.app.store.read(PROGRESS) == PuzzleProgress(solved={puzzle.id})
    person.click("onward")
    assert person.table.driver.puzzle == PuzzleProgress().due(theme, Rules())[1]


def test_a_missed_puzzle_shows_its_answer_and_comes_back_last_in_another_run(sit):
    person = sit()
    puzzle = open_theme(person, "lead")
    miss(person, puzzle.trap)
    best = about_move(puzzle.answers[0], puzzle.position.view(PERSON)).better.replace("\u00a0", " ")
    assert best in person.words()
    person.leave()
    person = sit()
    assert open_theme(person, "lead") != puzzle
    assert person.app.store.read(PROGRESS).due("lead", Rules())[-1] == puzzle


@pytest.mark.parametrize(("language", "preset"), [("ja", "classic"), ("pl", "polish"), ("ru", "russian")])
def test_the_first_puzzle_is_under_the_rules_that_the_player_knows(sit, language, preset):
    assert open_theme(sit(language=language), "defence").position.rules.preset == preset


def test_an_own_move_stays_until_it_is_solved(sit):
    person = sit()
    own = replace(shipped_in("defence")[0], theme="own")
    person.app.store.start_changing(PROGRESS, lambda progress: progress.with_own(own).with_own(own))
    person.app.go(to.Puzzles())
    for move, left in ((own.trap, (own,)), (own.answers[0], ())):
        person.clicks("solve")
        (miss if left else answer)(person, move)
        person.click("onward")
        assert (person.scene, person.app.store.read(PROGRESS).own) == ("Puzzles", left)
    assert "solve" not in person.controls


def test_a_full_list_of_own_moves_drops_none():
    progress = PuzzleProgress()
    for puzzle in shipped()[: MOST_OWN + 1]:
        progress = progress.with_own(puzzle)
    assert progress.own == shipped()[:MOST_OWN]


def test_the_round_can_be_watched_up_to_the_puzzle(sit):
    person = sit()
    puzzle = next(each for each in shipped() if each.position.tricks)
    person.app.go(to.PlayPuzzle(puzzle, PuzzleProgress()))
    person.clicks("watch")
    assert person.table.driver.turn() is None
    assert not person.table.driver.stage.beat.view.tricks
    person.wait_for_turn()
    assert person.table.driver.stage.beat.view == puzzle.position.view(PERSON)
    assert person.app.store.read(PROGRESS) == PuzzleProgress()


def test_by_keyboard_and_with_no_worker_the_verdict_stands_and_the_failure_is_said(sit):
    person = sit(thinker=BrokenThinker())
    person.app.go(to.Puzzles("bid"))
    person.tick()
    person.press(pygame.K_RETURN)
    person.wait_for(lambda: "pass" in person.controls)
    person.press(pygame.K_RETURN)
    person.wait_for(lambda: "could not be worked out" in person.words())
    assert person.app.store.read(PROGRESS) != PuzzleProgress()


@pytest.mark.parametrize("damage", [{"answers": ["bid 995"]}, {"answers": []}, {"position": {"format": 1}}])
def test_a_damaged_puzzle_is_told_of_and_the_others_still_open(sit, damage):
    person, first = sit(), PuzzleProgress().offered("bid", Rules())[0]
    data = {"format": 1, "solved": [first.id], "missed": [], "own": [shipped()[0].to_json() | damage]}
    (person.folder / "puzzles.json").write_text(json.dumps(data))
    person.app.go(to.Puzzles())
    person.tick()
    assert "Part of a file is damaged" in person.words()
    person.click("close")
    assert person.controls["puzzle:1"].on


def two_from_one_deal():
    later = next(replace(puzzle, theme="own") for puzzle in shipped() if len(puzzle.position.tricks) > 1)
    position, _made = next(iter(later.position.choices(PERSON)))
    right, wrong, *_others = position.view(PERSON).legal_moves()
    return replace(later, position=position, answers=(right,), trap=wrong), later


def test_a_deal_gives_one_puzzle_of_ones_own():
    first, second = two_from_one_deal()
    assert PuzzleProgress().with_own(first).with_own(second).own == (first,)


def test_next_puzzle_is_never_the_deal_just_shown_even_from_an_earlier_releases_file(sit):
    person, stored = sit(), PuzzleProgress(own=two_from_one_deal())
    person.app.go(to.PlayPuzzle(stored.own[0], stored))
    answer(person, stored.own[0].answers[0])
    person.click("onward")
    assert person.scene == "Puzzles"


@pytest.mark.parametrize(("speed", "turns"), [("normal", True), ("instant", False)])
def test_a_solved_puzzle_turns_over_as_the_list_opens_and_then_lies_still(sit, speed, turns):
    person = sit(speed=speed)
    first = PuzzleProgress().offered("bid", Rules())[0]
    person.app.store.start_changing(PROGRESS, lambda old: replace(old, solved=frozenset({first.id})))
    person.app.go(to.Puzzles("bid"))
    pictures = []
    for seconds in (0, 0, *[0.1] * 8):
        person.app.loop.frame([], seconds)
        pictures.append(pygame.image.tobytes(person.app.window.surface, "RGB"))
    assert (pictures[1] != pictures[-1]) == turns
    assert not person.app.stack.top.update(0.1)
