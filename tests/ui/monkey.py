"""Random clicks, double clicks, drags, held keys, resizes, focus losses and a dying worker.

The long run, which fails if it misses a screen: python -m tests.ui.monkey 20000
"""

import os
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pygame
import pytest

from tests.games import random_rules
from tests.ui.journeys import come_to, tied, won
from tests.ui.person import BrokenThinker, Person, Thinker, hurry_the_expert
from tests.ui.positions import finished_match
from thousand.album.feats import FEATS
from thousand.storage.journey import Journey
from thousand.storage.puzzles import PuzzleProgress, shipped
from thousand.ui.far.scene import FarScene
from thousand.ui.home.welcome import Welcome
from thousand.ui.menus.unsaved import Unsaved
from thousand.ui.play.replay import Replay
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog, Scene
from thousand.ui.shell.waiting import Waiting
from thousand.ui.table.driver import Driver
from thousand.ui.table.scene import Table
from thousand.ui.words.cast import Players
from thousand.ui.words.chapters import CHAPTERS

KEYS = [
    *[pygame.K_RETURN] * 10,
    *(
        pygame.K_SPACE,
        pygame.K_TAB,
        pygame.K_LEFT,
        pygame.K_RIGHT,
        pygame.K_UP,
        pygame.K_DOWN,
        pygame.K_ESCAPE,
    ),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_F1, pygame.K_F11),
    *(pygame.K_h, pygame.K_z, pygame.K_c, pygame.K_s, pygame.K_l, pygame.K_v, pygame.K_m, pygame.K_p),
    *(pygame.K_HOME, pygame.K_END, pygame.K_0, pygame.K_1, pygame.K_2, pygame.K_9, pygame.K_a, pygame.K_q),
]
STAY = 125  # actions; left to itself the monkey would never find its way to the deeper screens


class MortalThinker(Thinker):
    deaths = 0

    def ask(self, question, /, *args, **kwargs):
        if not self.deaths:
            return super().ask(question, *args, **kwargs)
        self.deaths -= 1
        return BrokenThinker().ask(question)


def monkey(person, rng, actions):
    """Returns how many actions met each scene, driver and language."""
    met = Counter()
    person.app.store.save(finished_match(0))
    for count in range(actions):
        if count % STAY == STAY - 1:
            _go_somewhere(person, rng)
        scene = person.app.stack.top
        met.update([type(getattr(scene, "driver", scene)).__name__, person.app.preferences.language])
        _act(person, rng)
        if rng.random() < 0.8:  # otherwise the next action arrives in the same frame
            person.tick(rng.choice([0.016, 0.1, 0.5, 0.7, 0.7, 30]))
        person.app.stack.running = True
        if count % 50 == 49:
            met["checked at rest"] += _check_at_rest(person)
    return met


def _go_somewhere(person, rng):
    go, match = person.app.go, finished_match(rng.randrange(4))
    players, last_move = Players(match.players), match.game.rewound(len(match.game.rounds[-1].moves) - 1)
    places = [
        *["deal"] * 3,
        *("new game", "house rules", "lessons", to.Puzzles(), "level", "statistics", "about", "today"),
        to.PastGames(person.app.store.summaries()),
        to.Lesson(rng.choice(CHAPTERS)),
        to.PlayPuzzle(rng.choice(shipped()), PuzzleProgress()),
        to.PlayMatch(replace(match, game=last_move, opened=True)),
        to.Review(match.game, players, 0),
        to.FeatsWon(FEATS[:2]),
        to.JourneyEnd(come_to("club").kept(won("club"))),
        *(to.StopResult(each, Journey(), Journey().kept(each), None) for each in (won("kitchen"), tied())),
        to.Practice(last_move.rewound(0), players, match.game),
    ]
    if unfinished := person.app.store.unfinished():  # the title offers no empty list
        places.append(to.UnfinishedGames(unfinished))
    ways = [*(partial(go, place) for place in places), partial(_finish_a_deal, person, rng)]
    person.tick(1)  # the input that is still queued belongs to the screen being left
    go("title")
    rng.choice(ways)()
    person.tick(1)


