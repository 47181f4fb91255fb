"""Make the pictures of the README and the player's guide from the real scenes. Needs the `art` extra.

python build/assets/make_pictures.py
"""

import os
import tempfile
import time
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from thousand import bots
from thousand.album.occasion import Occasion
from thousand.engine import Game
from thousand.engine.moves import Marry
from thousand.engine.rules import Rules
from thousand.engine.standing import Standing
from thousand.journey.attempt import Attempt
from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS
from thousand.players import PERSON, SOMEONE, USUAL_OPPONENTS, seated
from thousand.storage.journey import JOURNEY, Journey, Visit
from thousand.storage.match import Match
from thousand.storage.settings import Settings
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.robot import Robot, clicks_for
from thousand.ui.shell import to
from thousand.ui.words.cast import Players
from thousand.ui.worker import Worker

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
SEED = 286  # a deal on which the person wins the auction and declares a marriage
REVIEW_SEED = 2  # a round in which the person makes a costly move
PLAYERS = seated(SOMEONE, USUAL_OPPONENTS)
TOTALS = (435, 610, 285)
STILL, SMALL, FILM = (1440, 900), (880, 550), (720, 450)
STARS = (3, 2, 3, 1)  # at the stops behind the traveller
WON_STOP = 1
FRAME = 0.05
SETTLING = 40  # frames, in which a screen reads its files and its cards come to rest
LONGEST = 60  # seconds
LAST_TRICK = 4  # the film stops here


class Camera(Robot):
    """A robot that takes its time, and keeps every frame."""

    def __init__(self, folder: Path, worker: Worker) -> None:
        self.frames: list[Image.Image] = []
        store = Store(folder)
        store.save_settings(
            Settings(language="en", deck="satin", speed="normal", tutorial_offered=True, cautious_games=0)
        )
        super().__init__(App(store, worker))
        self.app.window.resize(STILL)

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", STILL, pygame.image.tobytes(self.app.window.surface, "RGB"))

    def photograph(self, name: str) -> None:
        self.mouse(pygame.MOUSEMOTION, (0, 0))  # so that no tooltip shows
        for _ in range(SETTLING):
            time.sleep(FRAME)
            self.tick(FRAME)
        small = self.picture().resize(SMALL, Image.Resampling.LANCZOS)
        small.save(PICTURES / f"{name}.jpg", quality=80, subsampling=0, optimize=True)

    def watch(self, seconds: float) -> None:
        if len(self.frames) * FRAME > LONGEST:
            raise SystemExit(f"The film is over {LONGEST} seconds long: the game may be stuck.")
        for _ in range(round(seconds / FRAME)):
            self.tick(FRAME)
            self.frames.append(self.picture().resize(FILM, Image.Resampling.LANCZOS))

    def point_and_click(self, name: str) -> None:
        if name not in self.controls:  # a higher amount
            self.point_and_click("more")
        self.mouse(pygame.MOUSEMOTION, self.controls[name].box.centre)
        self.watch(0.5)
        self.press_and_release(name)
        self.watch(FRAME)


def photograph_the_menus(camera: Camera) -> None:
    visits = {stop.id: Visit(frozenset(range(stars)), 1) for stop, stars in zip(STOPS, STARS, strict=False)}
    camera.app.store.start_changing(JOURNEY, lambda _: Journey(visits))
    places: dict[str, to.Destination] = {
        "home": "title",
        "journey": to.JourneyMap(),
        "new-game": "new game",
        "daily": "today",
    }
    for name, place in places.items():
        camera.app.go(place)
        camera.photograph(name)
        camera.app.go("title")
    camera.app.go("settings")
    camera.tick()
    camera.click("part:cards")
    camera.photograph("settings")


