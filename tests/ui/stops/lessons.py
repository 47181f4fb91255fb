"""Stops in the tutorial."""

from random import Random

from thousand.engine import parse_move
from thousand.ui.play.lessons import Ask, PlayOut
from thousand.ui.play.tutorial import Tutorial
from thousand.ui.robot import clicks_for


def learn(person):
    """The whole tutorial, by clicks."""
    person.click("tutorial")
    yield "chapters"
    person.click("chapter:basics")
    rng, stop = Random(0), 0
    while isinstance(tutorial := getattr(person.app.stack.scenes[0], "driver", None), Tutorial):
        person.wait_for_turn()
        stop += 1
        yield f"tutorial-{stop:02}"
        if person.scene == "RoundResult":
            person.click("continue")
        elif isinstance(tutorial.step, Ask):
            person.clicks(*clicks_for(parse_move(tutorial.step.moves[0]), tutorial.turns.view))
        elif isinstance(tutorial.step, PlayOut):
            person.click("claim") if "claim" in person.controls else person.take_turn(rng)
        else:
            person.click("next")


PARTS = (learn,)
