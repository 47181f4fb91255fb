"""Stops at the table's occasions: the dark, a contract that wins, the remarks, the barrel and the end."""

from dataclasses import replace

from tests.games import played, then
from tests.ui.person import BrokenThinker
from tests.ui.positions import GIVEN, RICH, finished_match, showing, to_the_end
from thousand.engine.board import Ending
from thousand.engine.events import EndedEarly
from thousand.engine.standing import Standing
from thousand.players import CAST
from thousand.storage.match import Match
from thousand.ui.shell import to
from thousand.ui.table.animation import moments
from thousand.ui.table.cards.arrangement import at_rest
from thousand.ui.words.remarks import Occasion, lines


def start(person, game):
    person.app.go(to.PlayMatch(replace(Match.from_record(game.to_record()), game=game)))


def _dark(person):
    person.open(played(preset="russian_full"))
    yield "dark-choice"
    person.click("dark")
    showing(person, "WentDark")
    yield "went-dark"
    start(person, played("dark", preset="russian_full", dealer=1))
    person.clicks("bid:125")
    showing(person, "HandSeen")
    yield "lifted"
    for dealer in (0, 2):
        person.open(played(dealer=2, preset="russian_full"))
        person.table.driver.turns.jump_to(played(dealer=dealer, preset="russian_full"))
        for move in ("dark", "pass", "pass"):
            turns = person.table.driver.turns
            turns.play(then(turns.game, move).rounds[-1].moves[-1])
        for event in ("WentDark", "TalonTaken"):
            showing(person, event)
            yield f"dark-{event}"
    start(person, played(golden_rounds=True))
    showing(person, "TalonTaken")
    yield "golden"
    start(person, played())
    showing(person, "OpenedForYou")
    yield "opened-for-you"


def _stakes(person):
    for preset, total in (("russian", 880), ("polish", 820)):
        person.open(played(GIVEN, preset=preset, totals=(total, 700, 545)))
        yield f"must-win-{preset}"
        person.hover("contract:100")
        yield f"too-low-{preset}"
    person.open(played("bid 100, pass", RICH, dealer=0))
    person.hover("more")
    yield "bid"
    person.click("more")
    yield "highest-bids"
    for preset, standings in (
        ("polish", [Standing()] * 3),
        ("polish", [Standing(concessions=1), Standing(800), Standing()]),
        ("russian", [Standing(675, concessions=2), Standing(), Standing()]),
    ):
        game = played(preset=preset)
        game = replace(game, start=tuple(standings), rounds=()).deal(game.rounds[0].deal)
        start(person, then(game, "bid 100, pass, pass"))
        person.clicks("concede")
        yield f"concede-{preset}"
    person.open(played("bid 100, pass, pass, concede", dealer=0, preset="polish"))
    person.click("sums")
    yield "bomb"


def _occasions(person):
    person.open(
        played(
            f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD", totals=(880, 610, 285), barrel="bids"
        )
    )
    stage = person.table.driver.stage
    playing, cleared = stage.beat.arrangement, at_rest(to_the_end(played(GIVEN)).view(0))
    occasions = [moments.Decided(0, made) for made in (True, False)]
    occasions += [moments.FortuneTurned(seat, reason) for reason in moments.BARREL_NEWS for seat in (0, 2)]
    occasions += [moments.GameEnded(winners) for winners in ((0,), (1,))]
    occasions += [moments.Scored(finished_match(1).game.results[0])]
    occasions += [EndedEarly(1, ground) for ground in (Ending.TALON_NINES, Ending.GIVEN_NINE)]
    for occasion in occasions:
        over = not isinstance(occasion, moments.Decided | EndedEarly)
        stage.cut_to(replace(stage.beat, arrangement=cleared if over else playing, event=occasion, hold=99))
        stage.progress = 0.5
        person.table.reactions.see(stage.beat)
        yield type(occasion).__name__


def _remarks(person):
    person.open(played(GIVEN))
    said = list({line: None for face in CAST for occasion in Occasion for line in lines(face, occasion)})
    for left, right in zip(said[::2], [*said, ""][1::2], strict=False):
        person.table.reactions.remarks = {1: left, 2: right or left}.copy
        yield "remarks"


def _mishaps(person):
    go = person.app.go
    person.app.services.thinker = BrokenThinker()
    person.open(played(GIVEN))
    person.click("hint")
    person.tick()
    person.tick()
    yield "hint-failed"
    person.clicks("card:AS")
    person.wait_for(lambda: person.scene == "Message")
    yield "stand-in"
    go(to.Review(finished_match(1).game, person.table.driver.players, 0))
    for _ in range(3):
        person.tick()
    yield "review-failed"
    person.app.services.thinker = person.thinker


PARTS = (_dark, _stakes, _occasions, _remarks, _mishaps)