def played_by_a_bot(camera: Camera, stop: Stop) -> Attempt:
    """A try with `normal` in every seat. Its feats go into the album."""
    attempt, player = Attempt.begin(stop, 0), bots.create("normal", SEED)
    while not attempt.over:
        game = attempt.game if attempt.game.to_move is not None else attempt.dealt().game
        while (seat := game.to_move) is not None:
            game = game.play(player.choose(game.view(seat)))
        attempt = replace(attempt, game=game)
        occasion = Occasion.of(game, len(game.rounds) - 1, seated(SOMEONE, stop.hosts), is_whole_game=False)
        camera.app.services.collection.hand_in(occasion, date.today())
    return attempt


def photograph_the_prizes(camera: Camera) -> None:
    attempt = [played_by_a_bot(camera, stop) for stop in STOPS][WON_STOP]
    camera.app.go(to.AtStop(attempt, Journey()))
    camera.wait_for(lambda: "continue" in camera.controls)
    camera.click("continue")
    camera.photograph("stop-won")
    camera.app.go("title")
    camera.app.go("statistics")
    camera.photograph("album")
    camera.app.go("title")


def photograph_a_lesson(camera: Camera) -> None:
    camera.app.go(to.Lesson("basics"))
    camera.tick()
    for _ in range(2):  # past the welcome, to the first trick
        camera.wait_for_turn()
        camera.click("next")
    camera.wait_for_turn()
    camera.photograph("lesson")


def photograph_a_review(camera: Camera) -> None:
    """Opens the review of a round in which `easy` sat in the person's seat."""
    weak, usual = bots.create("easy", REVIEW_SEED), bots.create("normal", REVIEW_SEED)
    game = Game(Rules(), PERSON).deal_shuffled(Random(REVIEW_SEED))
    while (seat := game.to_move) is not None:
        bot = weak if seat == PERSON else usual
        game = game.play(bot.choose(game.view(seat)))
    camera.app.go(to.Review(game, Players(PLAYERS), 0))
    camera.wait_for(lambda: "show" in camera.controls)
    camera.photograph("review")


def film(camera: Camera) -> Image.Image:
    """Plays the first tricks and asks for a hint. Returns the last frame at full size."""
    match = Match.new(Rules(), SEED, PLAYERS, False, datetime.now())
    game = Game(Rules(), match.game.first_dealer, tuple(map(Standing, TOTALS)))
    camera.app.go(to.PlayMatch(replace(match, game=game)))
    adviser = bots.create("normal", SEED)
    playing = camera.app.go.game.playing
    assert playing
    while len(playing.turns.view.tricks) < LAST_TRICK or not playing.turns.awaits_person:
        if playing.turns.awaits_person:
            camera.watch(0.4)
            for name in clicks_for(adviser.choose(playing.turns.view), playing.turns.view):
                camera.point_and_click(name)
        camera.watch(FRAME)
    if not any(isinstance(move, Marry) for move in playing.turns.game.rounds[-1].moves):
        raise SystemExit("Nobody declared a marriage: choose another SEED.")
    camera.point_and_click("hint")
    camera.wait_for(lambda: playing.coaching().pointed_out)
    camera.mouse(pygame.MOUSEMOTION, (0, 0))  # so that no tooltip shows
    camera.watch(3)
    return camera.picture()


def save_film(frames: list[Image.Image], path: Path) -> None:
    """Save a GIF. With one palette and no dithering, the parts that do not move take no space."""
    samples = frames[:: len(frames) // 12]
    strip = Image.new("RGB", (FILM[0], FILM[1] * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, FILM[1] * index))
    palette = strip.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * FRAME), loop=0)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        worker = Worker(Path(folder))
        try:
            camera = Camera(Path(folder), worker)
            photograph_the_menus(camera)
            photograph_the_prizes(camera)
            photograph_a_lesson(camera)
            photograph_a_review(camera)
            film(camera).save(PICTURES / "table.jpg", quality=85, subsampling=0)
        finally:
            worker.close()
    save_film(camera.frames, PICTURES / "play.gif")


if __name__ == "__main__":
    main()
