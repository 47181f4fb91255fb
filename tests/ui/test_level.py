"""The level: which rounds are judged, when, and what the screen makes of them."""

import json
import multiprocessing
from dataclasses import replace
from random import Random

import pytest

from tests.games import NINES, played
from tests.ui.person import BrokenThinker
from tests.ui.positions import GIVEN
from thousand.bots.levels import move_for
from thousand.coach.losses import Loss, weigh
from thousand.engine import Game, parse_move
from thousand.engine.standing import Standing
from thousand.players import PERSON
from thousand.storage.level import (
    FEWEST_ROUNDS,
    LEDGER,
    ROUNDS_KEPT,
    SCALE,
    Ledger,
    level_of,
    place_of,
)
from thousand.storage.positions import parse_position, position_to_json
from thousand.storage.puzzles import PROGRESS, shipped_in
from thousand.ui.play import judging
from thousand.ui.robot import clicks_for
from thousand.ui.words.chapters import headings
from thousand.ui.worker import Worker


def conceding(person, **match):
    """A round that the person can end with one decision."""
    person.open(played("bid 100, pass, pass", preset="polish"), **match)


def concede(person):
    person.clicks(*clicks_for(parse_move("concede"), person.game.view(PERSON)))
    person.wait_for(lambda: person.scene == "RoundResult")


def run_frames(person):
    for _ in range(60):
        person.tick()
    return person.app.store.read(LEDGER)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(judging, "weigh", lambda view, move, seed, give_way: Loss(5))


@pytest.mark.slow
def test_a_costly_round_completes_a_level_and_its_worst_move_becomes_a_puzzle(sit):
    person = sit()
    earlier = ((0, 0, 0, 0),) * (FEWEST_ROUNDS - 1)
    person.app.store.start_changing(LEDGER, lambda _: Ledger(earlier))
    puzzle = shipped_in("lead")[-1]
    person.open(played_to(puzzle.position))
    person.clicks(*clicks_for(puzzle.trap, person.game.view(PERSON)))
    while person.scene != "RoundResult":
        person.wait_for_turn()
        if person.scene != "RoundResult":
            person.click(person.cautious_choice(Random(1)))
    person.app.go("statistics")
    person.clicks("page:level")
    assert "Too few rounds" in person.words() and "Not yet judged: 1" in person.words()
    person.thinker.judge()
    ledger = run_frames(person)
    assert not ledger.waiting and ledger.judged[-1][2] > 100
    assert "You play at the level" in person.words() and "Not yet" not in person.words()
    assert puzzle.id in [own.id for own in person.app.store.read(PROGRESS).own]


def played_to(position):
    return Game(position.rules, position.dealer, position.standings, (position,))


@pytest.mark.parametrize(("part", "theme"), [(0, "bid"), (1, "gift"), (2, "lead"), (3, "defence")])
def test_the_weakest_part_leads_to_its_puzzles_and_its_lesson(sit, part, theme):
    person = sit()
    losses = tuple(90 if index == part else 30 for index in range(4))
    person.app.store.start_changing(LEDGER, lambda _: Ledger((losses,) * FEWEST_ROUNDS))
    person.app.go("level")
    person.clicks("lesson")
    chapter = ["counting", "giving", "declaring", "defending"][part]
    assert person.table.driver.caption().startswith(headings()[chapter].title)
    person.app.go("level")
    person.clicks("puzzles", "solve")
    assert person.table.driver.puzzle.theme == theme


def test_only_rounds_with_no_help_in_the_persons_own_games_count(sit, quick):
    person = sit()
    conceding(person, opened=True)
    concede(person)
    conceding(person, assisted=True, helped_in=1)
    concede(person)
    conceding(person)
    person.table.driver.saving.mark_assisted()
    concede(person)
    assert run_frames(person) == Ledger()
    person.click("continue")
    while person.game.to_move is not None:
        person.wait_for_turn()
        if person.game.to_move is not None:
            person.click(person.cautious_choice(Random(1)))
    assert len(run_frames(person).judged) == 1


