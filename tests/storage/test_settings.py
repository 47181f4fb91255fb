import json

import pytest

from tests.storage.matches import new_match
from tests.storage.obstacles import hold
from thousand.engine.rules import PRESETS, Rules
from thousand.players import CAST, opponents_at
from thousand.storage.notices import BadSettings
from thousand.storage.salvage import Salvage
from thousand.storage.settings import SavedRules, Settings
from thousand.storage.settings_file import StoredSettings, settings_file

DACHA, BABCIA = SavedRules("Дача", Rules(bolts=True)), SavedRules("U babci", Rules(bid_step=10))


def written(home, **keys):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, **keys}))


def change(store, before, **changes):
    store.save_settings(before.changed(**changes), before)


def as_json(settings):
    return json.loads(settings_file(bool).text(StoredSettings(settings, {})))


def read_settings(data):
    kept = settings_file(bool).from_json(data, salvage := Salvage())
    return kept.settings, tuple(salvage.damaged)


def test_settings_that_are_not_named_keep_their_defaults():
    assert read_settings({"format": 1, "felt": " Wine", "new": 1}) == (Settings(felt="wine"), ())


def test_every_setting_is_read_back_and_none_takes_a_value_of_another_type():
    assert read_settings(as_json(Settings())) == (Settings(), ())
    keys = tuple(vars(Settings()))
    assert read_settings({"format": 1} | dict.fromkeys(keys, 0.5)) == (Settings(), keys)


def test_the_first_releases_levels_are_read_and_written_back_as_opponents(store, home):
    written(home, levels=["easy", "expert"])
    change(store, store.load_settings(), muted=True)
    data = json.loads((home / "settings.json").read_bytes())
    assert [CAST[face].level for face in data["opponents"]] == ["easy", "expert"]
    assert data["format"] == 3 and "levels" not in data


def test_a_bad_value_costs_that_setting_alone_and_is_named_once(store, start, home):
    written(home, volume=110, felt="wine", name="Зоя")
    loaded = store.load_settings()
    assert loaded == store.load_settings() == Settings(felt="wine", name="Зоя")
    change(store, loaded, muted=True)
    assert store.take_notices() == [BadSettings(("volume",))]
    assert json.loads((home / "set-aside" / "settings.json").read_bytes())["volume"] == 110
    later = start()
    assert later.load_settings() == loaded.changed(muted=True) and later.take_notices() == []


def test_a_bad_table_does_not_cost_the_others():
    data = as_json(Settings(tables=(DACHA, BABCIA)))
    data["tables"][0]["name"] = 7
    assert read_settings(data) == (Settings(tables=(BABCIA,)), ("tables",))


def test_a_bad_switch_or_lesson_does_not_cost_the_others():
    rules = Rules(bolts=True, bid_step=10)
    data = as_json(
        Settings(rules=rules, tables=(SavedRules("Дача", rules),), chapters_done=("basics", "two"))
    )
    data["rules"]["bid_step"] = data["tables"][0]["rules"]["bid_step"] = "maybe"
    data["chapters_done"].insert(1, None)
    sound = Settings(rules=Rules(bolts=True), tables=(DACHA,), chapters_done=("basics", "two"))
    assert read_settings(data) == (sound, ("chapters_done", "tables", "rules"))


def test_what_is_added_while_the_settings_cannot_be_read_joins_what_they_hold(
    store, start, home, monkeypatch
):
    store.save_settings(Settings(tables=(DACHA,), chapters_done=("basics",)))
    obstacle = hold(monkeypatch, home / "settings.json")
    change(store, store.load_settings(), tables=(BABCIA,), chapters_done=("two",))
    obstacle.lift()
    store.close()
    assert start().load_settings() == Settings(tables=(DACHA, BABCIA), chapters_done=("basics", "two"))


def test_settings_that_cannot_be_read_are_not_overwritten(store, start, home, monkeypatch):
    written(home, felt="wine", later_key=1)
    obstacle = hold(monkeypatch, home / "settings.json")
    change(store, store.load_settings(), volume=10)
    obstacle.lift()
    store.close()
    assert start().load_settings() == Settings(felt="wine", volume=10)
    assert json.loads((home / "settings.json").read_bytes())["later_key"] == 1


def test_a_table_saved_under_its_old_name_keeps_its_place():
    tables = Settings(tables=(DACHA, BABCIA)).with_table(" Дача\n", Rules())
    assert tables == (SavedRules("Дача", Rules()), BABCIA)


@pytest.mark.parametrize("left", CAST.values())
@pytest.mark.parametrize("right", ["easy", "expert"])
def test_levels_become_two_different_characters(left, right):
    opponents = opponents_at((left.level, right))
    assert tuple(CAST[face].level for face in opponents) == (left.level, right) and len(set(opponents)) == 2


def test_the_rules_follow_the_language_until_they_are_chosen():
    assert [Settings().rules_in(code).preset for code in ("en", "ja", "pl", "ru")] == [
        "classic",
        "classic",
        "polish_home",
        "russian_full",
    ]
    assert Settings().changed(rules=PRESETS["classic"]).rules_in("pl").preset == "classic"


def test_whoever_played_the_first_release_keeps_classic(store, home):
    written(home, rules={"preset": "classic"})
    assert store.load_settings().rules_in("pl").preset == "polish_home"
    store.save(new_match())
    assert store.load_settings().rules_in("pl").preset == "classic"


def test_rules_of_a_later_format_are_read_back():
    full = PRESETS["russian_full"]
    for settings in (Settings(rules=full), Settings(tables=(SavedRules("", full),))):
        assert read_settings(as_json(settings)) == (settings, ())
