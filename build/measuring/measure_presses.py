"""The presses, the time and the spoken words that the same recorded short games take in two versions.

Usage: python build/measuring/measure_presses.py --against FOLDER [--games 10] [--show]
FOLDER holds the source of another version. The games are replayed through the real scenes, with the settings
of a newcomer. The person takes every shortcut on offer, and never hurries. `--show` prints what is said.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import Any

import pygame

from thousand import bots
from thousand.engine import Game
from thousand.engine.claim import sure_leads
from thousand.engine.moves import Move
from thousand.engine.rules import Rules
from thousand.engine.view import View
from thousand.players import PERSON, SOMEONE, seated
from thousand.storage.match import Match
from thousand.storage.settings import FIRST_OPPONENTS, Settings
from thousand.storage.store import Store
from thousand.ui import intents
from thousand.ui.app import App
from thousand.ui.robot import Robot, clicks_for
from thousand.ui.table.scene import Table
from thousand.ui.widgets.controls import Control

FRAME = 0.05
A_PRESS = 0.8  # seconds, which is quick for a decision and leaves no press taken for a double click
SHORTCUTS = ("claim", "finish")
HAS_RANK_KEYS = hasattr(intents, "RankKey")


def recorded(seed: int) -> Match:
    """`normal` in the person's seat. Where the rest can be claimed, it leads as the claim would."""
    match = Match.new(Rules(), seed, seated(SOMEONE, FIRST_OPPONENTS), True, datetime.now())
    players = [bots.create(player.level or "normal", seed) for player in match.players]
    while True:
        game, claimed = match.game, list[Move]()
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            if seat == PERSON and not claimed:
                claimed = list(sure_leads(view) or ())
            game = game.play(claimed.pop(0) if seat == PERSON and claimed else players[seat].choose(view))
        match = replace(match, game=game)
        if game.winners:
            return match
        match = match.dealt()


class AtOnce:
    """Answers at once, and leaves undone the judging that is done in idle time."""

    def ask(self, question: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        answer: Future[Any] = Future()
        answer.set_result(question(*args, **kwargs))
        return answer

    def when_idle(self, _chore: object) -> Future[Any]:
        return Future()

    def clock(self) -> float:
        return 0


class Voice:
    speaking = failed = through_reader = False

    def __init__(self) -> None:
        self.said: list[str] = []

    def say(self, text: str, _language: str) -> None:
        self.said.append(text)

    def stop(self) -> None: ...

    def close(self) -> None: ...


@dataclass
class Cost:
    """Of one round."""

    defends: bool
    presses: int = 0
    seconds: float = 0
    words: int = 0


class Replayer(Robot):
    """By mouse, or else by ear, with the keys that the version has."""

    def __init__(self, folder: Path, match: Match, *, by_ear: bool, show: bool) -> None:
        self._record, self._by_ear, self._show = match.game, by_ear, show
        self.costs = [Cost(played.declarer != PERSON) for played in match.game.rounds]
        self._voice = Voice()
        # A question about a rash bid depends on a search, so it is left out of both versions.
        settings = Settings(reference=True, language="en", window=(800, 600), cautious_games=0)
        store, thinker = Store(folder), AtOnce()
        store.save_settings(replace(settings, tutorial_offered=True, explaining=True, speech=by_ear))
        first = Game(match.game.rules, match.game.first_dealer, match.game.start)
        store.save(replace(match, game=first).dealt())
        store.finish_saving()
        self.app = App(store, thinker, 1)  # type: ignore[arg-type]
        self.app.speech.open_voice = lambda _readers_only: self._voice
        import_module("thousand.ui.play.turns").move_for = self._recorded_move  # type: ignore[attr-defined]
        while not self.app.match:
            super().tick(FRAME)
            if "continue" in self.controls and (resume := self.controls["continue"].run):
                resume()

    @property
    def _game(self) -> Game:
        assert self.app.match
        return self.app.match.game

    def _recorded_move(self, *_asked: object) -> Move:
        rounds = self._game.rounds
        return self._record.rounds[len(rounds) - 1].moves[len(rounds[-1].moves)]

    def tick(self, seconds: float = FRAME) -> None:
        super().tick(seconds)
        cost = self.costs[len(self._game.rounds) - 1]
        cost.seconds += seconds
        while self._voice.said:
            cost.words += len((message := self._voice.said.pop(0)).split())
            if self._show:
                print("   ", message, file=sys.stderr)

    def play(self) -> None:
        while type(scene := self.app.stack.top).__name__ != "GameOver":
            self.tick()
            if "hurry" in self.controls:
                continue
            if isinstance(scene, Table) and scene.draft and scene is self.app.stack.top:
                self._make_the_move(scene.draft.view)
            elif "continue" in self.controls:
                self._use("continue")
        assert self._game.totals == self._record.totals
        self.app.store.close()
        self.app.window.close()

    def _make_the_move(self, view: View) -> None:
        shortcuts = [name for name in SHORTCUTS if name in self.controls]
        for name in shortcuts or clicks_for(self._recorded_move(), view):
            if name.startswith("bid:") and name not in self.controls:
                self._use("more")
            self._use(name)

    def _use(self, name: str) -> None:
        for _ in range(round(A_PRESS / FRAME)):
            self.tick()
        self.costs[len(self._game.rounds) - 1].presses += 1
        if not self._by_ear:
            self.press_and_release(name)
            self.tick()
            return
        while (focus := self.app.stack.top.controls.focus) and focus.id != name and name not in SHORTCUTS:
            self.press(*self._key_towards(name, focus), after=FRAME)
        self.press(pygame.K_c if name in SHORTCUTS else pygame.K_RETURN, after=FRAME)

    def _key_towards(self, name: str, focus: Control) -> tuple[int, int]:
        """An arrow for the next card, and the key of its rank for one further off."""
        hand = [id for id, control in self.app.stack.top.controls.all.items() if control.role == "card"]
        if not {name, focus.id} <= set(hand):
            return pygame.K_TAB, 0
        distance = hand.index(name) - hand.index(focus.id)
        if HAS_RANK_KEYS and abs(distance) > 1:
            return ord(name.removeprefix("card:")[0].lower()), pygame.KMOD_LSHIFT
        return pygame.K_LEFT if distance < 0 else pygame.K_RIGHT, 0


def replay(records: Path, show: bool) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    costs: dict[bool, list[Cost]] = {False: [], True: []}
    games = json.loads(records.read_text())
    for record in games:
        for by_ear, found in costs.items():
            with tempfile.TemporaryDirectory() as folder:
                replayer = Replayer(Path(folder), Match.from_record(record), by_ear=by_ear, show=show)
                replayer.play()
                found += replayer.costs
    by_eye = costs[False]
    presses, seconds = sum(cost.presses for cost in by_eye), statistics.mean(cost.seconds for cost in by_eye)
    words = [
        statistics.mean(cost.words for cost in costs[True] if cost.defends is role) for role in (True, False)
    ]
    print(f"{presses / len(games):.1f} presses a game of {len(by_eye) / len(games):.1f} rounds,")
    print(f"{seconds:.1f} s a round,")
    print(f"and {words[0]:.0f} words a round in defence and {words[1]:.0f} as declarer")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="FOLDER", type=Path)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--replay", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.replay:
        replay(given.replay, given.show)
        sys.exit()
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "games.json")
        file.write_text(json.dumps([recorded(seed).to_record() for seed in range(given.games)]))
        for source in filter(None, (given.against, Path(__file__).resolve().parents[2])):
            print(source, flush=True)
            command = [sys.executable, __file__, "--replay", str(file), *["--show"] * given.show]
            subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
