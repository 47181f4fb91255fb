"""Stops at the tables for two and for four."""

from dataclasses import replace
from random import Random

from tests.games import played
from tests.ui.positions import GIVEN, LAID_AWAY, LONG_NAME, at_four, at_two, showing, to_the_end, watch
from thousand.engine import parse_move
from thousand.engine.standing import Standing
from thousand.players import CAST
from thousand.ui.shell import to
from thousand.ui.words.remarks import Occasion, lines


def _review(person, game, steps):
    person.app.go(to.Review(game, person.table.driver.players, 0))
    person.tick()
    for step in steps:
        person.table.driver.show(step)
        person.tick()
        yield f"review-of-{game.rules.players}"


def _longest_remark(person, *seats):
    longest = max((line for face in CAST for occasion in Occasion for line in lines(face, occasion)), key=len)
    for seat in seats:
        person.table.reactions.remarks = {seat: longest}.copy
        yield "remark"


def _let_go(person):
    person.open(played(GIVEN))
    person.thinker.stalled = False
    person.thinker.close()


def _two(person):
    rng = Random(0)
    person.thinker.stalled = True  # the opponents' moves are made here
    person.app.preferences.change(reference=True, cards_played=True)
    person.open(at_two("bid 100", dealer=0))
    yield "two-bidding"
    person.click("pass")
    showing(person, "TalonsOffered")
    yield "two-offered"
    for move in ("take 1", "discard 9S JD"):
        person.table.driver.turns.play(parse_move(move))
    showing(person, "CardsLaidAway")
    yield "two-laid-away"
    person.open(at_two("bid 100, pass", preset="polish"), name=LONG_NAME)
    person.hover("take:2")
    yield "two-choosing"
    person.click("take:2")
    showing(person, "TalonTaken")
    yield "two-talon"
    person.wait_for_turn()
    yield "two-twelve-cards"
    person.clicks("card:9H", "card:9C")
    yield "two-laying-away"
    person.open(at_two(f"{LAID_AWAY}, play AD, play 9D, play 9H, play KH, play AC"))
    yield "two-playing"
    yield from _longest_remark(person, 1)
    person.app.preferences.change(reference=False, cards_played=False)
    for lead in ("AS", "KD", "JS"):
        game = to_the_end(at_two(f"{LAID_AWAY}, play {lead}"))
        watch(person, game, 1, "SpareWon")
        yield "two-spare"
    watch(person, to_the_end(at_two("bid 100, pass", dealer=0)), 1, "SpareWon")
    yield "two-spare"
    yield from _review(person, game, (1, 3, 8))
    while game.rounds[-1].tricks[-1].winner != 0 or game.rounds[-1].taken != 2:
        game = at_two("bid 100, pass, take 2")
        while game.to_move is not None:
            game = game.play(rng.choice(game.legal_moves()))
    watch(person, game, 1, "SpareWon")
    yield "two-spare-won"
    yield from _review(person, game, (2, 3))
    _let_go(person)


def _four(person):
    person.thinker.stalled = True
    person.open(at_four("bid 100, bid 110", dealer=1))
    yield "four-bidding"
    person.open(at_four("bid 100, pass, pass"))
    yield "four-giving"
    game = at_four(GIVEN, preset="russian_full", dark=False, golden_rounds=False, raise_after_talon=False)
    start = (
        Standing(300, bolts=2, concessions=1),
        Standing(880, tries=1, falls=2),
        Standing(-130),
        Standing(70, bolts=1),
    )
    person.open(at_four(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"))
    stage = person.table.driver.stage
    stage.cut_to(replace(stage.beat, view=replace(stage.beat.view, standings=start, rules=game.rules)))
    person.hover("seat:1")
    yield "four-tallies"
    person.hover("menu")
    yield "four-playing"
    yield from _longest_remark(person, 1, 2, 3)
    for dealer in (3, 0):
        game = to_the_end(at_four("bid 100, pass, pass", dealer=dealer, dealer_scores="cards"))
        watch(person, game, 1, "TalonScored")
        yield "four-talon-scored"
    watch(person, game, 3, "TrickWon")
    yield "four-sitting-out"
    person.app.go(to.RoundResult(game, person.table.driver.players, lambda: "", list))
    yield "four-dealers-result"
    for dealer in (3, 0):
        game = to_the_end(
            at_four("bid 100, pass, pass", dealer=dealer, totals=(820, 0, 0, 820), preset="polish")
        )
        person.app.go(to.RoundResult(game, person.table.driver.players, lambda: "", list))
        yield "four-dealer-gains-nothing"
    game = to_the_end(at_four("bid 100, pass, pass", dealer=1))
    yield from _review(person, game, (1, 3, 10))
    _let_go(person)


PARTS = (_two, _four)
