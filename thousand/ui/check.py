"""`thousand check`: proves an installation, in a throwaway folder and with no speaker."""

import io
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
from thousand.players import CAST, PERSON, SOMEONE, fitted, seated
from thousand.resources import asset
from thousand.storage.match import Match
from thousand.storage.puzzles import shipped
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.inventory import needed_files
from thousand.ui.logs import LOG_FILE, log_to
from thousand.ui.loop import LONGEST_STEP
from thousand.ui.paint.canvas import SMALLEST
from thousand.ui.paint.cast import measures
from thousand.ui.paint.pack import PAPER
from thousand.ui.robot import PATIENCE, Robot
from thousand.ui.shell import to
from thousand.ui.speech.back_end import load_prism
from thousand.ui.system import screen_reader
from thousand.ui.words.language import use_language
from thousand.ui.worker import Worker

_MOST_BLACK = 0.002  # a share of the window; the game draws nothing in pure black
_LEAST_PAPER = 0.003  # a share of the window; a single card shows more paper than this


class _VisibleRobot(Robot):
    """Shows each frame in the real window."""

    def tick(self, seconds: float = LONGEST_STEP) -> None:
        if not self.app.window.flip(self.app.loop.frame(pygame.event.get(), seconds)):
            raise RuntimeError(f"the window could not be drawn: {pygame.get_error()}")


def check(picture: Path | None = None) -> str:
    """Returns a sentence that says what was proved, or raises the first fault.

    Given a path for a picture, it plays in a real window and saves a screenshot. Otherwise it opens none.
    """
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    if not picture:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory(prefix="thousand-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        log_to(folder)
        store, worker = Store(folder), Worker(folder)
        try:
            _load_assets()
            screen_reader()
            load_prism()
            size = None if picture else SMALLEST
            store.save_settings(Settings(speed="instant", short=True, opponents=("ola", "nina"), window=size))
            store.finish_saving()
            app = App(store, worker, seed=1)
            if picture and not app.window.seen:
                raise RuntimeError("SDL_VIDEODRIVER names a driver that opens no real window")
            _ask_every_level(worker)
            played = _play_in_the_window(app, picture) if picture else _play_a_game(app)
            _play_at_the_other_tables(_VisibleRobot(app) if picture else Robot(app))
            app.window.close()
        finally:
            worker.close()
            store.close()
            pygame.quit()
        if (folder / LOG_FILE).exists():
            raise RuntimeError((folder / LOG_FILE).read_text(encoding="utf-8").splitlines()[-1])
    return f"Thousand {__version__} works: every asset loads, {played}, and a round at each other table."


def _load_assets() -> None:
    pygame.font.init()
    pygame.mixer.init()
    for path in needed_files():
        try:
            _load(path)
        except (pygame.error, OSError, ValueError) as error:
            raise RuntimeError(f"{path.relative_to(asset()).as_posix()} cannot be loaded: {error}") from None


def _load(path: Path) -> None:
    match path.suffix:
        case ".png" | ".jpg" | ".webp":
            pygame.image.load(path)
        case ".ogg":
            pygame.mixer.Sound(str(path))
        case ".ttf":
            pygame.font.Font(str(path), 12).render("Ażя結♥", True, "white")
        case ".mo":
            use_language(path.stem)
        case ".json" if path.parent.name == "puzzles":
            shipped()
        case ".json" if path.parent.name == "cast":
            measures()
        case _:  # a licence or data; the bots' files are tried when the bots play
            path.read_bytes()


def _ask_every_level(worker: Worker) -> None:
    game = Game(Rules(), first_dealer=0).deal(Deal.shuffled(Random(1)))
    game = game.play(game.legal_moves()[0])
    for bot in CAST.values():
        game.play(worker.ask(move_for, bot.level or "normal", bot.style, game.view(2), 1).result(PATIENCE))
    game.play(worker.ask(hint, game.view(2), 1).result(PATIENCE).move)


def _start_a_game(robot: Robot) -> None:
    robot.click("new-game")
    robot.click("start")
    robot.wait_for_turn()


def _game_in(app: App) -> Game:
    if not app.match:
        raise RuntimeError("no game began")
    return app.match.game


def _play_to_a_trick(robot: Robot, rng: Random) -> None:
    while not _game_in(robot.app).view(PERSON).trick.cards:
        robot.take_turn(rng)
        robot.wait_for_turn()


def _play_out_the_round(robot: Robot, rng: Random) -> None:
    scored = _game_in(robot.app).rounds_scored
    while _game_in(robot.app).rounds_scored == scored:
        robot.take_turn(rng)
        robot.wait_for_turn()


def _play_at_the_other_tables(robot: Robot) -> None:
    """Play a round for two and one for four. The hard level is used, so that its networks are loaded."""
    for rules in (Rules(players=2), Rules(players=4)):
        players = seated(SOMEONE, fitted(["nina"], rules.players))
        robot.app.go(to.PlayMatch(Match.new(rules, 1, players, False, robot.app.services.now(), dealer=1)))
        robot.tick()
        _play_out_the_round(robot, Random(1))


def _check_drawing(table: pygame.Surface) -> None:
    """A system can draw wrongly with no error, as when it copies a card's shadow instead of blending it."""
    pixels = table.get_width() * table.get_height()
    if pygame.mask.from_threshold(table, (0, 0, 0), (2, 2, 2, 255)).count() > _MOST_BLACK * pixels:
        raise RuntimeError("the table is drawn with black patches")
    if pygame.mask.from_surface(table, 250).count() < pixels:
        raise RuntimeError("the table is drawn partly see-through")
    if pygame.mask.from_threshold(table, PAPER, (4, 4, 4, 255)).count() < _LEAST_PAPER * pixels:
        raise RuntimeError("the table is drawn without its cards")


def _play_a_game(app: App) -> str:
    robot, rng = Robot(app), Random(1)
    _start_a_game(robot)
    _play_to_a_trick(robot, rng)
    _check_drawing(app.window.surface)
    robot.play_to_the_end(rng)
    kept = [app.store.open(summary) for summary in app.store.summaries()]
    if [match and match.game for match in kept] != [_game_in(app)]:
        raise RuntimeError("the finished game was not kept as it was played")
    return f"a game of {len(_game_in(app).rounds)} rounds was played"


def _play_in_the_window(app: App, picture: Path) -> str:
    robot, rng = _VisibleRobot(app), Random(1)
    _start_a_game(robot)
    _play_to_a_trick(robot, rng)
    png = io.BytesIO()
    pygame.image.save(app.window.surface, png, "png")
    picture.write_bytes(png.getvalue())
    _check_drawing(app.window.surface)
    _play_out_the_round(robot, rng)
    width, height = app.window.surface.get_size()
    return f"a round was played in a real window ({pygame.display.get_driver()}, {width}x{height} pixels)"
