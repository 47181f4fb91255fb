"""`thousand check`: proves an installation with no screen or speaker, in a throwaway folder."""

import os
import tempfile
from pathlib import Path
from random import Random

import pygame

from thousand import __version__
from thousand.bots.levels import move_for
from thousand.coach.hints import hint
from thousand.engine import Game
from thousand.engine.deal import Deal
from thousand.engine.rules import Rules
from thousand.resources import asset
from thousand.storage.players import CAST
from thousand.storage.settings import CHOICES, Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.logs import LOG_FILE, log_to
from thousand.ui.paint.canvas import SMALLEST
from thousand.ui.paint.deck import Deck
from thousand.ui.paint.typeface import FONT_FILES
from thousand.ui.robot import PATIENCE, Robot
from thousand.ui.sound import load_sounds
from thousand.ui.words.language import LANGUAGES, use_language
from thousand.ui.worker import Worker


def check() -> str:
    """Returns a line saying what was proved. Raises whatever goes wrong."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory(prefix="thousand-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        log_to(folder)
        store, worker = Store(folder), Worker(folder)
        try:
            store.save_settings(
                Settings(speed="instant", short=True, opponents=("ola", "nina"), window=SMALLEST)
            )
            robot = Robot(App(store, worker, seed=1))
            _load_assets()
            _ask_every_level(worker)
            rounds = _play_a_game(robot)
        finally:
            worker.close()
            store.close()
            pygame.quit()
        if (folder / LOG_FILE).exists():
            raise RuntimeError((folder / LOG_FILE).read_text(encoding="utf-8").splitlines()[-1])
    return f"Thousand {__version__} works: every asset loads, and a game of {rounds} rounds was played."


def _load_assets() -> None:
    for back in CHOICES["back"]:
        deck = Deck(40, back, four_colour=back == "blue")  # so both sets of faces are loaded too
        while deck.load_one():
            pass
    load_sounds()
    for file in FONT_FILES.values():
        pygame.font.Font(str(asset("fonts", file)), 12).render("Ażя結♥", True, "white")
    for folder in ("cards", "fonts"):
        asset(folder, "LICENSE.txt").read_bytes()
    for code in LANGUAGES:
        use_language(code)


def _ask_every_level(worker: Worker) -> None:
    game = Game(Rules(), first_dealer=0).deal(Deal.shuffled(Random(1)))
    game = game.play(game.legal_moves()[0])
    for bot in CAST.values():
        game.play(worker.ask(move_for, bot.level or "normal", bot.style, game.view(2), 1).result(PATIENCE))
    game.play(worker.ask(hint, game.view(2), 1).result(PATIENCE).move)


def _play_a_game(robot: Robot) -> int:
    robot.click("new-game")
    robot.click("start")
    robot.play_to_the_end(Random(1))
    store = robot.app.store
    kept = [store.open(summary) for summary in store.summaries()]
    if not robot.app.match or [match and match.game for match in kept] != [robot.app.match.game]:
        raise RuntimeError("the finished game was not kept as it was played")
    return len(robot.app.match.game.rounds)
