"""Stops at the hints and the review."""

from dataclasses import fields
from typing import get_args

from tests.games import played
from tests.ui.positions import GIVEN, RICH, finished_match
from thousand.coach import reasons
from thousand.coach.advice import Hint, Mistake
from thousand.engine import parse_move
from thousand.engine.board import Ending
from thousand.engine.cards import Suit, parse_card
from thousand.engine.marriages import ACE_MARRIAGE

EXAMPLES = {
    "limit": 220, "ground": Ending.WEAK_HAND, "suit": Suit.HEARTS, "led": Suit.HEARTS, "instead_of": 2,
    "card": parse_card("TH"), "contract": 225, "points": 125, "in_ten": 7, "marriage": ACE_MARRIAGE,
    "percent": 35,
}  # fmt: skip


def every_reason():
    for kind in get_args(reasons.Reason):
        yield kind(**{field.name: EXAMPLES[field.name] for field in fields(kind)})
    yield from (reasons.Chance(120, 0), reasons.Chance(120, 10))


def _advice(person):
    person.open(played("bid 100, pass, pass", RICH, preset="russian", redeal_weak_talon=True))
    driver = person.table.driver
    for reason in every_reason():
        driver.help._hint = Hint(parse_move("marry KH"), reason)
        yield f"hint-{type(reason).__name__}"
    trumped = f"{GIVEN}, marry QC, play JC, play TC, play AH, play QH, play 9H, play TH"
    for moves, card, rule in (
        (trumped, "AS", "must_trump"),
        (f"{GIVEN}, play 9C, play AC, play TC, play KS, play JS", "9S", "must_beat"),
    ):
        person.open(played(moves, **{rule: True}))
        person.click(f"card:{card}")
        yield rule
    person.thinker.stalled = True
    person.click("hint")
    yield "thinking"
    game = finished_match(1).game
    person.app.go.review(game, person.table.driver.players, 0)
    yield "review-working"
    person.thinker.pending.clear()
    person.thinker.stalled = False
    review = person.table.driver
    review._unjudged = []
    yield "review-clean"
    review.mistakes = {1: Mistake(parse_move("marry KH"), 125, reasons.BetterChance(225, 7, 2))}
    yield "review-found"
    review._show(1)
    yield "review-mistake"
    review.mistakes = {1: Mistake(parse_move("marry KH"), 125, reasons.BlocksWin(120), percent=35)}
    review._show(1)
    yield "review-game-at-stake"
    review._show(len(game.rounds[0].moves))
    yield "review-end"
    person.click("menu")
    yield "review-menu"
    person.clicks("close", "again")
    person.table.driver.turns.jump_to(played("bid 100, pass, pass, concede", preset="polish"))
    person.wait_for(lambda: person.scene == "RoundResult")
    yield "practice-result"


PARTS = (_advice,)
