"""Stops for the messages that an ordinary walk seldom meets. Each is put on the real screen directly."""

from dataclasses import fields, replace
from pathlib import Path
from typing import get_args

from tests.games import played, then
from tests.ui.tour import GIVEN, RICH, finished_match, showing
from thousand.coach import reasons
from thousand.coach.advice import Hint, Mistake
from thousand.engine import events, parse_move
from thousand.engine.board import Declaration, Ending, Trick
from thousand.engine.cards import Suit, parse_card, parse_cards
from thousand.engine.marriages import ACE_MARRIAGE, SUIT_MARRIAGES
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.scoring import Entry, Reason, Result
from thousand.engine.standing import Standing
from thousand.storage.match import Match
from thousand.storage.notices import CannotWrite, SetAside
from thousand.ui.controllers.lessons import Ask, lessons
from thousand.ui.controllers.review import open_review
from thousand.ui.launch import report_crash
from thousand.ui.scenes.game_over import GameOver
from thousand.ui.scenes.message import Message, notice_message
from thousand.ui.scenes.round_result import RoundResult
from thousand.ui.scenes.rulebook import Rulebook
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.language import _

EXAMPLES = {
    "limit": 220, "ground": Ending.WEAK_HAND, "suit": Suit.HEARTS, "led": Suit.HEARTS, "instead_of": 2,
    "card": parse_card("TH"), "contract": 225, "points": 125, "in_ten": 7, "marriage": ACE_MARRIAGE,
}  # fmt: skip
LONG_PATH = Path("C:/Users/Александра Константиновна/AppData/Local/Thousand/set-aside/0123456789abcdef.json")


def every_reason():
    for kind in get_args(reasons.Reason):
        yield kind(**{field.name: EXAMPLES[field.name] for field in fields(kind)})
    yield from (reasons.Chance(120, 0), reasons.Chance(120, 10))


def rarities(person):
    for part in (_advice, _announcements, _sums, _endings, _messages):
        yield from part(person)


def _advice(person):
    person.open(played("bid 100, pass, pass", RICH, preset="russian", redeal_weak_talon=True))
    controller = person.table.controller
    for reason in every_reason():
        controller._hint = Hint(parse_move("marry KH"), reason)
        yield f"hint-{type(reason).__name__}"
    for step in lessons():
        if isinstance(step, Ask):
            controller.coaching = lambda step=step: Prompt(advice=step.otherwise)
            yield "wrong-move"
    for rules, concessions in (("polish", 0), ("russian", 2)):
        game = played(preset=rules)
        game = replace(game, start=(Standing(concessions=concessions),) * 3, rounds=()).deal(
            game.rounds[0].deal
        )
        person.app.play(replace(Match.from_record(game.to_record()), game=then(game, "bid 100, pass, pass")))
        person.wait_for_turn()
        person.hover("concede")
        yield f"concede-{rules}"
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
    open_review(person.app, game, person.table.controller.players, 0)
    yield "review-working"
    person.thinker.pending.clear()
    person.thinker.stalled = False
    review = person.table.controller
    review._unjudged = []
    yield "review-clean"
    review.mistakes = {1: Mistake(parse_move("marry KH"), 125, reasons.BetterChance(225, 7, 2))}
    yield "review-found"
    review._go(1)
    yield "review-mistake"
    review._go(len(game.rounds[0].moves))
    yield "review-end"
    person.click("menu")
    yield "review-menu"
    person.clicks("close", "again")
    person.table.controller.jump_to(played("bid 100, pass, pass, concede", preset="polish"))
    person.wait_for(lambda: person.scene == "RoundResult")
    yield "practice-result"


def _announcements(person):
    for preset in ("polish", "russian"):
        person.open(played("bid 100, pass, pass", preset=preset))
        stage = person.table.controller.stage
        for seat in (0, 2):
            for event in (
                events.TalonTaken(seat, 225, parse_cards("TS TC TD"), from_barrel=False),
                events.ContractNamed(seat, 225),
                events.Declared(Declaration(seat, ACE_MARRIAGE if seat else SUIT_MARRIAGES[3])),
                events.TrickWon(Trick(seat, parse_cards("AS TS KS"))),
                events.EndedEarly(seat, Ending.CONCEDED),
                events.EndedEarly(seat, Ending.WEAK_TALON),
            ):
                stage.cut_to(replace(stage.beat, event=event))
                yield f"{preset}-{type(event).__name__}"
    person.app.play(Match.from_record(played("bid 100, pass, pass", dealer=1, preset="russian").to_record()))
    showing(person, "ContractNamed")
    yield "named"


def _sums(person):
    """Every reason for a score, three at a time, with the widest figures."""
    game = finished_match(1, PRESETS["classic"]).game
    latest = replace(game.rounds[-1], declarations=tuple(Declaration(0, one) for one in SUIT_MARRIAGES))
    players = person.table.controller.players
    entries = [Entry(reason, -120, 3) for reason in Reason] + [Entry(Reason.BOMB, 0, 1)]
    for declarer in (0, 1):
        for first in range(0, len(entries), 3 if declarer else 1):
            result = Result(
                tuple((entry,) for entry in (entries * 2)[first : first + 3]), (Standing(-1225),) * 3
            )
            shown = replace(game, rounds=(replace(latest, declarer=declarer),), results=(result,))
            person.app.push(RoundResult(person.app, shown, players, str, list))
            yield f"sum-{first}"
            person.app.pop()
    for reason in (Reason.MISSED, Reason.MADE):
        result = Result(((Entry(reason),),) * 3, game.standings)
        person.app.push(
            RoundResult(
                person.app,
                replace(game, rounds=(replace(latest, declarer=1),), results=(result,)),
                players,
                str,
                list,
            )
        )
        yield f"sum-{reason.name}"
        person.app.pop()


def _endings(person):
    match = replace(finished_match(1), assisted=True)
    for winners in ((0,), (0, 1), (1, 2)):
        game = replace(
            match.game, results=(*match.game.results[:-1], replace(match.game.results[-1], winners=winners))
        )
        person.app.push(GameOver(person.app, replace(match, game=game), person.table.controller.players, str))
        yield "game-over"
        person.app.pop()
    for rules in (PRESETS["polish"], PRESETS["russian"], Rules(ace_marriage=True)):
        person.app.push(book := Rulebook(person.app, rules))
        for _page in range(5):
            yield "rulebook"
            book.controls.scroll.by(400)
        person.app.pop()


def _messages(person):
    app = person.app
    person.open(played("bid 100, pass", dealer=0))
    for name in ("last-trick", "scores"):
        person.click(name)
        yield f"empty-{name}"
        person.click("close")
    person.clicks("menu", "export")
    yield "exported"
    notices = [SetAside(kind, LONG_PATH, kind == "save") for kind in ("save", "history", "settings")]
    crashes = [report_crash(folder, ValueError("no"), None) for folder in (app.store.folder, Path(__file__))]
    for message in (
        *(notice_message(app, notice) for notice in [*notices, CannotWrite(LONG_PATH)]),
        *(Message(app, _("Something went wrong"), text) for text in crashes),
        Message(app, _("Copied"), _("The record is on the clipboard, ready to paste into a bug report.")),
        Message(app, _("The record could not be saved"), str(LONG_PATH)),
        Message(app, _("This file cannot be opened"), str(LONG_PATH)),
    ):
        app.push(message)
        yield "message"
        app.pop()
    app.go_home()
