"""The people at the table: what they hold, how they move, and the light on a big moment."""

from dataclasses import replace

import pygame
import pytest

from tests.games import DEAL, played
from tests.ui.positions import GIVEN, RICH, showing
from tests.ui.rounds import hold_at, seated_from, whole_round
from tests.ui.tour import overlaps
from thousand.engine.board import Trick
from thousand.engine.cards import parse_cards
from thousand.engine.events import TrickWon
from thousand.players import SOMEONE, seated
from thousand.ui.paint.strokes import Wash
from thousand.ui.table import scene, scenery
from thousand.ui.table.animation.beats import closing_beats, resting
from thousand.ui.table.driver import Coaching
from thousand.ui.table.people.life import AWAKE
from thousand.ui.table.people.reactions import Reactions
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.cast import Players


@pytest.fixture
def postures(monkeypatch):
    """The latest posture of each figure that was drawn, by its character."""
    seen, draw = {}, scenery.draw_figure

    def note(canvas, figure, posture):
        seen[figure.face] = posture
        draw(canvas, figure, posture)

    monkeypatch.setattr(scenery, "draw_figure", note)
    return seen


def blinks_in(seconds, person, postures):
    count = 0
    for _ in range(round(seconds / 0.05)):
        person.tick(0.05)
        count += any(posture.blinking for posture in postures.values())
    return count


@pytest.mark.parametrize(
    ("players", "hand", "step", "held"),
    [(2, 1, 3, [12]), (2, 0, 5, [10]), (3, 1, 3, [7, 10]), (3, 0, 6, [7, 8]), (4, 2, 5, [0, 7, 8])],
)
def test_a_fan_holds_as_many_cards_as_its_owner(sit, postures, players, hand, step, held):
    hold_at(sit(), whole_round(players, hand).rewound(step))
    assert [posture.cards for posture in postures.values()] == held


def test_the_deal_goes_into_their_hands_card_by_card(sit, postures):
    person, held = sit(speed="normal"), []
    person.thinker.stalled = True
    person.app.go("deal")
    while not held or held[-1] < 7:
        person.tick(0.02)
        held += [posture.cards for face, posture in postures.items() if face == "ola"]
    assert list(dict.fromkeys(held)) == list(range(8))


def test_only_the_one_whose_turn_it_is_looks_up_from_the_cards(sit, postures):
    hold_at(sit(), whole_round(3, 0).rewound(1))
    assert {face: posture.looking_up for face, posture in postures.items()} == {"ola": True, "boris": False}


def test_the_dealer_of_four_has_tea(sit, postures):
    hold_at(sit(), whole_round(4, 2).rewound(5))
    assert [face for face, posture in postures.items() if posture.with_tea] == ["ola"]


def test_they_blink_until_the_person_has_been_away_for_a_while(sit, postures):
    person = sit(speed="normal")
    person.open(played(GIVEN))
    person.hover("menu")
    assert blinks_in(AWAKE, person, postures)
    person.tick()
    assert not blinks_in(AWAKE, person, postures)
    person.hover("hint")
    assert blinks_in(AWAKE, person, postures)


def test_they_are_still_while_the_window_is_behind_even_if_the_pointer_crosses_it(sit, postures):
    person = sit(speed="normal")
    person.open(played(GIVEN))
    person.post(pygame.WINDOWFOCUSLOST)
    person.hover("menu")
    assert not blinks_in(AWAKE, person, postures)


def test_they_are_still_with_reduced_motion(sit, postures):
    person = sit(speed="instant")
    person.open(played(GIVEN))
    assert not blinks_in(AWAKE, person, postures)


def test_the_picture_is_the_same_whichever_way_the_hidden_cards_lie(sit):
    own, second, third = DEAL["hands"]
    person, pictures = sit(), []
    for hands in ([own, second, third], [own, third, second]):
        hold_at(person, seated_from(0, "bid 100, pass, pass", {**DEAL, "hands": hands}, 3))
        pictures.append(pygame.image.tobytes(person.app.window.surface, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(("opponents", "leans_in"), [(("ola", "boris"), True), (("ola", "vera"), False)])
def test_vera_leans_in_with_a_hint_unless_she_is_an_opponent(sit, monkeypatch, opponents, leans_in):
    person, drawn = sit(), []
    monkeypatch.setattr(scene, "draw_coach", lambda *_, pointing, arrived: drawn.append((pointing, arrived)))
    person.open(played(GIVEN), players=seated(SOMEONE, opponents))
    assert not drawn
    person.click("hint")
    person.wait_for_turn()
    assert "Hint" in person.words()
    assert drawn[-1:] == ([(True, 1)] if leans_in else [])


@pytest.mark.parametrize(("speed", "is_lit"), [("normal", True), ("instant", False)])
def test_a_marriage_lights_the_room_unless_motion_is_reduced(sit, monkeypatch, speed, is_lit):
    person, strokes = sit(speed=speed), []
    person.open(played(GIVEN))
    monkeypatch.setattr(
        "thousand.ui.paint.strokes.paint", lambda _surface, drawn, _areas: strokes.extend(drawn)
    )
    person.click("card:KC")
    showing(person, "Declared")
    for _ in range(10):
        person.tick(0.05)
    assert any(isinstance(stroke, Wash) for stroke in strokes) == is_lit


def test_the_values_stay_in_sight_while_long_advice_takes_their_place(sit):
    person = sit(reference=True)
    person.open(played("bid 100, pass", RICH, dealer=0))
    person.table.driver.coaching = lambda: Coaching(Prompt(advice="A long piece of advice. " * 22))
    person.words()
    claimed = person.table.controls.description.claimed
    assert claimed["words"].meets(person.table.layout.values)
    assert claimed["values"].right < claimed["words"].x


def test_advice_that_fits_nowhere_still_covers_no_button(sit):
    person = sit(large_text=True)
    person.open(played("bid 100, pass, pass", preset="polish"))
    person.table.driver.coaching = lambda: Coaching(Prompt(advice="A long piece of advice. " * 14))
    person.words()
    words = person.table.controls.description.claimed["words"]
    assert not words.meets(person.controls["concede"].box)


def test_one_who_gains_from_the_round_does_not_stay_worried_over_a_lost_ten():
    game = whole_round(3, 0)
    reactions, view = Reactions(Players(seated(SOMEONE, ("ola", "boris")))), game.view(0)
    lost_ten = Trick((0, 1, 2), parse_cards("TS AS 9S"))
    reactions.see(replace(resting(view), event=TrickWon(lost_ten)))
    assert reactions.mood(0) == "worried"
    reactions.see(closing_beats(view, game.results[0])[0])
    assert reactions.mood(0) == "calm"


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", ["en", "pl", "ru", "ja"])
def test_two_neighbours_calls_at_four_lie_side_by_side(sit, language, large_text):
    person = sit(language=language, large_text=large_text)
    hold_at(person, seated_from(2, "dark, pass", DEAL, 4, dark=True))
    assert {"speech 2", "speech 3"} <= person.table.controls.description.claimed.keys()
    assert (overlaps(person), person.app.loop.canvas.misfits) == ([], set())