def test_a_round_that_cannot_be_judged_waits_for_the_next_run(sit, quick):
    person = sit(thinker=BrokenThinker())
    conceding(person)
    concede(person)
    assert (run_frames(person).judged, len(run_frames(person).waiting)) == ((), 1)
    person.leave()
    person = sit()
    person.app.go.game.resume_judging()
    assert run_frames(person) == Ledger(((0, 50, 0, 0),))
    person.thinker.stalled = True
    run_frames(person)
    assert not person.thinker.pending


@pytest.mark.slow
def test_a_killed_worker_is_replaced_and_the_round_is_judged(sit, tmp_path):
    worker = Worker(tmp_path)
    try:
        person = sit(thinker=worker)
        conceding(person)
        concede(person)
        person.wait_for(multiprocessing.active_children)
        multiprocessing.active_children()[0].kill()
        person.wait_for(lambda: person.app.go.game.judging.ledger.judged)
        assert not person.app.go.game.judging.ledger.waiting
    finally:
        worker.close()


@pytest.mark.slow
def test_judging_gives_way_often_and_comes_to_the_same_figure():
    view, asked = played(GIVEN).view(PERSON), []
    loss = weigh(view, view.legal_moves()[0], 1, lambda: asked.append(move_for("hard", "even", view, 1)))
    assert len(asked) > 10 and loss == weigh(view, view.legal_moves()[0], 1, lambda: None)


def test_each_opponent_stands_at_its_own_place():
    assert [place_of(lost) for lost in SCALE.values()] == [0, 1, 2, 3]
    assert place_of((SCALE["normal"] + SCALE["hard"]) / 2) == pytest.approx(1.5)
    assert (place_of(1000), place_of(-3)) == (-0.5, 3)


def test_a_trend_needs_earlier_rounds_and_more_than_noise():
    def rounds(count, tenths):
        return [(tenths, 0, 0, 0), (0, 0, 0, 0)] * (count // 2)

    assert level_of(rounds(38, 600)) is None
    assert level_of(rounds(78, 600)).trend is None
    assert level_of(rounds(100, 600) + rounds(100, 560)).trend == "steady"
    assert level_of(rounds(100, 200) + rounds(100, 600)).trend == "falling"
    risen = level_of(rounds(100, 600) + rounds(100, 200))
    assert (risen.trend, risen.lost, risen.course[0]) == ("rising", 10, 30)


def test_a_round_is_counted_once_and_the_ledger_stays_bounded():
    ended, losses = played("bid 100, pass, pass, concede", preset="polish").rounds[-1], (1, 2, 3, 4)
    ledger = Ledger(((0, 0, 0, 0),) * ROUNDS_KEPT).with_waiting("a", ended).with_waiting("a", ended)
    ledger = ledger.with_judged("a", losses).with_judged("a", losses)
    assert (len(ledger.judged), ledger.judged.count(losses), ledger.waiting) == (ROUNDS_KEPT, 1, ())


def test_a_position_keeps_what_earlier_rounds_left():
    standings = (Standing(880, 2, 1, 0, 1), Standing(-35, bolts=2), Standing(400, concessions=1))
    position = replace(played("", preset="russian", bid_step=10).rounds[-1], standings=standings, number=17)
    position = position.restarted().play(parse_move("bid 100"))
    assert parse_position(json.loads(json.dumps(position_to_json(position)))) == position


def test_an_unaided_round_counts_after_continue_though_an_earlier_one_had_help(sit, quick):
    person = sit()
    conceding(person)
    person.table.driver.saving.mark_assisted()
    concede(person)
    person.clicks("continue", "menu", "leave", "continue")
    play_out_the_round(person)
    assert len(run_frames(person).judged) == 1


def test_a_round_in_which_a_bid_was_questioned_does_not_count_after_continue(sit, quick):
    person = sit(cautious_games=5)
    person.open(played("bid 100, pass", NINES, dealer=0))
    person.clicks("bid:120", "close", "menu", "leave", "continue")
    play_out_the_round(person)
    assert (run_frames(person), person.app.match.assisted) == (Ledger(), False)


def play_out_the_round(person):
    person.wait_for_turn()
    while person.game.to_move is not None:
        person.click(person.cautious_choice(Random(1)))
        person.wait_for_turn()
