import json
from dataclasses import replace

from tests.games import played
from tests.storage.matches import finished, new_match
from tests.storage.test_statistics import LOST, WON
from tests.ui.positions import finished_match
from thousand.storage.bests import beaten, bests
from thousand.storage.summary import Summary


def test_each_record_is_the_best_of_any_game():
    first = replace(WON, rounds=20, made=(120, 100), as_declarer=(120, -300, 100), deficit=250)
    second = replace(LOST, rounds=9, made=(160,), as_defender=(170,), deficit=900)
    games = [replace(first, outcomes=(True, False, True)), replace(second, outcomes=(True, False))]
    assert bests([*games, replace(WON, rounds=7, short=True)]) == {
        "contract": 160, "round": 170, "run": 2, "quickest": 20, "quickest_short": 7, "comeback": 250,
    }  # fmt: skip
    assert bests([]) == bests([LOST]) == {}


def test_a_summary_knows_the_furthest_that_the_person_was_behind():
    game = played("bid 100, pass, pass, concede", preset="polish", totals=(100, 400, -50))
    assert Summary.of(replace(new_match(), game=game)).deficit == 300


def after_the_best_contract():
    match = finished_match(0)
    best = max(Summary.of(match).made)
    rounds = match.game.rounds
    upto = 1 + next(
        n for n, r in enumerate(rounds) if (r.declarer, r.contract) == (0, best) and r.contract_made
    )
    game = replace(match.game, rounds=rounds[:upto], results=match.game.results[:upto])
    return replace(match, game=game), best


def test_a_record_is_marked_when_it_is_beaten_and_not_when_it_is_equalled():
    match, best = after_the_best_contract()
    assert beaten([replace(LOST, made=(best - 5,))], match)["contract"] == best
    assert "contract" not in beaten([replace(LOST, made=(best,))], match)


def test_a_first_game_an_opened_record_and_another_table_set_none():
    match, best = after_the_best_contract()
    low = replace(LOST, made=(best - 5,))
    assert beaten([], match) == beaten([low], replace(match, opened=True)) == {}
    assert beaten([replace(low, players=low.players[:2])], match) == {}


def test_a_game_of_an_earlier_release_is_replayed_for_its_records_once(store, start, home, monkeypatch):
    store.save(match := finished())
    path = home / "history" / f"{match.id}.json"
    record = json.loads(path.read_bytes())
    del record["summary"]["outcomes"], record["summary"]["deficit"]
    path.write_text(json.dumps(record))
    assert not store.summaries()[0].whole
    assert store.summaries(whole=True) == [Summary.of(match)]
    store.close()
    monkeypatch.delattr(Summary, "replayed")
    assert start().summaries(whole=True) == [Summary.of(match)] and json.loads(path.read_bytes()) == record


def test_a_round_with_help_sets_no_record():
    match, best = after_the_best_contract()
    past, last = [replace(LOST, made=(best - 5,))], len(match.game.rounds)
    assert beaten(past, replace(match, assisted_rounds=frozenset({last}))) == {}
    assert beaten(past, replace(match, assisted_rounds=frozenset({last - 1})))["contract"] == best


def test_help_leaves_the_same_feat_in_another_round_standing_but_not_the_win():
    game = replace(WON, rounds=8, deficit=90, made=(150, 150, 200), as_declarer=(150, 150, 200))
    helped = replace(game, assisted_made=(150, 200), assisted_points=(150, 200))
    assert bests([helped]) == {"contract": 150, "round": 150}


def test_the_help_in_a_finished_game_is_read_back(store, start):
    match = finished_match(0)
    store.save(replace(match, assisted_rounds=frozenset(range(1, len(match.game.rounds) + 1))))
    [summary] = start().summaries()
    assert summary.made and bests([summary]) == {}
