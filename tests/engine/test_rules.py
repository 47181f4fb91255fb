from dataclasses import replace
from random import Random

import pytest

from tests.games import played, random_positions, random_rules
from thousand.engine.record import read_rules, write_rules
from thousand.engine.rules import FORMAT_1_SWITCHES, PRESETS, SWITCHES, Rules

FULL = PRESETS["russian_full"]


def test_any_rules_are_read_back_as_they_were_written():
    near_full = [replace(FULL, **{name: value}) for name, values in SWITCHES.items() for value in values]
    for rules in (*near_full, *(random_rules(Random(seed), SWITCHES) for seed in range(200))):
        assert read_rules(write_rules(rules)) == rules


def test_rules_with_nothing_new_are_written_as_format_1_knows_them():
    nearly_full = replace(
        PRESETS["russian"], redeal_weak_talon=True, reset_at_555=True, three_falls_reset=True
    )
    for rules in (nearly_full, *(random_rules(Random(seed), FORMAT_1_SWITCHES) for seed in range(200))):
        written = write_rules(rules)
        assert rules.format == 1
        assert written.pop("preset") in ("classic", "polish", "russian")
        assert written.keys() == FORMAT_1_SWITCHES.keys()


@pytest.mark.parametrize(
    "switch", [{"concede": "write_off_bid"}, {"concede": "write_off_half"}, {"lock_at": 900}, {"dark": True}]
)
def test_a_later_switch_or_value_makes_format_2_and_only_it_is_added(switch):
    record = played(**switch).to_record()
    assert record["format"] == 2
    assert record["rules"] == played().to_record()["rules"] | switch


@pytest.mark.parametrize(
    "switch", [{"dealer_scores": "cards"}, {"concede_limit": 2}, {"concede_only_at_100": True}]
)
def test_a_switch_of_format_3_is_written_only_when_it_is_set(switch):
    record = played(**switch).to_record()
    assert record["format"] == 3
    assert record["rules"] == played().to_record()["rules"] | switch


def test_a_preset_keeps_its_name_at_any_table():
    assert [replace(FULL, players=players).preset for players in (2, 3, 4)] == ["russian_full"] * 3


def test_a_switch_that_cannot_matter_changes_no_game():
    def course(seed, rules):
        return [(game.legal_moves(), game.totals) for game in random_positions(seed, 3, rules)]

    idle = set()
    for seed in range(12):
        rules = random_rules(Random(seed), SWITCHES)
        for name in (name for name in SWITCHES if not rules.matters(name)):
            idle.add(name)
            first, *others = (course(seed, replace(rules, **{name: value})) for value in SWITCHES[name])
            assert all(other == first for other in others)
    assert idle == {
        *("lock_at", "barrel_knock_off", "three_falls_reset", "bolts_in_a_row"),
        *("redeal_weak_hand", "redeal_weak_talon", "redeal_talon_nines", "redeal_given_nine"),
        *("dealer_scores", "concede_limit", "concede_only_at_100"),
    }


def test_differences_are_named():
    assert Rules(bolts=True, dark=True).differences(Rules()) == ("bolts", "dark")
    assert replace(FULL, golden_rounds=True).nearest_preset == "russian_full"
