from datetime import timedelta

from tests.storage.matches import advanced, new_match
from tests.ui.stops.endings import after_some_rounds
from thousand.ui.home.title import Title
from thousand.ui.words.chapters import PATH


def said(person, name):
    person.tick()
    return person.app.stack.top.controls.all[name]


def test_the_things_on_the_table_tell_how_far_the_person_has_got(sit):
    person = sit(chapters_done=(*PATH[:3], "polish"))
    match = advanced(new_match(), 130)
    person.app.store.save(match)
    person.app.go("title")
    assert [said(person, name).value for name in ("continue", "daily", "tutorial")] == [
        f"Round {match.game.round_number} · you have {match.game.totals[0]}",
        "Deals: 0 of 3",
        f"Lessons: 3 of {len(PATH)}",
    ]


def test_the_puzzles_are_one_click_from_home_and_the_languages_are_not_on_it(sit):
    person = sit()
    assert not [name for name in person.controls if name.startswith("language:")]
    person.click("puzzles")
    assert person.scene == "Puzzles"


def test_home_turns_its_calendar_at_midnight(sit):
    person = sit()
    today = person.app.services.now()
    clock = [today - timedelta(days=1)]
    person.app.stack.replace_all(
        Title(person.app.go, person.app.preferences, person.app.services.collection, lambda: clock[0])
    )
    person.tick()
    assert person.app.stack.top.today == clock[0].date()
    clock[0] = today
    person.tick()
    assert person.app.stack.top.today == today.date()


def test_a_game_at_a_table_of_four_has_its_three_opponents_waiting(sit):
    person, match = sit(), after_some_rounds(4)
    person.app.store.save(match)
    person.app.go("title")
    person.tick()
    assert [face for face, _ in person.app.stack.top.company()] == ["ola", "boris", "mila"]


def test_the_next_lesson_is_never_one_of_another_table(sit):
    person = sit(chapters_done=PATH)
    person.click("tutorial")
    assert "due" not in person.controls and "chapter:polish" in person.controls


def test_the_chairs_seat_as_many_opponents_and_other_rules_keep_the_table(sit):
    person = sit()
    person.clicks("new-game", "players:4", "seat:3", "opponent:vera", "preset:russian")
    settings = person.app.preferences.settings
    assert (settings.rules.preset, settings.rules.players) == ("russian", 4)
    assert [player.face for player in settings.players[1:]] == ["ola", "boris", "vera"]
