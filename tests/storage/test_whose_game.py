import json
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.storage.matches import (
    NOW,
    advanced,
    before_last_move,
    faces,
    finished,
    new_match,
)
from thousand.players import SOMEONE, Player, seated
from thousand.storage.match import Match
from thousand.storage.reading import read_match
from thousand.storage.statistics import statistics
from thousand.storage.unfinished import Unfinished


def figures(store):
    return statistics(store.summaries(with_given_up=True)).overall


def win(store, monkeypatch):
    with monkeypatch.context() as patch:
        match = finished()
        patch.setattr("thousand.storage.summary.PERSON", match.game.winners[0])
        store.save(match)


def test_an_opened_record_counts_for_nothing_even_in_a_later_run(store, start, tmp_path):
    match, path = finished(), tmp_path / "won.json"
    path.write_text(json.dumps(before_last_move(match).to_record()))
    store.save(read_match(path))
    store.close()
    later = start()
    later.save(replace(later.load_unfinished(), game=match.game))
    assert [summary.opened for summary in later.summaries()] == [True]
    assert figures(later) == statistics([]).overall


def test_each_unfinished_game_is_listed_and_can_be_reached(store, start, home):
    own = replace(advanced(new_match(1), 70), players=seated(SOMEONE, ("mila", "nina")))
    opened = replace(new_match(2), opened=True)
    store.save(own)
    store.save(opened)
    store.close()
    later = start()
    first, second = later.unfinished()
    assert (first, second) == (Unfinished.of(own), Unfinished.of(opened))
    assert (first.totals, faces(first.heading)) == (own.game.totals, ("mila", "nina"))
    assert (later.load_unfinished(second.id), later.load_unfinished(first.id)) == (opened, own)
    later.give_up(own.id, NOW)
    assert later.unfinished() == [second] and later.load_unfinished(own.id) is None


def test_a_save_that_states_no_progress_is_listed_all_the_same(store, home):
    match = advanced(new_match(), 70)
    (home / "saves").mkdir(parents=True)
    (home / "saves" / f"{match.id}.json").write_text(json.dumps(match.to_record()))
    assert store.unfinished() == [Unfinished.of(match)]


@pytest.mark.parametrize(("steps", "opened", "streak"), [(5, False, 1), (40, False, 0), (40, True, 1)])
def test_giving_up_ones_own_game_after_its_first_round_ends_a_streak(
    store, monkeypatch, steps, opened, streak
):
    match = replace(advanced(new_match(), steps), opened=opened, started="2020-01-01T00:00:00")
    store.save(match)
    win(store, monkeypatch)
    assert store.unfinished()[0].ends_a_streak == (streak == 0)
    store.give_up(match.id, NOW + timedelta(hours=1))
    assert (figures(store).streak, figures(store).best_streak, figures(store).games) == (streak, 1, (1, 1))


def test_a_game_left_under_the_first_release_ends_no_streak(store, home, monkeypatch):
    win(store, monkeypatch)
    left = replace(advanced(new_match(), 40), started="2030-01-01T00:00:00")
    (home / "history" / "unfinished").mkdir()
    (home / "history" / "unfinished" / "left.json").write_text(json.dumps(left.to_record()))
    assert figures(store).streak == 1 and store.take_notices() == []


def test_an_older_save_seats_ola_and_boris_at_its_levels():
    record = new_match(name="Зоя").to_record()
    del record["match"]["opponents"], record["match"]["face"]
    assert Match.from_record(record).players == (
        Player("you1", "Зоя"),
        Player("ola", level="easy", style="careful"),
        Player("boris", level="hard", style="bold"),
    )
