"""A walk through every scene and dialog, for the tests of fit and for looking at."""

from dataclasses import replace
from datetime import datetime
from random import Random

import pygame

from tests.games import played
from thousand import bots
from thousand.engine import parse_move
from thousand.engine.rules import PRESETS
from thousand.storage.match import Match
from thousand.ui.controllers.lessons import Ask, PlayOut
from thousand.ui.controllers.tutorial import Tutorial
from thousand.ui.robot import clicks_for

LONG_NAME = "WWWWWWWWWWWWWW"
GIVEN = "bid 100, pass, pass, give 9H JD"
NINES = {
    "hands": ["9S 9C 9D 9H JS JC QD", "AS TS KS QS AC TC KC", "QC AD TD KD AH TH KH"],
    "talon": "JD JH QH",
}
RICH = {
    "hands": ["KS QS KC QC KD QD KH", "AS TS JS 9S AC TC JC", "AD TD JD 9D AH TH JH"],
    "talon": "QH 9C 9H",
}


def finished_match(seed, rules=PRESETS["russian"], short=True):
    match = Match.new(rules, seed, "", ("easy", "normal"), short, datetime(2026, 3, 1 + seed, 20, 15))
    bot = bots.create("normal", seed=seed)
    while not (game := match.game).winners:
        if game.to_move is None:
            match = match.dealt()
        else:
            match = replace(match, game=game.play(bot.choose(game.view(game.to_move))))
    return match


def long_game(rounds):
    """A game that nobody wins, because every declarer bids the limit."""
    match = Match.new(
        replace(PRESETS["russian"], concede="off"), 5, "", ("easy", "easy"), False, datetime(2026, 1, 1)
    )
    game = match.game
    while len(game.results) < rounds:
        if game.to_move is None:
            game = replace(match, game=game).dealt().game
        else:
            moves = [move for move in game.legal_moves() if str(move) != "redeal"]
            game = game.play(
                moves[0 if game.view(0).contract and len(moves) < 9 and "play" in str(moves[0]) else -1]
            )
    return replace(match, game=game).dealt().game


def showing(person, event):
    """Let the table run until it announces an event of this kind."""
    while type(person.table.controller.stage.beat.event).__name__ != event:
        person.tick()
    person.tick()


def tour(person):
    """Yields a name at each stop."""
    for part in (_menus, _auctions, _tricks, _results, _history, learn):
        yield from part(person)


def _menus(person):
    person.app.change(tutorial_offered=False)
    yield "title"
    for name in ("rules", "statistics", "settings", "about"):
        person.click(name)
        yield name
        while (
            scroll := person.app.scene.controls.scroll
        ) and scroll.offset < scroll.height - scroll.window.h - 1:
            person.press(pygame.K_PAGEDOWN)
            yield f"{name}-{scroll.offset:.0f}"
        person.click("close")
    person.click("new-game")
    for preset in PRESETS:
        person.click(f"preset:{preset}")
        yield f"new-game-{preset}"
    person.click("house-rules")
    person.click("bid_step:10")
    for page in range(4):
        yield f"house-rules-{page}"
        person.press(pygame.K_PAGEDOWN)
    person.click("close")
    yield "new-game-house"
    person.click("close")
    person.press(pygame.K_F1)
    yield "keys"
    person.click("close")


def _auctions(person):
    person.open(played("bid 100, bid 105", dealer=0, totals=(-125, 0, 0)))
    yield "barred"
    person.open(
        played("bid 100, bid 110", RICH, dealer=0, totals=(0, 820, -40), preset="polish"), name=LONG_NAME
    )
    person.clicks("amount:more", "hint")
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
    person.app.play(Match.from_record(played(totals=(880, 880, 0)).to_record()))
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
    person.app.change(reference=True)
    person.open(played(GIVEN))
    person.click("card:KC")
    yield "marriage-offer"
    person.click("marry")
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
    person.app.change(reference=False)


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
    person.click("review")
    yield "review"
    person.wait_for(lambda: "mistake" in person.controls or not person.table.controller._unjudged)
    person.clicks(*["forward"] * 9)
    yield "review-later"
    if "mistake" in person.controls:
        person.click("mistake")
        yield "review-mistake"
    person.click("try")
    person.wait_for_turn()
    yield "practice"
    person.open(finished_match(2).game)
    yield "last-result"
    person.click("continue")
    yield "game-over"
    person.click("leave")


def _history(person):
    won = next(match for match in map(finished_match, range(3, 30)) if 0 in match.game.winners)
    for match in (*map(finished_match, range(3)), replace(won, assisted=True)):
        person.app.store.save(match)
    person.click("statistics")
    yield "statistics-full"
    person.click("past-games")
    yield "past-games"
    person.clicks("close", "close")


def learn(person):
    """The whole tutorial, by clicks."""
    person.click("tutorial")
    rng, stop = Random(0), 0
    while isinstance(tutorial := getattr(person.app.scenes[0], "controller", None), Tutorial):
        person.wait_for_turn()
        stop += 1
        yield f"tutorial-{stop:02}"
        if person.scene == "RoundResult":
            person.click("continue")
        elif isinstance(tutorial.step, Ask):
            person.clicks(*clicks_for(parse_move(tutorial.step.moves[0]), tutorial.view))
        elif isinstance(tutorial.step, PlayOut):
            person.click("claim") if "claim" in person.controls else person.take_turn(rng)
        else:
            person.click("next")