def _finish_a_deal(person, rng):
    person.thinker.deaths = 0
    person.app.go("today")
    person.tick(1)
    person.click("start" if "start" in person.controls else "more")
    while person.scene != "BesideTheExpert":
        person.wait_for_turn()
        if person.scene == "Table":
            person.click(person.cautious_choice(rng))


def every_screen():
    def kinds(base):
        return {base, *(kind for child in base.__subclasses__() for kind in kinds(child))}

    # The wait for a busy file takes no input, and a plain replay or far view is only ever a base.
    unmet = {Scene, Dialog, Driver, Table, Waiting, Replay, FarScene}
    unmet |= {Welcome, Unsaved}  # these need a first start, and a disk that refuses
    return {kind.__name__ for kind in (kinds(Scene) | kinds(Driver)) - unmet}


def _act(person, rng):
    box = person.app.loop.canvas.box
    anywhere = rng.uniform(-20, box.w + 20), rng.uniform(-20, box.h + 20)
    # Leaving is made rarer than playing, or no game would get anywhere.
    controls = list(person.controls.values())
    weights = [0.15 if control.id in ("menu", "leave", "new-game") else 1 for control in controls]
    point = rng.choices(controls, weights)[0].box.centre if controls and rng.random() < 0.8 else anywhere
    kinds = {"click": 44, "double": 6, "drag": 8, "key": 36, "wheel": 2, "text": 1, "focus": 2, "resize": 1}
    kinds["worker"] = 1
    match rng.choices(list(kinds), list(kinds.values()))[0]:
        case "click" | "double" as kind:
            for _ in range(1 + (kind == "double")):
                person.mouse(pygame.MOUSEBUTTONDOWN, point)
                person.mouse(pygame.MOUSEBUTTONUP, point)
        case "drag":
            person.mouse(pygame.MOUSEBUTTONDOWN, point)
            person.mouse(pygame.MOUSEMOTION, anywhere)
            if rng.random() < 0.8:
                person.mouse(pygame.MOUSEBUTTONUP, anywhere)
        case "key":
            held = rng.choice([0] * 6 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
            key = rng.choice(KEYS)
            for _ in range(rng.choice([1] * 9 + [4])):  # now and then it is held
                person.post(pygame.KEYDOWN, key=key, mod=held)
            person.post(pygame.KEYUP, key=key, mod=held)
        case "wheel":
            person.post(pygame.MOUSEWHEEL, y=rng.randint(-9, 9))
        case "text":
            kind = rng.choice([pygame.TEXTINPUT, pygame.TEXTEDITING])
            person.post(kind, text=rng.choice(["", "{}", "я", "\0", "😀", "結婚", "\u200b", "%s" * 20]))
        case "worker":
            person.thinker.deaths = rng.choice([1, 2])
        case "focus":
            person.post(pygame.WINDOWFOCUSLOST)
        case "resize":
            person.app.window.resize((rng.randint(120, 1024), rng.randint(90, 768)))


def _check_at_rest(person):
    person.tick()
    if person.scene != "Table" or not hasattr(person.table.driver, "turns"):
        return False
    person.post(pygame.WINDOWFOCUSLOST)
    person.table.controls.chosen = None  # or the Enter that hurries the table could press "End practice"
    person.wait_for_turn()
    for _ in range(6):
        person.tick()
    if person.scene != "Table" or person.table.driver.stage.busy:
        return False
    person.assert_screen_agrees_with_engine()
    return True


def settings_for(seed):
    rng = Random(seed)
    language, speed = ("en", "ja", "pl", "ru")[seed % 4], rng.choice(["instant", "fast"])
    return {
        "seed": seed,
        "thinker": MortalThinker(),
        "language": language,
        "speed": speed,
        "rules": random_rules(rng),
        "short": True,
        "auto_play": bool(seed % 3),
    }


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    hurry_the_expert(pytest.MonkeyPatch())
    total = Counter()
    for seed in range(100, 100 + int(sys.argv[1]) // 2000):
        with tempfile.TemporaryDirectory() as folder:
            person = Person(Path(folder), **settings_for(seed))
            print("seed", seed, flush=True)
            total += monkey(person, Random(seed), 2000)
            person.leave()
    print(dict(total.most_common()))
    sys.exit(f"Never met: {missed}" if (missed := every_screen() - total.keys()) else 0)
