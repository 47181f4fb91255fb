from dataclasses import replace
from functools import cache

import pygame

from tests.storage.matches import faces, levels
from tests.ui.positions import finished_match
from tests.ui.stops.endings import after_some_rounds, won_by
from thousand.coach.story import Story
from thousand.engine.standing import Standing
from thousand.players import SOMEONE, seated
from thousand.ui.game.podium import places
from thousand.ui.shell import to


@cache
def won_match():
    won = next(match for match in map(finished_match, range(20)) if 0 in match.game.winners)
    return replace(won, players=seated(SOMEONE, ("mila", "boris")))


def at_the_end(person, match):
    person.app.go(to.PlayMatch(match))
    person.wait_for(lambda: person.scene == "GameOver")
    return person


def test_the_turning_point_is_named_and_leads_to_its_review(sit):
    game = won_match().game
    story, person = Story.of(game, 0), at_the_end(sit(), won_match())
    person.thinker.stalled = True
    person.click("story")
    assert f"The turning point: round {story.turning_point}" in person.words()
    person.click("turning-point")
    assert person.game.rounds[-1].deal == game.rounds[story.index].deal
    person.click("leave")
    assert person.scene == "HowItWent"


def test_a_win_leads_to_the_next_pair_up(sit):
    person = at_the_end(sit(), won_match())
    person.thinker.stalled = True
    assert "Next up: Nina and Viktor" in person.words()
    person.press(pygame.K_RETURN)
    match = person.app.match
    assert (faces(match), levels(match)) == (("nina", "viktor"), ("hard", "hard"))
    assert (match.game.rules, person.app.preferences.settings.opponents) == (
        won_match().game.rules,
        faces(match),
    )


def test_there_is_no_pair_above_the_experts(sit):
    person = at_the_end(sit(), replace(won_match(), players=seated(SOMEONE, ("vera", "anton"))))
    assert "next-pair" not in person.controls and "rematch" in person.controls


def test_a_characters_card_shows_the_record_against_them(sit):
    person = sit()
    person.app.store.save(won_match())
    person.click("new-game")
    assert person.words().count("You won 1 of 1") == 1


def test_the_end_arrives_in_a_second_and_a_key_only_hurries_it(sit):
    person = sit(speed="normal")
    person.app.go(to.GameOver(won_match()))
    scene = person.app.stack.top
    assert [scene.update(0.4) for _frame in range(4)] == [True, True, True, False]
    person.app.go("back")
    person.app.go(to.GameOver(won_match()))
    person.press(pygame.K_RETURN)
    assert (person.scene, person.app.stack.top.arrived) == ("GameOver", 1)


def test_the_end_is_still_at_the_instant_speed(sit):
    person = sit(speed="instant")
    person.app.go(to.GameOver(won_match()))
    assert not person.app.stack.top.update(0.01)


def test_players_who_tie_share_a_place_and_a_winner_is_first_whatever_the_totals():
    game = won_by(after_some_rounds(4), 2).game
    standings = tuple(map(Standing, (880, 300, 500, 880)))
    game = replace(game, results=(*game.results[:-1], replace(game.results[-1], standings=standings)))
    assert list(places(game).items()) == [(2, 0), (0, 1), (3, 1), (1, 3)]


def test_the_opponents_react_by_whether_they_won(sit):
    person = sit()
    person.app.go(to.GameOver(won_by(after_some_rounds(3), 2)))
    assert [posture.mood for _, posture in person.app.stack.top.company()] == ["calm", "proud"]
    assert "I shall put the kettle on" in person.words() and "The moustache thanks" in person.words()
