"""Plays the real scenes with real mouse and key events, for `thousand check`, the tests and the scripts."""

import time
from collections.abc import Callable
from random import Random

import pygame

from thousand.engine.moves import Concede, Discard, Give, Marry, Move, Play
from thousand.engine.view import View
from thousand.ui.app import App
from thousand.ui.game.game_over import GameOver
from thousand.ui.loop import LONGEST_STEP
from thousand.ui.paint.box import Point
from thousand.ui.shell.waiting import Waiting
from thousand.ui.table.cards.table_cards import card_id
from thousand.ui.table.drafts import CardDraft
from thousand.ui.table.drafts.base import move_id
from thousand.ui.table.scene import Table
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.pointer import PAUSE

PATIENCE = 60  # seconds
DELIBERATE = PAUSE + 0.2  # seconds between presses, so that none counts as a double click or a hurry


def clicks_for(move: Move, view: View) -> list[str]:
    """The controls that make this move, in the order in which a person clicks them."""
    match move:
        case Give(left, right):
            return [card_id(left), card_id(right), "give"]
        case Discard(cards):
            return [*map(card_id, sorted(cards)), "give"]
        case Play(card) if Marry(card) in view.legal_moves():
            return ["plain-lead", card_id(card)]
        case Play(card) | Marry(card):
            return [card_id(card)]
        case Concede():
            return ["concede", "confirm"]
    return [move_id(move)]


class Robot:
    def __init__(self, app: App) -> None:
        self.app = app
        self.tick()

    @property
    def controls(self) -> dict[str, Control]:
        """The top scene's enabled controls, by their ids."""
        return {name: control for name, control in self.app.stack.top.controls.all.items() if control.enabled}

    def tick(self, seconds: float = LONGEST_STEP) -> None:
        self.app.loop.frame(pygame.event.get(), seconds)

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.event.Event(kind, fields))

    def mouse(self, kind: int, point: Point) -> None:
        zoom = self.app.window.size[0] / self.app.loop.canvas.box.w
        self.post(kind, pos=(round(point[0] * zoom), round(point[1] * zoom)), button=pygame.BUTTON_LEFT)

    def press_and_release(self, name: str) -> None:
        """Post a click in the middle of a control, without running a frame."""
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, self.controls[name].box.centre)

    def click(self, name: str) -> None:
        """Click a control and run a frame. For an amount, first open the higher ones if need be."""
        self.wait_for(lambda: not isinstance(self.app.stack.top, Waiting))
        if name.startswith(("bid:", "contract:")) and name not in self.controls:
            self.click("more")
        self.press_and_release(name)
        self.tick(DELIBERATE)

    def press(self, key: int, held: int = 0, after: float = DELIBERATE) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, mod=held)
        self.tick(after)

    def hurry(self) -> None:
        """Hurry the table's animation, by mouse or by key, whichever was used last."""
        if "hurry" not in self.controls:
            self.tick()
        elif self.app.stack.pointer.in_use:
            self.click("hurry")
        else:
            self.press(pygame.K_RETURN)

    def wait_for(self, condition: Callable[[], object]) -> None:
        """Hurry the table along until the condition holds. Raises TimeoutError."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(
                    f"the game stopped moving, in the scene {type(self.app.stack.top).__name__}"
                )
            scene = self.app.stack.top
            if isinstance(scene, Table) and scene.driver.stage.busy:
                self.hurry()
            else:
                self.tick()
                time.sleep(0.001)  # leave the processor to the worker

    def wait_for_turn(self) -> None:
        """Wait until there is something to decide or to read."""
        self.wait_for(lambda: "next" in self.controls or (self.controls and "hurry" not in self.controls))

    def cautious_choice(self, rng: Random) -> str:
        """The control that a player who never raises, and picks cards at random, would click."""
        scene = self.app.stack.top
        amounts = (name for name in self.controls if name.startswith(("bid:", "contract:")))
        for name in ("continue", "give", "look", "take:1", "pass", *amounts, "new-game", "start"):
            if name in self.controls:
                return name
        if isinstance(scene, Table) and isinstance(draft := scene.draft, CardDraft):
            cards = [card for card in draft.view.hand if not draft.forbids(card)]
            return card_id(rng.choice([card for card in cards if card not in draft.offered]))
        raise RuntimeError(f"there is nothing to click in the scene {type(scene).__name__}")

    def take_turn(self, rng: Random) -> None:
        self.wait_for_turn()
        self.click(self.cautious_choice(rng))

    def play_to_the_end(self, rng: Random) -> None:
        self.wait_for_turn()
        while not isinstance(self.app.stack.top, GameOver):  # which may open by itself during a wait
            self.click(self.cautious_choice(rng))
            self.wait_for_turn()
