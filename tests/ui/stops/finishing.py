"""Stops at the two ways to have a round finished."""

from tests.games import played
from tests.ui.positions import GIVEN, NOTHING_LEFT


def _finishing(person):
    person.open(played(NOTHING_LEFT))
    yield "nothing-matters"
    person.open(played(GIVEN))
    person.click("menu")
    person.hover("finish")
    yield "finish-in-the-menu"
    person.click("close")


PARTS = (_finishing,)
