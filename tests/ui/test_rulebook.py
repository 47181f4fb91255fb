from dataclasses import replace

import pytest

from thousand.engine.rules import PRESETS, SWITCHES, Rules
from thousand.ui.shell import to
from thousand.ui.words.rulebook import chapters


@pytest.mark.parametrize("name", SWITCHES)
def test_each_value_of_a_switch_that_matters_reads_differently(name):
    base = next(rules for rules in (*PRESETS.values(), Rules(players=4)) if rules.matters(name))
    books = {str(chapters(replace(base, **{name: value}))) for value in SWITCHES[name]}
    assert len(books) == len(SWITCHES[name])


def test_a_rule_that_cannot_matter_is_left_out():
    assert chapters(Rules(bolts_in_a_row=True, lock_at=900)) == chapters(Rules())


def test_the_contents_turn_to_a_chapter(sit):
    person = sit()
    person.app.go(to.Rulebook(PRESETS["russian_full"]))
    person.clicks("tab:2")
    assert "lifts the dark" in person.words() and "race to 1000" not in person.words()
    person.clicks("tab:8")
    assert "The first to 1000" in person.words() and "Each defender" not in person.words()


@pytest.mark.parametrize(
    ("players", "dealt"), [(2, "Each gets ten"), (3, "Each gets seven"), (4, "dealer sits out")]
)
def test_the_book_deals_the_cards_of_the_table_in_force_and_has_a_page_for_the_others(players, dealt):
    book = chapters(Rules(players=players))
    assert dealt in book[0].sentences[0]
    assert {"Two players", "Four players"} <= {chapter.title for chapter in book}
