"""The bid pad is one row of keys that never move, and reaches every amount."""

import pygame
import pytest

from tests.games import DEAL, played
from tests.ui.positions import RICH
from tests.ui.tour import overlaps
from thousand.engine.moves import Bid


def amounts(person):
    return [int(name.removeprefix("bid:")) for name in person.controls if name.startswith("bid:")]


@pytest.mark.parametrize("step", [5, 10])
@pytest.mark.parametrize("deal", [DEAL, RICH])
def test_every_legal_bid_is_two_clicks_away_at_most(sit, deal, step):
    person = sit()
    person.open(played("bid 100, pass", deal, dealer=0, bid_step=step))
    legal = [move.amount for move in person.game.legal_moves() if isinstance(move, Bid)]
    assert amounts(person) == legal[:4]
    before = {name: person.controls[name].box for name in ("pass", f"bid:{legal[0]}", "more")}
    person.click("more")
    assert amounts(person) == legal
    assert before == {name: person.controls[name].box for name in before}
    assert not overlaps(person)
    person.click(f"bid:{legal[-1]}")
    assert person.moves[2] == f"bid {legal[-1]}"


def test_a_suggestion_that_is_out_of_sight_has_a_key_of_its_own_and_moves_no_key(sit):
    person = sit()
    person.open(played("bid 100, pass", RICH, dealer=0))
    before = {name: control.box for name, control in person.controls.items()}
    person.table.draft.suggest(Bid(250))
    assert "250" in person.words()
    assert before == {name: control.box for name, control in person.controls.items() if name != "bid:250"}
    person.press(pygame.K_RETURN)
    assert person.moves[2] == "bid 250"
