"""The bid pad shows one row of amounts at a time, and reaches them all."""

import pygame
import pytest

from tests.games import DEAL, played
from tests.ui.positions import RICH
from thousand.engine.moves import Bid


def amounts(person):
    return [int(name.removeprefix("bid:")) for name in person.controls if name.startswith("bid:")]


@pytest.mark.parametrize("step", [5, 10])
@pytest.mark.parametrize("deal", [DEAL, RICH])
def test_the_arrow_leads_through_every_legal_bid_once_and_stops_at_the_last(sit, deal, step):
    person = sit()
    person.open(played("bid 100, pass", deal, dealer=0, bid_step=step))
    seen = amounts(person)
    while "more" in person.controls:
        assert len(amounts(person)) <= 10
        person.click("more")
        least, *row = amounts(person)
        assert least == seen[0]
        seen += row
    assert seen == [move.amount for move in person.game.legal_moves() if isinstance(move, Bid)]


def test_any_row_is_one_click_away_once_the_arrow_has_named_them(sit):
    person = sit()
    person.open(played("bid 100, pass", RICH, dealer=0))
    assert not [name for name in person.controls if name.startswith("row:")]
    person.clicks("more", "row:4", "bid:300")
    assert person.moves[2] == "bid 300"


def test_a_suggestion_from_another_row_has_a_ticket_of_its_own_and_moves_no_key(sit):
    person = sit()
    person.open(played("bid 100, pass", RICH, dealer=0))
    before = {name: control.box for name, control in person.controls.items()}
    person.table.draft.suggest(Bid(250))
    assert "Bid 250" in person.words()
    assert before == {name: control.box for name, control in person.controls.items() if name != "bid:250"}
    person.press(pygame.K_RETURN)
    assert person.moves[2] == "bid 250"
