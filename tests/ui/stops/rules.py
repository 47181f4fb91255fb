"""Stops at the house rules and the rule book, and at every reason for a score."""

from dataclasses import replace
from functools import cache

import pygame

from tests.games import NINES, played, then
from tests.ui.positions import finished_match
from thousand.engine.board import Declaration, Doubling, Phase
from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.scoring import Entry, Reason, Result
from thousand.engine.standing import Standing
from thousand.storage.settings import MAX_TABLE_NAME, SavedRules
from thousand.ui.rounds.round_result import RoundResult
from thousand.ui.shell import to
from thousand.ui.words.cast import Players

EVERYTHING = replace(
    PRESETS["russian_full"], golden_rounds=True, declarer_rounds=True, bolts_in_a_row=True, ace_marriage=True
)


def _pages(person, name):
    """A stop at each page of the scrolling area."""
    yield name
    scroll = person.app.stack.top.controls.scroll
    while scroll.offset < scroll.height - scroll.window.h - 1:
        person.press(pygame.K_PAGEDOWN)
        yield name


def _house_rules(person):
    preferences = person.app.preferences
    before = preferences.settings
    polish = replace(
        PRESETS["polish_home"], players=4, bid_step=5, redeal_weak_talon=True, concede="write_off_half"
    )
    for rules, tabs in ((Rules(), (1, 2)), (EVERYTHING, range(7)), (polish, (0, 1, 2, 4, 5))):
        preferences.change(rules=rules)
        person.app.go("house rules")
        for tab in tabs:
            person.clicks(f"tab:{tab}")
            yield from _pages(person, f"house-rules-{tab}")
        person.click("close")
    preferences.change(tables=(SavedRules("У бабушки", EVERYTHING), SavedRules("W" * MAX_TABLE_NAME, polish)))
    person.click("new-game")
    yield "new-game-house"
    person.clicks("house-rules", "save-as")
    person.post(pygame.TEXTINPUT, text="У бабушки")
    yield "tables"
    person.clicks("save")
    yield "table-replace"
    person.clicks("close", "delete:1")
    yield "table-delete"
    preferences.change(rules=before.rules, rules_chosen=before.rules_chosen, tables=before.tables)


def _rulebooks(person):
    for rules in (EVERYTHING, PRESETS["polish"], Rules()):
        person.app.go(to.Rulebook(rules))
        person.tick()
        yield from _pages(person, "rulebook")
        person.click("close")


def _sheets(person):
    players = Players(finished_match(1).players)
    game = eventful_game()
    person.app.go(to.ScoreSheet(game, players))
    person.tick()
    yield "sheet"
    person.app.stack.top.controls.scroll.offset = 0
    yield from _pages(person, "sheet")
    person.click("close")
    for shown in (played(), played("bid 100, pass, pass, concede", preset="polish")):
        person.app.go(to.ScoreSheet(shown, players))
        yield "sheet-short"
        person.clicks("close")


def _sheet_sums(person):
    """Every reason for a score as a mark and as a tip, and those whose words depend on the round."""
    players, game = Players(finished_match(1).players), eventful_game()
    golden, dark = (
        next(one for one in game.rounds if one.scored and one.doubling is why) for why in reversed(Doubling)
    )
    count = dark.count(0)
    cases = [(golden, Entry(reason, -120, 3)) for reason in Reason] + [
        (dark, Entry(Reason.DOUBLED, 120)),
        (dark, Entry(Reason.DEFENDED, count)),
        (replace(dark, contract=count + 2), Entry(Reason.MADE, count + 2)),
        (replace(dark, contract=count), Entry(Reason.MADE, count)),
    ]
    for board, entry in cases:
        result = Result(((entry,),) * 3, (_widest_standing(entry),) * 3)
        person.app.go(to.ScoreSheet(replace(game, rounds=(board,), results=(result,)), players))
        person.tick()
        person.hover("score:0:0")
        yield f"tip-{entry.reason.name}"
        person.app.stack.pop()


def _redeal(person):
    """A round of practice can end so."""
    game = played("redeal", NINES, preset="polish")
    person.app.go(to.RoundResult(game, Players(finished_match(1).players), str, list))
    yield "redeal"


def _rounds_so_far(person):
    players = Players(finished_match(1).players)
    lifted = "dark, bid 125, bid 130, pass, pass, give JS 9S, play AH, play 9H, play JH"
    for game in (
        played(lifted, dark=True),
        played(golden_rounds=True),
        played(dark=True),
    ):
        person.app.go(to.RoundSoFar(game.view(0), players))
        yield "so-far"
        person.app.stack.pop()
    person.app.go("keys")
    yield "keys"


@cache
def eventful_game():
    """Three golden rounds, a dark one, a write-off and two plain ones, all of one deal and played high."""
    game, plain = (
        played(totals=(300, 400, 0), preset="russian_full", golden_rounds=True),
        "bid 100, pass, pass",
    )
    dark = "dark, pass, pass"
    for opening in ("", "", "", dark, f"{plain}, concede", plain, plain):
        game = game if game.to_move is not None else game.deal(game.rounds[0].deal)
        if game.view(0).phase is Phase.DARK_CHOICE and opening != dark:
            game = then(game, "look")
        game = then(game, opening) if opening else game
        while game.to_move is not None:
            view = game.view(game.to_move)
            game = game.play(view.legal_moves()[-1 if view.phase is Phase.PLAY else 0])
    return game


def _widest_standing(entry):
    """The one with the longest total that can follow this entry."""
    totals = {Reason.FELL: 760, Reason.KNOCKED_OFF: 760, Reason.RESET_AT_555: 0}
    return Standing(totals.get(entry.reason, -1225))


def _sums(person):
    """Every reason for a score, three at a time, with the widest figures."""
    game = finished_match(1, PRESETS["classic"]).game
    latest = replace(game.rounds[-1], declarations=tuple(Declaration(0, one) for one in SUIT_MARRIAGES))
    players = Players(finished_match(1).players)
    entries = [Entry(reason, -120, 3) for reason in Reason] + [Entry(Reason.BOMB, 0, 1)]
    for declarer in (0, 1):
        for first in range(0, len(entries), 3 if declarer else 1):
            three = (entries * 2)[first : first + 3]
            result = Result(tuple((entry,) for entry in three), tuple(map(_widest_standing, three)))
            shown = replace(game, rounds=(replace(latest, declarer=declarer),), results=(result,))
            person.app.stack.push(RoundResult(shown, players, str, list))
            yield f"result-{first}"
            person.click("sums")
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
    _sheets,
    _sheet_sums,
    _redeal,
    _rounds_so_far,
    _sums,
)
