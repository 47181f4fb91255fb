"""Stops at the ways to have a round finished."""

from tests.games import played
from tests.ui.positions import GIVEN, NOTHING_LEFT, at_four
from thousand.players import PERSON
from thousand.storage.match import Match
from thousand.ui.shell import to


def _finishing(person):
    person.open(played(NOTHING_LEFT))
    yield "nothing-matters"
    person.open(played(GIVEN))
    person.click("menu")
    person.hover("finish")
    yield "finish-in-the-menu"
    person.click("close")


def _skipping(person):
    person.thinker.stalled = True
    person.app.go(to.Play(Match.from_record(at_four(GIVEN, dealer=PERSON).to_record())))
    person.clicks("skip")
    yield "skipping-as-dealer"
    person.thinker.stalled = False
    person.thinker.answer()
    person.wait_for(lambda: person.scene == "RoundResult")


PARTS = (_finishing, _skipping)
