"""A record of the person's own is marked when it is beaten."""

from tests.games import played
from tests.ui.positions import MASTERS, finished_match
from thousand.storage.summary import Summary
from thousand.ui.words.bests import new_bests


def make_a_contract_of_200(person, **match):
    person.open(played("bid 100, bid 110, pass, bid 200, pass, give 9D 9C", MASTERS), **match)
    person.clicks("claim")
    person.wait_for(lambda: person.scene == "RoundResult")
    return person.words()


def test_a_rounds_result_marks_a_record_and_the_statistics_then_hold_it(sit):
    person = sit()
    person.app.store.save(past := finished_match(0))
    assert max(Summary.of(past).made) < 200
    assert "New record" not in make_a_contract_of_200(person, opened=True)
    assert "New record! Highest contract: 200" in make_a_contract_of_200(person)
    person.app.store.give_up(person.app.match.id, person.app.services.now())
    person.app.go("statistics")
    person.clicks("page:records")
    assert "200 Highest contract" in person.words()


def test_a_round_that_was_finished_for_the_person_sets_no_record_then_or_later(sit):
    person = sit()
    person.app.store.save(finished_match(0))
    person.open(played("bid 100, bid 110, pass, bid 200, pass, give 9D 9C", MASTERS))
    person.clicks("menu", "finish")
    person.wait_for(lambda: person.scene == "RoundResult")
    assert person.game.totals[0] == 200 and "New record" not in person.words()
    person.app.store.give_up(person.app.match.id, person.app.services.now())
    person.app.go("statistics")
    person.clicks("page:records")
    assert "Highest contract" in person.words() and "200 Highest contract" not in person.words()


def test_the_end_of_a_game_marks_a_quicker_win(sit):
    person = sit()
    person.app.store.save(next(match for match in map(finished_match, range(20)) if 0 in match.game.winners))
    person.open(played("give 9D 9C", MASTERS, totals=(880, 0, 0)))
    person.clicks("claim")
    person.wait_for(lambda: person.scene == "GameOver")
    assert "New record! Quickest short win: 1 round" in person.words()


def test_one_record_is_not_told_twice():
    assert new_bests({"round": 180, "contract": 180}) == ["New record! Highest contract: 180"]
