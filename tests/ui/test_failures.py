"""A worker that fails is replaced, and a failure never passes for an answer."""

import multiprocessing
import os
import signal
import time
from functools import partial

import pygame
import pytest

from tests.games import played
from tests.ui.faults import sit_down_to
from tests.ui.person import BrokenThinker
from tests.ui.positions import GIVEN
from thousand import bots
from thousand.ui.inquiry import PATIENCE, Inquiry
from thousand.ui.worker import Worker


@pytest.fixture
def worker(tmp_path):
    worker = Worker(tmp_path)
    worker.ask(int).result(60)
    worker.clock = lambda: 0  # however slow this machine is, the worker is not silent
    yield worker
    worker.close()


def test_a_killed_worker_is_replaced_and_the_expert_keeps_its_aces(sit, worker):
    person = sit(thinker=worker)
    sit_down_to(person, "worker-dies")
    multiprocessing.active_children()[0].kill()
    person.clicks("pass")
    person.wait_for(lambda: len(person.moves) > 4)
    assert (person.scene, "A" in person.moves[4]) == ("Table", False)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop a process so")
def test_a_stopped_worker_is_replaced(worker):
    os.kill(multiprocessing.active_children()[0].pid, signal.SIGSTOP)
    inquiry = Inquiry(worker, partial(abs, -5))
    assert not inquiry.settled()
    worker.clock = lambda: PATIENCE + 1
    deadline = time.monotonic() + 60
    while not inquiry.settled() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert (inquiry.answer, inquiry.failed) == (5, False)


_heard = []  # in the worker


def _note(word):
    _heard.append(word)


def _until_three_questions_have_passed(give_way):
    _note("begun")
    while _heard.count("question") < 3:
        give_way()
    return _heard


def test_questions_pass_a_chore_which_goes_on_and_is_not_begun_again(worker):
    chore = worker.when_idle(_until_three_questions_have_passed)
    while "begun" not in worker.ask(_all_heard).result(60):
        pass
    for _ in range(3):
        worker.ask(_note, "question").result(60)
    assert chore.result(60) == ["begun", "question", "question", "question"]


def _all_heard():
    return _heard


def test_a_question_that_fails_spoils_no_other(worker):
    chore = worker.when_idle(_until_three_questions_have_passed)
    inquiry = Inquiry(worker, partial(int, "x"))
    while not inquiry.settled():
        time.sleep(0.01)
    for _ in range(3):
        worker.ask(_note, "question")
    assert inquiry.failed and "begun" in chore.result(60)


def test_without_a_worker_the_seat_plays_as_normal_and_the_person_is_told_once(sit, caplog):
    person = sit(thinker=BrokenThinker())
    sit_down_to(person, "worker-dies")
    person.clicks("pass")
    view = person.game.view(1)
    person.wait_for(lambda: person.scene == "Message")
    assert "play at the level “Normal”" in person.words()
    assert person.moves[4] == str(bots.create("normal").choose(view))
    person.click("close")
    person.wait_for_turn()
    assert (person.scene, len(person.game.view(0).trick.cards)) == ("Table", 2)
    assert "the worker failed" in caplog.text


def test_a_worker_that_stays_silent_does_not_stall_the_table(sit):
    person = sit()
    person.thinker.stalled = True
    person.open(played(GIVEN))
    person.click("card:AS")
    for _ in range(20):
        person.thinker.seconds += PATIENCE / 4
        person.tick()
    assert (person.scene, len(person.game.view(0).trick.cards)) == ("Message", 2)


def test_a_failed_review_says_so(sit):
    person = sit(thinker=BrokenThinker())
    sit_down_to(person, "review-without-a-worker")
    person.clicks("review")
    person.tick()
    assert "could not be finished" in person.words()
    assert "Well played" not in person.words()


def test_a_failed_hint_says_so_and_leaves_the_game_unassisted(sit):
    person = sit(thinker=BrokenThinker())
    person.open(played(GIVEN))
    person.press(pygame.K_h)
    person.tick()
    assert ("could not be worked out" in person.words(), person.app.match.assisted) == (True, False)


def test_a_hint_on_a_forced_move_leaves_the_game_unassisted(sit):
    person = sit()
    sit_down_to(person, "hint-on-a-forced-move")
    person.press(pygame.K_h)
    assert not person.app.match.assisted
    person.open(played(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"))
    person.press(pygame.K_h)
    assert ("The rules allow nothing else" in person.words(), person.app.match.assisted) == (True, False)
