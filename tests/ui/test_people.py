"""The opponents' faces and remarks, and the pace of a round."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from tests.games import played, reshuffled
from tests.ui.positions import GIVEN, finished_match
from thousand.engine import Game
from thousand.engine.rules import PRESETS
from thousand.players import CAST
from thousand.ui.table.animation.beats import closing_beats, deal_beats, move_beats
from thousand.ui.table.people.reactions import LASTS, Reactions
from thousand.ui.words.cast import Players
from thousand.ui.words.remarks import Occasion, lines

PLAYERS = Players(finished_match(1).players)


def beats_of(played_round):
    game = Game(played_round.rules, played_round.dealer, played_round.standings).deal(played_round.deal)
    beats = deal_beats(game.view(0))
    for move in played_round.moves:
        before, game = game.view(0), game.play(move)
        beats += move_beats(before, game.view(0))
    return beats + (closing_beats(game.view(0), game.results[-1]) if game.view(0).scored else [])


def watch(reactions, played_round):
    seen = []
    for beat in beats_of(played_round):
        reactions.see(beat)
        seen.append(([reactions.mood(seat) for seat in range(3)], reactions.remarks()))
        reactions.advance(LASTS)
    return seen


@pytest.mark.parametrize("seed", range(2))
def test_remarks_are_rare_and_no_line_comes_twice_in_five_rounds(seed):
    reactions, rounds = Reactions(PLAYERS), finished_match(seed, short=False).game.rounds
    said = [
        [line for _moods, remarks in watch(reactions, one) for line in remarks.values()] for one in rounds
    ]
    assert max(map(len, said)) <= 3
    assert mean(map(len, said)) > 0.5
    for first in range(len(said)):
        assert max(Counter(sum(said[first : first + 5], [])).values(), default=0) <= 1  # noqa: RUF017


def test_faces_and_remarks_are_the_same_when_the_hidden_cards_are_reshuffled():
    rng, differed, reacted = Random(0), 0, 0
    for one in finished_match(1).game.rounds:
        game = Game(one.rules, one.dealer, one.standings).deal(one.deal)
        for move in one.moves[:-12]:
            game = game.play(move)
        other = reshuffled(game, 0, rng)
        seen = watch(Reactions(PLAYERS), game.rounds[-1])
        assert seen == watch(Reactions(PLAYERS), other.rounds[-1])
        differed += other != game
        reacted += other != game and any(any(moods) for moods, _remarks in seen)
    assert min(differed, reacted) > 3


def test_each_character_has_lines_of_their_own():
    spoken = {face: {line for occasion in Occasion for line in lines(face, occasion)} for face in CAST}
    assert all(len(spoken[one] - spoken[other]) >= 3 for one, other in pairwise([*CAST, "mila"]))


@pytest.mark.parametrize("remarks", [True, False])
def test_remarks_can_be_turned_off(sit, remarks):
    person = sit(remarks=remarks)
    person.open(played(GIVEN))
    person.table.reactions.remarks = {1: "Bad luck."}.copy
    assert ("Bad luck." in person.words()) == remarks


@pytest.mark.parametrize("preset", ["classic", "polish", "russian"])
def test_a_round_has_at_most_21_seconds_of_animation(preset):
    games = (finished_match(seed, PRESETS[preset], short=False).game for seed in (1, 2, 3))
    rounds = [one for game in games for one in game.rounds if one.tricks]
    assert mean(sum(beat.motion + beat.hold for beat in beats_of(one)) for one in rounds) <= 21
