"""Stops at the table."""

from dataclasses import replace
from random import Random

from tests.games import NINES, played
from tests.ui.positions import GIVEN, LONG_NAME, RICH, finished_match, long_game, showing
from thousand.engine import events
from thousand.engine.board import Declaration, Ending, Trick
from thousand.engine.cards import parse_cards
from thousand.engine.marriages import ACE_MARRIAGE, SUIT_MARRIAGES
from thousand.engine.seats import USUAL_SEATING
from thousand.storage.match import Match
from thousand.ui.shell import to


def _auctions(person):
    person.open(played("bid 100, bid 105", dealer=0, totals=(-125, 0, 0)))
    yield "barred"
    person.open(
        played("bid 100, bid 110", RICH, dealer=0, totals=(0, 820, -40), preset="polish"), name=LONG_NAME
    )
    person.clicks("more", "hint")
    person.wait_for_turn()
    yield "bidding"
    person.open(played("", NINES, preset="russian"))
    yield "four-nines"
    person.click("redeal")
    showing(person, "EndedEarly")
    yield "redeal"
    person.wait_for_turn()
    person.click("scores")
    yield "redeal-on-the-sheet"
    person.app.go(to.PlayMatch(Match.from_record(played(totals=(880, 880, 0)).to_record())))
    showing(person, "TalonTaken")
    yield "barrel"
    person.open(played("bid 100, pass", dealer=0, hide_talon_at_100=True))
    person.click("pass")
    showing(person, "TalonTaken")
    yield "hidden-talon"
    showing(person, "CardsGiven")
    yield "received"
    person.open(played("bid 100, pass, pass", RICH, preset="russian", redeal_weak_talon=True))
    yield "giving"
    person.clicks("card:9H", "card:9C", "hint")
    person.wait_for_turn()
    yield "giving-hint"
    person.click("give")
    person.wait_for_turn()
    yield "naming"


def _tricks(person):
    person.app.preferences.change(reference=True)
    person.open(played(GIVEN))
    yield "marriage-offer"
    person.click("plain-lead")
    yield "no-marriage"
    person.clicks("plain-lead", "card:KC")
    showing(person, "Declared")
    person.tick()
    yield "marriage"
    showing(person, "TrickWon")
    yield "trick-won"
    person.open(played(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"))
    person.click("card:AS")
    yield "refused"
    person.click("hint")
    person.wait_for_turn()
    yield "play-hint"
    person.click("last-trick")
    yield "last-trick"
    person.clicks("close", "menu")
    yield "menu"
    person.clicks("new-game", "start")
    yield "confirm"
    person.app.preferences.change(reference=False)


def _results(person):
    person.open(long_game(60), name=LONG_NAME)
    person.click("scores")
    person.hover("score:58:1")
    yield "score-sheet"
    person.click("close")
    rng = Random(3)
    while person.scene != "RoundResult":
        person.take_turn(rng)
        person.wait_for_turn()
    yield "result"
    person.click("sums")
    yield "result-sums"
    person.click("review")
    yield "review"
    person.wait_for(lambda: person.table.driver.findings.is_ready)
    person.clicks(*["forward"] * 9)
    yield "review-later"
    if "mistake" in person.controls:
        person.click("mistake")
        yield "review-mistake"
    person.click("try")
    person.wait_for_turn()
    yield "practice"
    person.open(finished_match(2).game)
    yield "game-over"
    person.click("leave")


def _announcements(person):
    for preset in ("polish", "russian"):
        person.open(played("bid 100, pass, pass", preset=preset))
        stage = person.table.driver.stage
        for seat in (0, 2):
            for event in (
                events.TalonTaken(seat, 225, parse_cards("TS TC TD"), None, None),
                events.ContractNamed(seat, 225),
                events.Declared(Declaration(seat, ACE_MARRIAGE if seat else SUIT_MARRIAGES[3])),
                events.TrickWon(Trick(USUAL_SEATING.clockwise_from(seat), parse_cards("AS TS KS"))),
                events.EndedEarly(seat, Ending.CONCEDED),
                events.EndedEarly(seat, Ending.WEAK_TALON),
            ):
                stage.cut_to(replace(stage.beat, event=event))
                yield f"{preset}-{type(event).__name__}"
    person.app.go(
        to.PlayMatch(Match.from_record(played("bid 100, pass, pass", dealer=1, preset="russian").to_record()))
    )
    showing(person, "ContractNamed")
    yield "named"


def _endings(person):
    match = replace(finished_match(1), assisted=True)
    for winners in ((0,), (0, 1), (1, 2)):
        game = replace(
            match.game, results=(*match.game.results[:-1], replace(match.game.results[-1], winners=winners))
        )
        person.app.go(to.GameOver(replace(match, game=game)))
        yield "game-over"
        person.app.stack.pop()


PARTS = (
    _auctions,
    _tricks,
    _results,
    _announcements,
    _endings,
)
