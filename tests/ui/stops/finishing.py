"""Stops at the ways to have a round finished."""

from unittest.mock import patch

from tests.games import played
from tests.ui.positions import GIVEN, MASTERS, NOTHING_LEFT, at_four
from thousand.players import PERSON
from thousand.storage.match import Match
from thousand.ui.shell import to


def _finishing(person):
    person.open(played(NOTHING_LEFT))
    yield "nothing-matters"
    person.open(played("bid 100, pass, pass, give 9D 9C", MASTERS))
    yield "claim"
    person.open(played(GIVEN))
    person.click("menu")
    person.hover("finish")
    yield "finish-in-the-menu"
    person.click("close")


def _only_amounts(person):
    """A game makes these moves for the person, but a lesson may ask for them."""
    with patch("thousand.ui.play.turns.Turns._automatic", return_value=None):
        person.open(played())
        yield "forced-opening"
        person.open(played("bid 100, bid 120, pass, bid 180, pass, give 9H JD", raise_after_talon=True))
        yield "nothing-to-raise"


def _skipping(person):
    person.thinker.stalled = True
    person.app.go(to.PlayMatch(Match.from_record(at_four(GIVEN, dealer=PERSON).to_record())))
    person.clicks("skip")
    yield "skipping-as-dealer"
    person.thinker.stalled = False
    person.thinker.answer()
    person.wait_for(lambda: person.scene == "RoundResult")


PARTS = (_finishing, _only_amounts, _skipping)
