"""Stops in the lessons, and at what a newcomer is told in a first game."""

from random import Random

from tests.games import played
from tests.ui.test_lesson_scripts import played_out, sensibly
from thousand.engine.rules import Rules
from thousand.ui.lessons.scripts import SCRIPTS
from thousand.ui.lessons.scripts.steps import Debrief, Exercise, PlayOut
from thousand.ui.robot import clicks_for
from thousand.ui.shell import to
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.chapters import CHAPTERS
from thousand.ui.words.firsts import first_texts


def study(person, chapter, *, learner=None):
    """A chapter by clicks, to its last words. With a `learner` to move, free play takes a moment."""
    person.app.go(to.Lesson(chapter))
    tutorial, rng = person.table.driver, Random(0)
    person.tick()
    while True:
        person.wait_for(lambda: "hurry" not in person.controls)
        yield tutorial.step
        if person.scene == "Table" and tutorial._index == len(tutorial._script) - 1:
            return
        if person.scene == "RoundResult":
            person.click("continue")
        elif isinstance(tutorial.step, Exercise):
            person.clicks(*clicks_for(tutorial.step.accepted[0], tutorial.turns.view))
        elif not isinstance(tutorial.step, PlayOut):
            person.click("next")
        elif learner:
            tutorial.turn().make(learner(tutorial.turns.view))
            tutorial.turns.jump_to(played_out(person.game, learner))
            person.tick()
        else:
            person.take_turn(rng)


def in_place_of_the_words(person, prompt):
    person.table.driver.coaching = lambda: Coaching(prompt)
    yield "other-words"
    del person.table.driver.coaching


def _chapters(person):
    for chapter in CHAPTERS:
        for step in study(person, chapter, learner=sensibly):
            yield chapter
            if isinstance(step, Exercise) and step.otherwise:
                yield from in_place_of_the_words(person, Prompt(advice=step.otherwise))
            for cue in step.cues if isinstance(step, PlayOut) else ():
                yield from in_place_of_the_words(person, Prompt(note=cue.text))
        for debrief in (step for step in SCRIPTS[chapter]() if isinstance(step, Debrief)):
            for text in (debrief.won, debrief.lost):
                yield from in_place_of_the_words(person, Prompt(advice=text))
        if chapter == "auction":
            person.click("chapters")
            yield "chapters"


def _first_game(person):
    person.app.preferences.change(first_game=True)
    person.app.go("new game")
    yield "first-game"
    person.app.preferences.change(first_game=False)
    person.open(played("bid 100, bid 105, pass"))
    for text in first_texts(Rules()).values():
        yield from in_place_of_the_words(person, Prompt(note=text))


PARTS = (_chapters, _first_game)
