"""Plays the real scenes with real mouse and key events, for `thousand check`, the tests and the benchmark."""

import time
from collections.abc import Callable
from random import Random

import pygame

from thousand.ui.app import LONGEST_STEP, App
from thousand.ui.paint.box import Point
from thousand.ui.scenes.game_over import GameOver
from thousand.ui.table.decisions import CardDecision
from thousand.ui.table.scene import Table
from thousand.ui.widgets.controls import DOUBLE_CLICK_SECONDS, Control

PATIENCE = 60  # seconds


class Robot:
    def __init__(self, app: App) -> None:
        self.app = app
        self.tick()

    @property
    def controls(self) -> dict[str, Control]:
        return self.app.scene.controls.all

    def tick(self, seconds: float = LONGEST_STEP) -> None:
        self.app.frame(pygame.event.get(), seconds)

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.event.Event(kind, fields))

    def mouse(self, kind: int, point: Point) -> None:
        zoom = self.app.window.size[0] / self.app.canvas.box.w
        self.post(kind, pos=(round(point[0] * zoom), round(point[1] * zoom)), button=pygame.BUTTON_LEFT)

    def click(self, name: str) -> None:
        """Click the middle of a control as it was drawn, too long after the last click to be a double one."""
        point = self.controls[name].box.centre
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)
        self.tick(DOUBLE_CLICK_SECONDS * 2)

    def press(self, key: int, held: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=held)
        self.tick()

    def hurry(self) -> None:
        """By mouse or by key, whichever was used last."""
        if "hurry" not in self.controls:
            self.tick()
        elif self.app.pointer.in_use:
            self.click("hurry")
        else:
            self.press(pygame.K_RETURN)

    def wait_for(self, condition: Callable[[], object]) -> None:
        """Hurry the table along until something is so. Raises TimeoutError."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"the game stopped moving, in the scene {type(self.app.scene).__name__}")
            scene = self.app.scene
            if isinstance(scene, Table) and scene.controller.stage.busy:
                self.hurry()
            else:
                self.tick()
                time.sleep(0.001)  # leave the processor to the worker

    def wait_for_turn(self) -> None:
        """Until there is something to decide or to read."""
        self.wait_for(lambda: "hurry" not in self.controls or "next" in self.controls)

    def take_turn(self, rng: Random) -> None:
        """One click of a cautious player who picks cards at random."""
        self.wait_for_turn()
        scene = self.app.scene
        for name in ("continue", "marry", "give", "pass", "bid", "contract"):
            if name in self.controls:
                self.click(name)
                return
        if isinstance(scene, Table) and isinstance(decision := scene.decision, CardDecision):
            cards = [card for card in decision.view.hand if not decision.forbids(card)]
            self.click(f"card:{rng.choice([card for card in cards if card not in decision.offered])}")
        else:
            raise RuntimeError(f"there is nothing to click in the scene {type(scene).__name__}")

    def play_to_the_end(self, rng: Random) -> None:
        while not isinstance(self.app.scene, GameOver):
            self.take_turn(rng)
