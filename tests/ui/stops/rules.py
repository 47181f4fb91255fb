"""Stops at the house rules and the rule book, and at every reason for a score."""

from dataclasses import replace

import pygame

from tests.ui.positions import finished_match
from thousand.engine.board import Declaration
from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.scoring import Entry, Reason, Result
from thousand.engine.standing import Standing
from thousand.ui.screens.round_result import RoundResult
from thousand.ui.screens.rulebook import Rulebook
from thousand.ui.words.cast import Players


def _house_rules(person):
    person.click("new-game")
    person.click("house-rules")
    person.click("bid_step:10")
    for page in range(4):
        yield f"house-rules-{page}"
        person.press(pygame.K_PAGEDOWN)
    person.click("close")
    yield "new-game-house"
    person.click("close")


def _rulebooks(person):
    for rules in (PRESETS["polish"], PRESETS["russian"], Rules(ace_marriage=True)):
        person.app.stack.push(book := Rulebook(rules))
        for _page in range(5):
            yield "rulebook"
            book.controls.scroll.by(400)
        person.app.stack.pop()


def _sums(person):
    """Every reason for a score, three at a time, with the widest figures."""
    game = finished_match(1, PRESETS["classic"]).game
    latest = replace(game.rounds[-1], declarations=tuple(Declaration(0, one) for one in SUIT_MARRIAGES))
    players = Players(finished_match(1).players)
    entries = [Entry(reason, -120, 3) for reason in Reason] + [Entry(Reason.BOMB, 0, 1)]
    for declarer in (0, 1):
        for first in range(0, len(entries), 3 if declarer else 1):
            result = Result(
                tuple((entry,) for entry in (entries * 2)[first : first + 3]), (Standing(-1225),) * 3
            )
            shown = replace(game, rounds=(replace(latest, declarer=declarer),), results=(result,))
            person.app.stack.push(RoundResult(shown, players, str, list))
            yield f"sum-{first}"
            person.app.stack.pop()
    for reason in (Reason.MISSED, Reason.MADE):
        result = Result(((Entry(reason),),) * 3, game.standings)
        person.app.stack.push(
            RoundResult(
                replace(game, rounds=(replace(latest, declarer=1),), results=(result,)),
                players,
                str,
                list,
            )
        )
        yield f"sum-{reason.name}"
        person.app.stack.pop()


PARTS = (
    _house_rules,
    _rulebooks,
    _sums,
)
