from dataclasses import replace
from functools import cache

import pygame

from tests.storage.matches import faces, levels
from tests.ui.positions import finished_match
from thousand.coach.story import Story
from thousand.players import SOMEONE, seated
from thousand.ui.shell import to


@cache
def won_match():
    won = next(match for match in map(finished_match, range(20)) if 0 in match.game.winners)
    return replace(won, players=seated(SOMEONE, ("mila", "boris")))


def at_the_end(person, match):
    person.app.go(to.Play(match))
    person.wait_for(lambda: person.scene == "GameOver")
    return person


def test_the_turning_point_is_named_and_leads_to_its_review(sit):
    game = won_match().game
    story, person = Story.of(game, 0), at_the_end(sit(), won_match())
    person.thinker.stalled = True
    assert f"The turning point: round {story.turning_point}" in person.words()
    person.click("turning-point")
    assert person.game.rounds[-1].deal == game.rounds[story.index].deal
    person.click("leave")
    assert person.scene == "GameOver"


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
