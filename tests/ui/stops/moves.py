"""Stops at the sentences about each kind of move."""

from tests.games import played
from tests.ui.positions import GIVEN
from tests.ui.stops.lessons import in_place_of_the_words
from thousand.engine import parse_move
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.cast import Players
from thousand.ui.words.move_sentences import about_move
from thousand.ui.words.reviewing import next_move_text

ON_A_LEAD = (
    "bid 120, pass, dark, look, take 1, give TS TH, discard TS TH, contract 120, "
    "play AS, play KC, marry KC, concede, redeal"
)


def every_kind_of_move():
    """Each with a view that gives it its sentences, whether or not it is legal there."""
    yield from ((parse_move(move), played(GIVEN).view(0)) for move in ON_A_LEAD.split(", "))
    yield parse_move("play QS"), played(f"{GIVEN}, play AS").view(1)
    yield parse_move("concede"), played("bid 100, pass, pass", preset="polish").view(0)


def _sentences(person):
    person.open(played(GIVEN))
    players = person.table.driver.players
    others = Players((players[1], players[2], players[1]))  # the person is not among them
    for move, view in every_kind_of_move():
        said = about_move(move, view)
        for prompt in (
            Prompt(advice=f"{said.hint}\n{said.with_it}"),
            Prompt(advice=f"{said.made} {said.better}\n{said.with_it}"),
            *(Prompt(title=next_move_text(move, view, each)) for each in (players, others)),
        ):
            yield from in_place_of_the_words(person, prompt)


PARTS = (_sentences,)
